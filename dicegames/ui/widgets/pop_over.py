"""A card that lies over a page, beside what was clicked."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.layout import Card
from dicegames.ui.widgets.picker import order_tabs


class PopOver(QWidget):
    """Esc closes the card, and so does a click beside it. No key reaches the page under it."""

    dismissed = Signal()

    def __init__(self, page: QWidget, over: QWidget | None, card: Card, width: float) -> None:
        """The card, `width` ems wide, starts at the corner of `over`, or else is in the middle."""
        super().__init__(page)
        self._page, self._width, self.card = page, width, card
        self._corner = over.mapTo(page, QPoint()) if over else None
        card.setParent(self)
        card.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        for watched in (page, card):
            watched.installEventFilter(self)
        self.show()
        self._place()
        order_tabs(self)
        self.setFocus()
        self.focusNextPrevChild(True)

    def accept(self) -> None:
        """A click has come beside the card."""
        self.dismiss()

    def dismiss(self) -> None:
        if self.isVisible():
            self.dismissed.emit()
        self.hide()
        self.deleteLater()

    def _place(self) -> None:
        self.setGeometry(self._page.rect())
        card, width = self.card, min(look.px(self._width), self.width())
        wanted = (
            card.heightForWidth(width) if card.hasHeightForWidth() else card.sizeHint().height()
        )
        spare = QPoint(self.width() - width, max(0, self.height() - wanted))
        corner = spare / 2 if self._corner is None else self._corner
        left, top = min(corner.x(), spare.x()), max(0, min(corner.y(), spare.y()))
        card.setGeometry(left, top, width, self.height() - spare.y())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        moved = QEvent.Type.LayoutRequest if watched is self.card else QEvent.Type.Resize
        if event.type() == moved:
            self._place()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes round the card, and never to the page under it."""
        step = QWidget.nextInFocusChain if forward else QWidget.previousInFocusChain
        start = self.focusWidget() or self
        widget = step(start)
        while widget and widget is not start and not self._takes_focus(widget):
            widget = step(widget)
        if widget:
            widget.setFocus(Qt.FocusReason.TabFocusReason)
        return True

    def _takes_focus(self, widget: QWidget) -> bool:
        by_tab = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        return bool(by_tab) and self.isAncestorOf(widget) and widget.isVisibleTo(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.accept()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first half of this click opened the card."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            painter.fillRect(self.rect(), theme.faded("#000000", 0.45))

"""A list whose rows are painted. Each row's text is what a screen reader says of it."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QSizePolicy, QStyleOptionViewItem

from dicegames.ui.keys import Key
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.delegate import Delegate, Index

_OWN_KEYS = (Key.Key_Up, Key.Key_Down, Key.Key_PageUp, Key.Key_PageDown, Key.Key_Home, Key.Key_End)


class PaintedList(QListWidget):
    picked = Signal(int)
    """The player went to this row."""

    def __init__(self, name: str, row_ems: float) -> None:
        super().__init__()
        self.row_ems = row_ems
        self.setAccessibleName(name)
        self.setItemDelegate(_Rows(self))
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self._showing = False
        self.currentRowChanged.connect(self._moved)

    def show_rows(self, texts: Iterable[str], current: int) -> None:
        self._showing, texts = True, list(texts)
        if texts != [self.item(row).text() for row in range(self.count())]:
            self.clear()
            self.addItems(texts)
        index = self.model().index(current, 0)
        if not self.viewport().rect().contains(self.visualRect(index)):
            self.scrollTo(index, QListWidget.ScrollHint.PositionAtCenter)
        self.setCurrentRow(current)
        self._showing = False
        self.viewport().update()

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        raise NotImplementedError

    def _moved(self, row: int) -> None:
        if row >= 0 and not self._showing:
            self.picked.emit(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), QListWidget.ScrollHint.PositionAtCenter)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Letters and digits belong to the page."""
        if event.key() in _OWN_KEYS:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()


class _Rows(Delegate):
    def __init__(self, view: PaintedList) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, look.px(self._view.row_ems))

    def draw(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, rect = self._view, paint.inset(QRectF(option.rect), 0, 1)
        view.draw_row(painter, rect, index.row())
        if view.hasFocus() and index.row() == view.currentRow():
            paint.frame(painter, rect, look.em / 2, look.paper.focus, 2)

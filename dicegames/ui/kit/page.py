"""A page of the window, and the usual kind: a heading over a column that scrolls."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtWidgets import (
    QAbstractButton,
    QHBoxLayout,
    QRadioButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from dicegames.text import tr
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import LEFT, em
from dicegames.ui.kit.stack import Column, Item, Row

if TYPE_CHECKING:
    from PySide6.QtGui import QKeyEvent
    from PySide6.QtWidgets import (
        QAbstractScrollArea,
    )

_SCROLL_BAR = """
QScrollBar { background: transparent; width: 12px; height: 12px; }
QScrollBar::handle { background: #8590a8; border-radius: 4px; margin: 2px; min-height: 30px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: none; }
"""


def see_through(area: "QAbstractScrollArea") -> None:
    """No frame, no background, and slim scroll bars once there is anything to scroll."""
    area.setFrameStyle(0)
    # Asking for Qt's own viewport would make PySide load every widget class, to tell its type.
    area.setViewport(viewport := QWidget())
    viewport.setAutoFillBackground(False)
    for bar in (area.verticalScrollBar(), area.horizontalScrollBar()):
        bar.rangeChanged.connect(
            lambda _, end, bar=bar: end and not bar.styleSheet() and bar.setStyleSheet(_SCROLL_BAR)
        )


class Scroller(QScrollArea):
    def __init__(self, content: QWidget) -> None:
        super().__init__()
        see_through(self)
        self.setWidgetResizable(True)
        self.setWidget(content)
        content.setAutoFillBackground(False)
        self.setProperty("focusPolicy", 0)

    def keyPressEvent(self, event: "QKeyEvent") -> None:
        """The page has the keys, and scrolls by them wherever the focus is."""
        event.ignore()


def is_enter(event: "QKeyEvent") -> bool:
    keys = QtCore.Qt.Key
    return event.key() in (keys.Key_Return, keys.Key_Enter) and not event.isAutoRepeat()


def _tab_stops(parent: QWidget) -> list[QWidget]:
    """In the widget tree's order. A row of choices is one stop; arrows move within it."""
    stops: list[QWidget] = []
    children = [c for c in parent.children() if isinstance(c, QWidget) and not c.isWindow()]
    for child in children:
        if child.isVisible() and child.isEnabled():
            unpicked = isinstance(child, QRadioButton) and not child.isChecked()
            if child.focusPolicy() & QtCore.Qt.FocusPolicy.TabFocus and not unpicked:
                stops.append(child)
            else:
                stops += _tab_stops(child)
    return stops


class Page(QWidget):
    def entered(self) -> None:
        """It has come to the front."""

    def left(self) -> None:
        """Another page has, or this one is about to be deleted."""

    def fit(self) -> None:
        """Its size, or the size of text, has changed."""

    def press_focused(self) -> None:
        if isinstance(button := self.focusWidget(), QAbstractButton):
            button.click()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Qt's own chain would put a widget that is added later, such as a seat, last."""
        stops = _tab_stops(self)
        if (stage := self.parentWidget()) is not None:
            stops += [stop for stop in _tab_stops(stage) if not self.isAncestorOf(stop)]
        focused = self.focusWidget()
        if not stops:
            return False
        place = stops.index(focused) if focused in stops else -1 if next else 0
        stop = stops[(place + (1 if next else -1)) % len(stops)]
        stop.setFocus(QtCore.Qt.FocusReason.TabFocusReason)
        for area in self.findChildren(Scroller):
            if area.isAncestorOf(stop):
                area.ensureWidgetVisible(stop)
        return True


class ColumnPage(Page):
    """At most `width` ems wide, in the middle of the window."""

    def __init__(self, width: float, back: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._width, self._back = width, back
        self.first: QWidget | None = None
        """What has the focus on arrival."""
        self._across, self._frame = QHBoxLayout(self), QVBoxLayout()
        self._across.setSpacing(0)
        self._across.setContentsMargins(0, 0, 0, 0)
        self._across.addLayout(self._frame)
        self._parts: list[Column] = []

    def heading(self, title: str, *more: Item) -> None:
        back = Button(tr("\N{SINGLE LEFT-POINTING ANGLE QUOTATION MARK} Back"), self._go_back)
        self.first = back
        self.setAccessibleName(title)
        self.fixed(Row(back, Label(title, 1.5, bold=True, align=LEFT), None, *more, gap=1, pad=0.7))

    def fixed(self, part: Column, share: int = 0) -> None:
        self._parts.append(part)
        self._frame.addWidget(Row(None, (part, 1000), None, gap=0), share)

    def scrolling(self, *items: Item, gap: float = 0.9) -> Column:
        column = Column(*items, gap=gap, pad=0.9)
        self._parts.append(column)
        # Filled last, or Qt would lay it all out once more, in the wrong font.
        self._frame.addWidget(Scroller(centred := Row(gap=0)), 1)
        centred.add(None, (column, 1000), None)
        return column

    def beside(self, widget: QWidget, share: float) -> None:
        """Gives a share of the page's width to a widget at the right."""
        side = Column((widget, 1), pad=0.8)
        self._across.setStretch(0, round(100 * (1 - share)))
        self._across.addWidget(side, round(100 * share))

    def scroll_to_top(self) -> None:
        for area in self.findChildren(Scroller):
            area.verticalScrollBar().setValue(0)

    def entered(self) -> None:
        if self.first:
            self.first.setFocus()

    def _go_back(self) -> None:
        if self._back:
            self._back()

    def fit(self) -> None:
        for part in self._parts:
            part.setMaximumWidth(round(self._width * em(self)))
        for column in self.findChildren(Column):
            column.rescale()

    def keyPressEvent(self, event: "QKeyEvent") -> None:
        keys = QtCore.Qt.Key
        steps: dict[int, int] = {
            keys.Key_Up: -1,
            keys.Key_Down: 1,
            keys.Key_PageUp: -8,
            keys.Key_PageDown: 8,
        }
        if event.key() == keys.Key_Escape and not event.isAutoRepeat():
            self._go_back()
        elif is_enter(event):
            self.press_focused()
        elif step := steps.get(event.key()):
            for area in self.findChildren(Scroller):
                bar = area.verticalScrollBar()
                bar.setValue(bar.value() + round(3 * step * em(self)))
        else:
            event.ignore()

"""Rows, columns and cards: Qt's box layouts, with their gaps in ems so that they grow."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QScrollArea, QSizePolicy, QStackedWidget, QWidget

from dicegames.ui.theme import Inks, look

Item = QWidget | tuple[QWidget, int] | None
"""An item is a widget, a widget with its share of the spare room, or None for a spring."""
_ACROSS, _DOWN = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
_ANY_WIDTH = 2**24 - 1


class LayoutFrame(QFrame):
    def __init__(
        self, *items: Item, gap: float = 0.5, pad: float = 0, needs: float = 0, widest: float = 0
    ) -> None:
        """A row becomes a column in a window that is less than `needs` ems wide."""
        super().__init__()
        self._gap, self._pad, self._needs, self._widest = gap, pad, needs, widest
        self.box = QBoxLayout(_DOWN, self)
        self.rescale()
        self.add(*items)

    def rescale(self) -> None:
        across = isinstance(self, Row) and look.ems_wide >= self._needs
        self.box.setDirection(_ACROSS if across else _DOWN)
        self.box.setSpacing(look.px(self._gap))
        self.box.setContentsMargins(*[look.px(self._pad)] * 4)
        if self._widest:
            self.limit_width(self._widest)

    def limit_width(self, ems: float) -> None:
        """Zero lifts the limit."""
        self._widest = ems
        self.setMaximumWidth(look.px(ems) or _ANY_WIDTH)

    def add(self, *items: Item) -> None:
        for item in items:
            if item is None:
                self.box.addStretch(1)
            elif isinstance(item, tuple):
                self.box.addWidget(*item)
            else:
                self.box.addWidget(item)

    def refill(self, *items: Item) -> None:
        while (old := self.box.takeAt(0)) is not None:
            if widget := old.widget():
                widget.hide()
                widget.deleteLater()
        self.add(*items)


class Row(LayoutFrame):
    pass


class Column(LayoutFrame):
    pass


class Card(Column):
    """A column on paper."""

    def __init__(self, *items: Item, gap: float = 0.5, pad: float = 1) -> None:
        super().__init__(*items, gap=gap, pad=pad)


class Panel(Column):
    """A column on a faint ground, with the room's own inks."""

    def __init__(self, *items: Item, gap: float = 0.5, pad: float = 1) -> None:
        super().__init__(*items, gap=gap, pad=pad)


class Inset(Column):
    """A column on a tint, within a card."""


def inks_of(widget: QWidget | None) -> Inks:
    """Returns the inks of the surface that the widget lies on."""
    while widget and not isinstance(widget, Card):
        widget = widget.parentWidget()
    return look.paper if widget else look.room


def plain_viewport() -> QWidget:
    """Returns a viewport with no background. PySide knows its type without loading every class."""
    return QWidget()


class Scroller(QScrollArea):
    def __init__(self, column: Column) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setViewport(plain_viewport())
        self.setWidget(column)
        column.setAutoFillBackground(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The page scrolls it, wherever the focus is, and may have uses for the other arrows."""
        event.ignore()


class Container(QWidget):
    """A widget that another one fills."""

    def fill(self, content: QWidget) -> None:
        layout = QBoxLayout(_DOWN, self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(content)


def stacked(*widgets: QWidget) -> QStackedWidget:
    """Returns a stack that shows one widget at a time, in room enough for any of them."""
    stack = QStackedWidget()
    stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    for widget in widgets:
        stack.addWidget(widget)
    return stack


def by_share(widget: QWidget, share: int, *, even_hidden: bool = True) -> tuple[QWidget, int]:
    """Gives a widget its share of the room whatever it holds, so nothing moves when that
    changes."""
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    policy.setRetainSizeWhenHidden(even_hidden)
    widget.setSizePolicy(policy)
    return widget, share


def by_width(widget: QWidget, share: int = 1) -> tuple[QWidget, int]:
    """Gives a widget its share of a row's width whatever it holds, and the height that it needs."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    widget.setSizePolicy(policy)
    return widget, share

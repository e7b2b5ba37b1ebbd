"""Rows, columns and paper cards, with gaps in ems."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QBoxLayout, QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import em
from dicegames.ui.kit.paint import Painter

if TYPE_CHECKING:
    from PySide6.QtGui import QPaintEvent, QShowEvent

Item = QWidget | tuple[QWidget, int] | None
"""A widget, a widget with its share of spare room, or None for the spare room itself."""
_DOWN, _ACROSS = QBoxLayout.Direction.TopToBottom, QBoxLayout.Direction.LeftToRight


class Column(QWidget):
    def __init__(self, *items: Item, gap: float = 0.6, pad: float = 0) -> None:
        super().__init__()
        self._gap, self._pad = gap, pad
        self.box = QBoxLayout(_DOWN, self)
        self.box.setContentsMargins(0, 0, 0, 0)
        self.add(*items)

    def add(self, *items: Item) -> None:
        for item in items:
            if item is None:
                self.box.addStretch(1)
            else:
                widget, share = item if isinstance(item, tuple) else (item, 0)
                self.box.addWidget(widget)
                self.box.setStretch(self.box.count() - 1, share)

    def refill(self, *items: Item) -> None:
        while item := self.box.takeAt(0):
            if widget := item.widget():
                widget.hide()
                widget.deleteLater()
        self.add(*items)

    def rescale(self) -> None:
        unit = em(self)
        # Setting even the same spacing would have Qt lay the page out again.
        if self.box.spacing() != round(self._gap * unit):
            self.box.setSpacing(round(self._gap * unit))
        self.box.setContentsMargins(*[round(self._pad * unit)] * 4)

    def showEvent(self, event: "QShowEvent") -> None:
        self.rescale()


class Row(Column):
    """In a window narrower than `needs` ems, it becomes a column."""

    def __init__(self, *items: Item, gap: float = 0.6, pad: float = 0, needs: float = 0) -> None:
        super().__init__(*items, gap=gap, pad=pad)
        self.needs = needs
        self.box.setDirection(_ACROSS)

    def rescale(self) -> None:
        super().rescale()
        if self.needs:
            narrow = self.window().width() < self.needs * em(self)
            self.box.setDirection(_DOWN if narrow else _ACROSS)


class Card(Column):
    is_paper = True

    def __init__(self, *items: Item, gap: float = 0.6, pad: float = 1.2) -> None:
        super().__init__(*items, gap=gap, pad=pad)

    def paintEvent(self, event: "QPaintEvent") -> None:
        paint_paper(self)


def paint_paper(widget: QWidget) -> None:
    with Painter(widget) as painter:
        rect, radius, inks = (
            QRectF(widget.rect()),
            min(em(widget), widget.height() / 4),
            theme.paper(),
        )
        painter.box(rect, radius, inks.ground)
        painter.frame(rect, radius, inks.line)

"""The throws of a game with real dice, as a list to pick one from."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from dicegames.rules.core import Dice
from dicegames.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import faces_text, paint_dice
from dicegames.ui.widgets.emblem import Mark
from dicegames.ui.widgets.paint import LEFT, font_of

Index = QModelIndex | QPersistentModelIndex


class Throw(NamedTuple):
    name: str
    mark: Mark
    when: str
    faces: Dice


class _Line(QStyledItemDelegate):
    throws: Sequence[Throw] = ()
    current = 0

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, look.px(2.8))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        throw, rect, inks = self.throws[index.row()], QRectF(option.rect), look.paper
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == self.current:
            paint.box(painter, rect, look.em / 2, theme.faded(theme.ACCENT, 0.2))
            paint.frame(painter, rect, look.em / 2, theme.ACCENT_EDGE, 2)
        words, dice = paint.split(paint.inset(rect, look.em / 2, look.em / 5), 3, 2)
        name, when = paint.split(words, 1.2, 1, down=True)
        ink = inks.players[throw.mark.colour]
        paint.text(painter, name, throw.name, font_of(bold=True), ink, LEFT, least=0.85)
        paint.text(painter, when, throw.when, font_of(0.82), inks.soft, LEFT, least=0.7)
        side = min(dice.width() / 3.2, 1.7 * look.em)
        paint_dice(painter, paint.around(dice.center(), dice.width(), side), throw.faces, 1)
        painter.restore()


class Throws(QListWidget):
    """It takes no focus: the page's Up and Down move through it, and its digits enter faces."""

    def __init__(self, pick: Callable[[int], object]) -> None:
        super().__init__()
        self._line = _Line(self)
        self.setItemDelegate(self._line)
        self.setAccessibleName(tr("Throws so far"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda index: pick(index.row()))

    def show_throws(self, throws: Sequence[Throw], current: int) -> None:
        if throws != self._line.throws:
            self.clear()
            self._line.throws = throws
            self.addItems([f"{t.name}, {t.when}: {faces_text(t.faces)}" for t in throws])
        self._line.current = current
        self.setCurrentRow(current)
        self.scrollToItem(self.currentItem())
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scrollTo(self.currentIndex())

    def spoken(self) -> str:
        return self.currentItem().text()

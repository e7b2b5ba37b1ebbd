"""What stands beside the dice in the tray, and the strip of rounds under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.players import Mark
from dicegames.core.words import joined
from dicegames.games.doubles.board_view import Rounds, Stand
from dicegames.games.doubles.scene import dashed
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.chips import paint_chips
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import font_of

_STACKS = ((0.02, -0.1), (-0.5, 0.04), (0.52, 0.08), (-0.02, 0.26))
"""The pot's stacks of chips stand at these places, from the back to the front."""


class StandPicture(Picture):
    _stand = Stand()

    def show_stand(self, stand: Stand) -> None:
        if stand != self._stand:
            self._stand = stand
            shown = joined(stand.words, dashed(stand.hand), stand.figure, by=", ")
            self.setText(f"{stand.title}: {shown}" if stand.title else "")
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        title, words, hand, mark, figure, chips = self._stand
        if not title:
            return
        rect = paint.around(
            rect.center(), rect.width() - look.em / 2, min(rect.height(), 9.5 * look.em)
        )
        top, middle, bottom = paint.split(rect, 1.3, 4.4, 2.3, down=True)
        paint.text(painter, top, title, font_of(0.87), look.room.soft)
        paint.text(painter, bottom, words, font_of(bold=True), look.room.text, wrap=True, least=0.5)
        if mark:
            paint_mark(painter, paint.inset(middle, middle.height() / 10), mark)
        elif figure:
            paint.text(painter, middle, figure, font_of(2.6, bold=True), look.room.text)
        elif chips:
            self._draw_pot(painter, middle, chips)
        else:
            paint_dice(painter, paint.inset(middle, middle.width() / 12, middle.height() / 5), hand)

    def _draw_pot(self, painter: QPainter, rect: QRectF, chips: int) -> None:
        """The stacks at the back are the highest."""
        size = min(rect.height() * 0.8, rect.width() / 1.8)
        stacks = _STACKS[: min(len(_STACKS), 2 + chips // 8)]
        for number, (x, y) in enumerate(stacks):
            count = chips // len(stacks) + len(stacks) - 1 - 2 * number
            foot = rect.center() + QPointF(x, y + 0.28) * size
            paint_chips(painter, foot, size * 0.3, max(1, count), light=number % 2 == 1)


class RoundStrip(Picture):
    """Who took each round, and the rounds that are sure to come."""

    _marks: Sequence[Mark] = ()
    _slots = 0

    def show_rounds(self, rounds: Rounds) -> None:
        self._marks, self._slots = rounds.takers, rounds.slots
        self.setText(rounds.spoken)
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        side = min(rect.height() * 0.85, 1.7 * look.em)
        fit = max(1, int(rect.width() / (side * 1.3)))
        first = max(0, min(len(self._marks) + 1, self._slots) - fit)
        slots = range(first, min(self._slots, first + fit))
        row = paint.around(rect.center(), len(slots) * side * 1.3, side)
        for slot, cell in zip(slots, paint.split(row, *[1] * len(slots)), strict=True):
            spot = paint.around(cell.center(), side)
            if slot < len(self._marks):
                paint_mark(painter, spot, self._marks[slot])
            else:
                paint.frame(
                    painter, paint.inset(spot, side / 8), side, theme.faded("#ffffff", 0.3), 1.5
                )

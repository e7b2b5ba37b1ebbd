"""What stands beside the dice in the tray, and the strip of rounds under it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from dicegames.core.players import Mark
from dicegames.games.doubles.board_view import Rounds, Stand
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.felt import paint_chip
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import font_of

_HEAP = (
    (-0.14, -0.08),
    (0.14, -0.08),
    (0, -0.2),
    (-0.32, -0.06),
    (0.32, -0.06),
    (-0.2, -0.2),
    (0.2, -0.2),
)
"""Where chips stand out of the pot, from its mouth."""


class StandPicture(Picture):
    _stand = Stand()

    def show_stand(self, stand: Stand) -> None:
        if stand != self._stand:
            self._stand = stand
            self.setText(f"{stand.title}: {stand.words}" if stand.title else "")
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
        size = min(rect.height(), rect.width() / 1.3)
        mouth = rect.center() - QPointF(0, size * 0.14)
        for x, y in reversed(_HEAP[:chips]):
            paint_chip(painter, mouth + QPointF(x, y) * size, size * 0.17)
        brass = QLinearGradient(mouth - QPointF(size / 2, 0), mouth + QPointF(size / 2, 0))
        brass.setStops(
            [(at, QColor(ink)) for at, ink in ((0, "#b9832b"), (0.3, "#ffd77d"), (1, "#8a5a14"))]
        )
        for way in (-1, 1):
            handle = paint.around(mouth + QPointF(way * 0.52, 0.2) * size, size * 0.26)
            paint.frame(painter, handle, size, "#b9832b", size / 18)
        paint.fill(painter, brass)
        painter.drawChord(
            paint.around(mouth + QPointF(0, 0.2 * size), size * 1.04, size * 0.84),
            150 * 16,
            240 * 16,
        )
        paint.box(painter, paint.around(mouth, size * 1.06, size * 0.13), size, brass)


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

"""The ladder of hands, with each player's mark on the rung that they have reached."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.games.doubles.board_view import Ladder
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture


class LadderPicture(Picture):
    _ladder = Ladder((), "")

    def show_ladder(self, ladder: Ladder) -> None:
        if ladder != self._ladder:
            self._ladder = ladder
            self.setText(ladder.spoken)
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, rungs = look.paper, self._ladder.rungs
        size = min(0.95, rect.width() / look.em / 14)
        strips = paint.split(rect, *[1] * len(rungs), down=True)
        for (dice, name, seats, best), strip in zip(rungs, strips, strict=True):
            painter.fillRect(QRectF(strip.left(), round(strip.top()), strip.width(), 1), inks.line)
            if best:
                paint.box(painter, strip, look.em / 2, theme.faded(theme.ACCENT, 0.2))
                paint.frame(painter, strip, look.em / 2, theme.ACCENT_EDGE, 1.5)
            _, picture, _, words, marks, _ = paint.split(strip, 0.2, 4.3, 0.4, 6.8, 2.5, 0.2)
            paint_dice(painter, paint.inset(picture, 0, strip.height() / 6), dice, 0)
            paint.text(painter, words, name, paint.font_of(size, bold=best), inks.text, paint.LEFT)
            side = min(strip.height() * 0.66, marks.width() * 0.75)
            pitch = min(1.1 * side, (marks.width() - side) / max(1, len(seats) - 1))
            for n, mark in enumerate(seats):
                centre = QPointF(marks.right() - side / 2 - n * pitch, marks.center().y())
                paint_mark(painter, paint.around(centre, side), mark)

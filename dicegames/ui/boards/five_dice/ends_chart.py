"""Where a turn ends after each of two moves, as pairs of bars."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.games.five_dice.coach.comparison import Ending
from dicegames.ui.boards.five_dice.move_list import compared_inks
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, font_of

_ROW_EMS = (2.2, 3.6)
_FIGURES = 0.78


class EndsChart(Picture):
    """Shows as many of the weightiest endings as fit, and under them the chance of the bonus."""

    def __init__(self) -> None:
        super().__init__()
        self._endings: list[Ending] = []
        self._bonus: list[Ending] = []

    def show_endings(self, endings: list[Ending], bonus: Ending | None) -> None:
        self._endings, self._bonus = endings, [bonus] if bonus else []
        self.setText(" ".join(row.spoken for row in self._endings + self._bonus))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        least, most = (ems * look.em for ems in _ROW_EMS)
        room = max(1, int(rect.height() / least))
        bonus = self._bonus if room > min(2, len(self._endings)) else []
        chosen = self._endings[: room - len(bonus)]
        rows = sorted(chosen, key=lambda row: -max(row.bars).chance) + bonus
        height = min(most, rect.height() / max(1, len(rows)))
        words = (bar.words for row in rows for bar in row.bars)
        widest = max((paint.text_width(font_of(_FIGURES), each) for each in words), default=0)
        for number, row in enumerate(rows):
            strip = QRectF(rect.left(), rect.top() + number * height, rect.width(), height)
            if chosen and row in bonus:
                paint.line(painter, strip.topLeft(), strip.topRight(), look.paper.line)
            self._draw_row(painter, strip, row, widest)

    def _draw_row(self, painter: QPainter, strip: QRectF, row: Ending, widest: float) -> None:
        em, inks, font = look.em, look.paper, font_of(_FIGURES)
        title, _, plot = paint.split(strip, 42, 2, 56)
        title = paint.inset(title, 0, em / 6)
        paint.text(painter, title, row.title, font_of(_FIGURES), inks.text, LEFT, wrap=True)
        plot = paint.around(plot.center(), plot.width(), min(plot.height() * 0.86, 2.3 * em))
        longest = max(em, plot.width() - widest - em / 2)
        lanes = paint.split(plot, 1, 1, down=True)
        for lane, bar, ink in zip(lanes, row.bars, compared_inks(), strict=True):
            length = max(2, longest * bar.chance) if bar.chance else 0
            shape = QRectF(lane.left(), lane.top(), length, lane.height())
            paint.box(painter, paint.inset(shape, 0, lane.height() * 0.14), em / 5, ink)
            beside = lane.adjusted(length + em / 3, 0, 0, 0)
            paint.text(painter, beside, bar.words, font, inks.soft, LEFT)

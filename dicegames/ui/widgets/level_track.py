"""A person's level as a place on a track, among the computers."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.names import computer_titles
from dicegames.core.players import COMPUTER_FACES, Mark
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.layout import inks_of

Rungs = Sequence[tuple[str, float]]
"""The rungs are the computers with their averages, weakest first."""
_COMPUTERS_COLOUR = 1


class LevelTrack(Picture):
    def __init__(self, *, with_averages: bool) -> None:
        super().__init__(16, 4.7 if with_averages else 3.5)
        self._with_averages = with_averages
        self._level, self._mark = 0.0, Mark(0, 0)
        self._rungs: Rungs = ()

    def show_level(self, level: float, rungs: Rungs, mark: Mark) -> None:
        self._level, self._rungs, self._mark = level, rungs, mark
        titles = computer_titles()
        told = (tr("{name} averages {n}.", name=titles[who], n=round(n)) for who, n in rungs)
        self.setText(" ".join(told))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._rungs:
            return
        inks, averages = inks_of(self), [average for _, average in self._rungs]
        em = min(look.em, rect.height() / self.ems[1])
        rect = paint.around(rect.center(), rect.width(), self.ems[1] * em)
        track = QRectF(rect.left() + 1.9 * em, rect.top() + em, rect.width() - 3.8 * em, 0.4 * em)
        low = min(self._level, *averages)
        span = max(1, max(averages) - low)

        def at(points: float) -> QPointF:
            return QPointF(track.left() + track.width() * (points - low) / span, track.center().y())

        ground = theme.faded(inks.text, 0.2)
        paint.bar(painter, track, (self._level - low) / span, theme.ACCENT, ground)
        room = min(5 * em, *(at(high).x() - at(below).x() for below, high in pairwise(averages)))
        small = paint.font_of(0.8 * em / look.em)
        for level, average in self._rungs:
            face = Mark(_COMPUTERS_COLOUR, COMPUTER_FACES[level])
            paint_mark(painter, paint.around(at(average), 1.7 * em), face)
            label = paint.around(at(average) + QPointF(0, 1.75 * em), room, 1.1 * em)
            paint.text(painter, label, computer_titles()[level], small, inks.soft, least=0.6)
            if self._with_averages:
                number, bold = label.translated(0, 1.15 * em), paint.font_of(0.9, bold=True)
                paint.text(painter, number, str(round(average)), bold, inks.text)
        paint.disc(painter, at(self._level), 1.2 * em, theme.ACCENT)
        paint_mark(painter, paint.around(at(self._level), 2.15 * em), self._mark)

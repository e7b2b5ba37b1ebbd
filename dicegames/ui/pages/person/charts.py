"""A level beside the computers' and over dates, and bars for shares."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from dicegames.core.players import Mark
from dicegames.i18n.text import tr
from dicegames.learning.skill import Day
from dicegames.ui import theme
from dicegames.ui.locale import day_text
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Gap, Picture
from dicegames.ui.widgets.paint import CENTRE, LEFT, RIGHT, font_of

Rungs = Sequence[tuple[str, float]]
"""The computers with their averages, weakest first."""


class Ladder(Picture):
    def __init__(self, level: float, rungs: Rungs, mark: Mark) -> None:
        super().__init__(16, 5.6)
        self._level, self._rungs, self._mark = level, rungs, mark
        self.setText(" ".join(tr("{name} averages {n}.", name=who, n=round(a)) for who, a in rungs))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em, averages = look.paper, look.em, [average for _, average in self._rungs]
        top = max(averages)
        low = min(self._level, *averages) - (top - min(averages)) / 6
        track = QRectF(rect.left(), rect.top() + 2.3 * em, rect.width() - 2 * em, 0.55 * em)

        def at(points: float) -> float:
            return track.left() + track.width() * (points - low) / (top - low)

        ink = inks.players[self._mark.colour]
        paint.bar(painter, track, (self._level - low) / (top - low), ink, inks.line)
        room = min(at(high) - at(below) for below, high in pairwise(averages))
        for name, average in self._rungs:
            spot = QPointF(at(average), track.center().y())
            paint.disc(painter, spot, 0.5 * em, inks.ground)
            paint.disc(painter, spot, 0.34 * em, inks.text)
            label = paint.around(spot + QPointF(0, 1.25 * em), min(4 * em, room), 1.2 * em)
            paint.text(painter, label, str(round(average)), font_of(bold=True), inks.text)
            paint.text(painter, label.translated(0, 1.15 * em), name, font_of(0.85), inks.soft)
        foot = QPointF(at(self._level), track.top())
        paint.line(painter, foot, foot - QPointF(0, em), ink, em / 6)
        head = foot - QPointF(0, 1.35 * em)
        head.setX(max(head.x(), rect.left() + 0.9 * em))
        paint_mark(painter, paint.around(head, 1.8 * em), self._mark)


class Course(Picture):
    """A dot for each day's games, and a line for the level as it stood."""

    def __init__(self, days: Sequence[Day], rungs: Rungs, colour: int) -> None:
        super().__init__(16, 9)
        self._days, self._rungs, self._colour = days, rungs, colour
        first, last = days[0], days[-1]
        text = tr(
            "Level {a} on {first}, and {b} on {last}.",
            a=round(first.level),
            b=round(last.level),
            first=day_text(first.day),
            last=day_text(last.day),
        )
        self.setText(text)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em, days, small = look.paper, look.em, self._days, font_of(0.8)
        values = [*(d.level for d in days), *(average for _, average in self._rungs)]
        least = max(min(values) - 40, min(*values, *(day.own for day in days)))
        low, high = floor(least / 10) * 10 - 5, ceil(max(values))
        plot = rect.adjusted(2.4 * em, 0.7 * em, -4.6 * em, -1.5 * em)
        first, span = days[0].day, (days[-1].day - days[0].day).days

        def point(day: date, points: float) -> QPointF:
            across = (day - first).days / span if span else 0.5
            up = (max(low, points) - low) / (high - low)
            return plot.bottomLeft() + QPointF(plot.width() * across, -plot.height() * up)

        for name, average in self._rungs:
            y = point(first, average).y()
            paint.line(painter, QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
            number = QRectF(0, y - em, 2 * em, 2 * em)
            paint.text(painter, number, str(round(average)), small, inks.soft, RIGHT)
            label = QRectF(plot.right() + 0.6 * em, y - em, 4 * em, 2 * em)
            paint.text(painter, label, name, small, inks.soft, LEFT)
        foot = QRectF(plot.left(), plot.bottom() + 0.2 * em, plot.width(), 1.3 * em)
        for day, side in ((first, LEFT), (days[-1].day, RIGHT)) if span else ((first, CENTRE),):
            paint.text(painter, foot, day_text(day), small, inks.soft, side)
        ink = inks.players[self._colour]
        for each in days:
            paint.disc(painter, point(each.day, each.own), em / 5, theme.faded(ink, 0.3))
        paint.polyline(painter, [point(each.day, each.level) for each in days], ink, em / 6)
        paint.disc(painter, point(days[-1].day, days[-1].level), em / 3, ink)


class Share(Picture):
    def __init__(self, title: str, figure: str, share: float, colour: int) -> None:
        super().__init__(16, 1.5)
        self._title, self._figure, self._share, self._colour = title, figure, share, colour
        self.setText(f"{title}: {figure}")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks = look.paper
        title, bar, figure = paint.split(rect, 38, 32, 30)
        paint.text(painter, title, self._title, font_of(), inks.text, LEFT)
        bar = paint.around(bar.center(), bar.width() - look.em, look.em / 2)
        paint.bar(painter, bar, self._share, inks.players[self._colour], inks.line)
        paint.text(painter, figure, self._figure, font_of(0.87), inks.soft, RIGHT)


class Rule(Gap):
    """A line between two parts of a card."""

    def __init__(self) -> None:
        super().__init__(0.1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint.box(painter, QRectF(0, 0, self.width(), 1), 0, look.paper.line)

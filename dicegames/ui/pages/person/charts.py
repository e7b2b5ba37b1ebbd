"""The small charts of a person's page: the level over time, medals, shares and records."""

from collections.abc import Sequence
from datetime import date
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.names import computer_titles
from dicegames.friends.week import HeadToHead
from dicegames.i18n.text import tr
from dicegames.learning.skill import Day
from dicegames.learning.verdict import Medal
from dicegames.learning.verdict_words import medal_name
from dicegames.ui import theme
from dicegames.ui.locale import day_text
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.level_track import Rungs
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import CENTRE, LEFT, RIGHT, font_of


class LevelChart(Picture):
    """A dot for each day's games, and a line for the level as it stood."""

    def __init__(self, days: Sequence[Day], rungs: Rungs, colour: int) -> None:
        super().__init__(16, 8)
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
            paint.text(painter, label, computer_titles()[name], small, inks.soft, LEFT)
        foot = QRectF(plot.left(), plot.bottom() + 0.2 * em, plot.width(), 1.3 * em)
        for day, side in ((first, LEFT), (days[-1].day, RIGHT)) if span else ((first, CENTRE),):
            paint.text(painter, foot, day_text(day), small, inks.soft, side)
        ink = inks.players[self._colour]
        for each in days:
            paint.disc(painter, point(each.day, each.own), em / 5, theme.faded(ink, 0.3))
        paint.polyline(painter, [point(each.day, each.level) for each in days], ink, em / 6)
        paint.disc(painter, point(days[-1].day, days[-1].level), em / 3, ink)


class MedalCount(Picture):
    """A medal that has not been won yet is faint."""

    def __init__(self, medal: Medal, count: int) -> None:
        super().__init__(5, 4.4)
        self._medal, self._count = medal, count
        self.setText(f"{medal_name(medal)}: {count}")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks = look.paper
        picture, words = paint.split(rect, 2.9, 1.5, down=True)
        ink = inks.text if self._count else inks.soft
        paint.text(
            painter, words, self.text(), font_of(0.93, bold=bool(self._count)), ink, least=0.6
        )
        painter.setOpacity(1 if self._count else 0.3)
        paint_medal(painter, picture, self._medal)


class Share(Picture):
    def __init__(self, title: str, figure: str, share: float) -> None:
        super().__init__(16, 2)
        self._title, self._figure, self._share = title, figure, share
        self.setText(f"{title}: {figure}")

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, small = look.paper, font_of(0.87)
        words, bar = paint.split(rect, 4, 1, down=True)
        taken = paint.text_width(small, self._figure) + look.em / 2
        title, figure = paint.split(words, words.width() - taken, taken)
        paint.text(painter, title, self._title, font_of(), inks.text, LEFT)
        paint.text(painter, figure, self._figure, small, inks.soft, RIGHT)
        paint.bar(painter, bar, self._share, inks.focus, inks.line)


class RecordBar(Picture):
    """The bar is full as far as the games were won, and pale as far as they were drawn."""

    def __init__(self, record: HeadToHead) -> None:
        super().__init__(16, 1.9)
        self._record = record
        self.setText(record.text)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, (_, won, lost, drawn) = look.paper, self._record
        taken = max(paint.text_width(font_of(), self.text()) + look.em / 2, 0.42 * rect.width())
        bar, words = paint.split(rect, max(0, rect.width() - taken), taken)
        paint.text(painter, words, self.text(), font_of(), inks.text, RIGHT)
        if bar.width() > look.em:
            bar, games = paint.around(bar.center(), bar.width(), 0.6 * look.em), won + lost + drawn
            paint.bar(painter, bar, (won + drawn) / games, theme.faded(inks.focus, 0.4), inks.line)
            paint.bar(painter, bar, won / games, inks.focus, theme.faded(inks.line, 0))

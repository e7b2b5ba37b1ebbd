"""Home's card for the daily game: this week's scores and medals, and a friend's news."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.words import joined
from dicegames.friends.daily import DailySummary, DayScore
from dicegames.i18n.text import tr
from dicegames.learning.verdict_words import medal_name
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.die import paint_die
from dicegames.ui.widgets.labels import FitLabel, Picture, restyle
from dicegames.ui.widgets.layout import Column, Panel, Row, by_width
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.people import Portrait, mark_of


def _weekday(day: date) -> str:
    return QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)


class _Week(Picture):
    """A coin for each day that was played, and an empty ring for each that was not."""

    def __init__(self) -> None:
        super().__init__(0, 3.9)
        self._days: Sequence[DayScore] = ()
        self._today = date.min

    def show_week(self, days: Sequence[DayScore], today: date) -> None:
        self._days, self._today = days, today
        played = (
            joined(f"{_weekday(day)}: {score}", medal_name(medal) if medal else "", by=", ")
            for day, score, medal in days
            if score is not None
        )
        self.setText(joined(*played))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em = look.room, look.em
        side = min(rect.height() - 1.4 * em, rect.width() / 7.7, 4.2 * em)
        rect = paint.around(rect.center(), rect.width(), side + 1.4 * em)
        for cell, day in zip(paint.split(rect, *[1] * len(self._days)), self._days, strict=True):
            top, foot = paint.split(cell, side, 1.4 * em, down=True)
            is_today = day.day == self._today
            self._paint_day(painter, paint.around(top.center(), side), day)
            name, ink = (tr("Today"), inks.text) if is_today else (_weekday(day.day), inks.soft)
            paint.text(painter, foot, name, font_of(0.82, bold=is_today), ink)

    def _paint_day(self, painter: QPainter, coin: QRectF, day: DayScore) -> None:
        inks, side = look.room, coin.width()
        if day.medal:
            paint_medal(painter, coin, day.medal, str(day.score))
        elif day.score is not None:
            paint.box(painter, coin, side, theme.faded(inks.text, 0.16))
            font = font_of(0.32 * side / look.em, bold=True)
            paint.text(painter, paint.inset(coin, side / 10), str(day.score), font, inks.text)
        elif day.day == self._today:
            paint.frame(painter, coin, side, theme.ACCENT, look.em / 7)
            paint_die(painter, paint.around(coin.center(), side / 2), 5)
        else:
            paint.frame(painter, coin, side, theme.faded(inks.text, 0.22), look.em / 9)


class DailyCard(Panel):
    def __init__(self, play: Callable[[], object], show_week: Callable[[], object]) -> None:
        self.button, self._week = FitButton("", play, "bright"), _Week()
        self.button.setAccessibleName(tr("Daily game"))
        self.button.setProperty("tall", True)
        self._streak = FitLabel("", "strong", "accent", RIGHT, lines=1)
        self._sender, self._news = Portrait(1.8, 1.8), FitLabel(align=LEFT, least=0.7)
        link = Button(tr("This week") + " ›", show_week, "quiet")
        link.setAccessibleName(tr("This week"))
        title = FitLabel(tr("Daily game"), "heading", align=LEFT, lines=1)
        news = Row(self._sender, (self._news, 1), gap=0.4)
        super().__init__(
            Row((title, 1), (self._streak, 1)),
            (self._week, 1),
            Row((Column(self.button, widest=15), 4), by_width(news, 5), link, gap=0.7),
            gap=0.4,
        )

    def show_daily(self, summary: DailySummary) -> None:
        self._streak.say(summary.streak)
        self._week.show_week(summary.week, summary.today)
        self._news.say(summary.news)
        self._sender.setVisible(summary.news_from is not None)
        if summary.news_from:
            self._sender.show_mark(mark_of(summary.news_from))
        self.button.relabel(summary.offer)
        self.button.setAccessibleDescription(summary.offer)
        restyle(self.button, "kind", "" if summary.done else "bright")

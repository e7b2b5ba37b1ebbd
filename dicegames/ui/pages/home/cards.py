"""Home's cards for the daily game and the level. Their size never depends on what they say."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.friends.daily import DailySummary
from dicegames.i18n.text import tr, trn
from dicegames.learning.glance import Glance
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.labels import FitLabel, Picture, restyle
from dicegames.ui.widgets.layout import Column, Panel, Row, by_share
from dicegames.ui.widgets.paint import LEFT

Then = Callable[[], object]
_LEAST_SPAN = 20
"""In points. A steady level must not look like a mountain range."""


def _heading(title: str, link: Button) -> Row:
    return Row((FitLabel(title, "heading", align=LEFT, lines=1), 1), link, gap=0.2)


class DailyCard(Panel):
    def __init__(self, play: Then, past_days: Then) -> None:
        self.streak, self.button = Button("", past_days, "flat"), FitButton("", play)
        self.streak.setAccessibleDescription(tr("Streak and past days"))
        self.button.setAccessibleName(tr("Daily game"))
        self._news = FitLabel(ink="soft", align=LEFT)
        super().__init__(
            _heading(tr("Daily game"), self.streak),
            (self._news, 1),
            self.button,
            gap=0.3,
            pad=0.8,
        )

    def show_daily(self, view: DailySummary) -> None:
        self.streak.relabel(view.streak or tr("This week"))
        restyle(self.streak, "ink", "accent" if view.streak else "")
        self._news.say(view.news)
        self.button.relabel(view.offer)
        self.button.setAccessibleDescription(view.offer)
        restyle(self.button, "kind", "" if view.done else "main")


class _Course(Picture):
    _levels: Sequence[float] = ()

    def show_levels(self, levels: Sequence[float]) -> None:
        self._levels = levels
        self.setText(tr("Your level over the last days that you played"))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        levels, rect = (
            self._levels,
            paint.inset(rect, look.em / 4, max(look.em / 4, rect.height() / 6)),
        )
        if len(levels) < 2 or rect.height() < look.em / 2:
            return
        middle = (max(levels) + min(levels)) / 2
        scale = rect.height() / max(_LEAST_SPAN, max(levels) - min(levels))
        step = rect.width() / (len(levels) - 1)
        points = [
            QPointF(rect.left() + n * step, rect.center().y() - (level - middle) * scale)
            for n, level in enumerate(levels)
        ]
        paint.polyline(painter, points, theme.ACCENT, look.em / 6)
        paint.disc(painter, points[-1], look.em / 4, theme.ACCENT)


def _why_no_level(glance: Glance, *, working: bool) -> str:
    if working:
        return tr("The coach is going through your games.")
    if glance.left_out:
        return tr("Finish a game of Five Dice without help to see your level and your habits.")
    return tr("Finish a game of Five Dice to get your level.")


class LevelCard(Panel):
    def __init__(self, train: Then, details: Then) -> None:
        self.number, self.button = FitLabel("", "giant", align=LEFT, lines=1), FitButton("", train)
        self.button.setAccessibleName(tr("Training"))
        self._trend = FitLabel("", "small", "soft", LEFT, lines=1)
        self._rank = FitLabel("", "small", "soft", LEFT, lines=1)
        self._course, self._habit = _Course(), FitLabel("", "small", align=LEFT, lines=1)
        self._invitation = FitLabel(ink="soft", align=LEFT)
        words = Column(None, self._trend, self._rank, None, gap=0)
        self._figures = Column(
            Row((self.number, 27), (words, 73), gap=0.3), (self._course, 1), self._habit, gap=0
        )
        self._sheet = FitLabel("", "small", "soft", LEFT, lines=1)
        super().__init__(
            _heading(tr("Your level"), Button(tr("Details"), details, "flat")),
            self._sheet,
            by_share(self._figures, 1, even_hidden=False),
            (self._invitation, 1),
            self.button,
            gap=0.3,
            pad=0.8,
        )

    def show_glance(self, glance: Glance, sheet: str, *, working: bool) -> None:
        """`sheet` names the rules that the level is for, unless they are the standard ones."""
        self._sheet.say(sheet)
        self._sheet.setHidden(not sheet)
        self._figures.setHidden(glance.level is None)
        self._invitation.setHidden(glance.level is not None)
        self._invitation.say(_why_no_level(glance, working=working))
        self.number.say(str(glance.level or 0))
        self._trend.say(glance.trend)
        self._rank.say(glance.rank)
        self._course.show_levels(glance.course)
        self._habit.say(glance.habit)
        due = trn("Train: {n} puzzle is due", "Train: {n} puzzles are due", glance.due)
        self.button.relabel(due if glance.due else tr("Training"))
        self.button.setAccessibleDescription(due if glance.due else "")

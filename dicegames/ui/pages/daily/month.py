"""A month of daily games, with each day's winner, and how well it was played."""

from calendar import Calendar, monthrange
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.i18n.text import listed, percent, tr
from dicegames.ui import theme
from dicegames.ui.locale import day_text, first_weekday
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Label, as_tooltip
from dicegames.ui.widgets.layout import Card, Row
from dicegames.ui.widgets.people import mark_of

_WEEK = 7
_MOST_WEEKS = 6
_WINNERS_SHOWN = 3


class DayView(NamedTuple):
    winners: Sequence[Player] = ()
    """Only of a day on which several played."""
    score: int | None = None
    on_time: bool = False
    best_moves: float | None = None
    """Their share of the player's own moves."""

    @property
    def spoken(self) -> str:
        names = listed([winner.label for winner in self.winners])
        return joined(
            tr("Not played") if self.score is None else tr("You scored {n}", n=self.score),
            "" if self.best_moves is None else tr("{p} best moves", p=percent(self.best_moves)),
            tr("won by {names}", names=names) if names else "",
        )


def days_in_month(day: date) -> list[date]:
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]


class _Day(Button):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.day, self._view = date.min, DayView()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, look.px(3.4))

    def show_day(self, day: date, view: DayView) -> None:
        self.day, self._view = day, view
        self.setAccessibleName(day_text(day))
        self.setAccessibleDescription(view.spoken)
        self.setToolTip(as_tooltip(view.spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.paper, QRectF(self.rect()), look.em * 0.6
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            hot = 0.1 if self.underMouse() and self.isEnabled() else 0
            ink, depth = (theme.ACCENT, 0.3) if self._view.on_time else (inks.text, 0.06)
            paint.box(painter, paint.inset(rect, 3), radius, theme.faded(ink, depth + hot))
            if self.isChecked():
                ink, width = (inks.focus, 3) if self.hasFocus() else (inks.text, 2)
                paint.frame(painter, rect, radius + 3, ink, width)
            self._draw(painter, paint.inset(rect, look.em / 2, 5))

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        view, ink = self._view, look.paper.text
        top, score, choices = paint.split(rect, 3, 4, 2.6, down=True)
        paint.text(painter, top, str(self.day.day), paint.font_of(0.8), ink, paint.LEFT)
        side = min(top.height(), look.em * 1.3)
        for n, winner in enumerate(view.winners[:_WINNERS_SHOWN]):
            centre = QPointF(top.right() - side * (0.4 + 0.7 * n), top.center().y())
            paint_mark(painter, paint.around(centre, side), mark_of(winner))
        if view.score is not None:
            paint.text(painter, score, str(view.score), paint.font_of(1.2, bold=True), ink)
        if view.best_moves is not None:
            paint.text(painter, choices, percent(view.best_moves), paint.font_of(0.8), ink)


class Month(Card):
    picked = Signal(date)

    def __init__(self) -> None:
        self._title, self._shown = FitLabel(role="heading", lines=1), date.today()
        earlier, self._later = (
            Button("‹", lambda: self._turn(-1)),
            Button("›", lambda: self._turn(1)),
        )
        for button, name in ((earlier, tr("Earlier month")), (self._later, tr("Later month"))):
            button.setAccessibleName(name)
            button.counts_every_click = True
        days = QWidget()
        self._grid = QGridLayout(days)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self._calendar = Calendar(first_weekday())
        for column, weekday in enumerate(self._calendar.iterweekdays()):
            name = QLocale().dayName(weekday + 1, QLocale.FormatType.ShortFormat)
            self._grid.addWidget(FitLabel(name, "small", "soft", lines=1), 0, column)
            self._grid.setColumnStretch(column, 1)
        key = tr("Each day shows its winner, your score, and how often you found the best move.")
        heading = Row(earlier, (self._title, 1), self._later)
        super().__init__(heading, (days, 1), Label(key, "small", "soft"), pad=0.8)
        self._days, self._group = [_Day() for _ in range(_WEEK * _MOST_WEEKS)], QButtonGroup(self)
        for n, cell in enumerate(self._days):
            self._grid.addWidget(cell, 1 + n // _WEEK, n % _WEEK)
            self._group.addButton(cell)
        self._group.buttonToggled.connect(lambda cell, on: self._pick(cell.day) if on else None)

    def show_month(self, picked: date, days: Mapping[date, DayView]) -> None:
        self._shown, today = picked, date.today()
        self._title.say(f"{QLocale().standaloneMonthName(picked.month)} {picked.year}")
        self._later.setEnabled(picked < today.replace(day=1))
        first = next(self._calendar.itermonthdates(picked.year, picked.month))
        for n, cell in enumerate(self._days):
            day = first + timedelta(n)
            cell.show_day(day, days.get(day, DayView()))
            cell.setVisible(day.month == picked.month)
            cell.setEnabled(day <= today or days.get(day, DayView()).score is not None)
            if n % _WEEK == 0:
                self._grid.setRowStretch(1 + n // _WEEK, n == 0 or day.month == picked.month)
        self._days[(picked - first).days].setChecked(True)

    def _pick(self, day: date) -> None:
        if day != self._shown:
            self.picked.emit(day)

    def _turn(self, months: int) -> None:
        middle = self._shown.replace(day=15) + timedelta(30 * months)
        after = (middle.replace(day=28) + timedelta(4)).replace(day=1)
        self._pick(min(after - timedelta(1), date.today()))

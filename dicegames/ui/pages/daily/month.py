"""A month of daily games, with each day's winner, and the player's score and medal."""

from calendar import Calendar, monthrange
from collections.abc import Mapping
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from dicegames.friends.daily import DAYS_AHEAD
from dicegames.friends.daily_view import CalendarDay
from dicegames.friends.week import WEEK
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.locale import day_text, first_weekday
from dicegames.ui.pages.daily.scores import paint_score, weekday_name
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, as_tooltip
from dicegames.ui.widgets.layout import Panel, Row
from dicegames.ui.widgets.people import mark_of

_MOST_WEEKS = 6
_WINNERS_SHOWN = 3


def days_in_month(day: date) -> list[date]:
    return [day.replace(day=n + 1) for n in range(monthrange(day.year, day.month)[1])]


class _Day(Button):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.day, self._view = date.min, CalendarDay()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, look.px(2.9))

    def show_day(self, day: date, view: CalendarDay) -> None:
        self.day, self._view = day, view
        self.setAccessibleName(day_text(day))
        self.setAccessibleDescription(view.spoken)
        self.setToolTip(as_tooltip(view.spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.room, QRectF(self.rect()), look.em * 0.6
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            hot = 0.1 if self.underMouse() and self.isEnabled() else 0
            on_time = self._view.own and self._view.own.result.daily
            ink, depth = inks.text, 0.16 if on_time else 0.05
            paint.box(painter, paint.inset(rect, 3), radius, theme.faded(ink, depth + hot))
            if self.isChecked():
                ink, width = (inks.focus, 3) if self.hasFocus() else (theme.ACCENT, 2)
                paint.frame(painter, rect, radius + 3, ink, width)
            self._draw(painter, paint.inset(rect, look.em / 3, 5))

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        view, ink = self._view, look.room.text
        top, score = paint.split(rect, 4, 5, down=True)
        paint.text(painter, top, str(self.day.day), paint.font_of(0.8), ink, paint.LEFT)
        side = min(top.height(), look.em * 1.3)
        for n, winner in enumerate(view.winners[:_WINNERS_SHOWN]):
            centre = QPointF(top.right() - side * (0.4 + 0.7 * n), top.center().y())
            paint_mark(painter, paint.around(centre, side), mark_of(winner))
        if view.own:
            paint_score(painter, score, view.own, 1.1, look.room)


class Month(Panel):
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
            name = weekday_name(weekday)
            self._grid.addWidget(FitLabel(name, "small", "soft", lines=1), 0, column)
            self._grid.setColumnStretch(column, 1)
        self._totals = FitLabel("", "small", "soft", lines=1)
        heading = Row(earlier, (self._title, 1), self._later)
        super().__init__(heading, (days, 1), self._totals, gap=0.3, pad=0.8)
        self._days, self._group = [_Day() for _ in range(WEEK * _MOST_WEEKS)], QButtonGroup(self)
        for n, cell in enumerate(self._days):
            self._grid.addWidget(cell, 1 + n // WEEK, n % WEEK)
            self._group.addButton(cell)
        self._group.buttonToggled.connect(lambda cell, on: self._pick(cell.day) if on else None)

    def show_month(self, picked: date, days: Mapping[date, CalendarDay], totals: str) -> None:
        self._totals.say(totals)
        self._shown, today = picked, date.today()
        self._title.say(f"{QLocale().standaloneMonthName(picked.month)} {picked.year}")
        self._later.setEnabled(
            picked.replace(day=1) < (today + timedelta(DAYS_AHEAD)).replace(day=1)
        )
        first = next(self._calendar.itermonthdates(picked.year, picked.month))
        for n, cell in enumerate(self._days):
            day = first + timedelta(n)
            cell.show_day(day, days.get(day, CalendarDay()))
            cell.setVisible(day.month == picked.month)
            cell.setEnabled(day <= today or days.get(day, CalendarDay()).has_results)
            if n % WEEK == 0:
                self._grid.setRowStretch(1 + n // WEEK, n == 0 or day.month == picked.month)
        self._days[(picked - first).days].setChecked(True)

    def _pick(self, day: date) -> None:
        if day != self._shown:
            self.picked.emit(day)

    def _turn(self, months: int) -> None:
        middle = self._shown.replace(day=15) + timedelta(30 * months)
        after = (middle.replace(day=28) + timedelta(4)).replace(day=1)
        self._pick(max(middle.replace(day=1), min(after - timedelta(1), date.today())))

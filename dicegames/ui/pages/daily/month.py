"""A month of daily games, with the score on each day that was played."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QWidget

from dicegames.i18n.text import tr
from dicegames.storage.summary import Summary
from dicegames.ui import theme
from dicegames.ui.locale import day_text, first_weekday
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Card, Row

_WEEK = 7
_MOST_WEEKS = 6


class _Day(Button):
    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.day, self._score, self._on_time = date.min, "", False

    def minimumSizeHint(self) -> QSize:
        return QSize(0, look.px(2.6))

    def show_day(self, day: date, game: Summary | None) -> None:
        self.day, self._score = day, "" if game is None else "…"
        self._on_time = bool(game and game.winners and game.daily)
        said = tr("Unfinished") if game else tr("Not played")
        if game and game.winners:
            self._score = said = str(game.scores[0])
        self.setAccessibleName(day_text(day))
        self.setAccessibleDescription(said)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.paper, QRectF(self.rect()), look.em * 0.6
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            hot = 0.1 * (self.underMouse() and self.isEnabled())
            ink, depth = (theme.ACCENT, 0.3) if self._on_time else (inks.text, 0.06)
            paint.box(painter, paint.inset(rect, 3), radius, theme.faded(ink, depth + hot))
            if self.isChecked():
                ink, width = (inks.focus, 3) if self.hasFocus() else (inks.text, 2)
                paint.frame(painter, rect, radius + 3, ink, width)
            number, score = paint.split(paint.inset(rect, look.em / 2, 5), 2, 3, down=True)
            paint.text(
                painter, number, str(self.day.day), paint.font_of(0.8), inks.text, paint.LEFT
            )
            paint.text(painter, score, self._score, paint.font_of(1.2, bold=True), inks.text)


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
        super().__init__(Row(earlier, (self._title, 1), self._later), (days, 1), pad=0.8)
        self._days, self._group = [_Day() for _ in range(_WEEK * _MOST_WEEKS)], QButtonGroup(self)
        for n, cell in enumerate(self._days):
            self._grid.addWidget(cell, 1 + n // _WEEK, n % _WEEK)
            self._group.addButton(cell)
        self._group.buttonToggled.connect(lambda cell, on: self._pick(cell.day) if on else None)

    def show_month(self, picked: date, game_on: Callable[[date], Summary | None]) -> None:
        self._shown, today = picked, date.today()
        self._title.say(f"{QLocale().standaloneMonthName(picked.month)} {picked.year}")
        self._later.setEnabled(picked < today.replace(day=1))
        first = next(self._calendar.itermonthdates(picked.year, picked.month))
        for n, cell in enumerate(self._days):
            day = first + timedelta(n)
            cell.show_day(day, game_on(day))
            cell.setVisible(day.month == picked.month)
            cell.setEnabled(day <= today)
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

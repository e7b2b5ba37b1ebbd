"""The streak, this week's ranking, and any day's game: its results, or the way to play it."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QResizeEvent

from dicegames.core.words import joined
from dicegames.friends.daily import Diary, diary
from dicegames.friends.sharing import figures_of, line_to_share
from dicegames.friends.week import Entry, winners
from dicegames.friends.yardstick import Yardstick, yardsticks_of
from dicegames.games.five_dice.codes import code_of, daily_code
from dicegames.i18n.text import tr, trn
from dicegames.lobby.daily_view import challenge, daily_view, day_ranks
from dicegames.lobby.lobby import Lobby
from dicegames.records.record import Record
from dicegames.storage import index
from dicegames.ui.locale import day_text, first_weekday
from dicegames.ui.page import Page
from dicegames.ui.pages.daily.month import DayView, Month, days_in_month
from dicegames.ui.requests import Play, ShowComparison, ShowReview, ShowWho, Tell
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import PlayingButton
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.widgets.ranking import Ranking
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Outcome, Worker


class _Body(Scroller):
    """A long list of friends beside the month does not stretch the month out of sight."""

    def __init__(self, side: Column, month: Month) -> None:
        self._month = month
        both = Row((side, 4), (Column((month, 1000), None, gap=0), 6), gap=0.6, needs=50)
        super().__init__(Column((both, 1)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._month.setMaximumHeight(max(self._month.minimumSizeHint().height(), self.height()))


class DailyPage(Page):
    def __init__(self, lobby: Lobby, workers: Workers) -> None:
        super().__init__(tr("Daily game"))
        self._lobby, self._workers = lobby, workers
        self._day = self._today = date.today()
        self._tasks: dict[object, Task] = {}
        self._yardsticks: dict[str, Yardstick | None] = {}
        """By the name of a game's file. None where the coach has failed."""
        self.who, self.month = PlayingButton(lambda: self.ask(ShowWho())), Month()
        self._streak = FitLabel(role="title", align=LEFT, lines=1)
        self._record = FitLabel("", "small", "soft", LEFT, lines=1)
        self.week, self._waiting = Ranking(on_paper=True), Waiting()
        self._week = Card(Label(tr("This week"), "heading"), self.week, gap=0.2, pad=0.8)
        self._details = Card(gap=0.4, pad=0.8)
        streak = Card(self._streak, self._record, gap=0, pad=0.8)
        side = Column(streak, self._details, self._week, self._waiting, None, gap=0.6)
        self.lay_out(self.heading(self.who), _Body(side, self.month))
        self.month.picked.connect(self._show_day)

    def entered(self) -> None:
        super().entered()
        self.refresh()
        roster = self._lobby.roster
        job = Job(Worker.GAMES, diary, roster.playing, roster.people)
        trouble = Tell(tr("Your games could not be read just now. They are unharmed."))
        self._run(job, partial(self._show_diary, index.is_stale()), partial(self.ask, trouble))

    def refresh(self) -> None:
        if self._day == self._today:
            self._day = date.today()
        self._today = date.today()
        view = daily_view(self._lobby, self._today, first_weekday())
        self.who.show_playing(self._lobby.roster.playing)
        streak = trn("{n} day in a row", "{n} days in a row", view.streak)
        self._streak.say(streak if view.streak else tr("No streak yet"))
        self.week.show_ranks(view.week)
        self._week.setVisible(bool(view.week))
        self._show_day(self._day)

    def _run(
        self, job: Job[Outcome], done: Callable[[Outcome], object], failed: Callable[[], object]
    ) -> None:
        """It takes the place of the last job of its kind."""
        if task := self._tasks.get(job.name):
            task.cancel()
        progressed = self._waiting.advance if job.worker == Worker.POINTS else lambda _: None
        self._tasks[job.name] = self._workers.run(self, job, done, failed, progressed)

    def _show_diary(self, was_stale: bool, diary: Diary) -> None:
        record = tr("Longest streak: {n} · Days played: {m}", n=diary.longest, m=diary.played)
        self._record.say(record if diary.played else tr("Finish today's game to start one."))
        if was_stale:
            self.refresh()

    def _own(self, entries: list[Entry]) -> Entry | None:
        who = self._lobby.scoreboard.who(self._lobby.roster.playing)
        return next((entry for entry in entries if entry.file and entry.who == who), None)

    def _show_day(self, day: date) -> None:
        self._day, days = day, self._lobby.scoreboard.on_days(days_in_month(day))
        self._show_month(days)
        self._show_details(days[day])
        owns = [own for own in map(self._own, days.values()) if own]
        games = {
            own.file: game
            for own in owns
            if own.file not in self._yardsticks and (game := self._lobby.scoreboard.game_of(own))
        }

        def measured(found: Sequence[Yardstick | None]) -> None:
            self._waiting.advance(None)
            self._yardsticks |= zip(games, found, strict=True)
            self._show_day(self._day)

        if games:
            job = Job(Worker.POINTS, yardsticks_of, tuple(games.values()))
            self._run(job, measured, partial(measured, [None] * len(games)))

    def _show_month(self, days: dict[date, list[Entry]]) -> None:
        views = {}
        for day, entries in days.items():
            contested = len({entry.who for entry in entries}) > 1
            view = DayView(winners=[entry.player for entry in winners(entries) if contested])
            if own := self._own(entries):
                view = view._replace(score=own.result.score, on_time=bool(own.result.daily))
                if (yardstick := self._yardsticks.get(own.file)) and yardstick.moves:
                    view = view._replace(best_moves=yardstick.best_moves / yardstick.moves)
            views[day] = view
        self.month.show_month(self._day, views)

    def _show_details(self, entries: list[Entry]) -> None:
        if self._details.isAncestorOf(self.focusWidget() or self):
            self.first.setFocus()
        title = tr("Today") if self._day == date.today() else day_text(self._day)
        self._details.refill(Label(title, "heading"))
        if entries:
            scores = Ranking(on_paper=True)
            who = self._lobby.scoreboard.who(self._lobby.roster.playing)
            scores.show_ranks(day_ranks(entries, who, over=self._day < date.today()))
            self._details.add(scores)
        if (own := self._own(entries)) and (record := self._lobby.scoreboard.game_of(own)):
            self._add_result(record, own.file)
        else:
            self._add_invitation()

    def _add_invitation(self) -> None:
        player, code = self._lobby.roster.playing, daily_code(self._day)
        about = (
            tr("Everyone gets the same dice today. Only the first try counts.")
            if self._day >= date.today()
            else tr("You can still play this day's dice, but not for the streak.")
        )
        rival = self._lobby.scoreboard.rival(code, player)
        label = challenge(rival) if rival else tr("Play")
        begun = self._lobby.first_try(player, code)
        play = FitButton(tr("Continue") if begun else label, self._play, "main")
        self._details.add(Label(about, "small", "soft"), play)
        if self.focusWidget() in (self.first, None):
            play.setFocus()

    def _add_result(self, record: Record, file: str) -> None:
        code, yardstick = daily_code(self._day), self._yardsticks.get(file)
        rival = self._lobby.scoreboard.rival(code, record.players[0])
        copy = FitButton(tr("Copy result"), kind="main")
        copy.clicked.connect(lambda: copy.copy_text(line_to_share(record, yardstick)))
        copy.setEnabled(file in self._yardsticks)
        compare = partial(self.ask, ShowComparison(record, rival and rival.result))
        review = partial(self.ask, ShowReview(record))
        notes = [tr("code {code}", code=code_of(*code))]
        if yardstick:
            notes[:0] = figures_of(yardstick)
        self._details.add(
            FitLabel(joined(*notes), "small", "soft", LEFT, lines=1),
            copy,
            Row((FitButton(tr("Compare"), compare), 1), (FitButton(tr("Review"), review), 1)),
            Button(tr("Play it again"), self._play, "flat"),
        )

    def _play(self) -> None:
        lobby, code = self._lobby, daily_code(self._day)
        self.attempt(
            lambda: Play(lobby.play_code(lobby.roster.playing, code, again=True), over=True)
        )

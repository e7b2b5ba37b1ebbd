"""The streak, and any day's game: its result beside the expert's, or the way to play it."""

from datetime import date
from functools import partial

from dicegames.core.seeds import faces
from dicegames.games.five_dice.codes import code_of
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record
from dicegames.stats.daily import Diary, Yardstick
from dicegames.storage.summary import Summary
from dicegames.table.lobby import Lobby, daily_code
from dicegames.table.sharing import line_to_share
from dicegames.ui.locale import day_text
from dicegames.ui.page import Page
from dicegames.ui.pages.daily.month import Month
from dicegames.ui.requests import Play, ShowReview, ShowWho, Tell
from dicegames.ui.saving import SaveWatch
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import CENTRE, LEFT
from dicegames.ui.widgets.people import PlayingButton
from dicegames.ui.widgets.progress import Waiting
from dicegames.ui.workers import Task, Workers
from dicegames.workers.protocol import Job, Worker


def _figure(value: object, title: str) -> tuple[Column, int]:
    number = FitLabel(str(value), "title", lines=1)
    return Column(number, FitLabel(title, "small", "soft", CENTRE, lines=1), gap=0), 1


class DailyPage(Page):
    def __init__(self, games: Lobby, saves: SaveWatch, workers: Workers) -> None:
        super().__init__(tr("Daily game"))
        self._games, self._workers, self._day = games, workers, date.today()
        self._tasks: dict[object, Task] = {}
        self.diary = Diary({}, 0, 0, 0)
        self.who, self.month = PlayingButton(lambda: self.ask(ShowWho())), Month()
        self._streak = FitLabel(role="title", align=LEFT, lines=1)
        self._record = Label(role="small", ink="soft")
        self._details = Card(gap=0.4, pad=0.9)
        side = Column(Card(self._streak, self._record, gap=0, pad=0.9), (self._details, 1), gap=0.6)
        both = Row((side, 4), (self.month, 6), gap=0.6, needs=50)
        self.lay_out(self.heading(self.who), Scroller(Column((both, 1))), 72)
        self.month.picked.connect(self._show_day)
        self.month.show_month(self._day, self._game_on)
        saves.tried.connect(self._reload)

    def entered(self) -> None:
        super().entered()
        self._reload()

    def _reload(self) -> None:
        if self.isEnabled():
            roster = self._games.roster
            self.who.show_playing(roster.playing)
            self._cancel("diary")
            job = Job(Worker.GAMES, "diary", (roster.playing, roster.people, date.today()))
            trouble = Tell(tr("Your games could not be read just now. They are unharmed."))
            failed = partial(self.ask, trouble)
            self._tasks["diary"] = self._workers.run(self, job, self._show_diary, failed)

    def _cancel(self, function: object) -> None:
        if task := self._tasks.pop(function, None):
            task.cancel()

    def _game_on(self, day: date) -> Summary | None:
        return self.diary.tries.get(daily_code(day).seed)

    def _show_diary(self, diary: Diary) -> None:
        self.diary = diary
        streak = trn("{n} day in a row", "{n} days in a row", diary.streak)
        self._streak.say(streak if diary.streak else tr("No streak yet"))
        record = tr("Longest streak: {n} · Days played: {m}", n=diary.longest, m=diary.played)
        self._record.say(record if diary.played else tr("Finish today's game to start one."))
        self._show_day(self._day)

    def _show_day(self, day: date) -> None:
        self._day, game = day, self._game_on(day)
        self._cancel("yardstick")
        if self._details.isAncestorOf(self.focusWidget() or self):
            self.first.setFocus()
        self.month.show_month(day, self._game_on)
        title = Label(tr("Today") if day == date.today() else day_text(day), "heading")
        saved = self._games.library.find(game.name) if game and game.winners else None
        if saved:
            dice = faces(daily_code(day).seed, 0, 0, 0)
            self._details.refill(title, (TrayPicture(dice, 0, 0), 1))
            self._add_result(self._games.roster.people.shown(saved.record))
            return
        about = (
            tr("Everyone gets the same dice today. Only the first try counts.")
            if day == date.today()
            else tr("You can still play this day's dice, but not for the streak.")
        )
        play = Button(tr("Continue") if game else tr("Play"), self._play, "main", large=True)
        picture = TrayPicture((1, 2, 3, 4, 5), 0, 0)
        self._details.refill(title, (picture, 1), Label(about, ink="soft"), play)
        if self.focusWidget() in (self.first, None):
            play.setFocus()

    def _add_result(self, record: Record) -> None:
        score = _figure(record.state().scores[0], tr("you"))
        figures, waiting = Row(score), Waiting()
        copy, expert = Button(tr("Copy result"), kind="main"), Button(tr("Expert's game"))
        review = Button(tr("Review"), partial(self.ask, ShowReview(record)))
        again = Button(tr("Play it again"), self._play, "link")
        notes = (
            tr("code {code}", code=code_of(*daily_code(self._day))),
            tr("with help") if record.helped else "",
            "" if record.daily else tr("played on a later day"),
        )
        note = Label(" · ".join(filter(None, notes)), "small", "soft", CENTRE)
        self._details.add(figures, note, waiting, copy, Row((review, 2), (expert, 3)), again)

        def measured(yardstick: Yardstick | None) -> None:
            waiting.advance(None)
            copy.setEnabled(True)
            copy.clicked.connect(lambda: copy.copy_text(line_to_share(record, yardstick)))
            if yardstick:
                found = tr("{n} of {goal}", n=yardstick.best_moves, goal=yardstick.moves)
                best = _figure(found, tr("best moves"))
                figures.add(_figure(yardstick.score, tr("the expert")), best)
                expert.setEnabled(True)
                expert.clicked.connect(lambda: self.ask(ShowReview(yardstick.game)))

        copy.setEnabled(False)
        expert.setEnabled(False)
        job = Job(Worker.POINTS, "yardstick", (record,))
        failed = partial(measured, None)
        self._tasks["yardstick"] = self._workers.run(self, job, measured, failed, waiting.advance)

    def _play(self) -> None:
        games, code = self._games, daily_code(self._day)
        self.attempt(
            lambda: Play(games.play_code(games.roster.playing, code, again=True), over=True)
        )

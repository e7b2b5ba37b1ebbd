"""Home's page: the game to continue, the two games, three cards, and the other ways to play."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QSizePolicy

from dicegames.core.words import joined, standings
from dicegames.friends.daily import DailySummary, daily_summary
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.games.five_dice.codes import daily_code
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.i18n.text import tr, trn
from dicegames.learning import glance
from dicegames.learning.glance import Glance, Known, Subject
from dicegames.learning.glance_words import glance_at
from dicegames.lobby.lobby import Lobby
from dicegames.records.record import Record
from dicegames.records.titles import title_over_scores
from dicegames.storage import index
from dicegames.storage.settings import SettingsStore
from dicegames.ui import requests
from dicegames.ui.locale import first_weekday
from dicegames.ui.page import Page
from dicegames.ui.pages.home.cards import DailyCard, LevelCard
from dicegames.ui.pages.home.game_card import GameCard
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import PlayingButton
from dicegames.ui.widgets.tonight import TonightCard
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker

_SETTLE = 500
"""Milliseconds on Home before a worker is asked for the level. Passing through starts none."""
_ACROSS = 50
"""In a window of fewer ems, the cards stand one under the other and the page scrolls."""


class _Cards(Row):
    """Its height is its share of the window, so that nothing moves when figures arrive."""

    def sizeHint(self) -> QSize:
        rows = 1 if look.ems_wide >= _ACROSS else self.box.count()
        return QSize(0, rows * look.px(10.6))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class HomePage(Page):
    def __init__(self, lobby: Lobby, settings: SettingsStore, workers: Workers) -> None:
        super().__init__(tr("Home"))
        self._lobby, self._settings, self._workers = lobby, settings, workers
        self.games = {game: GameCard(game, lobby, settings, self.ask) for game in GAMES}
        self.daily = DailyCard(self._play_daily, partial(self.ask, requests.ShowDaily()))
        self.level = LevelCard(
            partial(self.ask, requests.ShowPerson(tab=requests.PersonTab.TRAINING)),
            self._show_person,
        )
        self.tonight = TonightCard(partial(self.ask, requests.ShowTonight()))
        self.who = PlayingButton(partial(self.ask, requests.ShowPerson()))
        self._waiting = Column()
        self._offered: object = None
        self._glances: dict[Subject, Known] = {}
        self._task: Task | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE)
        self._settling.timeout.connect(self._work_out_level)
        self._lay_out()

    def _lay_out(self) -> None:
        heading = Row(
            (FitLabel(tr("Dice Games"), "title", align=LEFT, lines=1), 1),
            self.who,
            Button(tr("Rules"), partial(self.ask, requests.ShowRules())),
            Button(tr("History"), partial(self.ask, requests.ShowHistory())),
            Button(tr("Settings"), partial(self.ask, requests.ShowSettings())),
            gap=0.3,
        )
        games = Row(*((card, 1) for card in self.games.values()), gap=0.7, needs=_ACROSS)
        for card in self.games.values():
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        panels = self.daily, self.level, self.tonight
        cards = _Cards(*(by_share(panel, 1) for panel in panels), gap=0.7, needs=_ACROSS)
        ways = Row((FitButton(tr("Play alone"), self._play_alone), 1), gap=0.5, needs=_ACROSS)
        for label, request in (
            (tr("Play from phones"), requests.ShowPlayers(invite=True)),
            (tr("Score pad"), requests.ShowPlayers(real_dice=True)),
            (tr("Analysis"), requests.ShowAnalysis()),
        ):
            ways.add((FitButton(label, partial(self.ask, request)), 1))
        body = Column(self._waiting, (games, 4), (cards, 3), ways, gap=0.5)
        self.lay_out(heading, Scroller(body))

    # What its buttons do

    def _play_alone(self) -> None:
        rules = self._settings.current.five_dice_options
        alone = Record(FIVE_DICE, (self._lobby.roster.playing,), rules)
        self.attempt(lambda: requests.Play(self._lobby.start(alone)))

    def _play_daily(self) -> None:
        today = requests.PlayCode(daily_code(date.today()))
        self.ask(requests.ShowDaily() if self._daily_summary().done else today)

    def _daily_summary(self) -> DailySummary:
        player = self._lobby.roster.playing
        return daily_summary(self._lobby.scoreboard, player, date.today(), first_weekday())

    def _show_person(self) -> None:
        self.ask(requests.ShowPerson(self._lobby.roster.playing))

    def _resume(self, name: str) -> None:
        self.attempt(lambda: requests.Play(self._lobby.resume(name)))

    # Keeping up

    def entered(self) -> None:
        if index.is_stale():
            job = Job(Worker.GAMES, index.refresh)
            self._workers.run(self, job, lambda _: self.refresh(), failed=lambda: None)
        self.settings_changed()
        self._show_games()
        self.first.setFocus()

    def left(self) -> None:
        self._settling.stop()

    def escape(self) -> None:
        pass

    def settings_changed(self) -> None:
        self.who.show_playing(self._lobby.roster.playing)
        for card in self.games.values():
            card.refresh()
        self._show_level()

    def refresh(self) -> None:
        resting = self.focusWidget() is self.first
        self._show_games()
        self._show_level()
        if resting:
            self.first.setFocus()

    def _show_games(self) -> None:
        self.daily.show_daily(self._daily_summary())
        self.tonight.show_tonight(self._lobby.evenings.view())
        found, people = self._lobby.library.to_continue(), self._lobby.roster.people
        offered = found and (found[0].file.name, people.shown(found[0].record), found[1])
        self._waiting.setVisible(found is not None)
        if found is None:
            self.first = self.games[FIVE_DICE].computer
        elif offered != self._offered:
            saved, others = found
            record, resume = people.shown(saved.record), partial(self._resume, saved.file.name)
            scores = standings(record.names, saved.state.scores)
            line = joined(title_over_scores(record), scores, by="  ·  ")
            self.first = Button(tr("Continue"), resume, "main")
            row = Row(self.first, (FitLabel(line, align=LEFT, lines=1, least=0.85), 1), gap=0.8)
            if others:
                more = trn("{n} more unfinished", "{n} more unfinished", others)
                row.add(Button(more, partial(self.ask, requests.ShowHistory()), "link"))
            self._waiting.refill(Card(row, pad=0.3))
        self._offered = offered

    # The level

    def _level_now(self) -> tuple[Subject, Known, str]:
        """Whose it is, what is known of it, and the stamp that it should have."""
        roster = self._lobby.roster
        rules = self._settings.current.five_dice_options
        subject = Subject(self._lobby.scoreboard.who(roster.playing), rules.key)
        known = self._glances.get(subject) or glance.load(subject)
        return subject, known, glance.stamp_of(roster.playing, roster.people)

    def _show_level(self) -> None:
        _, known, stamp = self._level_now()
        stale = glance.has_games() and not known.is_current(stamp, date.today())
        now = self._settings.current
        sheet = "" if now.five_dice_options == STANDARD else now.sheets.title(now.five_dice_options)
        self.level.show_glance(known.glance, sheet, working=stale and not known.stamp)
        if stale and self.isEnabled() and not index.is_stale():
            self._settling.start()

    def _work_out_level(self) -> None:
        if self._task and self._task.wanted:
            return
        subject, known, stamp = self._level_now()
        roster, rules = self._lobby.roster, self._settings.current.five_dice_options

        def done(found: Glance) -> None:
            self._glances[subject] = Known(found, stamp)
            glance.store(subject, self._glances[subject])
            self._show_level()

        def failed() -> None:
            self._glances[subject] = Known(known.glance._replace(holds_on=""), stamp)
            self._show_level()

        job = Job(Worker.GRADES, glance_at, roster.playing, roster.people, rules, date.today())
        self._task = self._workers.run(self, job, done, failed)

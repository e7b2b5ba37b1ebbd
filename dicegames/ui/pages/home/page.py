"""Home's page: the game to continue, the two games, what is going on, and other ways to play."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QSize

from dicegames.core.words import joined
from dicegames.evening.evenings import Evenings
from dicegames.friends.codes import daily_code
from dicegames.friends.daily import DailySummary, daily_summary
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.i18n.text import tr, trn
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.people.next_game import NextGame
from dicegames.people.results import SeatScore
from dicegames.people.roster import Roster
from dicegames.records.titles import title_over_scores
from dicegames.storage import index
from dicegames.storage.games import Library
from dicegames.storage.settings import SettingsStore
from dicegames.ui import requests
from dicegames.ui.locale import first_weekday
from dicegames.ui.page import Page
from dicegames.ui.pages.home.daily_card import DailyCard
from dicegames.ui.pages.home.game_card import GameCard
from dicegames.ui.pages.home.level_card import LevelCard
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button, FitButton
from dicegames.ui.widgets.labels import FitLabel, Gap
from dicegames.ui.widgets.layout import Column, Panel, Row, Scroller, by_share, by_width
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import NameButton, mark_of
from dicegames.ui.widgets.scores import ScoreLine
from dicegames.ui.widgets.tonight import TonightCard
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker

_ACROSS = 50
"""In a window of fewer ems, the cards stand one under the other and the page scrolls."""


class _LowerRow(Row):
    """The row's height is its share of the window, so that nothing moves when figures arrive."""

    def __init__(self, daily: Panel, *others: Panel) -> None:
        panels = (by_share(panel, 1, even_hidden=False) for panel in (daily, *others))
        super().__init__(*panels, gap=0.7, needs=_ACROSS)
        self.rescale()

    def rescale(self) -> None:
        """The daily game is twice as wide as its neighbour, but never twice as tall."""
        super().rescale()
        self.box.setStretch(0, 2 if look.ems_wide >= _ACROSS else 1)

    def sizeHint(self) -> QSize:
        shown = sum(not panel.isHidden() for panel in self.findChildren(Panel))
        return QSize(0, look.px(11) * (1 if look.ems_wide >= _ACROSS else shown))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()


class _ContinueBar(Panel):
    def __init__(self, resume: Callable[[], object]) -> None:
        self.button = FitButton(tr("Continue"), resume, "bright")
        self._title, self.scores = FitLabel("", "small", "soft", LEFT), ScoreLine()
        row = Row((self.button, 2), (self._title, 3), by_width(self.scores, 6), gap=0.9)
        super().__init__(row, pad=0.35)

    def show_game(self, title: str, scores: list[SeatScore], others: int) -> None:
        more = trn("{n} more in History", "{n} more in History", others) if others else ""
        self._title.say(joined(title, more, by="\n"))
        self.scores.show_scores(scores)
        self.button.setAccessibleDescription(joined(title, self.scores.text()))


class HomePage(Page):
    def __init__(
        self,
        *,
        roster: Roster,
        next_game: NextGame,
        starter: Starter,
        tables: OpenTables,
        library: Library,
        scoreboard: Scoreboard,
        evenings: Evenings,
        settings: SettingsStore,
        workers: Workers,
    ) -> None:
        super().__init__(tr("Home"))
        self._roster, self._next_game, self._starter = roster, next_game, starter
        self._tables, self._library, self._scoreboard = tables, library, scoreboard
        self._evenings, self._settings, self._workers = evenings, settings, workers
        self._to_continue = ""
        self.games = {game: self._game_card(game) for game in GAMES}
        self.who = NameButton(partial(self.ask, requests.ShowPerson()))
        self._continue = _ContinueBar(self._resume)
        self.daily = DailyCard(self._play_daily, partial(self.ask, requests.ShowDaily()))
        training = requests.ShowPerson(tab=requests.PersonTab.TRAINING)
        self.level = LevelCard(roster, settings, workers, partial(self.ask, training))
        self.level.worked_out.connect(self.refresh)
        self.tonight = TonightCard(partial(self.ask, requests.ShowTonight()))
        self._lay_out()

    def _game_card(self, game: str) -> GameCard:
        return GameCard(
            game,
            lambda: self.attempt(lambda: requests.Play(self._starter.against_computer(game))),
            lambda: self.attempt(lambda: requests.Play(self._starter.with_friends(game))),
            partial(self.ask, requests.ShowPlayers(game)),
        )

    def _lay_out(self) -> None:
        def link(label: str, request: requests.Request, kind: str = "") -> Button:
            return Button(label, partial(self.ask, request), kind)

        heading = Row(
            (FitLabel(tr("Dice Games"), "title", align=LEFT, lines=1), 1),
            Gap(2.5),
            self.who,
            link(tr("History"), requests.ShowHistory()),
            link(tr("Settings"), requests.ShowSettings()),
            gap=0.4,
        )
        games = Row(*map(by_width, self.games.values()), gap=0.7, needs=_ACROSS)
        self._lower = _LowerRow(self.daily, self.level, self.tonight)
        ways = Row(
            None,
            link(tr("Keep the score of real dice"), requests.ShowPlayers(real_dice=True), "quiet"),
            link(tr("Play from phones"), requests.ShowPlayers(invite=True), "quiet"),
            link(tr("Rules"), requests.ShowRules(), "quiet"),
            None,
            gap=1,
            needs=_ACROSS,
        )
        body = Column(self._continue, (games, 7), (self._lower, 4), ways, gap=0.7)
        self.lay_out(heading, Scroller(body))

    def _play_daily(self) -> None:
        today = requests.PlayCode(daily_code(date.today()))
        self.ask(requests.ShowDaily() if self._daily_summary().done else today)

    def _daily_summary(self) -> DailySummary:
        return daily_summary(self._scoreboard, self._roster.playing, date.today(), first_weekday())

    def _resume(self) -> None:
        self.attempt(lambda: requests.Play(self._tables.resume(self._to_continue)))

    # Keeping up

    def entered(self) -> None:
        if index.is_stale():
            job = Job(Worker.GAMES, index.refresh)
            self._workers.run(self, job, lambda _: self.refresh(), failed=lambda: None)
        self._show_line_up()
        self.refresh()
        self.first.setFocus()

    def left(self) -> None:
        self.level.settling.stop()

    def escape(self) -> None:
        pass

    def settings_changed(self) -> None:
        self._show_line_up()
        self._show_level()

    def refresh(self) -> None:
        resting = self.focusWidget() is self.first
        self._show_game_to_continue()
        self.daily.show_daily(self._daily_summary())
        night = self._evenings.view()
        self.tonight.setHidden(night is None or night.over)
        if night:
            self.tonight.show_tonight(night)
        self._show_level()
        if resting:
            self.first.setFocus()

    def _show_line_up(self) -> None:
        player = self._roster.playing
        spoken = tr(
            "{name} is playing. Open their page, or choose somebody else", name=player.label
        )
        self.who.show_person(player.label, mark_of(player), spoken)
        next_game, sheets = self._next_game, self._settings.current.sheets
        for game, card in self.games.items():
            card.show_games(next_game.against_computer(game), next_game.with_friends(game), sheets)

    def _show_level(self) -> None:
        """A game night that is under way takes the level's place."""
        self.level.refresh()
        self.level.setVisible(self.level.has_something_to_show and self.tonight.isHidden())
        self._lower.updateGeometry()

    def _show_game_to_continue(self) -> None:
        found = self._library.to_continue()
        self._continue.setVisible(found is not None)
        self.first = self._continue.button if found else self.games[FIVE_DICE].computer
        if found:
            saved, others = found
            self._to_continue, record = saved.file.name, self._roster.people.shown(saved.record)
            seats = zip(record.names, record.marks, saved.state.scores, strict=True)
            scores = [SeatScore(*seat, won=False) for seat in seats]
            self._continue.show_game(title_over_scores(record), scores, others)

"""Home: one click starts a game, or continues one."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicegames.core.names import computer_titles
from dicegames.core.words import standings
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.words.modes import about_mode, mode_titles
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.storage.settings import SettingsStore
from dicegames.table.lobby import Lobby, daily_code
from dicegames.table.roster import computer
from dicegames.ui import requests, theme
from dicegames.ui.page import Page
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, Choices, Tile
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Gap, Picture
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.people import Lineup, PlayingButton
from dicegames.ui.workers import Workers
from dicegames.workers.protocol import Job, Worker


def _about_computer(level: str, standard: bool) -> str:
    about = {
        "beginner": tr("Makes a newcomer's mistakes."),
        "classic": tr("Plays by sound rules of thumb."),
        "expert": tr("Always plays for the most points."),
        "champion": tr("The strongest: it plays to win, and beats the Expert."),
    }[level]
    # The champion gives up points for wins, so its average would read as weakness.
    if standard and level != "champion":
        about += " " + tr("Averages {n}.", n=AVERAGES[level])
    return about


class _Steps(Picture):
    """The computers as a ladder: a step over each one's button, rising to the strongest."""

    def __init__(self, levels: Choices) -> None:
        super().__init__(0, 0.9)
        self._levels = levels
        self.setText(tr("The computers, from the weakest to the strongest"))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        for rung, button in enumerate(buttons := self._levels.buttons.values(), 1):
            height = rect.height() * rung / len(buttons)
            step = QRectF(button.x(), rect.bottom() - height, button.width(), height)
            ink = theme.ACCENT if button.isChecked() else look.paper.line
            paint.box(painter, paint.inset(step, look.em * 0.7, 0), look.em / 5, ink)


class HomePage(Page):
    def __init__(self, games: Lobby, settings: SettingsStore, workers: Workers) -> None:
        super().__init__(tr("Home"))
        self._games, self._settings, self._workers = games, settings, workers
        now = settings.current
        self.levels = Choices(
            tr("Computer's level"),
            computer_titles(),
            now.five_dice_computer,
            lambda level: settings.change(five_dice_computer=level),
        )
        self.modes = Choices(
            tr("Play for"), mode_titles(), now.doubles_options.mode, self._set_mode
        )
        self.rules = self._link("", requests.ShowHouseRules())
        self._steps = _Steps(self.levels)
        self._about = {game: FitLabel(role="small", ink="soft", lines=1) for game in GAMES}
        self._tables = {game: Lineup() for game in GAMES}
        self.computer: dict[str, Button] = {}
        self._waiting = Column()
        self._offered: object = None
        self.daily = Tile(tr("Daily game"), "", self._play_daily)
        ways = Row(gap=0.5, needs=40)
        for tile in (
            self.daily,
            self._tile(tr("Same dice"), tr("Share a code"), requests.ShowSameDice()),
            self._tile(
                tr("Score pad"),
                tr("For your own dice"),
                requests.ShowNewGame(FIVE_DICE, Origin.REAL),
            ),
            self._tile(tr("Training"), tr("Puzzles for your habits"), requests.ShowTraining()),
            self._tile(tr("Analysis"), tr("Ask about any roll"), requests.ShowAnalysis()),
        ):
            ways.add((tile, 1))
        cards = Row(
            (self._card(FIVE_DICE, Column(self._steps, self.levels, gap=0.15), self.rules), 1),
            (self._card(DOUBLES, Column(Gap(0.9), self.modes, gap=0.15)), 1),
            gap=0.9,
            needs=50,
        )
        self.who = PlayingButton(partial(self.ask, requests.ShowWho()))
        heading = Row(
            (FitLabel(tr("Dice Games"), "title", align=LEFT, lines=1), 1),
            self.who,
            Button(tr("Rules"), partial(self.ask, requests.ShowRules())),
            Button(tr("History"), partial(self.ask, requests.ShowHistory())),
            Button(tr("Settings"), partial(self.ask, requests.ShowSettings())),
            gap=0.3,
        )
        self.lay_out(heading, Scroller(Column(self._waiting, (cards, 1), ways, gap=0.6)), 72)

    def _link(self, label: str, request: requests.Request) -> Button:
        return Button(label, partial(self.ask, request), "link")

    def _tile(self, title: str, note: str, request: requests.Request) -> Tile:
        return Tile(title, note, partial(self.ask, request))

    def _card(self, game: str, choices: QWidget, *links: Button) -> Card:
        kind = GAMES[game]
        against = Button(tr("Computer"), partial(self._start, game, False), "main", large=True)
        friend = Button(tr("Friend"), partial(self._start, game, True), "main", large=True)
        options = self._link(tr("More options"), requests.ShowNewGame(game))
        against.setAccessibleName(tr("{game} against the computer", game=kind.title()))
        friend.setAccessibleName(tr("{game} against a friend", game=kind.title()))
        options.setAccessibleName(tr("More options for {game}", game=kind.title()))
        self.computer[game] = against
        title = FitLabel(kind.title(), "title", align=LEFT, lines=1)
        return Card(
            (TrayPicture(*kind.picture), 1),
            Row((title, 1), *links),
            FitLabel(kind.about(), ink="soft", align=LEFT, lines=1),
            Gap(0),
            Row((against, 1), (friend, 1), gap=0.4),
            Gap(0),
            choices,
            self._about[game],
            Row((self._tables[game], 1), options),
            gap=0.3,
            pad=0.8,
        )

    def _set_mode(self, mode: str) -> None:
        options = self._settings.current.doubles_options
        self._settings.change(doubles_options=options._replace(mode=mode))

    def _table(self, game: str, friend: bool) -> Record:
        roster, table = self._games.roster, self._settings.current.table(game)
        alone = roster.playing, computer(table.computer, [roster.playing])
        return Record(game, roster.friends(game) if friend else alone, table.options)

    def _start(self, game: str, friend: bool) -> None:
        self.ask(requests.Play(self._games.start(self._table(game, friend))))

    def _play_daily(self) -> None:
        player = self._games.roster.playing
        code = daily_code(date.today())
        if (today := self._games.first_try(player, code)) and today.state.finished:
            self.ask(requests.ShowDaily())
        else:
            self.attempt(lambda: requests.Play(self._games.play_code(player, code)))

    def settings_changed(self) -> None:
        settings = self._settings.current
        rules, options = settings.five_dice_options, settings.doubles_options
        self.modes.pick(options.mode)
        self.levels.pick(settings.five_dice_computer)
        self._steps.update()
        self.rules.relabel(tr("Standard rules") if rules == STANDARD else rules_title(rules))
        self._about[FIVE_DICE].say(_about_computer(settings.five_dice_computer, rules == STANDARD))
        self._about[DOUBLES].say(about_mode(options))
        self._show_people()

    def _show_people(self) -> None:
        self.who.show_playing(self._games.roster.playing)
        for game, lineup in self._tables.items():
            table = self._table(game, friend=True)
            lineup.show_line(table.marks, table.names)

    def entered(self) -> None:
        self.settings_changed()
        self._show_games()
        self.first.setFocus()
        if index.is_stale():
            job = Job(Worker.GAMES, "refresh_index")
            self._workers.run(self, job, self._found, failed=lambda: None)

    def escape(self) -> None:
        pass

    def _found(self, database: bytes | None) -> None:
        """The folder has changed behind our back, or the cache cannot be written."""
        index.database.take_over(database)
        resting = self.focusWidget() is self.first
        self._show_games()
        if resting:
            self.first.setFocus()

    def _show_games(self) -> None:
        library = self._games.library
        today = self._games.first_try(self._games.roster.playing, daily_code(date.today()))
        note = tr("Continue today's") if today else tr("The same dice for all")
        done = today and today.state.finished
        self.daily.renote(tr("You scored {n}", n=today.state.scores[0]) if today and done else note)
        found = library.to_continue()
        people = self._games.roster.people
        offered = found and (found[0].file.name, people.shown(found[0].record), found[1])
        self._waiting.setVisible(found is not None)
        if found is None:
            self.first = self.computer[FIVE_DICE]
        elif offered != self._offered:
            saved, others = found
            record, resume = people.shown(saved.record), partial(self._resume, saved.file.name)
            scores = standings(record.names, saved.state.scores)
            line = f"{GAMES[record.game].title()}  ·  {scores}"
            self.first = Button(tr("Continue"), resume, "main")
            row = Row(self.first, (FitLabel(line, align=LEFT, lines=1, least=0.85), 1), gap=0.8)
            if others:
                more = trn("{n} more unfinished", "{n} more unfinished", others)
                row.add(self._link(more, requests.ShowHistory()))
            self._waiting.refill(Card(row, pad=0.45))
        self._offered = offered

    def _resume(self, name: str) -> None:
        self.attempt(lambda: requests.Play(self._games.resume(name)))

"""Home: one click starts a game, or continues one."""

from datetime import date
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicegames import jobs, throws
from dicegames.play.games import Games, daily_code
from dicegames.record import DOUBLES, FIVE_DICE, Origin, Record
from dicegames.rules.ruleset import STANDARD
from dicegames.storage import unfinished
from dicegames.storage.settings import SettingsStore
from dicegames.strategy.averages import AVERAGES
from dicegames.text import tr, trn
from dicegames.ui import requests, theme, words
from dicegames.ui.kinds import about_mode, kinds, mode_titles, rules_title
from dicegames.ui.page import Page
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button, Choices, Tile
from dicegames.ui.widgets.emblem import Mark, paint_mark
from dicegames.ui.widgets.labels import FitLabel, Gap, Picture
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.paint import LEFT
from dicegames.ui.widgets.tray import TrayPicture
from dicegames.ui.workers import Workers
from dicegames.worker import Job, Worker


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


class _LastTable(Picture):
    """The people whom Friend seats."""

    _seats: tuple[tuple[str, Mark], ...] = ()

    def show_table(self, record: Record) -> None:
        self._seats = tuple((n, Mark.of(record, seat)) for seat, n in enumerate(record.names))
        self.setText(", ".join(record.names))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        font, side, x = paint.font_of(0.87, bold=True), look.px(1.3), rect.left()
        for name, mark in self._seats:
            room = rect.width() / len(self._seats) - 1.7 * side
            paint_mark(painter, QRectF(x, rect.center().y() - side / 2, side, side), mark)
            label = QRectF(
                x + 1.25 * side, 0, min(room, paint.text_width(font, name) + 2), rect.height()
            )
            paint.text(painter, label, name, font, look.paper.players[mark.colour], LEFT, least=1)
            x = label.right() + 0.45 * side


class HomePage(Page):
    def __init__(self, games: Games, settings: SettingsStore, workers: Workers) -> None:
        super().__init__(tr("Home"))
        self._games, self._settings, self._workers = games, settings, workers
        now = settings.current
        self.levels = Choices(
            tr("Computer's level"),
            words.computer_titles(),
            now.five_dice_computer,
            lambda level: settings.change(five_dice_computer=level),
        )
        self.modes = Choices(
            tr("Play for"), mode_titles(), now.doubles_options.mode, self._set_mode
        )
        self.rules = self._link("", requests.ShowHouseRules())
        self._steps = _Steps(self.levels)
        self._about = {game: FitLabel(role="small", ink="soft", lines=1) for game in kinds()}
        self._tables = {game: _LastTable(0, 1.5) for game in kinds()}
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
            self._tile(tr("Practice"), tr("Put mistakes right"), requests.ShowHistory("practice")),
            self._tile(tr("Analysis"), tr("Ask about any roll"), requests.ShowAnalysis()),
        ):
            ways.add((tile, 1))
        cards = Row(
            (self._card(FIVE_DICE, Column(self._steps, self.levels, gap=0.15), self.rules), 1),
            (self._card(DOUBLES, Column(Gap(0.9), self.modes, gap=0.15)), 1),
            gap=0.9,
            needs=50,
        )
        heading = Row(
            (FitLabel(tr("Dice Games"), "title", align=LEFT, lines=1), 1),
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
        kind = kinds()[game]
        computer = Button(tr("Computer"), partial(self._start, game, False), "main", large=True)
        friend = Button(tr("Friend"), partial(self._start, game, True), "main", large=True)
        options = self._link(tr("More options"), requests.ShowNewGame(game))
        computer.setAccessibleName(tr("{game} against the computer", game=kind.title))
        friend.setAccessibleName(tr("{game} against a friend", game=kind.title))
        options.setAccessibleName(tr("More options for {game}", game=kind.title))
        self.computer[game] = computer
        title = FitLabel(kind.title, "title", align=LEFT, lines=1)
        return Card(
            (TrayPicture(*kind.picture), 1),
            Row((title, 1), *links),
            FitLabel(kind.about, ink="soft", align=LEFT, lines=1),
            Gap(0),
            Row((computer, 1), (friend, 1), gap=0.4),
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
        settings = self._settings.current
        table = settings.table(game)
        other = words.person(settings, 1) if friend else words.computer(table.computer)
        return Record(game, (words.person(settings, 0), other), table.options)

    def _start(self, game: str, friend: bool) -> None:
        self.ask(requests.Play(self._games.start(self._table(game, friend))))

    def _play_daily(self) -> None:
        player = words.person(self._settings.current, 0)
        self.attempt(lambda: requests.Play(self._games.play_code(player, daily_code(date.today()))))

    def settings_changed(self) -> None:
        settings = self._settings.current
        rules, options = settings.five_dice_options, settings.doubles_options
        self.modes.pick(options.mode)
        self.levels.pick(settings.five_dice_computer)
        self._steps.update()
        self.rules.relabel(tr("Standard rules") if rules == STANDARD else rules_title(rules))
        self._about[FIVE_DICE].say(_about_computer(settings.five_dice_computer, rules == STANDARD))
        self._about[DOUBLES].say(about_mode(options))
        for game, table in self._tables.items():
            table.show_table(self._table(game, friend=True))

    def entered(self) -> None:
        self.settings_changed()
        self._show_games()
        self.first.setFocus()
        if unfinished.is_stale():
            job = Job(Worker.GAMES, jobs.find_unfinished)
            self._workers.run(self, job, self._found, failed=lambda: None)

    def escape(self) -> None:
        pass

    def _found(self, names: list[str]) -> None:
        """The folder has changed behind our back, or the cache cannot be written."""
        self._games.library.found = names
        resting = self.focusWidget() is self.first
        self._show_games()
        if resting:
            self.first.setFocus()

    def _show_games(self) -> None:
        library = self._games.library
        today = library.find(throws.game_name(*daily_code(date.today())))
        note = tr("Continue today's") if today else tr("The same dice for all")
        done = today and today.state.finished
        self.daily.renote(tr("You scored {n}", n=today.state.scores[0]) if today and done else note)
        found = library.to_continue()
        offered = found and (found[0].file.name, found[0].record, found[1])
        self._waiting.setVisible(found is not None)
        if found is None:
            self.first = self.computer[FIVE_DICE]
        elif offered != self._offered:
            saved, others = found
            record, resume = saved.record, partial(self._resume, saved.file.name)
            scores = words.standings(record.names, saved.state.scores)
            line = f"{kinds()[record.game].title}  ·  {scores}"
            self.first = Button(tr("Continue"), resume, "main")
            row = Row(self.first, (FitLabel(line, align=LEFT, lines=1, least=0.85), 1), gap=0.8)
            if others:
                more = trn("{n} more unfinished", "{n} more unfinished", others)
                row.add(self._link(more, requests.ShowHistory()))
            self._waiting.refill(Card(row, pad=0.45))
        self._offered = offered

    def _resume(self, name: str) -> None:
        self.attempt(lambda: requests.Play(self._games.resume(name)))

"""More options: the seats, and the game's own options. They are remembered."""

from collections.abc import Callable
from functools import partial
from typing import Any

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import LIMITS, MODES
from dicegames.games.doubles.words.modes import about_mode, mode_titles
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr
from dicegames.records.record import Origin
from dicegames.storage.settings import SettingsStore
from dicegames.table.lobby import Lobby
from dicegames.table.new_table import NewTable
from dicegames.ui.page import Page
from dicegames.ui.pages.new_game.seating import Seating
from dicegames.ui.requests import Play, Request, ShowHouseRules, ShowNewGame, ShowPeople
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.fields import NumberField
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller

Ask = Callable[[Request], None]


class _RulesCard(Card):
    def __init__(self, settings: SettingsStore, ask: Ask) -> None:
        self._settings, self._title = settings, Label()
        change = Button(tr("Change the rules"), partial(ask, ShowHouseRules()))
        super().__init__(Label(tr("Rules"), "heading"), Row((self._title, 1), change))

    def refresh(self) -> None:
        self._title.say(rules_title(self._settings.current.five_dice_options))


class _ModeCard(Card):
    def __init__(self, settings: SettingsStore, ask: Ask) -> None:
        self._settings, options = settings, settings.current.doubles_options
        labels = {
            "wins": tr("Rounds to take"),
            "chips": tr("Chips to start with"),
            "ante": tr("Ante"),
            "rounds": tr("Rounds to play"),
            "target": tr("Count down from"),
        }
        self.fields = {
            name: NumberField(label, getattr(options, name), LIMITS[name], partial(self._set, name))
            for name, label in labels.items()
        }
        self._ante, self._about = options.ante, Label(ink="soft")
        modes = Choices(tr("Play for"), mode_titles(), options.mode, partial(self._set, "mode"))
        super().__init__(
            Label(tr("Play for"), "heading"), modes, self._about, *self.fields.values()
        )

    def _set(self, name: str, value: Any) -> None:
        options = self._settings.current.doubles_options._replace(**{name: value})
        self._ante = value if name == "ante" else self._ante
        self._settings.change(doubles_options=options._replace(ante=min(self._ante, options.chips)))
        self.refresh()

    def refresh(self) -> None:
        options = self._settings.current.doubles_options
        for name, field in self.fields.items():
            field.setVisible(name in MODES[options.mode])
        if options.mode == "chips" and self._ante > options.chips:
            capped = tr(
                "The ante cannot be more than the chips, so it will be {n}.", n=options.chips
            )
            self._about.say(capped, "bad")
        else:
            self._about.say(about_mode(options), "soft")


_OPTIONS: dict[str, type[_RulesCard | _ModeCard]] = {FIVE_DICE: _RulesCard, DOUBLES: _ModeCard}


class NewGamePage(Page):
    def __init__(self, game: str, origin: Origin, games: Lobby, settings: SettingsStore) -> None:
        self._real = origin == Origin.REAL
        title = GAMES[game].title()
        super().__init__(tr("Score pad: {game}", game=title) if self._real else title)
        self._games, self._table = games, NewTable(games, game, origin)
        self.seating = Seating(self._table, games.roster, self._edit)
        self.options = _OPTIONS[game](settings, self.ask)
        picture = TrayPicture(*GAMES[game].picture)
        start = Button(tr("Start"), self._start, "main")
        body = Column(self.seating, self.options, (picture, 1), gap=0.7)
        self.lay_out(self.heading(*self._other_pads(), start), Scroller(body), 62)
        self.first = start

    def _other_pads(self) -> list[Button]:
        return [
            Button(
                tr("{game} instead", game=kind.title()),
                partial(self.ask, ShowNewGame(game, Origin.REAL)),
            )
            for game, kind in GAMES.items()
            if self._real and game != self._table.game
        ]

    def entered(self) -> None:
        self.seating.refresh()
        self.options.refresh()
        super().entered()

    def _edit(self, player: Player) -> None:
        self._games.roster.file.adopt([player])
        self.ask(ShowPeople(player.person))

    def _start(self) -> None:
        if self.seating.ready():
            self.ask(Play(self._table.start()))

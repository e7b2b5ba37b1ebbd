"""The game: which one, its sheet or mode and its dice. Once it is under way, only what it is."""

from collections.abc import Callable

from PySide6.QtCore import QSize

from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.people.next_game import NextGame
from dicegames.records.record import Record
from dicegames.records.titles import title_of
from dicegames.storage.settings import SettingsStore
from dicegames.ui.boards.catalog import BOARDS
from dicegames.ui.requests import Request
from dicegames.ui.widgets.buttons import Choices
from dicegames.ui.widgets.felt import TrayPicture
from dicegames.ui.widgets.labels import FitLabel, Label
from dicegames.ui.widgets.layout import Card
from dicegames.ui.widgets.paint import LEFT

_OURS, _REAL = "ours", "real"


class NextGameCard(Card):
    def __init__(
        self, next_game: NextGame, settings: SettingsStore, ask: Callable[[Request], None]
    ) -> None:
        self._next_game, line_up = next_game, next_game.line_up
        titles = {game: kind.title() for game, kind in GAMES.items()}
        self.games = Choices(tr("Game"), titles, line_up.game, lambda g: next_game.choose(game=g))
        dice = {_OURS: tr("The app's dice"), _REAL: tr("Real dice")}
        self.dice = Choices(tr("Dice"), dice, _OURS, self._choose_dice)
        self.options = {game: board.options(settings, ask) for game, board in BOARDS.items()}
        parts = ((part, 1) for part in self.options.values())
        super().__init__(self.games, *parts, self.dice, gap=0.4, pad=0.8)

    def refresh(self) -> None:
        line_up = self._next_game.line_up
        self.games.pick(line_up.game)
        self.dice.pick(_REAL if line_up.real_dice else _OURS)
        for game, part in self.options.items():
            part.setVisible(game == line_up.game)
            part.refresh()

    def _choose_dice(self, dice: str) -> None:
        self._next_game.choose(real_dice=dice == _REAL)


class _SmallTray(TrayPicture):
    def sizeHint(self) -> QSize:
        return QSize(0, super().sizeHint().height())


class GameUnderWayCard(Card):
    def __init__(self, record: Record, about: Callable[[], str]) -> None:
        self._about, self._says = about, Label(ink="soft")
        title = FitLabel(title_of(record), "heading", align=LEFT, lines=1)
        super().__init__((_SmallTray(*GAMES[record.game].picture), 1), title, self._says, pad=0.8)

    def refresh(self) -> None:
        self._says.say(self._about())

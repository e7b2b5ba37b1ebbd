"""The line-up: who plays next, in what order, at which game and with which dice."""

from collections.abc import Iterable
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.players import COMPUTER_FACES, Player
from dicegames.core.state import GameOptions
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record
from dicegames.storage.people import folded

MOST_PLAYERS = max(game.seats[-1] for game in GAMES.values())


class UnsettledError(GameError):
    """The game cannot start until somebody has changed its line-up."""

    def __init__(self, message: str, game: str) -> None:
        super().__init__(message)
        self.game = game


class Participant(NamedTuple):
    player: Player
    """The player has today's name and look, their help, and their head start on this sheet."""
    child: bool = False
    on_phone: bool = False
    sits_out: bool = False
    """Whether they give way where the game has too few seats."""


class LineUp(NamedTuple):
    participants: tuple[Participant, ...]
    game: str
    options: GameOptions
    real_dice: bool = False

    @property
    def everybody(self) -> list[Player]:
        return [one.player for one in self.participants]

    def find(self, player: Player | None) -> Participant | None:
        """Finds this player in the line-up. `player` must have today's name."""
        return next((one for one in self.participants if are_same(one.player, player)), None)

    @property
    def is_crowded(self) -> bool:
        """Says whether the game has fewer seats than there are players for it."""
        return len(self._able) > GAMES[self.game].seats[-1]

    @property
    def playing(self) -> list[Participant]:
        return [one for one in self._able if not (one.sits_out and self.is_crowded)]

    @property
    def _able(self) -> list[Participant]:
        return [one for one in self.participants if not (self.real_dice and one.player.computer)]

    @property
    def too_many(self) -> int:
        """Returns how many more players must sit out."""
        return max(0, len(self.playing) - GAMES[self.game].seats[-1])

    @property
    def takes_head_starts(self) -> bool:
        return GAMES[self.game].has_head_starts and len(self.playing) > 1

    @property
    def obstacle(self) -> str:
        """Says why the game cannot start, if it cannot."""
        kind = GAMES[self.game]
        if len(self.playing) < kind.seats[0]:
            return trn("This game needs {n} player.", "This game needs {n} players.", kind.seats[0])
        if self.too_many:
            return trn(
                "{game} has {seats} seats. Who sits out?",
                "{game} has {seats} seats. Which {n} sit out?",
                self.too_many,
                game=kind.title(),
                seats=kind.seats[-1],
            )
        return ""

    @property
    def record(self) -> Record:
        """This is the game that the line-up would begin."""
        return Record(
            self.game, tuple(self._seat(one.player) for one in self.playing), self.options
        )

    def _seat(self, player: Player) -> Player:
        """A computer keeps its name at another level, and so its tally for the evening."""
        return player._replace(
            computer=player.computer and nearest_level(player.computer, self.game),
            head_start=player.head_start if self.takes_head_starts else 0,
        )


def key_of(player: Player) -> tuple[str, bool]:
    """Tells apart those in one line-up or at one table, by the names that they have today."""
    return folded(player.name), bool(player.computer)


def are_same(one: Player | None, other: Player | None) -> bool:
    return bool(one and other and key_of(one) == key_of(other))


def nearest_level(level: str, game: str) -> str:
    """Returns this computer, or the one that is nearest to it in strength among the game's."""
    rank = list(COMPUTER_FACES).index
    return min(GAMES[game].computers, key=lambda other: abs(rank(other) - rank(level)))


def head_starts_text(players: Iterable[Player]) -> str:
    """Returns a line such as “Head start: Dee 60”, or nothing if nobody has one."""
    given = [f"{player.label} {player.head_start}" for player in players if player.head_start]
    return tr("Head start: {names}", names=", ".join(given)) if given else ""

"""A game as it is stored: who plays, and every event. Loading is replaying."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from dicegames.record.games import DOUBLES, FIVE_DICE, GAMES, GameOptions, State
from dicegames.rules.core import Event

__all__ = ["DOUBLES", "FIVE_DICE", "GAMES", "GameOptions", "Origin", "Player", "Record", "State"]

MAX_NAME = 40


class Player(NamedTuple):
    name: str
    computer: str | None = None


class Origin(StrEnum):
    """Where the dice came from."""

    APP = "app"
    CODE = "code"
    REAL = "real"
    FILE = "file"
    SEED = "seed"


class Record(NamedTuple):
    game: str
    players: tuple[Player, ...]
    options: GameOptions
    """The game's own: a `RuleSet` for Five Dice, `Options` for Doubles."""
    events: tuple[Event, ...] = ()
    """The app writes each roll's dice in the order in which they lie on the table."""
    id: str = ""
    started: str = ""
    """ISO 8601 local time, with its offset."""
    seed: int | None = None
    origin: Origin = Origin.FILE
    held: tuple[int, ...] = ()
    """The places, from 0, of the dice held now."""
    helped: tuple[int, ...] = ()
    """The seats that had help."""
    daily: str = ""
    """The date, for a daily game."""
    repeat: bool = False
    """Whether this code's dice were played here before."""
    rotation: int = 0
    """How far rematches have moved the seats on; players keep their colours by it."""

    def start(self) -> State:
        return GAMES[self.game].start(len(self.players), self.options)

    def states(self) -> Iterator[State]:
        """The state before the first event, then after each."""
        state = self.start()
        yield state
        for event in self.events:
            state = state.apply(event)
            yield state

    def state(self) -> State:
        *_, last = self.states()
        return last

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    @property
    def real_dice(self) -> bool:
        people_only = len(self.people) == len(self.players)
        return self.origin == Origin.REAL and self.game == FIVE_DICE and people_only

    def colour(self, seat: int) -> int:
        return (seat + self.rotation) % len(self.players)

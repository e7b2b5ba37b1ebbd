"""A game as it is stored: who plays, and every event. Loading is replaying."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple, TypeVar

from dicegames.core.events import Control, Event
from dicegames.core.players import Mark, Player, marks_of
from dicegames.core.state import GameOptions, GameState
from dicegames.games.catalog import GAMES

_State = TypeVar("_State", bound=GameState)

FORMAT = 4
"""This is the newest format, and the one that is written."""
OPTIONAL = (
    "id",
    "started",
    "seed",
    "held",
    "helped",
    "hinted",
    "daily",
    "repeat",
    "rotation",
    "evening",
    "sheet_name",
    "leaving",
    "joining",
)
"""The fields of a record that are written only where they are set."""


class Unknown(NamedTuple):
    """A field of the file that means nothing here, kept for whoever put it there."""

    seat: int | None
    """The seat is None for a field at the top of the file."""
    key: str
    value: str
    """The value is kept as JSON."""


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
    """The options are the game's own: a `RuleSet` for Five Dice, `Options` for Doubles."""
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
    hinted: tuple[int, ...] = ()
    """The events, from 1, that were chosen with a hint on show. The last may be still to come."""
    daily: str = ""
    """The date, for a daily game."""
    repeat: bool = False
    """Whether this code's dice were played here before."""
    rotation: int = 0
    """How far rematches have moved the seats on; players keep their colours by it."""
    evening: str = ""
    """The id that the games of one evening share."""
    sheet_name: str = ""
    """What the players call these rules. It changes no rule."""
    leaving: tuple[int, ...] = ()
    """Doubles: the seats that will leave at the next moment when they may."""
    joining: tuple[int, ...] = ()
    """Five Dice: the seats that are away, and will join when this turn is over."""
    unknown: tuple[Unknown, ...] = ()

    def start(self) -> GameState:
        state: GameState = GAMES[self.game].start(self.players, self.options)
        return state

    def states(self) -> Iterator[GameState]:
        """Yields the state before the first event, then after each."""
        state = self.start()
        yield state
        for event in self.events:
            state = state.apply(event)
            yield state

    def states_of(self, kind: type[_State]) -> list[_State]:
        """Returns `states` with this game's type. A record of another game has none."""
        return [state for state in self.states() if isinstance(state, kind)]

    def state(self) -> GameState:
        *_, last = self.states()
        return last

    @property
    def names(self) -> list[str]:
        """Returns the players' names as they are shown."""
        return [player.label for player in self.players]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if not player.computer]

    def computers(self) -> list[str | None]:
        """Returns which computer plays each seat now, if any: its own, or a stand-in."""
        computers = [player.computer for player in self.players]
        for event in self.events:
            if isinstance(event, Control):
                computers[event.seat] = event.computer
        return computers

    def steps(self) -> Iterator[tuple[GameState, Event, str | None]]:
        """Yields each event, with the state before it and any computer that was to move."""
        computers = [player.computer for player in self.players]
        for state, event in zip(self.states(), self.events, strict=False):
            if isinstance(event, Control):
                computers[event.seat] = event.computer
            yield state, event, computers[state.seat]

    def hinted_in(self) -> dict[int, GameState]:
        """Returns the state in which each of the `hinted` events was chosen."""
        hinted = set(self.hinted)
        states = enumerate(self.states(), 1) if hinted else ()
        return {event: state for event, state in states if event in hinted}

    @property
    def helped_throughout(self) -> set[int]:
        """Returns the seats that had more help than hints, so that no turn is all their own."""
        return set(self.helped) - {state.seat for state in self.hinted_in().values()}

    def with_help_of(self, copy: "Record") -> "Record":
        """Adds the help that was had in a copy of this game, or of its beginning."""
        throughout = self.helped_throughout | copy.helped_throughout
        hints = self.hinted_in() | copy.hinted_in()
        return self._replace(
            helped=tuple(sorted({*self.helped, *copy.helped})),
            hinted=tuple(sorted(n for n, state in hints.items() if state.seat not in throughout)),
        )

    @property
    def real_dice(self) -> bool:
        return self.origin == Origin.REAL and len(self.people) == len(self.players)

    def colour(self, seat: int) -> int:
        return self.marks[seat].colour

    def emblem(self, seat: int) -> int:
        return self.marks[seat].emblem

    def mark(self, seat: int) -> Mark:
        return self.marks[seat]

    @property
    def marks(self) -> list[Mark]:
        return marks_of(self.players, self.rotation)

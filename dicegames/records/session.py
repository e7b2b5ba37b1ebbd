"""The events of one game, and the dice that its seed deals. What a player may do is in `play/`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, cast

from dicegames.core import seeds
from dicegames.core.dice import Dice, places_of
from dicegames.core.events import Control, Event, Keep, Leave, Move, Roll, expect_dice
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.record import Record

S = TypeVar("S", FiveDice, Doubles)


class Session(ABC, Generic[S]):
    def __init__(self, record: Record) -> None:
        self._seed = seeds.fresh_seed() if record.seed is None else record.seed
        self._head = record._replace(seed=self._seed, events=())
        self.events = list(record.events)
        self.states: list[S] = cast(list[S], list(record.states()))
        """The state before each event, and last the present one."""
        self._computers = record.computers()
        self.held: frozenset[int] = frozenset()
        """The places of the dice that the next throw leaves lying."""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def record(self) -> Record:
        return self._head._replace(events=tuple(self.events), held=tuple(sorted(self.held)))

    @property
    def computer(self) -> str | None:
        """The computer that is to move, if it is one."""
        return None if self.state.finished else self._computers[self.state.seat]

    @abstractmethod
    def roll(self, real: Dice | None = None) -> None:
        """Throws the dice that are not held, or lays down real ones."""

    def play(self, move: Move | Leave) -> None:
        self.apply(move)

    def apply(self, event: Event) -> None:
        self.states.append(self.state.apply(event))
        self.events.append(event)
        if isinstance(event, Control):
            self._computers = self.record.computers()

    def rewind(self, events: int) -> None:
        """Leaves that many events. The same throws then bring the same dice."""
        del self.events[events:], self.states[events + 1 :]
        self._computers = self.record.computers()

    def amend(self, **fields: Any) -> None:
        """Changes fields of the record that decide no dice."""
        self._head = self._head._replace(**fields)


class FiveDiceSession(Session[FiveDice]):
    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.hold_places(record.held)

    @property
    def keep(self) -> Keep:
        """The move that the holds stand for."""
        return Keep(tuple(sorted(self.state.dice[place] for place in self.held)))

    def hold(self, keep: Keep) -> None:
        self.held = places_of(keep.faces, self.state.dice, self.held)

    def hold_places(self, places: Iterable[int]) -> None:
        """As far as the state allows: none before a roll, and after a keep the kept dice."""
        state = self.state
        self.held = frozenset(places if state.rolls else ())
        if state.kept is not None:
            self.hold(Keep(state.kept))

    def roll(self, real: Dice | None = None) -> None:
        state, held = self.state, self.held
        if real is not None:
            expect_dice(Roll(real), DICE - len(held))
        fallen = iter(real or seeds.faces(self._seed, state.seat, state.turn, state.rolls))
        dice = tuple([state.dice[p] if p in held else next(fallen) for p in range(DICE)])
        if state.deciding:
            self.apply(self.keep)
        self.apply(Roll(dice))

    def play(self, move: Move | Leave) -> None:
        """A keep is written together with its throw."""
        self.apply(move)
        self.hold_places(self.held)
        if isinstance(move, Keep):
            self.roll()


class DoublesSession(Session[Doubles]):
    def roll(self, real: Dice | None = None) -> None:
        state = self.state
        faces = seeds.faces(self._seed, state.seat, state.throws, 0)
        self.apply(Roll(real or faces[: state.to_throw]))


_SESSIONS: dict[str, Callable[[Record], Session[Any]]] = {
    FIVE_DICE: FiveDiceSession,
    DOUBLES: DoublesSession,
}


def session_of(record: Record) -> Session[Any]:
    return _SESSIONS[record.game](record)

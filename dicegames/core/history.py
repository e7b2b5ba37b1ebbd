"""The events of a game so far, the state after each, and the dice that are held."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Generic, NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.events import Control, Event, Leave, Move
from dicegames.core.state import S

Deal = Callable[[int, int, int], Dice]
"""The source of dice: the five faces that wait for a seat, its turn and its roll."""


class Stage(NamedTuple):
    round: int | None
    """Rounds count from 0. The round is None where turns do not come in rounds."""
    roll_off: bool = False


class History(ABC, Generic[S]):
    """Each game says how its dice are thrown. What a person may do is up to its `Turn`."""

    def __init__(self, start: S, computers: Sequence[str | None], deal: Deal) -> None:
        self._own_computers, self._deal = computers, deal
        self.events: list[Event] = []
        self.states = [start]
        """The state before each event, and last the present one."""
        self.computers = list(computers)
        """Which computer plays each seat now, if any: its own, or a stand-in."""
        self.held: frozenset[int] = frozenset()
        """The places of the dice that the next throw leaves lying."""
        self.changes = 0
        """This count goes up with every event that is added or taken back."""

    @property
    def state(self) -> S:
        return self.states[-1]

    @property
    def before(self) -> S:
        """Returns the state before the last event, or the start if there is none."""
        return self.states[max(0, len(self.events) - 1)]

    @property
    def last(self) -> Event | None:
        return self.events[-1] if self.events else None

    @property
    def computer(self) -> str | None:
        """Returns the computer that is to move, if it is one."""
        return None if self.state.finished else self.computers[self.state.seat]

    @property
    def person_to_move(self) -> bool:
        return not (self.state.finished or self.computer)

    @property
    def in_person(self) -> list[int]:
        """Returns the seats that people are playing themselves."""
        return [seat for seat in self.state.playing if not self.computers[seat]]

    def steps(self) -> Iterator[tuple[S, Event, str | None]]:
        """Yields each event, with the state before it and any computer that was to move."""
        computers = list(self._own_computers)
        for state, event in zip(self.states, self.events, strict=False):
            if isinstance(event, Control):
                computers[event.seat] = event.computer
            yield state, event, computers[state.seat]

    @abstractmethod
    def roll(self, real: Dice | None = None) -> None:
        """Throws the dice that are not held, or lays down real ones."""

    @abstractmethod
    def stage(self, state: S) -> Stage: ...

    def hold(self, places: Iterable[int]) -> None:
        """Holds these dice as far as the rules allow, which in most games is not at all."""
        self.held = frozenset()

    @property
    def has_turns_to_join(self) -> bool:
        """Says whether somebody who asks now would get to play. Most games let nobody join."""
        return False

    def can_join(self, seat: int) -> bool:
        return False

    def has_seen_coming_dice(self, seat: int) -> bool:
        """Says whether this seat, if it came back, would roll dice that it has seen before."""
        return False

    def play(self, move: Move | Leave) -> None:
        """Makes a move, with whatever must follow it at once."""
        self.apply(move)

    def apply(self, event: Event) -> None:
        self.states.append(self.state.apply(event))
        self.events.append(event)
        self.changes += 1
        if isinstance(event, Control):
            self.computers[event.seat] = event.computer

    def rewind(self, events: int) -> None:
        """Leaves that many events. The same throws then bring the same dice."""
        del self.events[events:], self.states[events + 1 :]
        self.changes += 1
        self.computers = list(self._own_computers)
        for event in self.events:
            if isinstance(event, Control):
                self.computers[event.seat] = event.computer

    def start_over(self, start: S, computers: Sequence[str | None]) -> None:
        """Replays the same events from another start, which has one more seat."""
        events = list(self.events)
        self.states[0], self._own_computers = start, computers
        self.load(events, self.held)

    def load(self, events: Iterable[Event], held: Iterable[int] = ()) -> None:
        """Starts again with these events."""
        self.rewind(0)
        for event in events:
            self.apply(event)
        self.hold(held)

"""What a game offers a table: a person's actions, a computer's steps, and its part of the view."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, Protocol

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.core.history import History
from dicegames.core.players import Mark, Player
from dicegames.core.state import S
from dicegames.core.view import SeatView, Throw, View

Actions = dict[str, Callable[[], None]]
"""What may be done now, by the text that a command names it with."""


class Preferences(Protocol):
    """The settings that change a turn."""

    @property
    def tutor(self) -> bool: ...

    @property
    def tutor_points(self) -> int: ...

    @property
    def win_chances(self) -> bool: ...

    @property
    def ask_before_zero(self) -> bool: ...

    @property
    def every_throw(self) -> bool: ...


class Coach(Protocol):
    """Advice for the present state. It comes from slow work, so it may not be there yet."""

    @property
    def advice(self) -> Advice | None: ...

    @property
    def hint(self) -> Advice | None:
        """Returns the advice on show, once it has been asked for."""

    @property
    def about_to_answer(self) -> bool:
        """Says whether advice is a moment away: not there, failed, or waiting for tables."""

    @property
    def helps_mover(self) -> bool:
        """Says whether the mover's seat has help of its own."""

    @property
    def children(self) -> frozenset[int]:
        """Returns the seats that are a child's."""

    def ask_for_hint(self) -> None: ...

    def try_again(self) -> None:
        """Asks once more for advice that has failed."""

    def mark_helped(self, seats: Iterable[int]) -> None: ...


class Situation(NamedTuple, Generic[S]):
    """All that a game needs to make its part of one screen's view. It holds no seed."""

    history: History[S]
    players: Sequence[Player]
    seats: tuple[SeatView, ...]
    """Each seat has what the table knows of it: the name, the mark, a note and tonight's wins."""
    plays: Collection[int]
    """The seats that this screen acts for."""
    automatic: bool
    falling: bool
    teaching: bool
    """Whether this is a first game, which explains itself as it goes."""
    hint: Advice | None
    thinking: bool
    """Whether the player is waiting for the coach or a computer."""
    outlook: Advice
    """The latest advice, for its chances. They stay while the next are worked out."""
    children: frozenset[int] = frozenset()
    """The seats that are a child's. At a table with any, no screen shows a percentage."""
    by_touch: bool = False
    """Whether the screen is a phone's, where words about keys and clicks would mislead."""

    @property
    def child_to_move(self) -> bool:
        return self.history.person_to_move and self.state.seat in self.children

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def marks(self) -> list[Mark]:
        return [seat.mark for seat in self.seats]


class Undo(NamedTuple):
    seat: int
    """The undo takes back a move of this seat."""
    run: Callable[[], None]
    is_help: bool = False
    """Whether the player has seen dice that will come again."""


class Beat(NamedTuple):
    """The milliseconds before an automatic step, once any dice have landed."""

    to_read: int
    """This is the time to read at the normal speed."""
    fixed: int = 0


class Turn(ABC, Generic[S]):
    """One way to play a game: with the app's dice, with real ones, or as a puzzle."""

    def __init__(
        self, history: History[S], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        self._history, self._coach, self._preferences = history, coach, preferences

    @abstractmethod
    def actions(self, plays: Collection[int]) -> Actions:
        """Lists what a screen that acts for these seats may do now."""

    @abstractmethod
    def view(self, now: Situation[S]) -> View: ...

    def undo(self) -> Undo | None:
        return None

    def throw(self) -> Throw | None:
        """Returns the dice that the last event threw, if it threw any."""
        return None

    @property
    def stamp(self) -> Hashable:
        """Whenever this changes, the commands that were made before are refused as stale."""
        return self._history.changes

    @property
    def wants_advice(self) -> bool:
        """Says whether advice is needed here even without a hint."""
        return False

    @property
    def waits_for_advice(self) -> bool:
        """Says whether the player is kept waiting for advice."""
        return False

    def settle(self) -> None:
        """Catches up after every command, answer of the coach and change of the settings."""

    def interrupt(self) -> None:
        """Drops what was begun for the mover, as the seats or the events are about to change."""

    def pause(self) -> None:
        """The game is out of sight: nothing that was begun may finish behind the player's back."""

    # What happens by itself

    @property
    def automatic(self) -> bool:
        return bool(self._history.computer)

    def at_rest(self, leaving: Collection[int]) -> bool:
        """Says whether the seats can change, with these about to leave, and sweep nothing away."""
        return True

    def step(self, move: Move | None) -> None:
        """Takes the automatic step, with the computer's move where there is one to make."""
        if move:
            self._history.play(move)
        else:
            self._history.roll()

    def beat(self, now: Situation[S]) -> Beat:
        return Beat(800)

    @property
    def offers_the_end(self) -> bool:
        """Says whether no person can change the outcome, so that all the rest may be skipped."""
        return False

    def skipped_enough(self, start: S) -> bool:
        """Says whether a skip stops here, so that among computers it plays no whole game."""
        return not self._history.in_person and self._history.state.between_turns

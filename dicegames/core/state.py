"""What the rules of every game offer: a frozen state that an event turns into the next."""

from collections.abc import Hashable, Mapping
from typing import Any, Protocol, Self, TypeVar

from dicegames.core.events import Event


class GameOptions(Hashable, Protocol):
    @classmethod
    def checked(cls, given: Mapping[str, object]) -> Self:
        """Fills in the defaults, and refuses by name an option that makes no sense."""

    def as_options(self) -> Mapping[str, Any]:
        """Gives what a record stores, and what `checked` reads."""

    @property
    def key(self) -> str:
        """Statistics compare only the games whose options have the same key."""


class GameState(Protocol):
    @property
    def options(self) -> GameOptions: ...

    @property
    def seat(self) -> int:
        """This is the mover's seat. It means nothing once the game is over."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def left(self) -> tuple[int, ...]:
        """Returns the seats that are away."""

    @property
    def playing(self) -> tuple[int, ...]: ...

    @property
    def finished(self) -> bool: ...

    @property
    def deciding(self) -> bool:
        """Says whether a move comes next, rather than a roll or nothing."""

    @property
    def between_turns(self) -> bool: ...

    def can_leave(self, seat: int) -> bool: ...

    def apply(self, event: Event) -> Self:
        """Raises `IllegalError` for an event that the rules do not allow now."""


S = TypeVar("S", bound=GameState)

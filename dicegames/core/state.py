"""What the rules of every game offer: a frozen state that an event turns into the next."""

from typing import Protocol, Self, TypeVar

from dicegames.core.events import Event


class GameState(Protocol):
    @property
    def seat(self) -> int:
        """The mover's; meaningless once the game is over."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def left(self) -> tuple[int, ...]:
        """The seats that are away."""

    @property
    def playing(self) -> tuple[int, ...]: ...

    @property
    def finished(self) -> bool: ...

    @property
    def deciding(self) -> bool:
        """Whether a move comes next, rather than a throw or nothing."""

    @property
    def between_turns(self) -> bool: ...

    def can_leave(self, seat: int) -> bool: ...

    def apply(self, event: Event) -> Self:
        """Raises `IllegalError` for an event that the rules do not allow now."""


S = TypeVar("S", bound=GameState)

"""The events that a game is made of. Each reads as the text that a record holds."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from dicegames.core.dice import Dice
from dicegames.core.errors import IllegalError
from dicegames.i18n.text import trn


class Event(Hashable, Protocol):
    """Something that happens in a game. A game's own folder may add kinds to those below."""

    @property
    def word(self) -> str: ...


Move = Event
"""An event that a player chooses."""


# Each event carries its word, so that events of different kinds never compare equal.
class Roll(NamedTuple):
    faces: Dice
    word: str = "roll"

    def __str__(self) -> str:
        return " ".join([self.word, *map(str, self.faces)])


class Keep(NamedTuple):
    faces: Dice
    """The faces are in rising order."""
    word: str = "keep"

    def __str__(self) -> str:
        return " ".join([self.word, *map(str, self.faces)])


class UnseenKeep(NamedTuple):
    """Real dice were thrown again, and nobody noted which were kept. Any faces may follow."""

    word: str = "keep"

    def __str__(self) -> str:
        return f"{self.word} ?"


class Use(NamedTuple):
    dice: int
    word: str = "use"

    def __str__(self) -> str:
        return f"{self.word} {self.dice}"


class Leave(NamedTuple):
    seat: int
    word: str = "leave"

    def __str__(self) -> str:
        return f"{self.word} {self.seat}"


class Join(NamedTuple):
    """A seat that is away, because it left or is late, plays from here on."""

    seat: int
    word: str = "join"

    def __str__(self) -> str:
        return f"{self.word} {self.seat}"


class Control(NamedTuple):
    """Who plays a person's seat from here on. The rules take no notice of it."""

    seat: int
    computer: str | None
    """The computer is None when the person takes the seat back."""
    word: str = "control"

    def __str__(self) -> str:
        return f"{self.word} {self.seat} {self.computer or 'person'}"


Seating = Leave | Join | Control
"""The events that change who plays, and are no part of a turn."""


def expect_dice(roll: Roll, count: int) -> None:
    if len(roll.faces) != count:
        raise IllegalError(
            trn(
                "this roll needs {n} die, not {got}",
                "this roll needs {n} dice, not {got}",
                count,
                got=len(roll.faces),
            )
        )

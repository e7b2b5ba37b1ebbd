"""The events that a game is made of. Each reads as the text that a record holds."""

from enum import IntEnum
from typing import NamedTuple

from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import IllegalError
from dicegames.i18n.text import trn


class Box(IntEnum):
    """A box of any Five Dice sheet. A `RuleSet` says which it has, and in what order."""

    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    FIVE_OF_A_KIND = 11
    CHANCE = 12
    ONE_PAIR = 13
    TWO_PAIRS = 14

    def __init__(self, place: int) -> None:
        self.id = self.name.lower()
        self.face = place + 1 if place < len(FACES) else 0
        """The face that an upper box counts; 0 for a lower box."""


# Each event carries its word, so that events of different kinds never compare equal.
class Roll(NamedTuple):
    faces: Dice
    word: str = "roll"

    def __str__(self) -> str:
        return " ".join([self.word, *map(str, self.faces)])


class Keep(NamedTuple):
    faces: Dice
    """In rising order."""
    word: str = "keep"

    def __str__(self) -> str:
        return " ".join([self.word, *map(str, self.faces)])


class UnseenKeep(NamedTuple):
    """Real dice were thrown again, and nobody noted which were kept. Any faces may follow."""

    word: str = "keep"

    def __str__(self) -> str:
        return f"{self.word} ?"


class Score(NamedTuple):
    box: Box
    word: str = "score"

    def __str__(self) -> str:
        return f"{self.word} {self.box.id}"


class Use(NamedTuple):
    dice: int
    word: str = "use"

    def __str__(self) -> str:
        return f"{self.word} {self.dice}"


class Write(NamedTuple):
    """A whole turn of Five Dice whose dice are not known."""

    box: Box
    points: int
    extra: bool = False
    """Whether it was five alike that also earns `extra_five`."""
    word: str = "write"

    def __str__(self) -> str:
        entry = f"{self.word} {self.box.id} {self.points}"
        return f"{entry} extra" if self.extra else entry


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
    """None when the person takes the seat back."""
    word: str = "control"

    def __str__(self) -> str:
        return f"{self.word} {self.seat} {self.computer or 'person'}"


Move = Keep | Score | Use
Seating = Leave | Join | Control
"""The events that change who plays, and are no part of a turn."""
Event = Roll | Move | UnseenKeep | Write | Seating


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

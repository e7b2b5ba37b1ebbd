"""What both games share: dice, events, and the errors."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from dicegames.text import tr, trn

Dice = tuple[int, ...]
FACES = (1, 2, 3, 4, 5, 6)


class GameError(ValueError):
    """Bad input. The message names the cause, in words for the player."""


class MalformedError(GameError):
    """Text that is not an event at all."""


class IllegalError(GameError):
    """An event that the rules do not allow now."""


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
        return f"{self.word} {self.box.id} {self.points}{' extra' * self.extra}"


class Leave(NamedTuple):
    seat: int
    word: str = "leave"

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
Event = Roll | Move | Write | Leave | Control


def quoted(value: object) -> str:
    """Any value from a file, short and safe to print."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    text = repr(value[:60] if isinstance(value, str) else value)
    return text if len(text) <= 50 else text[:49] + "…"


def checked_number(name: str, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise GameError(
            tr(
                "option '{name}' is a whole number from {least} to {most}, not {got}",
                name=name,
                least=least,
                most=most,
                got=quoted(value),
            )
        )
    return value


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


def expect_seats(count: int, allowed: range) -> None:
    if count not in allowed:
        raise GameError(
            tr(
                "this game is for {least} to {most} players, not {count}",
                least=allowed[0],
                most=allowed[-1],
                count=count,
            )
        )


def expect_playing(seat: int, seats: int, left: tuple[int, ...]) -> None:
    if seat not in range(seats):
        raise IllegalError(
            tr("there is no seat {seat}; the seats are 0 to {last}", seat=seat, last=seats - 1)
        )
    if seat in left:
        raise IllegalError(tr("seat {seat} has left the game", seat=seat))


def without(dice: Iterable[int], taken: Iterable[int]) -> Dice | None:
    """The dice left once `taken` are removed, or None if they are not all there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            return None
        rest.remove(face)
    return tuple(rest)


def highest(values: Sequence[int], skipping: tuple[int, ...] = ()) -> tuple[int, ...]:
    """The places of the highest value."""
    places = [place for place in range(len(values)) if place not in skipping]
    top = max([values[place] for place in places])
    return tuple([place for place in places if values[place] == top])


def replaced(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])

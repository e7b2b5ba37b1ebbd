"""What both games share: dice, events and their text, and the errors."""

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


Move = Keep | Score | Use
Event = Roll | Move

_FACE_OF = {str(face): face for face in FACES}
_BOX_OF = {box.id: box for box in Box}


def parse_event(text: str) -> Event:
    """Reads an event in any letter case and spacing."""
    match text.lower().split(maxsplit=7):
        case ["roll", *words] if words:
            return Roll(_faces(words))
        case ["keep", *words]:
            return Keep(tuple(sorted(_faces(words))))
        case ["score", *words] if words:
            name = "_".join(words).replace("-", "_")
            if name not in _BOX_OF:
                known = ", ".join(_BOX_OF)
                raise MalformedError(
                    tr("there is no box {box}; the boxes are {all}", box=quoted(name), all=known)
                )
            return Score(_BOX_OF[name])
        case ["use", "1" | "2" | "3" as count]:
            return Use(int(count))
        case ["use", *_]:
            raise MalformedError(tr("'use' takes the number of dice: 1, 2 or 3"))
        case ["roll"]:
            raise MalformedError(tr("'roll' needs the faces that fell"))
        case ["score"]:
            raise MalformedError(tr("'score' needs a box"))
    raise MalformedError(tr("an event starts with 'roll', 'keep', 'score' or 'use'"))


def _faces(words: list[str]) -> Dice:
    if len(words) > 6:
        raise MalformedError(tr("there are too many dice"))
    for word in words:
        if word not in _FACE_OF:
            raise MalformedError(tr("{word} is not a face from 1 to 6", word=quoted(word)))
    return tuple(_FACE_OF[word] for word in words)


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


def without(dice: Iterable[int], taken: Iterable[int]) -> Dice | None:
    """The dice left once `taken` are removed, or None if they are not all there."""
    rest = list(dice)
    for face in taken:
        if face not in rest:
            return None
        rest.remove(face)
    return tuple(rest)


def highest(values: Sequence[int]) -> tuple[int, ...]:
    """The places of the highest value."""
    top = max(values)
    return tuple(place for place, value in enumerate(values) if value == top)


def replaced(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])

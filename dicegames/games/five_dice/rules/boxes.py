"""Five Dice: what one box needs, and what it pays."""

import re
from enum import IntEnum, StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import MalformedError, quoted
from dicegames.i18n.text import tr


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
    DOUBLE_FIVE = 15

    def __init__(self, place: int) -> None:
        self.id = self.name.lower()
        self.face = place + 1 if place < len(FACES) else 0
        """An upper box counts this face. A lower box has 0."""


DICE = 5
FIVE_ALIKE = tuple((face,) * DICE for face in FACES)
UPPER = tuple(box for box in Box if box.face)
LOWER = (
    Box.ONE_PAIR,
    Box.TWO_PAIRS,
    Box.THREE_OF_A_KIND,
    Box.FOUR_OF_A_KIND,
    Box.FULL_HOUSE,
    Box.SMALL_STRAIGHT,
    Box.LARGE_STRAIGHT,
    Box.FIVE_OF_A_KIND,
    Box.DOUBLE_FIVE,
    Box.CHANCE,
)
"""The lower boxes that a sheet may have, in the order in which they are added to one."""
MOST_LOWER = 9
POINTS = range(1, 201)
"""What a box may pay, whatever the dice."""
ALL, NEEDED, OFF = "all", "needed", "off"
Pays = int | str
"""What a lower box pays, as the option `boxes` says it: `25`, `40+all`, or one of those words."""
WRAPPED = (3, 4, 5, 6, 1)
"""The straight that wraps round."""
_BOX_OF = {box.id.replace("_", ""): box for box in Box} | {
    "3ofakind": Box.THREE_OF_A_KIND,
    "4ofakind": Box.FOUR_OF_A_KIND,
    "5ofakind": Box.FIVE_OF_A_KIND,
    "yatzy": Box.FIVE_OF_A_KIND,
    "yacht": Box.FIVE_OF_A_KIND,
    "yams": Box.FIVE_OF_A_KIND,
    "generala": Box.FIVE_OF_A_KIND,
    "doublegenerala": Box.DOUBLE_FIVE,
}


class Straights(StrEnum):
    RUNS = auto()
    """Any four faces in a row, and any five."""
    EXACT = auto()
    """1-2-3-4-5, and 2-3-4-5-6."""
    WRAP = auto()
    """Straights are as in `RUNS`, and `WRAPPED` is a large straight too."""


class Need(StrEnum):
    NOTHING = auto()
    ALIKE = auto()
    """`size` dice of one face, or more."""
    TWO_PAIRS = auto()
    FULL_HOUSE = auto()
    ROW = auto()
    """Any `size` faces in a row."""
    FACES = auto()
    """Exactly the dice in `faces`."""


class Pay(StrEnum):
    FACE = auto()
    """The dice that show the box's face."""
    ALL_DICE = auto()
    """All five dice, on top of any `points`."""
    NEEDED_DICE = auto()
    """Only the dice that meet the need; the highest, where there is a choice."""
    FIXED = auto()
    """`points`, whatever the dice."""


_NEEDS = {
    Box.ONE_PAIR: (Need.ALIKE, 2),
    Box.TWO_PAIRS: (Need.TWO_PAIRS, 0),
    Box.THREE_OF_A_KIND: (Need.ALIKE, 3),
    Box.FOUR_OF_A_KIND: (Need.ALIKE, 4),
    Box.FULL_HOUSE: (Need.FULL_HOUSE, 0),
    Box.SMALL_STRAIGHT: (Need.ROW, 4),
    Box.LARGE_STRAIGHT: (Need.ROW, 5),
    Box.FIVE_OF_A_KIND: (Need.ALIKE, 5),
    Box.DOUBLE_FIVE: (Need.ALIKE, 5),
    Box.CHANCE: (Need.NOTHING, 0),
}
_EXACT = {Box.SMALL_STRAIGHT: (1, 2, 3, 4, 5), Box.LARGE_STRAIGHT: (2, 3, 4, 5, 6)}
_MAY_PAY_NEEDED = (Box.ONE_PAIR, Box.TWO_PAIRS, Box.THREE_OF_A_KIND, Box.FOUR_OF_A_KIND)


def read_box(text: str) -> Box:
    """Reads a box by its id or its English label, in any letter case and spacing."""
    box = _BOX_OF.get(re.sub(r"[\s_-]", "", text.lower()))
    if box is None:
        known = ", ".join(box.id for box in Box)
        raise MalformedError(
            tr("there is no box {box}; the boxes are {all}", box=quoted(text.strip()), all=known)
        )
    return box


def may_pay_points(box: Box) -> bool:
    return box != Box.CHANCE


def points_and_all(points: int) -> str:
    """Returns the `Pays` of a box that pays these points and all five dice."""
    return f"{points}+{ALL}"


def words_for(box: Box) -> tuple[str, ...]:
    """Returns what a lower box may pay, other than points."""
    if box in (Box.FIVE_OF_A_KIND, Box.DOUBLE_FIVE):
        return (OFF,)
    return (ALL, NEEDED, OFF) if box in _MAY_PAY_NEEDED else (ALL, OFF)


def all_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


@lru_cache(maxsize=512)
def longest_run(dice: Dice) -> Dice:
    """Returns the longest row of faces among the dice; the higher of two equal ones."""
    best: Dice = ()
    run: Dice = ()
    for face in sorted(set(dice)):
        run = (*run, face) if run and face == run[-1] + 1 else (face,)
        if len(run) >= len(best):
            best = run
    return best


def _groups(dice: Dice, *sizes: int) -> Dice | None:
    """Returns the highest groups of these sizes, each of another face."""
    found: Dice = ()
    for size in sizes:
        faces = [face for face in FACES if dice.count(face) >= size and face not in found]
        if not faces:
            return None
        found += (faces[-1],) * size
    return found


class BoxRule(NamedTuple):
    box: Box
    need: Need
    pay: Pay
    size: int = 0
    faces: Dice = ()
    points: int = 0
    wraps: bool = False
    """Whether `WRAPPED` counts as a row."""

    @classmethod
    def lower(cls, box: Box, pays: Pays, straights: Straights) -> "BoxRule":
        need, size = _NEEDS[box]
        faces: Dice = ()
        if need == Need.ROW and straights == Straights.EXACT:
            need, size, faces = Need.FACES, 0, _EXACT[box]
        if isinstance(pays, int):
            pay, points = Pay.FIXED, pays
        else:
            number, _, word = pays.rpartition("+")
            pay, points = Pay.ALL_DICE if word == ALL else Pay.NEEDED_DICE, int(number or 0)
        wraps = box == Box.LARGE_STRAIGHT and straights == Straights.WRAP
        return cls(box, need, pay, size, faces, points, wraps)

    @property
    def pays(self) -> Pays:
        """Returns what a lower box pays, as the option `boxes` says it."""
        if self.pay == Pay.ALL_DICE and self.points:
            return points_and_all(self.points)
        return {Pay.ALL_DICE: ALL, Pay.NEEDED_DICE: NEEDED}.get(self.pay, self.points)

    @property
    def size_needed(self) -> int:
        """Returns how many of the dice it takes to meet the need."""
        return len(self.needed_dice(self.example) or ())

    @property
    def can_be_served(self) -> bool:
        """Says whether it pays more on a first roll, where the rules have such points."""
        return self.need != Need.NOTHING

    def needed_dice(self, dice: Dice) -> Dice | None:
        """Returns those of the dice that meet the need, or None if it is not met."""
        match self.need:
            case Need.NOTHING:
                return ()
            case Need.ALIKE:
                return _groups(dice, self.size)
            case Need.TWO_PAIRS:
                return _groups(dice, 2, 2)
            case Need.FULL_HOUSE:
                return _groups(dice, 3, 2)
            case Need.ROW if self.wraps and set(dice) == set(WRAPPED):
                return WRAPPED
            case Need.ROW:
                run = longest_run(dice)
                return run[-self.size :] if len(run) >= self.size else None
            case Need.FACES:
                return self.faces if tuple(sorted(dice)) == self.faces else None

    def worth(self, dice: Dice, *, counts_anyway: bool = False) -> int:
        """Returns the points for these dice. A joker, for one, counts without meeting the need."""
        needed = self.needed_dice(dice)
        if needed is None and not counts_anyway:
            return 0
        match self.pay:
            case Pay.FACE:
                return self.box.face * dice.count(self.box.face)
            case Pay.ALL_DICE:
                return self.points + sum(dice)
            case Pay.NEEDED_DICE:
                return sum(needed or dice[: self.size_needed])
            case Pay.FIXED:
                return self.points

    @property
    def example(self) -> Dice:
        """Returns five dice that score here, with those that matter first."""
        if face := self.box.face:
            return (face, face, face, *[other for other in (2, 6, 3) if other != face][:2])
        return {
            Need.NOTHING: (1, 3, 5, 6, 6),
            Need.ALIKE: ((5,) * self.size + (2, 6, 3))[:DICE],
            Need.TWO_PAIRS: (3, 3, 6, 6, 1),
            Need.FULL_HOUSE: (2, 2, 2, 5, 5),
            Need.ROW: (*FACES[: self.size], 6)[:DICE],
            Need.FACES: self.faces,
        }[self.need]

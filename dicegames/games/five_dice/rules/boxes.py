"""Five Dice: what one box needs, and what it pays."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from dicegames.core.dice import FACES, Dice
from dicegames.core.events import Box

DICE = 5
UPPER = tuple(box for box in Box if box.face)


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
    NEEDED_DICE = auto()
    """Only the dice that meet the need; the highest, where there is a choice."""
    FIXED = auto()
    """`points`, whatever the dice."""


def all_alike(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


@lru_cache(maxsize=512)
def longest_run(dice: Dice) -> Dice:
    """The longest row of faces among the dice; the higher of two equal ones."""
    best: Dice = ()
    run: Dice = ()
    for face in sorted(set(dice)):
        run = (*run, face) if run and face == run[-1] + 1 else (face,)
        if len(run) >= len(best):
            best = run
    return best


def _groups(dice: Dice, *sizes: int) -> Dice | None:
    """The highest groups of these sizes, each of another face."""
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

    def needed_dice(self, dice: Dice) -> Dice | None:
        """Those of the dice that meet the need, or None if it is not met."""
        match self.need:
            case Need.NOTHING:
                return ()
            case Need.ALIKE:
                return _groups(dice, self.size)
            case Need.TWO_PAIRS:
                return _groups(dice, 2, 2)
            case Need.FULL_HOUSE:
                return _groups(dice, 3, 2)
            case Need.ROW:
                run = longest_run(dice)
                return run[-self.size :] if len(run) >= self.size else None
            case Need.FACES:
                return self.faces if tuple(sorted(dice)) == self.faces else None

    def worth(self, dice: Dice, *, counts_anyway: bool = False) -> int:
        """The points for these dice. A joker, for one, counts although the need is not met."""
        needed = self.needed_dice(dice)
        if needed is None and not counts_anyway:
            return 0
        match self.pay:
            case Pay.FACE:
                return self.box.face * dice.count(self.box.face)
            case Pay.ALL_DICE:
                return sum(dice)
            case Pay.NEEDED_DICE:
                return sum(needed or dice)
            case Pay.FIXED:
                return self.points

    @property
    def example(self) -> Dice:
        """Five dice that score here, with those that matter first."""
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

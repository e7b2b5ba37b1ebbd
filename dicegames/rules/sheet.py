"""Five Dice scoring: what dice are worth in each box, the bonuses and the joker."""

from functools import lru_cache
from typing import NamedTuple

from dicegames.rules.core import Box, Dice

DICE = 5
BOXES = tuple(Box)
UPPER = BOXES[:6]
LOWER = BOXES[6:]
BONUS = 35
BONUS_AT = 63
EXTRA_FIVE = 100
FIXED_POINTS = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.FIVE_OF_A_KIND: 50,
}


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


def points(box: Box, dice: Dice, *, joker: bool = False) -> int:
    return _points(tuple(sorted(dice)), joker)[box]


@lru_cache(maxsize=512)
def _points(dice: Dice, joker: bool) -> tuple[int, ...]:
    groups = sorted(dice.count(face) for face in set(dice))
    run = len(longest_run(dice))
    fits = {
        Box.THREE_OF_A_KIND: groups[-1] >= 3,
        Box.FOUR_OF_A_KIND: groups[-1] >= 4,
        Box.FULL_HOUSE: groups == [2, 3],
        Box.SMALL_STRAIGHT: run >= 4,
        Box.LARGE_STRAIGHT: run >= 5,
        Box.FIVE_OF_A_KIND: groups[-1] == 5,
        Box.CHANCE: True,
    }
    upper = [box.face * dice.count(box.face) for box in UPPER]
    lower = [FIXED_POINTS.get(box, sum(dice)) if joker or fits[box] else 0 for box in LOWER]
    return (*upper, *lower)


def joker_boxes(open_boxes: tuple[Box, ...], face: int) -> tuple[Box, ...]:
    """Where a joker of this face may go."""
    own = UPPER[face - 1]
    if own in open_boxes:
        return (own,)
    return tuple(box for box in open_boxes if box >= LOWER[0]) or open_boxes


class Sheet(NamedTuple):
    """One player's column."""

    boxes: tuple[int | None, ...] = (None,) * len(BOXES)
    """The points in each box, by `Box`; None while it is open."""
    extra_fives: int = 0
    last: Box | None = None

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple([box for box in BOXES if self.boxes[box] is None])

    @property
    def filled(self) -> dict[Box, int]:
        return {box: p for box, p in zip(BOXES, self.boxes, strict=True) if p is not None}

    @property
    def turns_left(self) -> int:
        return self.boxes.count(None)

    @property
    def upper(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.upper >= BONUS_AT else 0

    @property
    def bonus_in_reach(self) -> bool:
        return self.upper + DICE * sum([b.face for b in UPPER if self.boxes[b] is None]) >= BONUS_AT

    @property
    def pace(self) -> int:
        """Points above or below three of each face, over the filled upper boxes."""
        return self.upper - sum(3 * box.face for box in self.filled)

    @property
    def total(self) -> int:
        return sum(filter(None, self.boxes)) + self.bonus + EXTRA_FIVE * self.extra_fives

    def is_joker(self, dice: Dice) -> bool:
        return all_alike(dice) and self.boxes[Box.FIVE_OF_A_KIND] is not None

    def earns_extra(self, dice: Dice) -> bool:
        return all_alike(dice) and bool(self.boxes[Box.FIVE_OF_A_KIND])

    def previews(self, dice: Dice) -> dict[Box, int]:
        """The points that each box which may take these dice would hold."""
        joker = self.is_joker(dice)
        worth = _points(tuple(sorted(dice)), joker)
        boxes = joker_boxes(self.open_boxes, dice[0]) if joker else self.open_boxes
        return {box: worth[box] for box in boxes}

    def written(self, box: Box, dice: Dice) -> "Sheet":
        worth = points(box, dice, joker=self.is_joker(dice))
        boxes = (*self.boxes[:box], worth, *self.boxes[box + 1 :])
        return Sheet(boxes, self.extra_fives + self.earns_extra(dice), box)

"""Positions between turns, and every way in which a turn can end. All taken from the rules layer.

A position is one integer: the filled boxes as bits, then whether Five of a kind holds 50, then the
upper total. Totals that differ in nothing that is still to come share a position: all of those
that have the bonus or cannot reach it, and those that need the same dice to get there.
"""

import hashlib
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from dicegames.rules.boxes import DICE, UPPER, all_alike
from dicegames.rules.core import FACES, Box
from dicegames.rules.ruleset import STANDARD
from dicegames.rules.sheet import Sheet
from dicegames.strategy.five_dice.lattice import ROLLS, Array

_TOTALS = 64
_UPPER_SETS = 1 << len(UPPER)
_FIFTY = _TOTALS
_FILLED_SHIFT = 7
_FIVE_BIT = 1 << Box.FIVE_OF_A_KIND
_ALL = slice(None)
ALL_FILLED = (1 << len(STANDARD.boxes)) - 1
COUNT = (ALL_FILLED + 1) << _FILLED_SHIFT


@cache
def _sums(boxes: int) -> Array:
    """Every total that this set of upper boxes can hold, in rising order."""
    if not boxes:
        return np.zeros(1, int)
    last = UPPER[boxes.bit_length() - 1]
    sums = _sums(boxes ^ 1 << last)[:, None] + last.face * np.arange(DICE + 1)
    return np.flatnonzero(np.bincount(sums.ravel()))


def _shared_totals() -> Array:
    """For each set of filled upper boxes and each total, the total that stands for it."""
    shared = np.empty((_UPPER_SETS, _TOTALS), np.int32)
    for filled in range(_UPPER_SETS):
        to_come = _sums(_UPPER_SETS - 1 - filled)
        enough = np.append(to_come, 0)[
            np.searchsorted(to_come, STANDARD.bonus_at - np.arange(_TOTALS))
        ]
        shared[filled] = np.maximum(0, STANDARD.bonus_at - enough)
    return shared


_SHARED = _shared_totals()


def position_of(sheet: Sheet) -> int:
    filled = sum(1 << box for box in sheet.filled)
    total = int(_SHARED[filled % _UPPER_SETS, min(sheet.upper, STANDARD.bonus_at)])
    return filled << _FILLED_SHIFT | _FIFTY * bool(sheet.boxes[Box.FIVE_OF_A_KIND]) | total


START = position_of(Sheet())


def turns_left(position: int) -> int:
    return len(STANDARD.boxes) - (position >> _FILLED_SHIFT).bit_count()


@cache
def levels() -> list[Array]:
    """The positions that can occur, in rising order, by the number of turns left."""
    occurs = np.zeros((COUNT // (_UPPER_SETS << _FILLED_SHIFT), _UPPER_SETS, 2, _TOTALS), bool)
    for upper in range(_UPPER_SETS):
        occurs[:, upper, :, _SHARED[upper, np.minimum(_sums(upper), STANDARD.bonus_at)]] = True
    found = np.flatnonzero(occurs)
    found = found[(found & _FIFTY == 0) | (found >> _FILLED_SHIFT & _FIVE_BIT > 0)]
    left = len(STANDARD.boxes) - np.bitwise_count(found >> _FILLED_SHIFT)
    return [found[left == turns] for turns in range(len(STANDARD.boxes) + 1)]


class _Ending(NamedTuple):
    box: Box
    points: int
    joker_points: int
    alike: int
    """The face, if the dice are five alike; else 0."""


def _ending(box: Box, dice: tuple[int, ...]) -> _Ending:
    alike = all_alike(dice)
    points = STANDARD.points(dice)[box]
    return _Ending(box, points, STANDARD.points(dice, joker=alike)[box], dice[0] * alike)


_ENDING_OF = np.array([[_ending(box, dice) for dice in ROLLS] for box in STANDARD.boxes], np.int32)
_DISTINCT, _ROW_OF = np.unique(_ENDING_OF.reshape(-1, 4), axis=0, return_inverse=True)
_ROW_OF = _ROW_OF.reshape(len(STANDARD.boxes), len(ROLLS))
_UPPER_ENDINGS, _UPPER_ENDING_OF = np.unique(
    [(box, points) if box < len(UPPER) else (len(UPPER), 0) for box, points, _, _ in _DISTINCT],
    axis=0,
    return_inverse=True,
)
"""What an ending does to the upper boxes. One box past the last stands for any lower box."""


def _likenesses(boxes: slice) -> tuple[range, Array, Array]:
    """The boxes, a roll of each kind that they can tell apart, and the kind of every roll."""
    _, one_each, kind = np.unique(_ROW_OF[boxes], axis=1, return_index=True, return_inverse=True)
    return range(len(STANDARD.boxes))[boxes], one_each, kind.ravel()


# A few boxes at a time see some 60 kinds of roll, not 252, so their best is quicker to find.
_GROUPS = [_likenesses(boxes) for boxes in (slice(3), slice(3, 6), slice(6, None))]


@cache
def _joker_boxes(filled: int) -> list[int]:
    """For each face, the boxes that a joker may take, as bits."""
    if not filled & _FIVE_BIT:
        return [0] * len(FACES)
    open_boxes = tuple(box for box in STANDARD.boxes if not filled >> box & 1)
    return [sum(1 << box for box in STANDARD.joker_boxes(open_boxes, face)) for face in FACES]


class Layout:
    """The distinct endings (a box and its points) of a set of boxes, one to a row."""

    def __init__(self, boxes: int) -> None:
        self.boxes = [box for box in STANDARD.boxes if boxes >> box & 1]
        wanted = boxes >> _DISTINCT[:, 0] & 1
        self.row = (wanted.cumsum() - 1)[_ROW_OF[self.boxes]]
        """By box (its place in `boxes`) and roll."""
        self.box, self.points, self.joker_points, self.alike = _DISTINCT[wanted > 0].T
        self.bit = 1 << self.box
        self.upper_ending = _UPPER_ENDING_OF.ravel()[wanted > 0]
        self.fifty = _FIFTY * ((self.box == Box.FIVE_OF_A_KIND) & (self.points > 0))
        self.groups = [
            (self.row[places][:, one_each], kind)
            for group, one_each, kind in _GROUPS
            if (places := [place for place, box in enumerate(self.boxes) if box in group])
        ]
        """For each group of boxes: the rows by box and kind of roll, and the kind of each roll."""


_layout = lru_cache(maxsize=1024)(Layout)


@cache
def _upper_steps() -> tuple[Array, Array]:
    """The next upper total and the bonus earned, by upper part of a position and upper ending."""
    box, points = _UPPER_ENDINGS.T
    filled, total = np.divmod(np.arange(_UPPER_SETS * _TOTALS)[:, None], _TOTALS)
    reached = np.minimum(total + points, STANDARD.bonus_at)
    after = _SHARED[(filled | 1 << box) % _UPPER_SETS, reached]
    bonus = STANDARD.bonus * (total < STANDARD.bonus_at) * (reached == STANDARD.bonus_at)
    return after.astype(np.int32), bonus.astype(np.int16)


class Endings:
    """How a turn can end from each of some positions: a row an ending, a column a position."""

    def __init__(self, positions: Array) -> None:
        # Most of the work depends on the boxes alone, and a batch has few different sets of them.
        heads, head_of = np.unique(positions // _TOTALS, return_inverse=True)
        filled, fifty = heads >> 1, heads & 1
        self.layout = layout = _layout(ALL_FILLED & ~int(np.bitwise_and.reduce(filled)))
        bit, alike = layout.bit[:, None], layout.alike[:, None]
        joker = (alike > 0) & (filled & _FIVE_BIT > 0)
        may_take = np.array([_joker_boxes(f) for f in filled.tolist()]).T[layout.alike - 1]
        legal = np.where(joker, may_take, ~filled) & bit > 0
        written = np.where(joker, layout.joker_points[:, None], layout.points[:, None])
        points = written + STANDARD.extra_five * (joker & (fifty > 0))
        after = (filled | bit) << _FILLED_SHIFT | fifty * _FIFTY | layout.fifty[:, None]

        upper = (positions >> _FILLED_SHIFT) % _UPPER_SETS * _TOTALS + positions % _TOTALS
        total_after, bonus = (
            steps.take(upper, axis=0).T.take(layout.upper_ending, axis=0)
            for steps in _upper_steps()
        )
        self.legal: Array = legal.take(head_of, axis=1)
        self.written: Array = written
        """The points in the box itself, with a column for each distinct set of filled boxes."""
        self.bonus: Array = bonus
        self.points: Array = points.astype(np.int16).take(head_of, axis=1) + self.bonus
        """With both bonuses."""
        self.after: Array = after.astype(np.int32).take(head_of, axis=1) + total_after

    def best_box(self, values: Array, columns: Array | slice = _ALL) -> Array:
        """What each roll is worth in its best box, from what each ending is worth (0 or more)."""
        allowed = values[:, columns] * self.legal[:, columns]
        best, *others = (
            np.maximum.reduce(allowed.take(rows, axis=0)).take(kind, axis=0)
            for rows, kind in self.layout.groups
        )
        for other in others:
            np.maximum(best, other, out=best)
        return np.asarray(best)


@cache
def fingerprint() -> str:
    """Changes with any rule that the tables depend on, so that a stale cache is never used."""
    jokers = [_joker_boxes(filled) for filled in range(_FIVE_BIT, ALL_FILLED, 37)]
    rules_seen = (
        _ENDING_OF.tolist(),
        jokers,
        STANDARD.bonus,
        STANDARD.bonus_at,
        STANDARD.extra_five,
    )
    return hashlib.sha256(repr(rules_seen).encode()).hexdigest()[:16]

"""The distribution of points still to come from every position, under the best play for points.

Each is stored as the chance of fewer than 0, `step`, 2 `step`, … points, in 16 bits. The last
three turns have a step of one point. Earlier ones are smooth enough for a wider step, with the
points inside a step taken as equally likely.
"""

import itertools
import math
import mmap

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dicegames.core.progress import Progress
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import lattice
from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import Endings, positions_of
from dicegames.games.five_dice.strategy.solver import batches, ending_values

_EXACT_TURNS = 3
_WIDE_STEP = 5
_ONE = 65535
_MOST_CELLS = 100_000_000
"""A table that would be larger takes a wider step, to fit the cache and the memory to build it."""

# The best of some values and which one it was come from one maximum, with the row in the low bits.
_ROW_BITS = 9
_FIXED_POINT = 4096
"""A point has so many steps, or fewer where the values would not fit."""
_MOST_TAGGED = (1 << 31 - _ROW_BITS) - 16
_MIXED_AT_ONCE = 16
BATCH = 128
"""The batch is smaller than the solver's, as each position here takes more memory."""


def _blank(*shape: int) -> Array:
    """Zeros in memory of their own, which the system gets back. The heap would keep it."""
    size = math.prod(shape) * np.dtype(np.uint16).itemsize
    return np.frombuffer(mmap.mmap(-1, size, access=mmap.ACCESS_COPY), np.uint16).reshape(shape)


def _reaches(rules: RuleSet) -> list[int]:
    """Returns the most points that are told apart, by turns left.

    The rare games beyond count as that many.
    """
    known = positions_of(rules)
    place, _, points, _ = known.endings.T
    tops = sorted((int(points[place == n].max()) for n in range(rules.turns)), reverse=True)
    reaches = []
    for left in range(rules.turns + 1):
        in_boxes = sum(tops[:left]) + _WIDE_STEP
        with_few_extras = max(in_boxes, 25 + 35 * left) + 2 * rules.extra_five
        reaches.append(rules.bonus + min(in_boxes + rules.extra_five * left, with_few_extras))
    return reaches


class Spread:
    """A view of one flat array: each level's rows, then each position's chance of the bonus."""

    def __init__(self, rules: RuleSet, data: Array | None = None) -> None:
        known = positions_of(rules)
        levels, reaches = known.levels(), _reaches(rules)
        self.most_in_a_turn = rules.extra_five + rules.bonus + int(known.endings[:, 2].max())
        for wide in itertools.count(_WIDE_STEP):
            self.steps = [1 if left <= _EXACT_TURNS else wide for left in range(len(levels))]
            """A step is this many points wide, by turns left."""
            self._widths = [-(-r // step) + 1 for r, step in zip(reaches, self.steps, strict=True)]
            sizes = [len(level) * width for level, width in zip(levels, self._widths, strict=True)]
            if sum(sizes) <= _MOST_CELLS:
                break
        self.data = _blank(sum(sizes) + known.count) if data is None else data
        *parts, self._bonus = np.split(self.data, np.cumsum(sizes))
        self._below = [
            rows.reshape(len(level), -1) for rows, level in zip(parts, levels, strict=True)
        ]
        self._row = np.zeros(known.count, np.int32)
        for level in levels:
            self._row[level] = np.arange(len(level))

    def reach(self, turns_left: int) -> int:
        """Returns more points than any row of this level tells apart."""
        return (self._widths[turns_left] - 1) * self.steps[turns_left]

    def masses(self, some: Array, turns_left: int) -> Array:
        """Returns the chance of each step's worth of points, for each position."""
        masses: Array = np.diff(self._below[turns_left][self._row[some]]) / _ONE
        return masses

    def bonus_chance(self, endings: Endings) -> Array:
        """Returns the chance after each ending that the bonus is earned, now or later."""
        chance: Array = (endings.bonus > 0) + self._bonus[endings.after] / _ONE
        return chance

    @classmethod
    def build(cls, rules: RuleSet, expected: Array, progress: Progress) -> "Spread":
        spread = cls(rules)
        spread._below[0][:, 1:] = _ONE
        shifted = np.empty(0)
        for left, rows, batch in batches(rules, progress, BATCH):
            if rows.start == 0:
                shifted = spread._shifted(left)
            endings = Endings(rules, batch)
            chances = ending_chances(endings, expected)
            spread._bonus[batch] = np.rint((chances * spread.bonus_chance(endings)).sum(0) * _ONE)
            spread._below[left][rows] = spread._mixed(left, shifted, endings, chances)
        return spread

    def _shifted(self, left: int) -> Array:
        """Returns the rows that follow a turn at this level, by row and by steps moved up."""
        following = self._below[left - 1][:, :: self.steps[left] // self.steps[left - 1]]
        margin = self.most_in_a_turn // self.steps[left] + 1
        padded = _blank(len(following), margin + self._widths[left])
        padded[:, margin:] = _ONE
        padded[:, margin : margin + following.shape[1]] = following
        return sliding_window_view(padded, self._widths[left] + 1, axis=1)[:, ::-1]

    def _mixed(self, left: int, shifted: Array, endings: Endings, chances: Array) -> Array:
        """Returns the sum over endings of what follows each, moved up by its points."""
        count = chances.shape[1]
        happens = np.argsort(chances.T == 0, axis=1, kind="stable")
        most = np.count_nonzero(chances, axis=0)
        picked = happens[:, : most.max()], np.arange(count)[:, None]
        chance = chances[picked]
        rows = self._row[endings.after[picked]] * (chance > 0)
        steps, rest = np.divmod(endings.points[picked], self.steps[left])
        further = chance * rest / self.steps[left]
        weights = np.stack([further, chance - further], axis=1).astype(np.float32)
        mixed = np.empty((count, 2, self._widths[left] + 1), np.float32)
        for start in range(0, count, _MIXED_AT_ONCE):
            some = slice(start, start + _MIXED_AT_ONCE)
            used = most[some].max()
            following = shifted[rows[some, :used], steps[some, :used]].astype(np.float32)
            np.matmul(weights[some, :, :used], following, out=mixed[some])
        below = np.rint(np.minimum(mixed[:, 0, :-1] + mixed[:, 1, 1:], _ONE))
        below[:, -1] = _ONE
        rising: Array = np.maximum.accumulate(below, axis=1)
        return rising


def _tagged(values: Array) -> Array:
    tagged: Array = values.astype(np.int32) << _ROW_BITS
    tagged |= np.arange(len(values), dtype=np.int32)[:, None]
    return tagged


def _gathered(chances: Array, chosen: Array, rows: int) -> Array:
    """Adds up the chances of the rolls by the row that each chose."""
    count = chosen.shape[1]
    cells = (chosen & (1 << _ROW_BITS) - 1) * count + np.arange(count)
    total = np.bincount(cells.ravel(), chances.ravel(), rows * count)
    return total.reshape(rows, count).astype(np.float32)


def ending_chances(endings: Endings, expected: Array) -> Array:
    """Returns how likely each ending is when every choice in the turn is the best for points."""
    values = ending_values(endings, expected)
    scale = min(_FIXED_POINT, _MOST_TAGGED // (int(values.max()) + 1))
    box, served = endings.best_boxes(_tagged(values * scale + 1))
    choices = [box]
    for _ in range(endings.rules.rolls - 1):
        keeps = lattice.averaged((choices[-1] >> _ROW_BITS).astype(np.float32))
        choices.append(lattice.best_held(_tagged(keeps)))
    chances = np.repeat(lattice.THROW[0][:, None], box.shape[1], axis=1)
    at_once: Array | int = 0
    if served is not None:
        stops = served >> _ROW_BITS > choices[-1] >> _ROW_BITS
        at_once = _gathered(chances * stops, served, len(values))
        chances[stops] = 0
    for hold in reversed(choices[1:]):
        chances = lattice.thrown(_gathered(chances, hold, len(lattice.KEEPS)))
    return _gathered(chances, box, len(values)) + at_once

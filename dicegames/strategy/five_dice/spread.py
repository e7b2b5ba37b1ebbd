"""The distribution of points still to come from every position, under the best play for points.

Each is stored as the chance of fewer than 0, `step`, 2 `step`, … points, in 16 bits. The last
three turns have a step of one point. Earlier ones are smooth enough for a wider step, with the
points inside a step taken as equally likely.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dicegames.rules.ruleset import STANDARD
from dicegames.strategy.five_dice import lattice, positions
from dicegames.strategy.five_dice.lattice import Array
from dicegames.strategy.five_dice.positions import Endings
from dicegames.strategy.five_dice.solver import Progress, batches, ending_values

_EXACT_TURNS = 3
_WIDE_STEP = 5
_ONE = 65535
MOST_IN_A_TURN = (
    STANDARD.extra_five
    + STANDARD.bonus
    + max({r.box: r.points for r in STANDARD.box_rules if r.points}.values())
)

# The best of some values and which one it was come from one maximum, with the row in the low bits.
_ROW_BITS = 9
_FIXED_POINT = 4096
_MIXED_AT_ONCE = 16


def step(turns_left: int) -> int:
    return 1 if turns_left <= _EXACT_TURNS else _WIDE_STEP


def reach(turns_left: int) -> int:
    """The points that are told apart. The rare games beyond count as this many."""
    return 260 + 35 * turns_left


def _width(turns_left: int) -> int:
    return reach(turns_left) // step(turns_left) + 1


class Spread:
    """A view of one flat array: each level's rows, then each position's chance of the bonus."""

    def __init__(self, data: Array | None = None) -> None:
        levels = positions.levels()
        sizes = [len(level) * _width(left) for left, level in enumerate(levels)]
        self.data = np.zeros(sum(sizes) + positions.COUNT, np.uint16) if data is None else data
        *parts, self._bonus = np.split(self.data, np.cumsum(sizes))
        self._below = [part.reshape(-1, _width(left)) for left, part in enumerate(parts)]
        self._row = np.zeros(positions.COUNT, np.int32)
        for level in levels:
            self._row[level] = np.arange(len(level))

    def masses(self, some: Array, turns_left: int) -> Array:
        """For each position, the chance of each step's worth of points."""
        masses: Array = np.diff(self._below[turns_left][self._row[some]]) / _ONE
        return masses

    def bonus_chance(self, endings: Endings) -> Array:
        """After each ending, the chance that the bonus is earned in this turn or a later one."""
        chance: Array = (endings.bonus > 0) + self._bonus[endings.after] / _ONE
        return chance

    @classmethod
    def build(cls, expected: Array, progress: Progress) -> "Spread":
        spread = cls()
        spread._below[0][:, 1:] = _ONE
        shifted = np.empty(0)
        for left, rows, batch in batches(progress):
            if rows.start == 0:
                shifted = spread._shifted(left)
            endings = Endings(batch)
            chances = _ending_chances(endings, expected)
            spread._bonus[batch] = np.rint((chances * spread.bonus_chance(endings)).sum(0) * _ONE)
            spread._below[left][rows] = spread._mixed(left, shifted, endings, chances)
        return spread

    def _shifted(self, left: int) -> Array:
        """The rows that follow a turn at this level, by row and by how many steps they move up."""
        following = self._below[left - 1][:, :: step(left) // step(left - 1)]
        margin = MOST_IN_A_TURN // step(left) + 1
        padded = np.full((len(following), margin + _width(left)), _ONE, np.uint16)
        padded[:, :margin] = 0
        padded[:, margin : margin + following.shape[1]] = following
        return sliding_window_view(padded, _width(left) + 1, axis=1)[:, ::-1]

    def _mixed(self, left: int, shifted: Array, endings: Endings, chances: Array) -> Array:
        """The sum over endings of what follows each, moved up by its points."""
        count = chances.shape[1]
        happens = np.argsort(chances.T == 0, axis=1, kind="stable")
        most = np.count_nonzero(chances, axis=0)
        picked = happens[:, : most.max()], np.arange(count)[:, None]
        chance = chances[picked]
        rows = self._row[endings.after[picked]] * (chance > 0)
        steps, rest = np.divmod(endings.points[picked], step(left))
        further = chance * rest / step(left)
        weights = np.stack([further, chance - further], axis=1).astype(np.float32)
        mixed = np.empty((count, 2, _width(left) + 1), np.float32)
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


def _ending_chances(endings: Endings, expected: Array) -> Array:
    """How likely each ending is when every choice in the turn is the best for points."""
    choices = [endings.best_box(_tagged(ending_values(endings, expected) * _FIXED_POINT + 1))]
    for _ in range(2):
        keeps = lattice.averaged((choices[-1] >> _ROW_BITS).astype(np.float32))
        choices.append(lattice.best_held(_tagged(keeps)))
    box, *holds = choices
    chances = np.repeat(lattice.THROW[0][:, None], box.shape[1], axis=1)
    for hold in reversed(holds):
        chances = lattice.thrown(_gathered(chances, hold, len(lattice.KEEPS)))
    return _gathered(chances, box, len(endings.legal))

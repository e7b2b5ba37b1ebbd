"""The upper boxes as the solver sees them: which are filled, and what the bonus still needs.

Totals that differ in nothing that is still to come share a state: all of those that have the bonus
or cannot reach it, and those that need the same dice to get there.
"""

from functools import cache

import numpy as np

from dicegames.games.five_dice.rules.boxes import DICE, UPPER
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy.lattice import Array

SETS = 1 << len(UPPER)
_COUNTS = DICE + 1
NO_STEP = len(UPPER) * _COUNTS
"""The step of an ending in a lower box."""


def step_of(face: int, points: int) -> int:
    """Returns what an ending does to the upper boxes, as a column of `UpperStates.after`."""
    return (face - 1) * _COUNTS + points // face if face else NO_STEP


@cache
def _sums(boxes: int) -> Array:
    """Returns every total that this set of upper boxes can hold, in rising order."""
    if not boxes:
        return np.zeros(1, int)
    last = UPPER[boxes.bit_length() - 1]
    sums = _sums(boxes ^ 1 << last)[:, None] + last.face * np.arange(_COUNTS)
    return np.flatnonzero(np.bincount(sums.ravel()))


class UpperStates:
    def __init__(self, rules: RuleSet) -> None:
        most = int(_sums(SETS - 1)[-1])
        bonus = np.array([rules.bonus_for(total) for total in range(most + 1)])
        short = bonus.argmax() - np.arange(most + 1)
        self.of = np.zeros((SETS, most + 1), np.int32)
        """The state, by the filled boxes as bits and their total."""
        states: list[tuple[int, int]] = []
        for boxes in range(SETS):
            totals, to_come = _sums(boxes), _sums(SETS - 1 - boxes)
            needed = np.append(to_come, 0)[np.searchsorted(to_come, short[totals])]
            _, one_each, which = np.unique(needed, return_index=True, return_inverse=True)
            self.of[boxes, totals] = len(states) + which
            states += [(boxes, total) for total in totals[one_each].tolist()]

        filled, total = np.array(states, np.int32).T[:, :, None]
        box, count = np.divmod(np.arange(NO_STEP + 1), _COUNTS)
        reached = np.minimum(total + (box + 1) * count, most)
        self.filled: Array = filled[:, 0]
        self.after: Array = self.of[(filled | 1 << box) % SETS, reached]
        """The next state, by state and step."""
        self.bonus: Array = (bonus[reached] - bonus[total]).astype(np.int16)
        """The bonus earned, by state and step."""

    def __len__(self) -> int:
        return len(self.filled)

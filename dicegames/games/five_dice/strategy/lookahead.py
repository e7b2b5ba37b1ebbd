"""One player's last turns, all played for the chance to win, against totals that are left to luck.

The table of distributions has a player go for points after this turn. Searching instead lets a move
keep open the box that a later gamble, or a later safe turn, will need.
"""

import numpy as np

from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import Endings
from dicegames.games.five_dice.strategy.solver import turn_chances

TURNS = 4
"""Searching one more turn would take five times as long, and win one more game in seven thousand.
"""
_TOTALS = 8192
"""This is more than the highest total under any rules."""


def after_endings(endings: Endings, totals: Array, turns_left: int, by_total: Array) -> Array:
    """Returns the chance after each ending, from the totals so far and `by_total`."""
    totals = totals + endings.points.astype(np.int64)
    if turns_left == 1:
        return by_total.take(totals, mode="clip")
    following = endings.after.astype(np.int64) * _TOTALS + totals
    distinct, which = np.unique(following[endings.legal], return_inverse=True)
    positions, reached = np.divmod(distinct, _TOTALS)
    later = Endings(endings.rules, positions)
    after = after_endings(later, reached, turns_left - 1, by_total)
    chances = np.zeros(totals.shape)
    chances[endings.legal] = turn_chances(later, after)[which]
    return chances

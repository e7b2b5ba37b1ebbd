"""The exact chance to win between two players, by searching to the end of the game."""

import numpy as np

from dicegames.strategy.five_dice.lattice import Array
from dicegames.strategy.five_dice.positions import COUNT, Endings, turns_left
from dicegames.strategy.five_dice.solver import turn_chances

TURNS = 2
"""The search is quick enough once neither player has more turns left than this."""
_LEADS = 4096


def after_endings(endings: Endings, waiting: Array, leads: Array) -> Array:
    """The mover's chance after each ending, given the other's position and the mover's lead."""
    leads = leads + endings.points.astype(np.int64)
    if turns_left(int(waiting[0])) == 0:
        result: Array = (np.sign(leads) + 1) / 2
        return result
    shape = (COUNT, COUNT, _LEADS)
    following = np.ravel_multi_index((waiting, endings.after, _LEADS // 2 - leads), shape)
    distinct, which = np.unique(following[endings.legal], return_inverse=True)
    mover, other, lead = np.unravel_index(distinct, shape)
    chances = np.zeros(leads.shape)
    chances[endings.legal] = 1 - _before_turn(mover, other, lead - _LEADS // 2)[which]
    return chances


def _before_turn(movers: Array, waiting: Array, leads: Array) -> Array:
    endings = Endings(movers)
    return turn_chances(endings, after_endings(endings, waiting, leads))

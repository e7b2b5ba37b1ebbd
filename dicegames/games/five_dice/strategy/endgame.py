"""The exact chance to win between two players, by searching to the end of the game."""

import numpy as np

from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import Endings, positions_of
from dicegames.games.five_dice.strategy.solver import turn_chances

TURNS = 2
"""The search is quick enough once neither player has more turns left than this."""
_LEADS = 8192
"""More than twice the highest total under any rules."""


def after_endings(endings: Endings, waiting: Array, leads: Array) -> Array:
    """The mover's chance after each ending, given the other's position and the mover's lead."""
    leads = leads + endings.points.astype(np.int64)
    known = positions_of(endings.rules)
    if known.turns_left(waiting[:1]).item() == 0:
        result: Array = (np.sign(leads) + 1) / 2
        return result
    shape = (known.count, known.count, _LEADS)
    following = np.ravel_multi_index((waiting, endings.after, _LEADS // 2 - leads), shape)
    distinct, which = np.unique(following[endings.legal], return_inverse=True)
    mover, other, lead = np.unravel_index(distinct, shape)
    chances = np.zeros(leads.shape)
    chances[endings.legal] = (
        1 - _before_turn(endings.rules, mover, other, lead - _LEADS // 2)[which]
    )
    return chances


def _before_turn(rules: RuleSet, movers: Array, waiting: Array, leads: Array) -> Array:
    endings = Endings(rules, movers)
    return turn_chances(endings, after_endings(endings, waiting, leads))

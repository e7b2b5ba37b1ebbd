"""The exact chance to win between two players, by searching to the end of the game."""

import numpy as np

from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import Endings, positions_of
from dicegames.games.five_dice.strategy.solver import turn_chances

TURNS = 2
"""The search is quick enough once neither player has more turns left than this."""
_LEADS = 16384
"""This is more than twice the highest total under any rules."""


def after_endings(endings: Endings, waiting: Array, leads: Array, movers: tuple[int, ...]) -> Array:
    """Returns the mover's chance after each ending, given the other's position and the lead.

    `movers` has the seat of this turn and of each later one. A latecomer may move twice running.
    """
    leads = leads + endings.points.astype(np.int64)
    if len(movers) == 1:
        result: Array = (np.sign(leads) + 1) / 2
        return result
    count = positions_of(endings.rules).count
    shape = (count, count, _LEADS)
    following = np.ravel_multi_index((endings.after, waiting, _LEADS // 2 + leads), shape)
    distinct, which = np.unique(following[endings.legal], return_inverse=True)
    own, other, lead = np.unravel_index(distinct, shape)
    lead = lead - _LEADS // 2
    if movers[1] == movers[0]:
        found = _before_turn(endings.rules, own, other, lead, movers[1:])
    else:
        found = 1 - _before_turn(endings.rules, other, own, -lead, movers[1:])
    chances = np.zeros(leads.shape)
    chances[endings.legal] = found[which]
    return chances


def _before_turn(
    rules: RuleSet, positions: Array, waiting: Array, leads: Array, movers: tuple[int, ...]
) -> Array:
    endings = Endings(rules, positions)
    after = after_endings(endings, waiting, leads, movers)
    return turn_chances(endings, after, served_five_wins=rules.served_five_wins)

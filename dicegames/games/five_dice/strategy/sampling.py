"""Final totals of many games of the best play for points, all played at once."""

import numpy as np

from dicegames.core.progress import Progress
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import tables
from dicegames.games.five_dice.strategy.positions import START, Endings
from dicegames.games.five_dice.strategy.spread import BATCH, ending_chances


def expert_totals(rules: RuleSet, games: int, progress: Progress) -> list[int]:
    """Returns final totals. No dice are thrown, as each turn's ending is drawn by its chance."""
    expected, chance = tables.expected(rules), np.random.default_rng(0)
    positions, totals = np.full(games, START, np.int32), np.zeros(games, int)
    for turn in range(rules.turns):
        # Neighbours with the same boxes are quicker to solve.
        order = positions.argsort(kind="stable")
        for some in np.split(order, range(BATCH, games, BATCH)):
            endings = Endings(rules, positions[some])
            up_to = ending_chances(endings, expected).cumsum(axis=0, dtype=float)
            rows = (up_to > chance.random(len(some)) * up_to[-1]).argmax(axis=0)
            drawn = rows, np.arange(len(some))
            totals[some] += endings.points[drawn]
            positions[some] = endings.after[drawn]
        progress((turn + 1) / rules.turns)
    return [int(total) for total in totals]

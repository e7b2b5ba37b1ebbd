"""The expected points still to come from every position, under the best play for points."""

from collections.abc import Iterator

import numpy as np

from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy.lattice import SERVED_FIVE, Array
from dicegames.games.five_dice.strategy.positions import Endings, positions_of

_BATCH = 320
"""Positions solved together: enough to hide Python's overhead, few enough to stay in cache."""
_BATCH_IN_FLOAT64 = _BATCH // 2


def batches(
    rules: RuleSet, progress: Progress, size: int = _BATCH
) -> Iterator[tuple[int, slice, Array]]:
    """Yields all positions, last turn first, as turns left, rows in that level, and a batch."""
    levels = positions_of(rules).levels()
    done, total = 0, sum(map(len, levels[1:]))
    for left, level in enumerate(levels[1:], 1):
        for start in range(0, len(level), size):
            rows = slice(start, start + size)
            yield left, rows, level[rows]
            done += len(level[rows])
            progress(done / total)


def ending_values(endings: Endings, expected: Array) -> Array:
    values: Array = expected.take(endings.after)
    values += endings.points
    return values


def turn_chances(endings: Endings, after: Array, *, served_five_wins: bool = False) -> Array:
    """Returns each position's chance to win before its turn, from that after each ending."""
    chances: Array = after.max(axis=0, where=endings.legal, initial=0)
    in_doubt = np.flatnonzero(after.min(axis=0, where=endings.legal, initial=1) < chances)
    if served_five_wins:
        chances += SERVED_FIVE * (1 - chances)
    for start in range(0, len(in_doubt), _BATCH_IN_FLOAT64):
        some = in_doubt[start : start + _BATCH_IN_FLOAT64]
        chances[some] = endings.turn_value(after, some, 1 if served_five_wins else None)
    return chances


def solve(rules: RuleSet, progress: Progress = unwatched) -> Array:
    """Returns the expected points still to come in each position."""
    expected = np.zeros(positions_of(rules).count, np.float32)
    for _, _, batch in batches(rules, progress):
        endings = Endings(rules, batch)
        expected[batch] = endings.turn_value(ending_values(endings, expected))
    return expected

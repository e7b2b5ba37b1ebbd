"""Where a turn ends after each move, for a player who goes for points."""

from functools import lru_cache

import numpy as np

from dicegames.core.advice import Advice, End, Option
from dicegames.core.events import Box, Keep, Score
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import coach, tables
from dicegames.games.five_dice.strategy.lattice import (
    FIRST_ROLL,
    KEEPS,
    ROW,
    THROW,
    WAYS_TO_HOLD,
    Array,
)

_ALL_HELD_FIRST = [() if row >= FIRST_ROLL else (0, *keep) for row, keep in enumerate(KEEPS)]
_WAYS = np.array([sorted(ways, key=_ALL_HELD_FIRST.__getitem__) for ways in WAYS_TO_HOLD.tolist()])
"""Each roll's keeps in the order of `FiveDice.moves`, where holding all five stands for scoring."""
_EACH_ROLL = np.arange(len(_WAYS))
_NOISE = 1e-7


def _first_best(values: Array) -> Array:
    """For each row."""
    first: Array = (values >= values.max(axis=1, keepdims=True) - _NOISE).argmax(axis=1)
    return first


@lru_cache(maxsize=4)
def _after_keeps(sheet: Sheet) -> dict[int, Array]:
    """By the rolls left: a row for each keep, with its chance of each ending."""
    endings, totals = coach.endings_of(sheet)
    rows = endings.layout.row.T
    chosen = rows[_EACH_ROLL, _first_best(np.where(endings.legal[:, 0], totals, -np.inf)[rows])]
    found = {1: THROW @ np.eye(len(totals))[chosen]}
    for left in range(2, sheet.rules.rolls):
        keeps = found[left - 1]
        found[left] = THROW @ keeps[_WAYS[_EACH_ROLL, _first_best((keeps @ totals)[_WAYS])]]
    return found


def explained(game: FiveDice) -> Advice:
    """Advice in which every option has its `ends`, `bonus` and `now`."""
    advice = coach.advise(game)
    if not advice.options:
        return advice
    endings, _ = coach.endings_of(game.sheet)
    bonus = tables.spread(game.rules).bonus_chance(endings)[:, 0]
    return _with_ends(game, advice, bonus)


def explained_for_points(game: FiveDice) -> Advice:
    """From the points table alone, so with no chance to win and none of the bonus."""
    advice = coach.advise_for_points(game)
    return _with_ends(game, advice) if advice.options else advice


def _with_ends(game: FiveDice, advice: Advice, bonus: Array | None = None) -> Advice:
    """`bonus` is its chance after each ending."""
    endings, _ = coach.endings_of(game.sheet)
    layout = endings.layout
    written = list(zip(map(Box, layout.box.tolist()), endings.written[:, 0].tolist(), strict=True))
    pairs = sorted(set(written), key=lambda pair: (game.rules.boxes.index(pair[0]), pair[1]))
    pair_of = np.array([pairs.index(pair) for pair in written])

    def chances(option: Option) -> Array:
        found: Array
        if isinstance(option.move, Keep):
            found = _after_keeps(game.sheet)[game.rolls_left][ROW[option.move.faces]]
        else:
            assert isinstance(option.move, Score)
            found = np.zeros(len(written))
            found[layout.row_of(option.move.box, game.dice, game.rolls)] = 1
        return found

    def detailed(option: Option) -> Option:
        each = chances(option)
        by_pair = np.bincount(pair_of, each).tolist()
        if bonus is not None:
            option = option._replace(bonus=1.0 if game.sheet.bonus else min(float(each @ bonus), 1))
        return option._replace(
            ends=tuple([End(*pair, p) for pair, p in zip(pairs, by_pair, strict=True) if p]),
            now=float(each @ endings.points[:, 0]),
        )

    return advice._replace(options=tuple(map(detailed, advice.options)))

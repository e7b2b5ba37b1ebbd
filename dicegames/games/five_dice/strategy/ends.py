"""Where a turn ends after each move."""

from functools import lru_cache

import numpy as np

from dicegames.core.advice import TIE, Advice, Option
from dicegames.core.dice import Dice
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.events import End, Score
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import best_moves, tables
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
    """Returns the place of the first best value in each row."""
    first: Array = (values >= values.max(axis=1, keepdims=True) - _NOISE).argmax(axis=1)
    return first


@lru_cache(maxsize=4)
def _distinct(sheet: Sheet) -> tuple[list[tuple[Box, int, bool]], Array]:
    """Returns the endings that a player tells apart, in sheet order, and which one each row is."""
    endings, _ = best_moves.endings_of(sheet)
    boxes, written = map(Box, endings.layout.box.tolist()), endings.written[:, 0].tolist()
    rows = [
        (box, points, face > 0 and _pays_for_five(sheet, box, points, (face,) * DICE))
        for box, points, face in zip(boxes, written, endings.layout.alike.tolist(), strict=True)
    ]
    distinct = sorted(set(rows), key=lambda row: (sheet.rules.boxes.index(row[0]), row))
    return distinct, np.array([distinct.index(row) for row in rows])


def _pays_for_five(sheet: Sheet, box: Box, points: int, dice: Dice) -> bool:
    """Says whether these five alike bring an extra, or points that only a joker has there."""
    return sheet.earns_extra(dice) or (points > 0 and not sheet.rules.points(dice)[box])


class _Play:
    """The rest of a turn, for a player who goes for the most of `aim`.

    `aim` and `worth` have a row for each ending.
    """

    def __init__(self, game: FiveDice, aim: Array, worth: Array) -> None:
        endings, _ = best_moves.endings_of(game.sheet)
        self._game, self._layout, self._worth = game, endings.layout, worth
        self._ends, self._end_of = _distinct(game.sheet)
        rows = self._layout.row.T
        chosen = rows[_EACH_ROLL, _first_best(np.where(endings.legal[:, 0], aim, -np.inf)[rows])]
        keeps = THROW @ np.eye(len(aim))[chosen]
        for _ in range(1, game.rolls_left):
            keeps = THROW @ keeps[_WAYS[_EACH_ROLL, _first_best((keeps @ aim)[_WAYS])]]
        self._keeps = keeps

    def chances(self, move: Move) -> Array:
        """Returns the chance of each ending after this move."""
        found: Array
        if isinstance(move, Keep):
            found = self._keeps[ROW[move.faces]]
        else:
            assert isinstance(move, Score)
            found = np.zeros(len(self._worth))
            found[self._layout.row_of(move.box, self._game.dice, self._game.rolls)] = 1
        return found

    def ends(self, move: Move) -> tuple[End, ...]:
        each = self.chances(move)
        chances = np.bincount(self._end_of, each).tolist()
        worths = np.bincount(self._end_of, each * self._worth).tolist()
        return tuple(
            End(box, points, chance, worth / chance, again)
            for (box, points, again), chance, worth in zip(self._ends, chances, worths, strict=True)
            if chance
        )


def explained(game: FiveDice) -> Advice:
    """Returns advice in which every option is explained in full."""
    advice = best_moves.advise(game)
    if not advice.options:
        return advice
    endings, totals = best_moves.endings_of(game.sheet)
    for_points = _Play(game, totals, totals)
    bonus = tables.spread(game.rules).bonus_chance(endings)[:, 0]
    to_win = None
    if len(game.playing) > 1:
        wins = best_moves.wins_after_endings(game)
        to_win = _Play(game, wins / TIE + totals, wins)

    def detailed(option: Option) -> Option:
        chance = min(float(for_points.chances(option.move) @ bonus), 1.0)
        return _with_ends(game, for_points, option)._replace(
            bonus=1.0 if game.sheet.bonus else chance,
            ends_to_win=to_win.ends(option.move) if to_win else (),
        )

    return advice._replace(options=tuple(map(detailed, advice.options)))


def explained_for_points(game: FiveDice) -> Advice:
    """Explains from the points table alone, so with no chance to win and none of the bonus."""
    advice = best_moves.advise_for_points(game)
    if not advice.options:
        return advice
    _, totals = best_moves.endings_of(game.sheet)
    play = _Play(game, totals, totals)
    return Advice(tuple([_with_ends(game, play, option) for option in advice.options]))


def _with_ends(game: FiveDice, play: _Play, option: Option) -> Option:
    endings, _ = best_moves.endings_of(game.sheet)
    now = float(play.chances(option.move) @ endings.points[:, 0])
    return option._replace(ends=play.ends(option.move), now=now)

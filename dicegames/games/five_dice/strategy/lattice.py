"""The 462 sets of dice that can be held, and the two steps of a turn over them.

Arrays have a row for each keep (or roll) and a column for each position being solved. Keeps are in
order of size, so the 252 rolls are the last rows: holding all five stands for not throwing again.
Within a size, those with the most different faces come first.
"""

from itertools import accumulate, combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicegames.core.dice import FACES, Dice
from dicegames.games.five_dice.rules.boxes import DICE, FIVE_ALIKE

Array = NDArray[Any]

_BY_SIZE = [
    sorted(combinations_with_replacement(FACES, size), key=lambda keep: -len(set(keep)))
    for size in range(DICE + 1)
]
KEEPS: list[Dice] = [keep for keeps in _BY_SIZE for keep in keeps]
ROLLS = _BY_SIZE[DICE]
ROW = {keep: row for row, keep in enumerate(KEEPS)}
FIRST_ROLL = len(KEEPS) - len(ROLLS)

_EDGES = [0, *accumulate(map(len, _BY_SIZE))]
_ROWS = [slice(_EDGES[size], _EDGES[size + 1]) for size in range(DICE + 1)]
_ONE_MORE = [
    np.array([[ROW[tuple(sorted((*keep, face)))] for keep in keeps] for face in FACES])
    for keeps in _BY_SIZE[:DICE]
]


def _without(keep: Dice, nth: int) -> Dice:
    """Returns the keep with one die fewer of its nth different face."""
    place = keep.index(sorted(set(keep))[nth])
    return keep[:place] + keep[place + 1 :]


# By size: for each nth face, the smaller keep's row, for the first keeps, which have such a face.
_ONE_FEWER = {
    size: [
        np.array([ROW[_without(keep, nth)] for keep in _BY_SIZE[size] if nth < len(set(keep))])
        for nth in range(size)
    ]
    for size in range(1, DICE + 1)
}
WAYS_TO_HOLD = np.array(
    [
        [ROW[keep] for size in range(DICE, -1, -1) for keep in combinations(roll, size)]
        for roll in ROLLS
    ]
)
"""For each roll, the rows of its 32 keeps; holding all five comes first."""


def roll_of(dice: Dice) -> int:
    """Returns the place of five dice among `ROLLS`."""
    return ROW[tuple(sorted(dice))] - FIRST_ROLL


def averaged(rolls: Array) -> Array:
    """Returns what each keep is worth, from what each roll is worth: one more die at a time."""
    keeps = np.empty((len(KEEPS), *rolls.shape[1:]), rolls.dtype)
    keeps[FIRST_ROLL:] = rolls
    return _fill_means(keeps)


def _fill_means(keeps: Array) -> Array:
    for size in reversed(range(DICE)):
        total = np.add.reduce(keeps.take(_ONE_MORE[size], axis=0), out=keeps[_ROWS[size]])
        total /= len(FACES)
    return keeps


def best_held(keeps: Array) -> Array:
    """Returns what each roll is worth with its best keep, and overwrites `keeps`."""
    for size, ways in _ONE_FEWER.items():
        for fewer in ways:
            rows = keeps[_EDGES[size] : _EDGES[size] + len(fewer)]
            np.maximum(rows, keeps.take(fewer, axis=0), out=rows)
    return keeps[FIRST_ROLL:]


def thrown(keeps: Array) -> Array:
    """Returns the chance of each roll from that of each keep, and overwrites `keeps`."""
    for size, ways in _ONE_FEWER.items():
        keeps[_ROWS[size - 1]] /= len(FACES)
        for fewer in ways:
            keeps[_EDGES[size] : _EDGES[size] + len(fewer)] += keeps.take(fewer, axis=0)
    return keeps[FIRST_ROLL:]


THROW = averaged(np.eye(len(ROLLS)))
"""The chance of each roll after each keep."""
_THROWS = len(FACES) ** DICE
_WAYS_TO_THROW = np.rint(THROW[0] * _THROWS)
"""These are whole numbers, so that a sum comes out the same in any order, on any processor."""
FIVE_ALIKE_ROLLS = [roll_of(dice) for dice in FIVE_ALIKE]
SERVED_FIVE = len(FIVE_ALIKE) / _THROWS
"""The chance of five alike on a first roll."""


def turn_value(rolls: int, scored: Array, served: Array | None, served_five: float | None) -> Array:
    """Returns what a turn of so many rolls is worth, from what each roll is worth when scored.

    `served` is what a first roll is worth when it is scored at once, where that can be more.
    `served_five` is what five alike are worth on a first roll, where they end the game.
    """
    keeps = averaged(scored)
    first = best_held(keeps)
    for _ in range(rolls - 2):
        first = best_held(_fill_means(keeps))
    if served is not None:
        np.maximum(first, served, out=first)
    if served_five is not None:
        first[FIVE_ALIKE_ROLLS] = served_five
    value: Array = _WAYS_TO_THROW @ first / _THROWS
    return value

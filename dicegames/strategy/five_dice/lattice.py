"""The 462 sets of dice that can be held, and the two steps of a turn over them.

Arrays have a row for each keep (or roll) and a column for each position being solved. Keeps are in
order of size, so the 252 rolls are the last rows: holding all five stands for not throwing again.
"""

from itertools import accumulate, combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicegames.rules.core import FACES, Dice
from dicegames.rules.sheet import DICE

Array = NDArray[Any]

_BY_SIZE = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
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
_ONE_FEWER = {
    size: np.array([[ROW[k[:i] + k[i + 1 :]] for k in _BY_SIZE[size]] for i in range(size)])
    for size in range(1, DICE + 1)
}
# Equal dice lead back to the same smaller keep, so they share its one chance in six.
_SHARE = {
    size: 1 / np.float32(len(FACES)) / (fewer[:, None] == fewer).sum(axis=0, dtype=np.float32)
    for size, fewer in _ONE_FEWER.items()
}
WAYS_TO_HOLD = np.array(
    [
        [ROW[keep] for size in range(DICE, -1, -1) for keep in combinations(roll, size)]
        for roll in ROLLS
    ]
)
"""For each roll, the rows of its 32 keeps; holding all five comes first."""


def averaged(rolls: Array) -> Array:
    """What each keep is worth, from what each roll is worth: one more die at a time."""
    keeps = np.empty((len(KEEPS), *rolls.shape[1:]), rolls.dtype)
    keeps[FIRST_ROLL:] = rolls
    for size in reversed(range(DICE)):
        total = np.add.reduce(keeps.take(_ONE_MORE[size], axis=0), out=keeps[_ROWS[size]])
        total /= len(FACES)
    return keeps


def best_held(keeps: Array) -> Array:
    """What each roll is worth with its best keep. Overwrites `keeps`."""
    for size, fewer in _ONE_FEWER.items():
        rows = keeps[_ROWS[size]]
        np.maximum(rows, np.maximum.reduce(keeps.take(fewer, axis=0)), out=rows)
    return keeps[FIRST_ROLL:]


def thrown(keeps: Array) -> Array:
    """The chance of each roll, from the chance of each keep. Overwrites `keeps`."""
    for size, fewer in _ONE_FEWER.items():
        keeps[_ROWS[size]] += np.einsum("ikc,ik->kc", keeps.take(fewer, axis=0), _SHARE[size])
    return keeps[FIRST_ROLL:]


THROW = averaged(np.eye(len(ROLLS)))
"""The chance of each roll after each keep."""


def turn_value(rolls: Array) -> Array:
    """What a whole turn is worth, from what each roll is worth when it must be scored."""
    first = best_held(averaged(best_held(averaged(rolls))))
    value: Array = THROW[0] @ first
    return value

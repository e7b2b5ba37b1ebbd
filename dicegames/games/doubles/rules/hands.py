"""Doubles: which throws are hands, and how they rank."""

from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from dicegames.core.dice import FACES, Dice


class HandKind(IntEnum):
    INSTANT_LOSS = 0
    DOUBLE = 1
    TRIPLE = 2
    INSTANT_WIN = 3


class Rank(NamedTuple):
    """A better hand compares greater."""

    kind: HandKind
    face: int = 0
    single: int = 0


def rank(dice: Dice) -> Rank | None:
    """Returns the rank of three dice, or None if they are no hand."""
    low, middle, high = ordered = tuple(sorted(dice))
    if ordered in ((6, 6, 6), (4, 5, 6)):
        return Rank(HandKind.INSTANT_WIN)
    if ordered in ((1, 1, 1), (1, 2, 3)):
        return Rank(HandKind.INSTANT_LOSS)
    if low == high:
        return Rank(HandKind.TRIPLE, middle)
    if middle in (low, high):
        return Rank(HandKind.DOUBLE, middle, low + high - middle)
    return None


def is_hand(dice: Dice) -> bool:
    """Says whether the dice count: one always does, two must match, and three need a rank."""
    return rank(dice) is not None if len(dice) == 3 else len(set(dice)) == 1


@cache
def all_hands(count: int) -> tuple[Dice, ...]:
    """Lists every throw of that many dice that is a hand. They are equally likely."""
    return tuple(dice for dice in product(FACES, repeat=count) if is_hand(dice))

"""Where dice come from: a seed.

Shared codes must give the same dice in every release, so nothing here may ever change its results.
"""

import hashlib
import os
from datetime import date

from dicegames.core.dice import Dice

CODE_SEEDS = 2**30


def _digest(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def faces(seed: int, seat: int, turn: int, roll: int) -> Dice:
    """Returns the five faces that wait for this throw. A throw of k dice takes the first k."""
    n = _digest(f"dice:{seed}:{seat}:{turn}:{roll}") % 6**5
    return (n % 6 + 1, n // 6 % 6 + 1, n // 6**2 % 6 + 1, n // 6**3 % 6 + 1, n // 6**4 + 1)


def fresh_seed() -> int:
    """Returns a seed of 48 bits, which survives editors that hold JSON numbers as floats."""
    return int.from_bytes(os.urandom(6))


def nth_seed(seed: int, game: int) -> int:
    """Returns the seed of each game of a repeatable run, counted from 0."""
    return _digest(f"game:{seed}:{game}") % 2**48 if game else seed


def daily_seed(day: date) -> int:
    return _digest(f"daily:{day.isoformat()}") % CODE_SEEDS

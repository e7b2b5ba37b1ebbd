"""The solver's two tables: built on first use, cached on disk, and then kept in memory."""

import sys
from collections.abc import Callable

import numpy as np

from dicegames.disk import cache
from dicegames.strategy.five_dice import positions, solver
from dicegames.strategy.five_dice.lattice import Array
from dicegames.strategy.five_dice.solver import Progress
from dicegames.strategy.five_dice.spread import Spread

_LAYOUT = 1
"""Raise this when the meaning of either table's bytes changes."""
_SOLVE_SHARE = 0.2

_expected: Array | None = None
_spread: Spread | None = None


def expected(progress: Progress = lambda _: None) -> Array:
    global _expected
    if _expected is None:
        _expected = _cached("expected.bin", np.float32, lambda: solver.solve(progress))
    return _expected


def spread(progress: Progress = lambda _: None) -> Spread:
    global _spread

    def build() -> Array:
        table = expected(lambda done: progress(done * _SOLVE_SHARE))
        rest = 1 - _SOLVE_SHARE
        return Spread.build(table, lambda done: progress(_SOLVE_SHARE + done * rest)).data

    if _spread is None:
        _spread = Spread(_cached("spread.bin", np.uint16, build))
    return _spread


def _cached(name: str, kind: type, build: Callable[[], Array]) -> Array:
    key = f"{_LAYOUT} {sys.byteorder} {positions.fingerprint()}"
    if (stored := cache.load(name, key)) is not None:
        return np.frombuffer(stored, kind)
    table = build()
    cache.store(name, key, table.data.cast("B"))
    return table

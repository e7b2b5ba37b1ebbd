"""A rule set's two tables: built on first use, cached on disk, and mapped from there."""

import sys
from collections.abc import Callable
from functools import lru_cache

import numpy as np

from dicegames.core.progress import Progress, part, unwatched
from dicegames.disk import cache
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import solver
from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import RULE_SETS_HELD, positions_of
from dicegames.games.five_dice.strategy.spread import Spread

_LAYOUT = 2
"""Raise this when the meaning of either table's bytes changes."""
_SOLVE_SHARE = 0.2


class _Loaded:
    expected: Array | None = None
    spread: Spread | None = None


@lru_cache(maxsize=RULE_SETS_HELD)
def in_memory(rules: RuleSet) -> _Loaded:
    """Returns what this process has loaded, and so no longer looks for in the cache."""
    return _Loaded()


def expected(rules: RuleSet, progress: Progress = unwatched) -> Array:
    loaded = in_memory(rules)
    if loaded.expected is None:
        loaded.expected = _cached(
            "expected", rules, np.float32, lambda: solver.solve(rules, progress)
        )
    return loaded.expected


def spread(rules: RuleSet, progress: Progress = unwatched) -> Spread:
    def build() -> Array:
        table = expected(rules, part(progress, 0, _SOLVE_SHARE))
        return Spread.build(rules, table, part(progress, _SOLVE_SHARE, 1)).data

    loaded = in_memory(rules)
    if loaded.spread is None:
        loaded.spread = Spread(rules, _cached("spread", rules, np.uint16, build))
    return loaded.spread


def are_stored(rules: RuleSet, *, chances: bool) -> bool:
    needed = ("expected", "spread") if chances else ("expected",)
    return all(cache.has_table(f"{table}-{positions_of(rules).fingerprint}") for table in needed)


def _cached(table: str, rules: RuleSet, kind: type, build: Callable[[], Array]) -> Array:
    fingerprint = positions_of(rules).fingerprint
    name, key = f"{table}-{fingerprint}", f"{_LAYOUT} {sys.byteorder} {fingerprint}"
    if (stored := cache.map_table(name, key)) is None:
        built = build()
        cache.store_table(name, key, built.data.cast("B"))
        if (stored := cache.map_table(name, key)) is None:
            return built
    return np.frombuffer(stored, kind)

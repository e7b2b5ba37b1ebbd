"""Prints figures against their limits."""

import time
from functools import cache

from PySide6.QtWidgets import QApplication

from tests.support.driver import App

missed = []


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


@cache
def yardstick():
    """A fixed Python loop, so that times from different machines can be compared."""
    return min(timed(lambda: sum(n * n for n in range(1_000_000))) for _ in range(5))


def figure(name, value, unit, limit=None, note=""):
    verdict = "" if limit is None else f"limit {limit:g}" + ("" if value <= limit else "  MISSED")
    if limit is not None and value > limit:
        missed.append(name)
    print(f"  {name:<52}{value:>9.2f} {unit:<4}{verdict:<20}{note}", flush=True)


def duration(name, seconds, limit=None):
    figure(name, seconds * 1000, "ms", limit, f"{seconds / yardstick():.3f} yardsticks")


def percentile(values, share):
    return sorted(values)[int(share * (len(values) - 1))]


@cache
def _qt():
    return QApplication([])


def window(**settings):
    _qt()
    app = App(seed=1)
    app.change(sound=False, ask_before_zero=False, **settings)
    return app

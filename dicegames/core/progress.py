"""How long work says how far it is, from 0 to 1."""

from collections.abc import Callable

Progress = Callable[[float], None]


def unwatched(done: float) -> None:
    """Ignores the progress of work that nobody waits for."""


def part(progress: Progress, start: float, end: float) -> Progress:
    """Returns the progress of one stage, as a stretch of the whole."""
    return lambda done: progress(start + done * (end - start))

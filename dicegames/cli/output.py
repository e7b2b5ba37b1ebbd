"""Tables and progress bars for a terminal."""

import sys
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from dicegames.i18n.text import percent

_BAR = 30


class Report(NamedTuple):
    """One result, for scripts and for people."""

    fields: dict[str, Any]
    lines: list[str]


def table(rows: Sequence[Sequence[object]]) -> list[str]:
    """Returns the lines of a table, with the first column to the left and the others to the
    right."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *rest in cells:
        padded = (" " * (w - _width(cell)) + cell for cell, w in zip(rest, widths[1:], strict=True))
        lines.append("  ".join([first + " " * (widths[0] - _width(first)), *padded]).rstrip())
    return lines


def _width(text: str) -> int:
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in visible)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Draws on standard error, if that is a terminal, and clears up after itself."""
    shown = ""
    wanted = sys.stderr.isatty()

    def draw(done: float) -> None:
        nonlocal shown
        line = f"{label} [{'#' * int(done * _BAR):.<{_BAR}}] {percent(round(done, 2))}"
        if wanted and line != shown:
            shown = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)

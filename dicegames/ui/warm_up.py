"""Loads what the first click will need while the player is still looking at Home.

Launch leaves it all out, and loading it in one go would hold the window up for a tenth of a second.
"""

from collections.abc import Iterator
from importlib import import_module

from PySide6 import QtGui
from PySide6.QtCore import QObject, QTimer

# Each comes after those that it imports, so that no one step is long.
_MODULES = (
    "concurrent.futures.thread",
    "dicegames.session",
    "dicegames.jobs",
    "dicegames.ui.sound",
    "dicegames.ui.table.base",
    "dicegames.ui.five_dice.paper",
    "dicegames.ui.five_dice.table",
    "dicegames.ui.doubles.table",
    "dicegames.ui.review.page",
    "dicegames.ui.history.page",
    "dicegames.ui.pages.rules",
)


def load() -> Iterator[object]:
    yield from map(import_module, _MODULES)
    yield QtGui.QAccessible


def step_by_step(parent: QObject, work: Iterator[object]) -> None:
    """Runs from one `yield` to the next in each pass of the event loop."""
    timer = QTimer(parent)

    def step() -> None:
        if next(work, timer) is timer:
            timer.stop()

    timer.timeout.connect(step)
    timer.start(1)

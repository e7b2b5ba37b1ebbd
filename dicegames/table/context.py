"""What a game is played in: the style of its board, and what it reads beside its record."""

import time
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore


class Style(Enum):
    """How a game is played, which decides on its board."""

    TABLE = auto()
    PAD = auto()
    PUZZLE = auto()


class Context(NamedTuple):
    settings: SettingsStore
    people: PeopleFile
    clock: Callable[[], float] = time.monotonic

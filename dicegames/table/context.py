"""What every table is handed, beside its record."""

import time
from collections.abc import Callable
from typing import NamedTuple

from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore


class Context(NamedTuple):
    settings: SettingsStore
    people: PeopleFile
    clock: Callable[[], float] = time.monotonic
    """The clock counts in seconds."""

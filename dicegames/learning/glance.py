"""What Home says of a person's play. It is cached, so that a launch needs no worker for it."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from dicegames import __version__
from dicegames.core.players import Player
from dicegames.disk import cache
from dicegames.disk.paths import data_folder
from dicegames.i18n.text import language
from dicegames.people.results import Who
from dicegames.storage.folders import games_folder
from dicegames.storage.people import People


class Subject(NamedTuple):
    """A person has a level under each set of rules."""

    who: Who
    rules: str
    """Their `key`."""


class Glance(NamedTuple):
    level: int | None = None
    trend: str = ""
    rank: str = ""
    """Among the computers."""
    course: Sequence[float] = ()
    """The level on each of the last days that were played."""
    habit: str = ""
    due: int = 0
    holds_on: str = ""
    """The date, if more puzzles will be due on a later one."""
    left_out: int = 0
    """Finished games that do not count for the level."""


class Known(NamedTuple):
    glance: Glance
    stamp: str
    """Of all that it was worked out from."""

    def is_current(self, stamp: str, today: date) -> bool:
        return self.stamp == stamp and self.glance.holds_on in ("", today.isoformat())


def has_games() -> bool:
    return games_folder().is_dir()


def stamp_of(player: Player, people: People) -> str:
    person = people.of(player)
    files = _modified(games_folder()), _modified(data_folder() / "training.jsonl")
    return ascii((files, person and people.ids_of(person), language()))


def load(subject: Subject) -> Known:
    """As it was last worked out, however long ago."""
    if stored := cache.load(_name(subject), _key()):
        fields, stamp = json.loads(bytes(stored))
        return Known(Glance(*fields), stamp)
    return Known(Glance(), "")


def store(subject: Subject, known: Known) -> None:
    cache.store(_name(subject), _key(), json.dumps(known).encode())


def _name(subject: Subject) -> str:
    return f"glance-{zlib.crc32(ascii(subject).encode()):08x}.bin"


def _key() -> str:
    return f"{__version__} {len(Glance._fields)}"


def _modified(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0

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
from dicegames.core.progress import Progress
from dicegames.disk import cache
from dicegames.disk.paths import data_folder
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.learning.agenda import agenda
from dicegames.learning.skill import strength
from dicegames.people.results import Who
from dicegames.storage.folders import games_folder
from dicegames.storage.people import People


class Subject(NamedTuple):
    """A person has a level under each set of rules."""

    who: Who
    rules: str
    """This is the `key` of the rules."""


class Glance(NamedTuple):
    level: int | None = None
    computers: Sequence[tuple[str, float]] = ()
    """The computers come with their averages, the weakest first."""
    due: int = 0
    holds_on: str = ""
    """If more puzzles fall due on a later day, the glance holds only on this date."""


def glance_at(
    player: Player, people: People, rules: RuleSet, today: date, progress: Progress
) -> Glance:
    """Looks only at this sheet, whatever else the person has played. It is a worker's job."""
    found = strength(player, people, rules, rules, progress)
    training = agenda(player, people, rules, today, (), progress)
    level = round(found.skill.level.now) if found.skill.level else None
    holds_on = today.isoformat() if training.later else ""
    return Glance(level, found.computers, len(training.due), holds_on)


class Known(NamedTuple):
    glance: Glance
    stamp: str
    """The stamp changes with anything that the glance was worked out from."""

    def is_current(self, stamp: str, today: date) -> bool:
        return self.stamp == stamp and self.glance.holds_on in ("", today.isoformat())


def has_games() -> bool:
    return games_folder().is_dir()


def stamp_of(player: Player, people: People) -> str:
    person = people.of(player)
    files = _modified(games_folder()), _modified(data_folder() / "training.jsonl")
    return ascii((files, person and people.ids_of(person)))


def load(subject: Subject) -> Known:
    """Returns the glance as it was last worked out, however long ago."""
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

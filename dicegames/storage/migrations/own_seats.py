"""What the stored games say about the people here, for a list of people that is old or lost.

This is the only time that a launch reads the games folder, so no game is replayed for it.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from dicegames.core.errors import GameError
from dicegames.core.players import Player, is_unnamed
from dicegames.disk.paths import data_folder
from dicegames.records.fields import Name, Stamp
from dicegames.records.reader import read_bytes, read_players
from dicegames.records.record import Origin, Record
from dicegames.records.salvage import read_saved
from dicegames.records.writer import to_bytes
from dicegames.storage.folders import deleted_folder, games_folder, stored_files
from dicegames.storage.migrations import read_file, replace_keeping_time, stored_bytes
from dicegames.storage.people import id_for

_TIMED_ID = re.compile(r"\d{8}-\d{6}")


class _Head(msgspec.Struct):
    game: str
    id: str = ""
    started: str = ""
    origin: str = Origin.FILE
    seed: int | None = None
    players: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)


class _Trainee(msgspec.Struct):
    name: Name
    person: Stamp


class _GameSeats(NamedTuple):
    path: Path
    head: _Head
    players: tuple[Player, ...]

    @property
    def begun_here(self) -> bool:
        """Says whether the game was begun on this computer.

        A game that was opened from a file says so, one that was put in the folder by hand has
        another name than its id, and one that was stored when corrected has a later id.
        """
        head = self.head
        named_by_id = bool(head.id) and self.path.name.startswith(head.id)
        return head.origin != Origin.FILE and named_by_id and not self.stored_later

    @property
    def stored_later(self) -> bool:
        """The second release gave a finished file a new id when it was opened."""
        head = self.head
        with suppress(ValueError):
            if timed := _TIMED_ID.match(head.id):
                started = datetime.fromisoformat(head.started).replace(tzinfo=None)
                stored = datetime.fromisoformat(timed[0].replace("-", "T"))
                return abs(stored - started) >= timedelta(minutes=1)
        return False


def seatings() -> list[_GameSeats]:
    """Lists the seats of every game, deleted ones too. The newest comes first."""
    files = [*stored_files(games_folder()), *stored_files(deleted_folder())]
    files.sort(key=lambda file: file[1].st_mtime_ns, reverse=True)
    found = []
    for entry, _ in files:
        with suppress(GameError):
            found.append(_seating(Path(entry.path)))
    return sorted(found, key=lambda game: game.head.started, reverse=True)


def _seating(path: Path) -> _GameSeats:
    try:
        head = msgspec.json.decode(read_bytes(path), type=_Head)
        return _GameSeats(path, head, _players(bytes(head.players), head.game))
    except (ValueError, KeyError, RecursionError):
        record = read_saved(stored_bytes(path))[0]
        head = _Head(record.game, record.id, record.started, record.origin, record.seed)
        return _GameSeats(path, head, record.players)


@lru_cache(maxsize=1024)
def _players(listed: bytes, game: str) -> tuple[Player, ...]:
    """Reads a list of players, with a cache, as most games have the same as many others."""
    return read_players(msgspec.json.decode(listed), game)


def own_seats(games: list[_GameSeats]) -> Iterator[Player]:
    """Yields the seats of the games that were begun here, any whose id says no more than its name,
    and whoever has trained here.
    """
    for game in games:
        begun_here = game.begun_here
        for player in game.players:
            if begun_here or player.person in ("", id_for(player.name)):
                yield player
    with suppress(OSError):
        for line in reversed((data_folder() / "training.jsonl").read_bytes().splitlines()):
            with suppress(ValueError, RecursionError):
                who = msgspec.json.decode(line, type=_Trainee)
                yield Player(who.name, person=who.person)


def make_guests_of_strangers(games: list[_GameSeats]) -> None:
    """Another computer's Player 1 had the same id and name as ours, and only their game tells them
    apart. Such games were stored as they came, so their seats are put right here."""
    own = [game.head for game in games if game.begun_here]
    seeds, starts = {head.seed for head in own}, {head.started for head in own}
    for game in games:
        head = game.head
        own_copy = head.started in starts or (head.seed in seeds and head.origin != Origin.CODE)
        if not own_copy and any(map(is_unnamed, game.players)):
            _rewrite(game.path, _with_unnamed_as_guests)


def mark_opened_files(games: list[_GameSeats]) -> None:
    """A finished file that was changed at its table was stored as if its dice had fallen here."""
    for game in games:
        if game.stored_later and game.head.origin in (Origin.APP, Origin.CODE):
            _rewrite(game.path, lambda record: record._replace(origin=Origin.FILE, daily=""))


def _rewrite(path: Path, change: Callable[[Record], Record]) -> None:
    with suppress(GameError, OSError):
        replace_keeping_time(path, to_bytes(change(read_file(path)[0])))


def _with_unnamed_as_guests(record: Record) -> Record:
    players = tuple(
        player._replace(person="", guest=True) if is_unnamed(player) else player
        for player in record.players
    )
    return record._replace(players=players)

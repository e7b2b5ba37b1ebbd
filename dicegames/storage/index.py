"""The index of games: a row for each file in the games folder and in the deleted one.

It is a cache of the records. The app notes each of its own changes as it makes them. Anybody else's
(a sync tool's, a file put there by hand) moves a folder's modification time on, and the index is
stale until `refresh` has read what changed. That can be slow, so a worker does it.

Where several files hold one game, one stands for it, and the others are its copies.
"""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from sqlite3 import Connection, DatabaseError
from typing import Literal, NamedTuple

from dicegames import __version__
from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.disk.database import Database
from dicegames.disk.files import sweep
from dicegames.records.identity import identity, trail
from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, path_of, stored_files
from dicegames.storage.listing import Listing, Listings, line_of
from dicegames.storage.summary import Summary, read_summary, summarise

Key = Literal["id", "seed", "daily", "evening", "origin"]
"""The fields of a summary by which games can be found."""
_KEYS: tuple[Key, ...] = ("id", "seed", "daily", "evening", "origin")

_SCHEMA = f"""
    CREATE TABLE IF NOT EXISTS files (
        deleted, name, stamp, modified, time, damaged, unfinished, {", ".join(_KEYS)},
        identity, precedence, copy_of, line, trail, grades,
        PRIMARY KEY (deleted, name)
    );
    {"".join(f"CREATE INDEX IF NOT EXISTS by_{key} ON files ({key});" for key in _KEYS)}
    CREATE INDEX IF NOT EXISTS by_identity ON files (identity);
    CREATE INDEX IF NOT EXISTS to_continue ON files (modified, name)
        WHERE unfinished AND NOT deleted AND copy_of IS NULL;
    CREATE TABLE IF NOT EXISTS folders AS SELECT '0 0' AS stamp
"""
_BATCH = 250
"""The files read between two commits, so that quitting loses little and the window never waits."""

database = Database("games.sqlite", _SCHEMA, f"{__version__} {Summary._fields} {Player._fields}")


class FilePlace(NamedTuple):
    """The folder and the name of a game's file."""

    deleted: bool
    name: str

    @property
    def path(self) -> Path:
        return path_of(self.name, _folder(self.deleted))

    @property
    def key(self) -> tuple[bool, bytes]:
        """Returns the place with its name as bytes, since a file's name need not be text."""
        return self.deleted, os.fsencode(self.name)


# Looking games up. Only `games` and `current_history` read the folders.


def games(progress: Progress) -> Listing:
    """Lists every game once."""

    def work(connection: Connection) -> Listing:
        _refresh(connection, progress)
        return _listing(connection, "NOT deleted", [])

    return database.run(work)


def current_history(progress: Progress = unwatched) -> Listings:
    """Lists the games after a check of the index's own file, as History would miss a lost one."""

    def work(connection: Connection) -> Listings:
        if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DatabaseError("the index is damaged")
        _refresh(connection, progress)
        return _history(connection)

    return database.run(work)


def known_history() -> Listings | None:
    """Lists the games as the index has them, or returns None while it is stale."""
    return database.run(lambda connection: None if _is_stale(connection) else _history(connection))


def find(key: Key, *values: object, deleted: bool = False) -> Listing:
    """Finds the games with one of these values, as in `find("daily", "2026-12-28")`."""
    # The plus keeps SQLite from going through the whole folder by the primary key.
    wanted = f"+deleted = ? AND {key} IN ({', '.join('?' for _ in values)})"
    parameters = deleted, *map(json.dumps, values)
    return database.run(lambda connection: _listing(connection, wanted, parameters))


def last_evenings(count: int) -> list[str]:
    """Lists the last evenings' ids, which begin with the time. The latest comes first."""
    query = (
        "SELECT DISTINCT evening FROM files WHERE evening > ? AND NOT deleted "
        "ORDER BY evening DESC LIMIT ?"
    )
    parameters = json.dumps(""), count
    rows = database.run(lambda connection: connection.execute(query, parameters).fetchall())
    return [json.loads(evening) for (evening,) in rows]


def unfinished() -> list[str]:
    """Lists the unfinished games' names. The most recently played comes last."""
    return _names(
        "SELECT name FROM files WHERE unfinished AND NOT deleted AND copy_of IS NULL "
        "ORDER BY modified, name"
    )


def copies_of(place: FilePlace) -> list[str]:
    """Lists the other files in the same folder that hold this game, or a beginning of it."""
    return _names("SELECT name FROM files WHERE deleted = ? AND copy_of = ?", place.key)


def _names(query: str, parameters: Sequence[object] = ()) -> list[str]:
    rows = database.run(lambda connection: connection.execute(query, parameters).fetchall())
    return [os.fsdecode(name) for (name,) in rows]


def _history(connection: Connection) -> Listings:
    # The plus has SQLite read the rows as they lie, which takes half as long as going by name.
    return Listings(
        _listing(connection, "NOT +deleted", []), _listing(connection, "deleted = 1", [])
    )


def _listing(connection: Connection, wanted: str, parameters: Sequence[object]) -> Listing:
    rows = connection.execute(
        "SELECT deleted, name, damaged, line, "
        "json_valid('[' || replace(CAST(line AS TEXT), char(9), ',') || ']') FROM files "
        f"WHERE {wanted} AND copy_of IS NULL ORDER BY time DESC, modified DESC",
        parameters,
    )
    lines = []
    for deleted, stored_name, damaged, line, is_readable in rows.fetchall():
        if not is_readable:
            raise DatabaseError("a summary is damaged")
        name = os.fsdecode(stored_name)
        # The cause of a file's damage is told afresh, in the language of the day.
        lines.append((name, line_of(summarise(FilePlace(deleted, name).path)) if damaged else line))
    return Listing(lines)


# Grades. A file's are forgotten when it changes.


class Grades(NamedTuple):
    stamp: str
    """This is the stamp of the file that the grades are for."""
    text: bytes | None
    """The text is a version's number, and then JSON."""


def grades(names: Collection[str]) -> dict[str, Grades]:
    query = (
        "SELECT stamp, grades, json_valid(ltrim(CAST(grades AS TEXT), '0123456789')) "
        "FROM files WHERE deleted = ? AND name = ?"
    )

    def of(connection: Connection, name: str) -> Grades:
        row = connection.execute(query, FilePlace(False, name).key).fetchone()
        stamp, text, is_readable = row or ("", None, False)
        return Grades(stamp, text if is_readable else None)

    return database.run(lambda connection: {name: of(connection, name) for name in names})


def keep_grades(name: str, found: Grades) -> None:
    change = "UPDATE files SET grades = ? WHERE stamp = ? AND deleted = ? AND name = ?"
    values = found.text, found.stamp, *FilePlace(False, name).key
    database.run(lambda connection: connection.execute(change, values).close())


# Keeping up with the folders.


def is_stale() -> bool:
    """Says whether a worker should `refresh` the index. One in memory is out of a worker's reach,
    so it is refreshed here, however long that takes."""
    stale = database.run(_is_stale)
    if stale and database.is_in_memory:
        refresh(unwatched)
        return False
    return stale


def refresh(progress: Progress) -> None:
    """Reads every file that has changed."""
    database.run(partial(_refresh, progress=progress))


def catch_up(word: str) -> None:
    """Reads only the changed files that hold this word, for a search that must be right at once."""

    def holds_word(place: FilePlace) -> bool:
        with suppress(OSError):
            return word.encode(errors="replace") in place.path.read_bytes()
        return True

    def work(connection: Connection) -> None:
        if _is_stale(connection):
            _read(connection, list(filter(holds_word, _changed(connection))))

    database.run(work)


@contextmanager
def noting(*places: FilePlace) -> Iterator[None]:
    """Notes a change that the app makes to these files. An index that was stale stays so."""
    before = _folders_stamp()
    yield
    stamps = _folders_stamp(), before

    def work(connection: Connection) -> None:
        _read(connection, places)
        connection.execute("UPDATE folders SET stamp = ? WHERE stamp = ?", stamps)

    database.run(work)


def _is_stale(connection: Connection) -> bool:
    return bool(connection.execute("SELECT stamp FROM folders").fetchone() != (_folders_stamp(),))


def _refresh(connection: Connection, progress: Progress) -> None:
    stamp = _folders_stamp()
    if changed := _changed(connection):
        sweep(games_folder())
        _read(connection, changed, progress)
    connection.execute("UPDATE folders SET stamp = :now WHERE stamp != :now", {"now": stamp})
    connection.commit()


def _changed(connection: Connection) -> list[FilePlace]:
    """Returns the files that are new, different or gone."""
    changed = []
    for deleted in (False, True):
        rows = connection.execute("SELECT name, stamp FROM files WHERE deleted = ?", [deleted])
        known = {(os.fsdecode(name), stamp) for name, stamp in rows.fetchall()}
        present = {
            (entry.name.removesuffix(SUFFIX), _stamp(status))
            for entry, status in stored_files(_folder(deleted))
        }
        changed += [FilePlace(deleted, name) for name in {name for name, _ in known ^ present}]
    return changed


def _read(
    connection: Connection, places: Sequence[FilePlace], progress: Progress = unwatched
) -> None:
    for start in range(0, len(places), _BATCH):
        rows = {}
        for done, place in enumerate(places[start : start + _BATCH], start + 1):
            rows[place] = _row(place)
            progress(done / len(places))
        with connection:
            # A save may have passed these rows by. With the lock held, any further one comes after.
            connection.execute("BEGIN IMMEDIATE")
            _store(connection, {place: row for place, row in rows.items() if _holds(place, row)})


def _holds(place: FilePlace, row: Mapping[str, object] | None) -> bool:
    """Says whether the file is still as it was when this row was made of it."""
    try:
        stamp = _stamp(place.path.stat())
    except OSError:
        return row is None
    return row is not None and row["stamp"] == stamp


def _row(place: FilePlace) -> dict[str, object] | None:
    """Returns the index's row for a file, or None if there is no such file."""
    try:
        status = place.path.stat()
    except OSError:
        return None
    game, record = read_summary(place.path)
    return {
        "deleted": place.deleted,
        "name": os.fsencode(place.name),
        "stamp": _stamp(status),
        "modified": status.st_mtime,
        "time": game.time,
        "damaged": not record,
        "unfinished": bool(record) and not game.winners,
        **{key: json.dumps(getattr(game, key)) for key in _KEYS},
        "identity": record and identity(record),
        "precedence": _precedence(game),
        "line": line_of(game),
        "trail": record and trail(record),
    }


def _precedence(game: Summary) -> str:
    """Ranks copies with the same events, so that no copy hides that there was help."""
    throughout = set(game.helped) - set(game.hinted)
    return str((len(game.helped), len(throughout), not game.cut_short, game.name == game.id))


def _store(connection: Connection, rows: Mapping[FilePlace, Mapping[str, object] | None]) -> None:
    touched: set[tuple[bool, object]] = set()
    for place, row in rows.items():
        same_file = "FROM files WHERE deleted = ? AND name = ?"
        touched.update(connection.execute(f"SELECT deleted, identity {same_file}", place.key))
        connection.execute(f"DELETE {same_file}", place.key)
        if row:
            values = ", ".join(f":{column}" for column in row)
            connection.execute(f"INSERT INTO files ({', '.join(row)}) VALUES ({values})", row)
            touched.add((place.deleted, row["identity"]))
    _mark_copies(connection, touched)


def _mark_copies(connection: Connection, groups: Iterable[tuple[bool, object]]) -> None:
    """Marks the copies.

    In this order, a trail that begins any other comes after one that it begins.
    """
    for group in groups:
        files = connection.execute(
            "SELECT rowid, name, trail FROM files WHERE +deleted = ? AND identity = ? "
            "ORDER BY trail DESC, precedence DESC, length(name), name",
            group,
        )
        standing, longest = None, b""
        for row, name, events in files.fetchall():
            is_copy = standing is not None and longest.startswith(events)
            if not is_copy:
                standing, longest = name, events
            connection.execute(
                "UPDATE files SET copy_of = ? WHERE rowid = ?", (standing if is_copy else None, row)
            )


def _folder(deleted: bool) -> Path:
    return deleted_folder() if deleted else games_folder()


def _stamp(status: os.stat_result) -> str:
    return f"{status.st_mtime_ns} {status.st_size} {status.st_mode}"


def _folders_stamp() -> str:
    def modified(folder: Path) -> int:
        with suppress(OSError):
            return folder.stat().st_mtime_ns
        return 0

    return f"{modified(games_folder())} {modified(deleted_folder())}"

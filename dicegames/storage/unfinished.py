"""A cached list of the unfinished games, so that launch never reads the whole games folder.

The list carries the folder's modification time. If that has moved on without the list (a crash, a
file put there by hand, a cleared cache), the list is stale and History's index makes it again.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from dicegames.disk import cache
from dicegames.storage.folders import games_folder

_NAME, _KEY = "unfinished.bin", "1"
_NO_FOLDER = 0
_STALE = -1


def folder_stamp() -> int:
    try:
        return games_folder().stat().st_mtime_ns
    except OSError:
        return _NO_FOLDER


def names() -> list[str]:
    """The most recently played comes last."""
    return _read()[1]


def is_stale() -> bool:
    return _read()[0] != folder_stamp()


def write(stamp: int, games: list[str]) -> None:
    cache.store(_NAME, _KEY, json.dumps([stamp, games]).encode())


@contextmanager
def noting(name: str, *, listed: bool) -> Iterator[None]:
    """Keeps the list in step with one change to the folder."""
    stamp, games = _read()
    fresh = stamp == folder_stamp()
    yield
    others = [game for game in games if game != name]
    write(folder_stamp() if fresh else _STALE, others + [name] * listed)


def _read() -> tuple[int, list[str]]:
    stored = cache.load(_NAME, _KEY)
    stamp, games = (_NO_FOLDER, []) if stored is None else json.loads(bytes(stored))
    return stamp, games

"""An SQLite file in the cache. What it holds can be made again, so trouble with it is no error.

A file that is damaged, or from another version, is begun afresh. Where the cache cannot be written,
each process has a database of its own, in memory.
"""

import sqlite3
import threading
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from dicegames.disk.files import make_folder
from dicegames.disk.paths import cache_folder

T = TypeVar("T")
_TROUBLE = sqlite3.Error, OSError, UnicodeDecodeError
"""`UnicodeDecodeError` is raised when SQLite's message quotes a damaged schema."""


class Database:
    def __init__(self, name: str, schema: str, version: str) -> None:
        """The schema may be run twice, as two processes may both find the file empty."""
        self._name = name
        self._version = zlib.crc32(f"{version} {schema}".encode()) // 2
        self._schema = f"BEGIN IMMEDIATE; {schema}; PRAGMA user_version = {self._version}; COMMIT"
        self._in_memory: dict[Path, sqlite3.Connection] = {}
        """Each of these databases stands in for a file that cannot be used."""
        self._memory_lock = threading.Lock()

    @property
    def _path(self) -> Path:
        return cache_folder() / self._name

    @property
    def is_in_memory(self) -> bool:
        return self._path in self._in_memory

    def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Runs `work` from any thread, and after trouble again on an empty database."""
        path = self._path
        if path not in self._in_memory:
            with suppress(*_TROUBLE):
                return self._run_on_file(path, work)
            with suppress(*_TROUBLE):
                path.unlink(missing_ok=True)
                return self._run_on_file(path, work)
        with self._memory_lock:
            if path not in self._in_memory:
                self._in_memory[path] = sqlite3.connect(":memory:", check_same_thread=False)
                self._in_memory[path].executescript(self._schema)
            with self._in_memory[path] as connection:
                return work(connection)

    def _run_on_file(self, path: Path, work: Callable[[sqlite3.Connection], T]) -> T:
        """The file is closed between uses, so that the cache can be deleted at any time."""
        make_folder(path.parent)
        if not path.exists():
            path.touch(0o600)
        with closing(sqlite3.connect(path)) as connection, connection:
            connection.execute("PRAGMA synchronous = OFF")
            [version] = connection.execute("PRAGMA user_version").fetchone()
            if not version:
                connection.executescript(self._schema)
            elif version != self._version:
                raise sqlite3.DatabaseError("the file is from another version")
            return work(connection)

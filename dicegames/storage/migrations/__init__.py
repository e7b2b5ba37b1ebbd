"""Brings what earlier releases stored up to date, once. No other code knows what they stored.

Until a mark in the data folder says that this is done, a file is migrated each time that it is
read. So nothing waits for the files to be rewritten, and all opens even if they never can be.
Migrating a file twice changes nothing, so the work may stop at any moment.
"""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from dicegames.core.state import GameState
from dicegames.disk.files import write_atomically
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.records.reader import from_bytes, naming, read_bytes
from dicegames.records.record import Record
from dicegames.storage.folders import deleted_folder, games_folder, stored_files
from dicegames.storage.migrations import first_release, set_aside

Upgrade = Callable[[bytes], bytes]

_MARK = ".migrated-3"
_OWN_FILES = {"settings.json": first_release.settings, "training.jsonl": first_release.training}


def migrated(path: Path, data: bytes) -> bytes:
    """Returns a file's bytes as the migration leaves them.

    It leaves alone any file outside the data folder.
    """
    return data if _is_done() or not (upgrade := _upgrade_for(path)) else upgrade(data)


def stored_bytes(path: Path) -> bytes:
    """Returns a game's migrated bytes. The mark is looked at first, as it may be made meanwhile."""
    upgrade = None if _is_done() else _upgrade_for(path)
    return upgrade(read_bytes(path)) if upgrade else read_bytes(path)


def read_file(path: Path) -> tuple[Record, GameState]:
    """Returns a record from anywhere, and where the game stands after its last event."""
    with naming(path):
        return from_bytes(stored_bytes(path))


class Migration:
    """Looks through the files in a thread, and rewrites through the save queue those that need it.

    That way a rewrite cannot cross with a save, and holds one up for no more than a file.
    """

    def __init__(self, saves: SaveQueue) -> None:
        self._saves = saves
        self._thread = threading.Thread(target=self._work, name="migration", daemon=True)
        self._stopping = threading.Lock()
        self._stopped = False
        self._whole = True

    def start(self) -> None:
        if not self._stopped and not _is_done():
            self._thread.start()

    def wait(self) -> None:
        if self._thread.is_alive():
            self._thread.join()

    def stop(self) -> None:
        """Nothing is queued after this. The next launch goes on with what is left."""
        with self._stopping:
            self._stopped = True

    def _work(self) -> None:
        home = data_folder()
        files: list[tuple[Path, Upgrade]] = [(home / n, up) for n, up in _OWN_FILES.items()]
        for folder in (games_folder(), deleted_folder()):
            if os.path.isdir(folder) and not os.access(folder, os.R_OK | os.X_OK):
                self._whole = False
            files += [(Path(entry.path), set_aside.upgraded) for entry, _ in stored_files(folder)]
        for path, upgrade in files:
            if self._stopped:
                return
            try:
                if upgrade(data := _on_disk(path)) != data:
                    self._rewrite(path, upgrade)
            except OSError:
                self._whole = False
        if self._whole and not self._stopped:
            with suppress(OSError):
                first_release.clear_cache()
                write_atomically(home / _MARK, durable=False)

    def _rewrite(self, path: Path, upgrade: Upgrade) -> None:
        written = threading.Event()

        def write() -> None:
            # A failure is no loss, so the player is not asked to wait for it.
            with suppress(OSError):
                if (new := upgrade(old := _on_disk(path))) != old:
                    replace_keeping_time(path, new)
                written.set()

        with self._stopping:
            if not self._stopped:
                self._saves.put((Migration, path), write)
        self._saves.wait()
        self._whole &= written.is_set()


def _is_done() -> bool:
    return os.path.exists(data_folder() / _MARK)


def _upgrade_for(path: Path) -> Upgrade | None:
    if path.parent == data_folder():
        return _OWN_FILES.get(path.name)
    folders = games_folder(), deleted_folder()
    if path.parent in folders:
        return set_aside.upgraded
    # A command may be given any way to the file, and a link too.
    with suppress(OSError, RuntimeError):
        for folder in filter(os.path.isdir, folders):
            if folder.samefile(path.parent) or folder.samefile(path.resolve().parent):
                return set_aside.upgraded
    return None


def _on_disk(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return b""


def replace_keeping_time(path: Path, data: bytes) -> None:
    """Replaces a file but keeps its time, which says which game was played last."""
    before = path.stat() if path.exists() else None
    write_atomically(path, data)
    if before:
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

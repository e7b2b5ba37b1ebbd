"""Safe writes: of our own files, which are private, and of those that a player exports."""

import os
import stat
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import BinaryIO

if sys.platform == "darwin":
    import fcntl

_TRIES = 10
_PAUSE = 0.02
_ABANDONED_AFTER = 3600
_OTHERS = stat.S_IRWXG | stat.S_IRWXO


def make_folder(folder: Path) -> None:
    """Makes the folder, and any that are missing above it, for this account alone."""
    if not folder.is_dir():
        if not folder.parent.exists() and folder.parent != folder:
            make_folder(folder.parent)
        folder.mkdir(stat.S_IRWXU, exist_ok=True)


def make_private(folder: Path) -> None:
    """Shuts other accounts out of a folder, unless it is meant for all, as `/tmp` is."""
    with suppress(OSError):
        mode = folder.stat().st_mode
        if sys.platform != "win32" and mode & _OTHERS and not mode & stat.S_ISVTX:
            folder.chmod(stat.S_IMODE(mode) & ~_OTHERS)


def write_atomically(path: Path, *parts: bytes | memoryview, durable: bool = True) -> None:
    """Whenever this is stopped, the file holds all of its old bytes or all of the new.

    A durable write reaches the disk before it takes the name, so that holds in a power cut too.
    """
    make_folder(path.parent)
    with _draft(path, parts, mode=0o600, durable=durable) as draft:
        move(draft, path)


def export(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Writes a file of the player's own. A new one gets their usual permissions.

    An old one is written in place, which on every system keeps its owner, permissions and links.
    The draft has shown by then that there is room.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    replacing = path.exists()
    with _draft(path, [data], mode=0o600 if replacing else 0o666, durable=durable) as draft:
        if not replacing:
            move(draft, path)
            return
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        if durable:
            sync(file)


def sync(file: BinaryIO) -> None:
    """Returns when what was written is on the disk itself."""
    file.flush()
    if sys.platform == "darwin":
        # On macOS `fsync` stops at the drive's cache. Some network disks offer nothing more.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())


@contextmanager
def _draft(
    path: Path, parts: Iterable[bytes | memoryview], *, mode: int, durable: bool
) -> Iterator[Path]:
    """Yields a hidden file beside the path, and removes it afterwards."""
    draft = path.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.writelines(parts)
            if durable:
                sync(file)
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def move(source: Path, target: Path) -> None:
    """Replaces the target. On Windows a virus scanner may hold either file for a moment."""
    for _ in range(_TRIES):
        try:
            os.replace(source, target)
            return
        except PermissionError:
            time.sleep(_PAUSE)
    os.replace(source, target)


def sweep(folder: Path) -> None:
    """Removes the drafts that killed writers left long ago."""
    with suppress(OSError):
        for name in os.listdir(folder):
            if name.startswith(".") and name.endswith(".tmp"):
                draft = folder / name
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                    draft.unlink()

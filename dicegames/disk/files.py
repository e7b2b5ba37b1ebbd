"""Atomic writes, and a lock that a crash cannot leave behind."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

_TRIES = 10
_PAUSE = 0.02
_LOCK_TRIES = 250
"""Five seconds: the other copy may be in a sync to a slow disk."""
_ABANDONED_AFTER = 3600


def write_atomically(path: Path, *parts: bytes | memoryview, durable: bool = True) -> None:
    """Whenever this is stopped, the file holds all of its old bytes or all of the new.

    A durable write reaches the disk before it takes the name, so that holds in a power cut too.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(parts)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        move(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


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


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other copies of the app out for a moment. The system frees it if this one dies.

    Where no lock can be had (a read-only folder, a frozen copy), the work goes ahead without.
    """
    with ExitStack() as stack:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            file = stack.enter_context((folder / ".lock").open("ab"))
            for _ in range(_LOCK_TRIES):
                try:
                    _lock(file.fileno())
                    break
                except (BlockingIOError, PermissionError):
                    time.sleep(_PAUSE)
        yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

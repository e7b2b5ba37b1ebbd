"""One window for a data folder. A later launch hands its wishes to the first, and ends.

The first holds a lock, which the system frees if it dies. A later one leaves a file in a folder
that the first watches, and waits until that is taken. Both are in the data folder, so they are as
private as the games, and no socket is opened.
"""

import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from dicegames.disk.files import make_folder, write_atomically
from dicegames.disk.paths import data_folder

if sys.platform == "win32":
    import ctypes
    import msvcrt
else:
    import fcntl

PATIENCE = 20
"""A launch waits this many seconds, as the first copy may be starting from a slow disk."""
ACTIVATION = "XDG_ACTIVATION_TOKEN"
"""The variable in which Wayland gives a launch the right to bring a window forward."""

_PAUSE = 0.02
_ANY_PROCESS = -1


class Launch(NamedTuple):
    """What a launch asks of the window. Every field is handed over."""

    file: str = ""
    """The path is absolute, as the first copy has another working folder."""
    activation: str = ""


def launches_folder() -> Path:
    return data_folder() / "launches"


@contextmanager
def being_first(launch: Launch | None) -> Iterator[bool]:
    """Yields True if this copy is to open the window, or False if another took the launch.

    Raises `OSError` if there is another that does not take it, or if there is none to hand over.
    In a folder that cannot be written there is no lock, and no game that two copies could spoil.
    """
    with ExitStack() as stack:
        try:
            make_folder(data_folder())
            lock = stack.enter_context((data_folder() / "window.lock").open("ab")).fileno()
        except OSError:
            lock = None
        yield lock is None or _try_lock(lock) or not _hand_over(launch, lock)


def take_launches() -> list[Launch]:
    """Takes the waiting launches, and drops any whose sender has given up or was killed."""
    launches = []
    for path in sorted(launches_folder().glob("[0-9]*.json")):
        with suppress(OSError, ValueError, TypeError):
            data, age = path.read_bytes(), time.time() - path.stat().st_mtime
            path.unlink()
            if age < PATIENCE:
                launches.append(Launch(**json.loads(data)))
    return launches


def _hand_over(launch: Launch | None, lock: int) -> bool:
    """Returns False if the first copy quit without taking it: then this one has the lock."""
    if launch is None:
        raise BlockingIOError
    if sys.platform == "win32":
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    # The time keeps the order. It is no name by itself, as Windows' clock moves in steps of 16 ms.
    path = launches_folder() / f"{time.time_ns()}-{os.urandom(8).hex()}.json"
    write_atomically(path, json.dumps(launch._asdict()).encode(), durable=False)
    deadline = time.monotonic() + PATIENCE
    try:
        while path.exists():
            if _try_lock(lock):
                # The first copy may have taken the launch just before it quit.
                return not path.exists()
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(_PAUSE)
        return True
    finally:
        path.unlink(missing_ok=True)


def _try_lock(descriptor: int) -> bool:
    """Returns False only if another copy has the lock.

    A disk that knows no locks must not keep the app shut.
    """
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return not isinstance(error, (BlockingIOError, PermissionError))
    return True

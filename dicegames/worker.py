"""The worker process: runs the window's jobs, one at a time, until its input closes.

Both ways, a message is a four-byte length and a pickle. Only the window that started the worker
can write to it. Each job comes with the language for its messages.
"""

import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from dicegames import text

if sys.platform == "win32":
    from ctypes import c_void_p, windll

PROGRESS, DONE, FAILED = range(3)
_LENGTH = 4
_BELOW_NORMAL_PRIORITY = 0x4000


class Worker(Enum):
    """Work that must not wait for other work has a process of its own."""

    POINTS = auto()
    """Needs at most the quick table."""
    CHANCES = auto()
    """Needs the slow table too."""
    GAMES = auto()
    """Reads the games folder."""
    GRADES = auto()
    """Reviews all of it."""


class Job(NamedTuple):
    worker: Worker
    function: Callable[..., Any]
    """From `jobs`. It is called with a progress callback, then the arguments."""
    arguments: tuple[object, ...] = ()


def command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--worker"]
    # The package's own parent goes first on the path, and the working directory stays off it.
    root = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    start = (
        "import sys; sys.path.insert(0, sys.argv[1]); from dicegames.worker import serve; serve()"
    )
    return [sys.executable, "-P", "-c", start, root]


def packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(_LENGTH) + body


def unpack(received: bytearray) -> Any:
    """Takes the first message off the buffer, or gives None if it is not all there yet."""
    end = _LENGTH + int.from_bytes(received[:_LENGTH])
    if len(received) < end:
        return None
    message = pickle.loads(received[_LENGTH:end])
    del received[:end]
    return message


def serve() -> None:
    if sys.platform == "win32":
        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
    # Descriptors, as a windowed build may have no sys.stdin or sys.stdout.
    with suppress(OSError, KeyboardInterrupt), open(0, "rb") as inbox, open(1, "wb") as outbox:
        shown = -1

        def send(kind: int, value: object) -> None:
            outbox.write(packed((kind, value)))
            outbox.flush()

        def progress(done: float) -> None:
            nonlocal shown
            if int(done * 100) != shown:
                shown = int(done * 100)
                send(PROGRESS, done)

        while length := inbox.read(_LENGTH):
            try:
                language, job = pickle.loads(inbox.read(int.from_bytes(length)))
                text.use(language)
                result = job.function(progress, *job.arguments)
            except Exception:
                send(FAILED, traceback.format_exc())
            else:
                send(DONE, result)

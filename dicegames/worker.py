"""The worker process: runs the window's jobs, one at a time, until its input closes.

Both ways, a message is a four-byte length and a pickle. Only the window that started the worker
can write to it.
"""

import gc
import os
import pickle
import sys
import traceback
from contextlib import suppress
from importlib import import_module
from typing import Any

PROGRESS, DONE, FAILED = range(3)
_LENGTH = 4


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
    if hasattr(os, "nice"):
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

        # Jobs make much plain data and few cycles, so collections may be rare.
        gc.set_threshold(500_000)
        import_module("dicegames.jobs")
        while length := inbox.read(_LENGTH):
            job, arguments = pickle.loads(inbox.read(int.from_bytes(length)))
            try:
                result = job(progress, *arguments)
            except Exception:
                send(FAILED, traceback.format_exc())
            else:
                send(DONE, result)

"""How a job travels between the window and a worker process.

Both ways, a message is a four-byte length and a pickle. Only the window that started the worker
can write to it. Each job comes with the language for its messages.
"""

import pickle
import sys
from pathlib import Path
from typing import Any

PROGRESS, DONE, FAILED = range(3)
LENGTH = 4


def command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, "--worker"]
    # The package's own parent goes first on the path, and the working directory stays off it.
    root = str(Path(__file__).absolute().parents[2])
    start = (
        "import sys; sys.path.insert(0, sys.argv[1]); "
        "from dicegames.workers.process import serve; serve()"
    )
    return [sys.executable, "-P", "-c", start, root]


def packed(message: object) -> bytes:
    body = pickle.dumps(message)
    return len(body).to_bytes(LENGTH) + body


def unpack(received: bytearray) -> Any:
    """Takes the first message off the buffer, or gives None if it is not all there yet."""
    end = LENGTH + int.from_bytes(received[:LENGTH])
    if len(received) < end:
        return None
    message = pickle.loads(received[LENGTH:end])
    del received[:end]
    return message

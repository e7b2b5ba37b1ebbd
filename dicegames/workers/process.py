"""The worker process: runs the window's jobs, one at a time, until its input closes."""

import os
import pickle
import sys
import traceback
from contextlib import suppress

from dicegames.i18n import text
from dicegames.workers.protocol import DONE, FAILED, LENGTH, PROGRESS, packed

if sys.platform == "win32":
    from ctypes import c_void_p, windll

_BELOW_NORMAL_PRIORITY = 0x4000


def serve() -> None:
    if sys.platform == "win32":
        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(5)
    # Descriptors are used, as a windowed build may have no sys.stdin or sys.stdout.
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

        while length := inbox.read(LENGTH):
            try:
                language, job = pickle.loads(inbox.read(int.from_bytes(length)))
                text.use(language)
                result = job.run(progress)
            except Exception:
                send(FAILED, traceback.format_exc())
            else:
                send(DONE, result)

"""The real app, or a bare window, with a 1 ms timer on its UI thread.

python -m tests.benchmarks.watched bare|app|slow-disk [ARGUMENTS]

From the first frame on, it prints "stall", the time, and the length of each long gap between ticks,
and "cpu" for what the thread used of it. "shown" is the time from a change to its finished picture.
"""

import os
import sys
import time

from dicegames.ui import binding

DISK_DELAY = 0.2
LATE = 0.004


def watch(parent):
    last = time.monotonic(), time.thread_time()

    def tick():
        nonlocal last
        before, last = last, (time.monotonic(), time.thread_time())
        if last[0] - before[0] > LATE:
            print("stall", last[0], last[0] - before[0])
            print("cpu", last[0], last[1] - before[1], flush=True)

    from PySide6.QtCore import QTimer

    # Qt makes a timer this short a precise one.
    QTimer(parent, timeout=tick).start(1)


def bare():
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    watch(app)
    app.exec()


def slowly(replace):
    return lambda *paths: (time.sleep(DISK_DELAY), replace(*paths))


def time_pictures(window):
    from PySide6.QtCore import QTimer

    unshown, save = [], window.desk.save

    def painted():
        while unshown:
            print("shown", now := time.monotonic(), now - unshown.pop(), flush=True)

    window.desk.save = lambda *game: (unshown.append(time.monotonic()), save(*game))
    window.stage.painted.connect(lambda: unshown and QTimer.singleShot(0, painted))


def real():
    from dicegames.cli import main
    from dicegames.ui.window import Window

    first_frame = Window._first_frame
    Window._first_frame = lambda window: [
        step(window) for step in (watch, time_pictures, first_frame)
    ]
    main(sys.argv[2:])


binding.load()
if sys.argv[1] == "slow-disk":
    os.replace = slowly(os.replace)
bare() if sys.argv[1] == "bare" else real()

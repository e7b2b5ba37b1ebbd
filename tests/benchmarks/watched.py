"""The real app, which prints how long each key waited for its picture and for the disk.

python -m tests.benchmarks.watched app|slow-disk [ARGUMENTS]

Each line is "shown" or "saved", the time, and the seconds since the X server stamped the key. So a
key that had to queue behind other work counts all of its wait.
"""

import os
import sys
import time

from PySide6.QtCore import QEvent, QObject, Qt, QTimer

from dicegames.cli import main
from dicegames.ui.shell import app

DISK_DELAY = 0.2


def since(stamp):
    """X counts milliseconds on the same clock, in 32 bits."""
    return (time.monotonic() * 1000 - stamp) % 2**32 / 1000


class Watch(QObject):
    def __init__(self, window):
        super().__init__(window)
        self.saves, self.unsaved = window.services.saves, []
        window.services.save_watch.tried.connect(self.saved)

    def eventFilter(self, watched, event):
        # Every press is first offered as a shortcut, and Space works a button on its release.
        released = event.type() == QEvent.Type.KeyRelease and event.key() == Qt.Key.Key_Space
        if released or event.type() == QEvent.Type.ShortcutOverride:
            stamp = event.timestamp()
            # Twice round the loop: the first pass lays out, and the second has painted.
            QTimer.singleShot(0, lambda: QTimer.singleShot(0, lambda: self.shown(stamp)))
        return False

    def shown(self, stamp):
        print("shown", time.monotonic(), since(stamp), flush=True)
        if self.saves.waiting():
            self.unsaved.append(stamp)

    def saved(self):
        while self.unsaved:
            print("saved", time.monotonic(), since(self.unsaved.pop()), flush=True)


class Watched(app.Window):
    def show(self):
        super().show()
        self.windowHandle().installEventFilter(Watch(self))


if sys.argv[1] == "slow-disk":
    sync = os.fsync
    os.fsync = lambda file: (time.sleep(DISK_DELAY), sync(file))
app.Window = Watched
main(sys.argv[2:])

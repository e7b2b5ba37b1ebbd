"""Shows the window for each launch of the app: the first, and those that are handed to it."""

import os
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Qt, QTimer

from dicegames.disk.files import make_folder
from dicegames.disk.one_copy import ACTIVATION, Launch, launches_folder, take_launches
from dicegames.ui.shell.window import Window


class Launches(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window = window
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._take)
        QTimer.singleShot(0, self, self._take)

    def answer(self, launch: Launch) -> None:
        self._window.open_file(Path(launch.file) if launch.file else None)
        self._window.show()

    def _take(self) -> None:
        """Answers the waiting launches. A closed window leaves them, so the next opens one of its
        own."""
        if not self._window.isVisible():
            return
        # The watch ends if somebody deletes the folder.
        with suppress(OSError):
            make_folder(launches_folder())
            if not self._watcher.directories():
                self._watcher.addPath(str(launches_folder()))
        for launch in take_launches():
            self.answer(launch)
            self._come_forward(launch.activation)

    def _come_forward(self, activation: str) -> None:
        if activation:
            os.environ[ACTIVATION] = activation
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()

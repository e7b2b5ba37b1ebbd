"""What a screen reader is told."""

import re
import shutil
import sys

from PySide6 import QtGui, QtWidgets
from PySide6.QtCore import QProcess, QTimer
from PySide6.QtWidgets import QWidget

from dicegames.ui.programs import use_system_libraries

_ORCA_HEARS_ANNOUNCEMENTS = 46
"""Orca hears announcements from this version on, and 43 does not. A version in between may say a
thing twice, which is better than never."""


def announce(source: QWidget, text: str) -> None:
    if not text or not source.isVisible():
        return
    window = source.window()
    QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(window, text))
    if sys.platform == "linux" and QtGui.QAccessible.isActive():
        (window.findChild(_OldOrca) or _OldOrca(window)).say(text)


class _OldOrca(QProcess):
    """An old Orca ignores announcements, but reads out a new description of what has the focus.

    A new one would say both, so this first asks the installed Orca for its version.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window, self._old = window, False
        self._waiting: list[str] = []
        if orca := shutil.which("orca"):
            self.finished.connect(self._read_version)
            use_system_libraries(self)
            self.start(orca, ["--version"])

    def say(self, text: str) -> None:
        self._waiting.append(text)
        # After any change of focus, which would cut the words short.
        QTimer.singleShot(0, self, self._describe)

    def _read_version(self) -> None:
        version = re.search(rb"\d+", self.readAllStandardOutput().data())
        self._old = bool(version and int(version[0]) < _ORCA_HEARS_ANNOUNCEMENTS)
        self._describe()

    def _describe(self) -> None:
        if self.state() != QProcess.ProcessState.NotRunning:
            return
        text, self._waiting = " ".join(self._waiting).replace("\n", " "), []
        focused = self._window.focusWidget()
        if not (self._old and text):
            return
        # Each is put back at once, or it would be read again whenever the focus arrives there.
        in_cell = isinstance(focused, QtWidgets.QAbstractItemView) and focused.selectedIndexes()
        if not focused or in_cell:
            # For Orca a cell has the focus. It hears the window's name too, but then its title.
            self._window.setAccessibleName(text)
            self._window.setAccessibleName("")
        else:
            own = focused.accessibleDescription()
            focused.setAccessibleDescription(text)
            focused.setAccessibleDescription(own)

"""Catches the repeats of a held-down key that Qt fails to mark as repeats.

X11 sends each repeat as a release and a press with one timestamp, and Qt sees that only if both
are already waiting when it looks. On a busy machine they may not be.
"""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

_MAY_REPEAT = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


class RepeatFilter(QObject):
    _released = 0, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        stamp = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stamp
            return False
        typing = isinstance(QApplication.focusWidget(), QLineEdit)
        return stamp == self._released and not typing and event.key() not in _MAY_REPEAT

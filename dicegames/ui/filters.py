"""Event filters. They wait for the first frame, as they load all of Qt's event classes."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFileOpenEvent, QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

_MAY_REPEAT = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Left, Qt.Key.Key_Right)


class RepeatFilter(QObject):
    """Catches the repeats of a held-down key that Qt fails to mark as repeats.

    X11 sends each repeat as a release and a press with one timestamp, and Qt sees that only if both
    are already waiting when it looks. On a busy machine they may not be.
    """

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


class SystemChanges(QObject):
    """Tells the window when the system's font or palette changes."""

    def __init__(
        self, parent: QObject, font: Callable[[], None], palette: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._handlers = {QEvent.Type.FontChange: font, QEvent.Type.PaletteChange: palette}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if handler := self._handlers.get(event.type()):
            handler()
        return False


class OpenRequests(QObject):
    """On macOS, a record dropped on the app arrives as an event, not as an argument."""

    def __init__(self, parent: QObject, then: Callable[[Path], object]) -> None:
        super().__init__(parent)
        self._then = then

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._then(Path(event.file()))
            return True
        return False

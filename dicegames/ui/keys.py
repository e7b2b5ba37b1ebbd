"""Reads keys the same way on every keyboard layout."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit

Key = Qt.Key
ENTER = (Key.Key_Return, Key.Key_Enter)
ARROWS = (Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right)

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,"}
_PC = {first + n: key for first, row in _ROWS.items() for n, key in enumerate(row)}
_MAC_ORDER = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  , NM"
PLACES = {
    "win32": _PC,
    "linux": {code + 8: key for code, key in _PC.items()},
    "darwin": {code: key for code, key in enumerate(_MAC_ORDER) if key != " "},
}
"""This is what a US keyboard has in each place: by scan code, or on macOS by virtual key."""
_LAST_LATIN = 0x24F


def key_of(event: QKeyEvent, system: str = sys.platform) -> int:
    """Returns a Latin letter or a digit as it is labelled, and any other key by its place. So the
    number row works where digits need Shift, and letters work in other alphabets."""
    key = event.key()
    code = event.nativeVirtualKey() if system == "darwin" else event.nativeScanCode()
    place = PLACES.get(system, PLACES["linux"]).get(code) if key < Key.Key_Escape else None
    if place is None or (key < 128 and chr(key).isalnum()):
        return key
    return ord(place) if place.isdigit() or key > _LAST_LATIN else key


def digit_of(key: int) -> int | None:
    return key - Key.Key_0 if Key.Key_0 <= key <= Key.Key_9 else None


class RepeatFilter(QObject):
    """Catches the repeats of a held-down key that Qt fails to mark as repeats.

    X11 sends each repeat as a release and a press with one timestamp, and Qt sees that only if both
    are already waiting when it looks. On a busy machine they may not be.
    """

    _released = 0, 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not event.nativeScanCode():
            return False
        if not event.timestamp():  # A screen reader has had the key first, and this is Qt's copy.
            return False
        stamp = event.nativeScanCode(), event.timestamp()
        if event.type() == QEvent.Type.KeyRelease:
            self._released = stamp
            return False
        typing = isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox)
        return stamp == self._released and not typing and event.key() not in ARROWS

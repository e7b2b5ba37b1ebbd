"""Tells when the date changes."""

from datetime import date

from PySide6.QtCore import QObject, QTime, QTimer, Signal

_LONGEST_WAIT = 20_000
"""The date is checked at least once in so many milliseconds. A timer stands still while the
computer sleeps, and the clock can be set."""


class DayWatch(QObject):
    turned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = date.today()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.check)
        self.check()

    def check(self) -> None:
        to_midnight = QTime.currentTime().msecsTo(QTime(23, 59, 59, 999))
        self._timer.start(min(to_midnight + 100, _LONGEST_WAIT))
        if self._day != date.today():
            self._day = date.today()
            self.turned.emit()

"""Storage as the player sees it: whether a save waits, and what is wrong with a file."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicegames.disk.save_queue import SaveQueue

_GRACE = 250
"""A save is overdue after so many milliseconds. A shorter wait would make the mark flicker."""


class Notices(QObject):
    """Holds what storage has told, from any thread and even before there is a window."""

    told = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._unread: list[Callable[[], str]] = []

    def tell(self, words: Callable[[], str]) -> None:
        self._unread.append(words)
        self.told.emit()

    def take(self) -> list[str]:
        """Each notice is given once."""
        return [self._unread.pop(0)() for _ in range(len(self._unread))]


class SaveWatch(QObject):
    tried = Signal()
    """The thread has been through the queue."""
    overdue = Signal(bool)
    failure_changed = Signal(str)
    """The signal carries the cause once for a run of failures, and "" when saving works again."""
    _queued = Signal()
    _returned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.queue = SaveQueue(self._queued.emit, self._returned.emit)
        self._failing = False
        self._grace = QTimer(self, singleShot=True, interval=_GRACE)
        self._grace.timeout.connect(lambda: self.overdue.emit(bool(self.queue.waiting())))
        self._queued.connect(self._watch)
        self._returned.connect(self._check, Qt.ConnectionType.QueuedConnection)

    def _watch(self) -> None:
        if not self._grace.isActive():
            self._grace.start()

    def _check(self) -> None:
        failure = self.queue.failure
        if failure or not self.queue.waiting():
            self._grace.stop()
            self.overdue.emit(bool(failure))
        if bool(failure) != self._failing:
            self._failing = bool(failure)
            self.failure_changed.emit(failure)
        self.tried.emit()

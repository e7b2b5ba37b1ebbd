"""Works off the backlog of writes in a thread, so that the UI thread never waits for a disk."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from dicegames.disk.backlog import Backlog
from dicegames.text import tr

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

PATIENCE = 2000
"""Milliseconds. A disk that keeps the player waiting longer counts as failing."""
_RETRY_EVERY = 5000


class Keeper(QObject):
    released = Signal()
    """`holding` has ended."""
    failed = Signal(str)
    """Once for a run of failures, with the cause."""
    recovered = Signal()
    _returned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.backlog = Backlog()
        self._thread: ThreadPoolExecutor | None = None
        self._newest: Future[OSError | None] | None = None
        self._failing = False
        self._after: list[tuple[QObject, Callable[[], object]]] = []
        self._patience, self._retry = QTimer(self), QTimer(self)
        self._patience.timeout.connect(lambda: self._end(tr("the disk is not keeping up")))
        self._retry.timeout.connect(self.catch_up)
        self._returned.connect(self._collect)

    @property
    def holding(self) -> bool:
        """Whether a kill would lose the newest change, so that nobody may see or hear it yet.

        While saving fails, they have been told so, and nothing is held back.
        """
        return self._newest is not None and not self._failing

    def catch_up(self) -> None:
        if self._thread is None:
            from concurrent.futures import ThreadPoolExecutor

            self._thread = ThreadPoolExecutor(1, "keeper")
        if not self.holding and not self._failing:
            self._patience.start(PATIENCE)
        self._newest = self._thread.submit(self.backlog.catch_up)
        # The signal comes from the thread, so it is queued and never cuts into the caller.
        self._thread.submit(self._returned.emit)

    def when_stored(self, owner: QObject, then: Callable[[], object]) -> None:
        """Calls at once, or when `holding` ends. A deleted owner gets no call."""
        if self.holding:
            self._after.append((owner, then))
        else:
            then()

    def wait(self) -> None:
        """Blocks until what is held back is on disk, or patience has run out."""
        if self._newest and self.holding:
            with suppress(TimeoutError):
                self._newest.exception(max(0, self._patience.remainingTime()) / 1000)

    def finish(self) -> None:
        """Blocks until every write has been tried, and ends the thread."""
        if thread := self._thread:
            self._thread = None
            thread.shutdown()
            self._collect()

    def shut(self) -> None:
        self._after = []
        self.catch_up()
        self.finish()
        self._retry.stop()

    def _collect(self) -> None:
        if (newest := self._newest) and newest.done():
            self._newest, error = None, None
            try:
                error = newest.result()
            finally:
                self._end(None if error is None else error.strerror or str(error))

    def _end(self, cause: str | None) -> None:
        was_failing, self._failing = self._failing, cause is not None
        self._patience.stop()
        if self._failing and not was_failing:
            self._retry.start(_RETRY_EVERY)
            self.failed.emit(cause)
        elif was_failing and not self._failing:
            self._retry.stop()
            self.recovered.emit()
        self.released.emit()
        after, self._after = self._after, []
        for owner, then in after:
            if isValid(owner):
                self.when_stored(owner, then)

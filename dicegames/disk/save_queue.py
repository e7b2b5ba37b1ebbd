"""The one queue of writes, and the one thread that works it off."""

import logging
import threading
from collections.abc import Callable, Hashable

Write = Callable[[], object]

_RETRY_SECONDS = 5
_log = logging.getLogger(__name__)


class SaveQueue:
    """A write waits here until it has succeeded. One that fails never holds up the others.

    `queued` is called by `put`. `tried` is called from the thread, each time that it has been
    through the waiting writes.
    """

    def __init__(
        self,
        queued: Callable[[], object] = lambda: None,
        tried: Callable[[], object] = lambda: None,
    ) -> None:
        self._queued, self._tried = queued, tried
        self._writes: dict[Hashable, Write] = {}
        self._failures: dict[Hashable, str] = {}
        self._due = self._working = self._closed = False
        self._change = threading.Condition()
        # The thread is a daemon, so that a disk that never answers cannot hold up quitting.
        threading.Thread(target=self._work, name="save queue", daemon=True).start()

    def put(self, key: Hashable, write: Write) -> None:
        """Takes the place of any write that waits under this key."""
        with self._change:
            self._writes[key] = write
        self.retry()
        self._queued()

    def retry(self) -> None:
        with self._change:
            self._due = True
            self._change.notify_all()

    def waiting(self) -> dict[Hashable, Write]:
        """Returns the writes that wait, oldest first."""
        with self._change:
            return dict(self._writes)

    @property
    def failure(self) -> str:
        """Returns why a waiting write has failed; empty if none has."""
        with self._change:
            return next(iter(self._failures.values()), "")

    def wait(self, seconds: float | None = None) -> bool:
        """Blocks until every write has been tried, and says whether all are on disk."""
        with self._change:
            self._change.wait_for(lambda: self._closed or not (self._due or self._working), seconds)
            return not self._writes

    def close(self) -> None:
        """Ends the thread, and gives up whatever still waits."""
        with self._change:
            self._closed = True
            self._change.notify_all()

    def _work(self) -> None:
        while keys := self._next_round():
            for key in keys:
                self._try(key)
            with self._change:
                if not self._closed:
                    self._tried()

    def _next_round(self) -> list[Hashable]:
        with self._change:
            while True:
                self._working = False
                self._change.notify_all()
                patience = _RETRY_SECONDS if self._writes else None
                self._change.wait_for(lambda: self._due or self._closed, patience)
                self._due = False
                if self._closed:
                    return []
                if self._writes:
                    self._working = True
                    return list(self._writes)

    def _try(self, key: Hashable) -> None:
        write, failure = self.waiting()[key], ""
        try:
            write()
        except OSError as error:
            failure = error.strerror or _in_words(error)
        except Exception as error:
            failure = _in_words(error)
            if key not in self._failures:
                _log.warning("A write failed", exc_info=error)
        with self._change:
            if failure:
                self._failures[key] = failure
                return
            self._failures.pop(key, None)
            if self._writes[key] is write:
                del self._writes[key]


def _in_words(error: Exception) -> str:
    """Returns the cause for a notice. It is never empty, as that would mean success."""
    return str(error) or type(error).__name__

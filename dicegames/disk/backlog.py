"""Writes that are not on disk yet. One thread may add to them while another catches up."""

from _thread import allocate_lock
from collections.abc import Callable, Hashable

Write = Callable[[], object]


class Backlog:
    def __init__(self) -> None:
        self._writes: dict[Hashable, Write] = {}
        self._lock = allocate_lock()

    def put(self, key: Hashable, write: Write) -> None:
        """Replaces any write that waits under this key, and goes last."""
        with self._lock:
            self._writes.pop(key, None)
            self._writes[key] = write

    def waiting(self) -> dict[Hashable, Write]:
        """Oldest first. A write stays here until it has succeeded."""
        with self._lock:
            return dict(self._writes)

    def catch_up(self) -> OSError | None:
        """Tries each write once, and gives the cause if any has to wait on."""
        failure = None
        for key, write in self.waiting().items():
            try:
                write()
            except OSError as error:
                failure = error
                continue
            with self._lock:
                if self._writes[key] is write:
                    del self._writes[key]
        return failure

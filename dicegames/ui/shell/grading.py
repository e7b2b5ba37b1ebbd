"""Has each game graded when it ends, so that a person's page has nothing left to wait for."""

from PySide6.QtCore import QObject

from dicegames.disk import cache
from dicegames.learning.grades import grade_if_cheap
from dicegames.storage.games import Library
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker


class Grading(QObject):
    def __init__(self, parent: QObject, library: Library, workers: Workers) -> None:
        super().__init__(parent)
        self._library, self._workers = library, workers
        self._seen: set[str] = set()

    def catch_up(self) -> None:
        """Grades the games that have ended. Somebody who has never used the coach gets no
        worker."""
        ended = self._library.ended()
        new, self._seen = tuple(ended - self._seen), ended
        if new and cache.has_table():
            job = Job(Worker.GRADES, grade_if_cheap, new)
            self._workers.run(self, job, done=lambda _: None, failed=lambda: None)

"""Everything that outlives a page. The window hands each page the part that it uses."""

import time
from collections.abc import Callable
from datetime import date

from PySide6.QtCore import QObject, QTime, QTimer, Signal

from dicegames.disk import cache
from dicegames.friends.folder import FriendsFolder
from dicegames.learning.grades import grade_if_cheap
from dicegames.lobby.lobby import Lobby
from dicegames.storage.games import Library
from dicegames.storage.migrations import Migration
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.context import Context
from dicegames.ui.locale import follow_language
from dicegames.ui.phones import Phones
from dicegames.ui.saving import Notices, SaveWatch
from dicegames.ui.sound import Speaker
from dicegames.ui.workers import Workers
from dicegames.workers.job import Job, Worker

_LONGEST_WAIT = 20_000
"""The date is checked at least once in so many milliseconds. A timer stands still while the
computer sleeps, and the clock can be set."""


class Services(QObject):
    def __init__(
        self,
        seed: int | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        super().__init__()
        self.save_watch = SaveWatch(self)
        self.saves = self.save_watch.queue
        self.notices = Notices(self)
        self.settings = SettingsStore(self.saves, self.notices.tell)
        follow_language(self.settings.current.language)
        context = Context(self.settings, PeopleFile(self.saves.put, self.notices.tell), clock)
        friends = FriendsFolder(self.saves, self.notices.tell)
        self.games = Lobby(Library(self.saves), friends, context, seed)
        self.days = DayWatch(self)
        self.workers = Workers(self)
        self.save_watch.tried.connect(_Grading(self, self.games.library, self.workers).catch_up)
        self.phones = Phones(self, self.workers)
        for listeners in (self.settings.listeners, context.people.listeners):
            listeners.append(self.phones.refresh)
        self.speaker = Speaker(self, self.settings)
        self.migration = Migration(self.saves)
        # The migration starts once the window is built, so that the two do not compete.
        QTimer.singleShot(0, self, self.migration.start)

    def stop(self) -> None:
        self.migration.stop()
        self.saves.close()
        self.workers.stop()
        self.speaker.stop()


class _Grading(QObject):
    """Has each game graded when it ends, so that a person's page has nothing left to wait for."""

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


class DayWatch(QObject):
    """Tells when the date changes."""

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

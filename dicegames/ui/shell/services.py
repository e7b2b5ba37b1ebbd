"""Everything that outlives a page. The window hands each page the part that it uses."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from dicegames.friends.folder import FriendsFolder
from dicegames.lobby.lobby import Lobby
from dicegames.storage.games import Library
from dicegames.storage.migrations import Migration
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.context import Context
from dicegames.ui.locale import follow_language
from dicegames.ui.phones import Phones
from dicegames.ui.saving import Notices, SaveWatch
from dicegames.ui.shell.days import DayWatch
from dicegames.ui.shell.grading import Grading
from dicegames.ui.sound import Speaker
from dicegames.ui.workers import Workers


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
        self.save_watch.tried.connect(Grading(self, self.games.library, self.workers).catch_up)
        self.phones = Phones(self, self.workers)
        for listeners in (self.settings.listeners, context.people.listeners):
            listeners.append(self.phones.refresh)
        self.speaker = Speaker(self, self.settings)
        self.migration = Migration(self.saves)
        # Once the window is built, so that the two do not compete.
        QTimer.singleShot(0, self, self.migration.start)

    def stop(self) -> None:
        self.migration.stop()
        self.saves.close()
        self.workers.stop()
        self.speaker.stop()

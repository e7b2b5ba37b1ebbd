"""Everything that outlives a page. The window hands each page the part that it uses."""

import time
from collections.abc import Callable

from PySide6.QtCore import QObject

from dicegames.play.controller import Context
from dicegames.play.games import Games
from dicegames.storage.games import Library
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.ui.grading import Grading
from dicegames.ui.locale import follow_language
from dicegames.ui.saving import SaveWatch
from dicegames.ui.sound import Speaker
from dicegames.ui.workers import Workers


class Services(QObject):
    def __init__(
        self, seed: int | None = None, clock: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__()
        self.save_watch = SaveWatch(self)
        self.saves = self.save_watch.queue
        self.settings = SettingsStore(self.saves)
        follow_language(self.settings.current.language)
        context = Context(self.settings, PeopleFile(self.saves.put), clock)
        self.games = Games(Library(self.saves), context, seed)
        self.workers = Workers(self)
        self.save_watch.tried.connect(Grading(self, self.games.library, self.workers).catch_up)
        self.speaker = Speaker(self, self.settings)

    def stop(self) -> None:
        self.saves.close()
        self.workers.stop()
        self.speaker.stop()

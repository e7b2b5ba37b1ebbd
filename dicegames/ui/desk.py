"""What every page can reach: settings, saved games, workers, sound and messages."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6 import QtGui
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from dicegames.disk.paths import data_folder
from dicegames.record import Record, State
from dicegames.storage import settings
from dicegames.storage.games import GameFile, Library
from dicegames.text import tr
from dicegames.ui.keeper import Keeper

if TYPE_CHECKING:
    from dicegames.ui.lane import Lane
    from dicegames.ui.notice import Notice
    from dicegames.ui.sound import Speaker

SAVING = "saving"


class Desk(QObject):
    settings_changed = Signal()

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self._stage = stage
        self.settings, self.settings_were_damaged = settings.load()
        self.keeper = Keeper(self)
        self.keeper.failed.connect(self._cannot_save)
        self.keeper.recovered.connect(lambda: self.withdraw(SAVING))
        self.library = Library(self.keeper.backlog)
        self.notice: Notice | None = None
        self._lanes: dict[str, Lane] = {}

    def change(self, **values: Any) -> None:
        changed = {name for name, value in values.items() if getattr(self.settings, name) != value}
        if changed:
            self.settings = self.settings._replace(**values)
            settings.keep(self.keeper.backlog, self.settings, changed)
            self.keeper.catch_up()
            self.settings_changed.emit()

    def save(self, file: GameFile, record: Record, state: State) -> None:
        self.library.keep(file, record, state)
        self.keeper.catch_up()

    def discard(self, file: GameFile) -> None:
        self.library.discard(file)
        self.keeper.catch_up()

    def _cannot_save(self, cause: str) -> None:
        text = tr(
            "Cannot save in {folder}: {cause}. Play on: saving catches up as soon as it can. "
            "Before you quit, Save a Copy in the Game menu keeps the game elsewhere.",
            folder=data_folder(),
            cause=cause,
        )
        self.tell(text, SAVING)

    def tell(self, text: str, topic: str = "") -> None:
        if self.notice is None:
            from dicegames.ui.notice import Notice

            self.notice = Notice(self._stage)
        self.notice.tell(text, topic)
        self.announce(text)

    def withdraw(self, topic: str) -> None:
        if self.notice and self.notice.topic == topic:
            self.notice.hide()

    def announce(self, text: str) -> None:
        """Says it to a screen reader, if one is listening."""
        if text and QtGui.QAccessible.isActive():
            event = QtGui.QAccessibleAnnouncementEvent(self._stage.window(), text)
            self.keeper.when_stored(self, lambda: QtGui.QAccessible.updateAccessibility(event))

    def report(self, details: str) -> None:
        """An error that nobody foresaw: logs it, and says so in plain words."""
        from dicegames.disk import log

        log.write(details)
        text = tr(
            "Something went wrong inside the app. Your game is kept up to its last move. "
            "The details are in {file}.",
            file=log.path(),
        )
        self.tell(text)

    @property
    def animated(self) -> bool:
        return not self.settings.reduced_motion and self.settings.speed != "instant"

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.keeper.when_stored(self, lambda: self._speaker.play(name))

    @cached_property
    def _speaker(self) -> "Speaker":
        from dicegames.ui.sound import Speaker

        return Speaker(self)

    def lane(self, name: str) -> "Lane":
        """Work that must not wait for other work has its own lane.

        "points" needs at most the quick table, "chances" the slow one, "games" reads the games
        folder, and "grades" reviews all of it.
        """
        if name not in self._lanes:
            from dicegames.ui.lane import Lane

            self._lanes[name] = Lane(self)
            self._lanes[name].failed.connect(self.report)
        return self._lanes[name]

    def shut(self) -> None:
        self.keeper.shut()
        for lane in self._lanes.values():
            lane.stop()
        if "_speaker" in self.__dict__:
            self._speaker.stop()

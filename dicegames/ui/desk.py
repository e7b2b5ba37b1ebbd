"""What every page can reach: settings, saved games, workers, sound and messages."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from PySide6 import QtGui
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from dicegames.disk.paths import data_folder
from dicegames.record import Record, State
from dicegames.storage import settings
from dicegames.storage.games import GameFile, Library
from dicegames.text import tr

if TYPE_CHECKING:
    from dicegames.ui.lane import Lane
    from dicegames.ui.notice import Notice
    from dicegames.ui.sound import Speaker

_RETRY_EVERY = 5000
SAVING = "saving"


class Desk(QObject):
    settings_changed = Signal()

    def __init__(self, stage: QWidget) -> None:
        super().__init__(stage)
        self._stage = stage
        self.settings, self.settings_were_damaged = settings.load()
        self.library = Library()
        self.notice: Notice | None = None
        self._unsaved_settings: set[str] = set()
        self._failing = False
        self._lanes: dict[str, Lane] = {}
        self._retry = QTimer(self)
        self._retry.setInterval(_RETRY_EVERY)
        self._retry.timeout.connect(self.catch_up)

    def change(self, **values: Any) -> None:
        changed = {name for name, value in values.items() if getattr(self.settings, name) != value}
        if changed:
            self.settings = self.settings._replace(**values)
            self._unsaved_settings |= changed
            self.catch_up()
            self.settings_changed.emit()

    def save(self, file: GameFile, record: Record, state: State) -> None:
        self.library.keep(file, record, state)
        self.catch_up()

    def catch_up(self) -> None:
        """Writes whatever is not on disk yet. A run of failures gets one message."""
        failure = self.library.catch_up()
        if self._unsaved_settings:
            try:
                settings.save(self.settings, self._unsaved_settings)
                self._unsaved_settings = set()
            except OSError as error:
                failure = failure or error
        if failure and not self._failing:
            self._retry.start()
            text = tr(
                "Cannot save in {folder}: {cause}. Play on: saving catches up as soon as it can. "
                "Before you quit, Save a Copy in the Game menu keeps the game elsewhere.",
                folder=data_folder(),
                cause=failure.strerror or failure,
            )
            self.tell(text, SAVING)
        elif self._failing and not failure:
            self._retry.stop()
            self.withdraw(SAVING)
        self._failing = failure is not None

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
            QtGui.QAccessible.updateAccessibility(event)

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
            self._speaker.play(name)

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
        self.catch_up()
        self._retry.stop()
        for lane in self._lanes.values():
            lane.stop()
        if "_speaker" in self.__dict__:
            self._speaker.stop()

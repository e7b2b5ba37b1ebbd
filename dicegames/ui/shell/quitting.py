"""Quitting: it waits a moment for the saves, and asks before any is lost."""

from collections.abc import Callable

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from dicegames.core.errors import GameError
from dicegames.disk.save_queue import SaveQueue
from dicegames.i18n.text import tr
from dicegames.storage.games import Library
from dicegames.storage.people_file import PeopleFile
from dicegames.ui.shell import files

_PATIENCE = 2
"""Quitting waits so many seconds for the saves."""


class Quitting(QObject):
    def __init__(
        self,
        window: QWidget,
        saves: SaveQueue,
        library: Library,
        people: PeopleFile,
        tell: Callable[[str], None],
    ) -> None:
        super().__init__(window)
        self._window, self._tell = window, tell
        self._saves, self._library, self._people = saves, library, people
        self._anyway = False

    def may_go(self) -> bool:
        """Says whether all is saved. If not, it asks the player, who may still quit."""
        self._saves.retry()
        if self._anyway or self._saves.wait(_PATIENCE):
            return True
        self._ask()
        return False

    def wait_for_saves(self) -> None:
        self._saves.wait(0 if self._anyway else _PATIENCE)

    def _ask(self) -> None:
        question = QtWidgets.QMessageBox(self._window)
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.setIcon(question.Icon.Warning)
        question.setWindowTitle(tr("Not saved"))
        question.setTextFormat(Qt.TextFormat.PlainText)
        cause = self._saves.failure or tr("the disk has not answered yet")
        question.setText(tr("Your latest changes are not saved: {cause}.", cause=cause))
        role, games = question.ButtonRole, self._library.unsaved()
        stay = question.addButton(tr("Keep Playing"), role.RejectRole)
        anyway = question.addButton(tr("Quit Anyway"), role.DestructiveRole)
        copy = question.addButton(tr("Save a Copy…"), role.AcceptRole) if games else None
        question.setDefaultButton(copy or stay)

        def answered() -> None:
            button = question.clickedButton()
            if button is anyway or (copy and button is copy and self._copied()):
                self._anyway = True
                self._window.close()

        question.finished.connect(answered)
        question.open()

    def _copied(self) -> bool:
        people, games = self._people.people, self._library.unsaved()
        try:
            return all(files.save_copy(self._window, game.record, people) for game in games)
        except GameError as error:
            self._tell(str(error))
            return False

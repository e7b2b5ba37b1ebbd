"""The save queue as the player sees it: whether something waits, and the question on quitting."""

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QAbstractButton, QMessageBox, QWidget

from dicegames.disk.save_queue import SaveQueue
from dicegames.text import tr

_GRACE = 250
"""Milliseconds. A save that takes less would only make the mark flicker."""


class SaveWatch(QObject):
    tried = Signal()
    """The thread has been through the queue."""
    overdue = Signal(bool)
    failure_changed = Signal(str)
    """The cause, once for a run of failures; then the empty string when saving works again."""
    _queued = Signal()
    _returned = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.queue = SaveQueue(self._queued.emit, self._returned.emit)
        self._failing = False
        self._grace = QTimer(self, singleShot=True, interval=_GRACE)
        self._grace.timeout.connect(lambda: self.overdue.emit(bool(self.queue.waiting())))
        self._queued.connect(self._watch)
        self._returned.connect(self._check, Qt.ConnectionType.QueuedConnection)

    def _watch(self) -> None:
        if not self._grace.isActive():
            self._grace.start()

    def _check(self) -> None:
        failure = self.queue.failure
        if failure or not self.queue.waiting():
            self._grace.stop()
            self.overdue.emit(bool(failure))
        if bool(failure) != self._failing:
            self._failing = bool(failure)
            self.failure_changed.emit(failure)
        self.tried.emit()


class QuitQuestion(QMessageBox):
    copy_wanted = Signal()
    quit_wanted = Signal()

    def __init__(self, parent: QWidget, cause: str, *, games: bool) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setIcon(QMessageBox.Icon.Warning)
        self.setWindowTitle(tr("Not saved"))
        self.setTextFormat(Qt.TextFormat.PlainText)
        cause = cause or tr("the disk has not answered yet")
        self.setText(tr("Your latest changes are not saved: {cause}.", cause=cause))
        role = QMessageBox.ButtonRole
        stay = self.addButton(tr("Keep Playing"), role.RejectRole)
        self._quit = self.addButton(tr("Quit Anyway"), role.DestructiveRole)
        self._copy = self.addButton(tr("Save a Copy…"), role.AcceptRole) if games else None
        self.setDefaultButton(self._copy or stay)
        self.finished.connect(lambda _: self._answered(self.clickedButton()))

    def _answered(self, button: QAbstractButton) -> None:
        if button is self._quit:
            self.quit_wanted.emit()
        elif self._copy and button is self._copy:
            self.copy_wanted.emit()

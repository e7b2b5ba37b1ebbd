"""Drives a table from Qt's event loop: runs its jobs, keeps its deadlines, signals its views."""

from functools import partial
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicegames.table.table import Table
from dicegames.ui.workers import Task, Workers
from dicegames.workers.protocol import Job


class TableModel(QObject):
    """It takes commands only between `resume` and `pause`, so a hidden board cannot move."""

    changed = Signal()

    def __init__(self, parent: QObject, table: Table, workers: Workers) -> None:
        super().__init__(parent)
        self.table, self._workers = table, workers
        self.view = table.view()
        """The host's."""
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(table.tick)
        self._tasks: dict[Job, Task] = {}

    def send(self, *actions: str) -> bool:
        """Sends the first of these that the view allows, and says whether the table took it."""
        allowed = [action for action in actions if action in self.view.actions]
        return bool(allowed) and self._running and self.table.do(allowed[0]) is None

    def resume(self) -> None:
        if not self._running:
            self.table.listeners.append(self._follow)
        self.table.resume()

    def pause(self) -> None:
        if self._running:
            self.table.listeners.remove(self._follow)
        self.table.pause()
        self._drive()

    @property
    def _running(self) -> bool:
        return self._follow in self.table.listeners

    def _follow(self) -> None:
        self._drive()
        if not self.table.closed:
            self.view = self.table.view()
        self.changed.emit()

    def _drive(self) -> None:
        table, needs = self.table, self.table.needs()
        for job in set(self._tasks) - set(needs):
            self._tasks.pop(job).cancel()
        for job in needs:
            if job not in self._tasks:
                reports = (partial(to, job) for to in (table.answer, table.fail, table.progressed))
                self._tasks[job] = self._workers.run(self, job, *reports)
        if table.deadline is None:
            self._timer.stop()
        else:
            self._timer.start(max(0, ceil(1000 * (table.deadline - table.context.clock()))))

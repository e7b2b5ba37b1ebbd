"""Drives a table from Qt's event loop: runs its jobs, keeps its deadlines, signals its views."""

from __future__ import annotations

from functools import partial
from math import ceil
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from dicegames.table.table import Table
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job


class Driver(QObject):
    """Keeps a table going for as long as any screen shows it: the window's page, or a phone."""

    def __init__(self, table: Table, workers: Workers) -> None:
        super().__init__(workers)
        self.table, self._workers = table, workers
        self._screens: set[QObject] = set()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(table.tick)
        self._tasks: dict[Job[Any], Task] = {}
        table.listeners.insert(0, self._drive)

    @classmethod
    def join(cls, screen: QObject, table: Table, workers: Workers) -> Driver:
        running = (d for d in workers.findChildren(cls) if d.table is table and d._screens)
        driver = next(running, None) or cls(table, workers)
        driver._screens.add(screen)
        return driver

    def leave(self, screen: QObject) -> None:
        self._screens.remove(screen)
        if not self._screens:
            self.table.pause()
            self.table.listeners.remove(self._drive)
            self.deleteLater()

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


class TableModel(QObject):
    """The model takes commands only between `resume` and `pause`, so a hidden board cannot move."""

    changed = Signal()

    def __init__(self, parent: QObject, table: Table, workers: Workers) -> None:
        super().__init__(parent)
        self.table, self._workers = table, workers
        self.view = table.view()
        """This is the host's view."""
        self._driver: Driver | None = None

    def send(self, *actions: str) -> bool:
        """Sends the first of these that the view allows, and says whether the table took it."""
        allowed = [action for action in actions if action in self.view.actions]
        return bool(allowed and self._driver) and self.table.do(allowed[0]) is None

    def resume(self) -> None:
        if not self._driver:
            self._driver = Driver.join(self, self.table, self._workers)
            self.table.listeners.append(self._follow)
        self.table.resume()

    def pause(self) -> None:
        if driver := self._driver:
            self._driver = None
            self.table.listeners.remove(self._follow)
            driver.leave(self)

    def _follow(self) -> None:
        if not self.table.closed:
            self.view = self.table.view()
        self.changed.emit()

"""Runs jobs in other processes, so that the window never waits and never loads NumPy."""

import logging
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, Qt, Signal
from shiboken6 import isValid

from dicegames.i18n import text
from dicegames.workers.job import Job, Outcome, Worker
from dicegames.workers.protocol import DONE, PROGRESS, command, packed, unpack

_TRIES = 2
_log = logging.getLogger(__name__)


class Task(QObject):
    """One job's run. It ends with `done` or `failed`, unless it is cancelled or its owner goes."""

    done = Signal(object)
    failed = Signal()
    progressed = Signal(float)
    """The signal says how far the worker has got with a long job, which may be ahead of this
    one."""

    def __init__(self, owner: QObject, job: Job[Any]) -> None:
        super().__init__(owner)
        self.job, self.tries, self.cancelled = job, 0, False

    @property
    def wanted(self) -> bool:
        return isValid(self) and not self.cancelled

    def cancel(self) -> None:
        if self.wanted:
            self.cancelled = True
            self.deleteLater()


class Workers(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._processes = {name: _WorkerProcess(self) for name in Worker}

    @property
    def busy(self) -> bool:
        return any(process.tasks for process in self._processes.values())

    def run(
        self,
        owner: QObject,
        job: Job[Outcome],
        done: Callable[[Outcome], object],
        failed: Callable[[], object],
        progressed: Callable[[float], object] = lambda _: None,
    ) -> Task:
        task = Task(owner, job)
        task.done.connect(done)
        task.failed.connect(failed)
        task.progressed.connect(progressed)
        if self._processes:
            self._processes[job.worker].add(task)
        return task

    def stop(self) -> None:
        """Stops for good, as the last save on quitting may still make a page ask for something."""
        while self._processes:
            self._processes.popitem()[1].stop()


class _WorkerProcess(QObject):
    """The process starts on first use. It takes its tasks in order, and runs the first."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tasks: list[Task] = []
        self._process: QProcess | None = None
        self._received = bytearray()

    def add(self, task: Task) -> None:
        self.tasks.append(task)
        if len(self.tasks) == 1:
            self._send()

    def stop(self) -> None:
        self.tasks = []
        self._end_process()

    def _send(self) -> None:
        self.tasks = [task for task in self.tasks if task.wanted]
        if self.tasks:
            self.tasks[0].tries += 1
            message = packed((text.language(), self.tasks[0].job))
            (self._process or self._start()).write(message)

    def _start(self) -> QProcess:
        self._process = process = QProcess(self)
        process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.finished.connect(self._died)
        # The connection is queued, as a failure to start may be reported from inside `start`.
        process.errorOccurred.connect(self._check_start, Qt.ConnectionType.QueuedConnection)
        program, *arguments = command()
        process.start(program, arguments)
        return process

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            self._received.clear()
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _read(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while message := unpack(self._received):
            kind, value = message
            if kind != PROGRESS:
                self._finish(kind == DONE, value)
                continue
            for task in list(self.tasks):
                if task.wanted:
                    task.progressed.emit(value)

    def _finish(self, succeeded: bool, value: object) -> None:
        task = self.tasks.pop(0)
        self._send()
        if not succeeded:
            _log.warning("The job %s failed: %s", task.job.name, value)
        if task.wanted:
            task.cancel()
            if succeeded:
                task.done.emit(value)
            else:
                task.failed.emit()

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._died()

    def _died(self) -> None:
        """A job that was cut off gets one more try, in a new process."""
        cause = self._process.errorString() if self._process else ""
        self._end_process()
        if self.tasks and self.tasks[0].tries >= _TRIES:
            self._finish(False, f"its process stopped: {cause}")
        else:
            self._send()

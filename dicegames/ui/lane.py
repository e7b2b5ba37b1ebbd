"""Runs jobs in a worker process, so that the window never waits and never loads NumPy."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QProcess, Signal
from shiboken6 import isValid

from dicegames import worker


class _Request(NamedTuple):
    owner: QObject
    job: Callable[..., Any]
    arguments: tuple[object, ...]
    then: Callable[[Any], object]


class Lane(QObject):
    """One process, started on first use, that takes its jobs in order."""

    progressed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.progress: float | None = None
        """How far a long job has got; None while there is none."""
        self._process: QProcess | None = None
        self._received = bytearray()
        self._running: _Request | None = None
        self._queue: list[_Request] = []
        self._retried = False

    @property
    def busy(self) -> bool:
        return self._running is not None

    def ask(
        self,
        owner: QObject,
        job: Callable[..., Any],
        *arguments: object,
        then: Callable[[Any], object] = lambda _: None,
    ) -> None:
        """Replaces the owner's waiting request for the same job. A deleted owner gets no answer."""
        self._queue = [r for r in self._queue if r.owner is not owner or r.job is not job]
        self._queue.append(_Request(owner, job, arguments, then))
        self._next()

    def start(self) -> None:
        if self._process is None:
            self._process = process = QProcess(self)
            process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
            process.readyReadStandardOutput.connect(self._read)
            process.finished.connect(self._died)
            process.errorOccurred.connect(self._check_start)
            program, *arguments = worker.command()
            process.start(program, arguments)

    def stop(self) -> None:
        self._queue, self._running, self.progress = [], None, None
        self._end_process()

    def _end_process(self) -> None:
        if process := self._process:
            self._process = None
            self._received.clear()
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()

    def _next(self) -> None:
        self._queue = [request for request in self._queue if isValid(request.owner)]
        if self._running or not self._queue:
            return
        self._running = request = self._queue.pop(0)
        self.start()
        if self._process and self._running is request:
            self._process.write(worker.packed((request.job, request.arguments)))

    def _read(self) -> None:
        if self._process:
            self._received += self._process.readAllStandardOutput().data()
        while message := worker.unpack(self._received):
            kind, value = message
            if kind == worker.PROGRESS:
                self._set_progress(value)
                continue
            request, self._running, self._retried = self._running, None, False
            self._set_progress(None)
            self._next()
            if kind == worker.FAILED:
                self.failed.emit(value)
            elif request and isValid(request.owner):
                request.then(value)

    def _set_progress(self, done: float | None) -> None:
        if done != self.progress:
            self.progress = done
            self.progressed.emit()

    def _check_start(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._died()

    def _died(self) -> None:
        """A job that was cut off gets one more try, in a new process."""
        cause = self._process.errorString() if self._process else ""
        request, self._running = self._running, None
        self._end_process()
        self._set_progress(None)
        if request and not self._retried:
            self._retried = True
            self._queue.insert(0, request)
        elif request:
            self._retried = False
            self.failed.emit(f"The worker process stopped: {cause}")
        self._next()

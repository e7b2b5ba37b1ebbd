"""Drives a controller: runs the jobs that it needs, paces its steps, and signals each new view."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from dicegames.table.seats import Game
from dicegames.ui.workers import Task, Workers
from dicegames.workers.protocol import Job

G = TypeVar("G", bound=Game)


class GameModel(QObject, Generic[G]):
    """It takes commands and steps only between `resume` and `pause`: a hidden game cannot move."""

    changed = Signal()
    coach_failed = Signal()

    def __init__(
        self, parent: QObject, game: G, workers: Workers, pause: Callable[[Any], int]
    ) -> None:
        """`pause` gives the milliseconds for which a view stays before an automatic step."""
        super().__init__(parent)
        self.game, self._workers, self._pause = game, workers, pause
        self.view = game.view()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(lambda: self.do(game.step))
        self._tasks: dict[Job, Task] = {}
        self._progress: dict[Job, float] = {}
        self._running = False

    @property
    def progress(self) -> float | None:
        """How far the tables are, if the player is waiting for them."""
        return self._progress.get(self.view.awaited) if self.view.awaited else None

    def do(self, command: Callable[..., None], *arguments: object) -> None:
        if self._running:
            self.timer.stop()
            command(*arguments)
            self._follow()

    def resume(self) -> None:
        self._running = True
        self.do(self.game.resume)

    def pause(self) -> None:
        self._running = False
        self.timer.stop()
        self.game.pause()
        self._run_jobs([])

    def _follow(self) -> None:
        self.view = self.game.view()
        self._run_jobs(self.game.needs())
        if self.view.automatic and not (self.game.stalled or self.timer.isActive()):
            self.timer.start(self._pause(self.view))
        self.changed.emit()

    def _run_jobs(self, needs: list[Job]) -> None:
        for job in set(self._tasks) - set(needs):
            self._tasks.pop(job).cancel()
            self._progress.pop(job, None)
        for job in needs:
            if job not in self._tasks:
                handlers = (partial(h, job) for h in (self._answer, self._fail, self._advance))
                self._tasks[job] = self._workers.run(self, job, *handlers)

    def _answer(self, job: Job, result: object) -> None:
        self.game.answer(job, result)
        self._follow()

    def _fail(self, job: Job) -> None:
        self._answer(job, None)
        self.coach_failed.emit()

    def _advance(self, job: Job, done: float) -> None:
        self._progress[job] = done
        self.game.is_slow(job)
        self._follow()

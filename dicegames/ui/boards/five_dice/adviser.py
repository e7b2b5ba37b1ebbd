"""Keeps a page supplied with the advice for the one position that it shows."""

from PySide6.QtCore import QObject, Signal

from dicegames.core.advice import Advice
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.ui.workers import Task, Workers
from dicegames.workers.job import Job, Worker


class Adviser(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, workers: Workers, *, chances: bool = True) -> None:
        """Without `chances`, the adviser never waits for the slow table."""
        super().__init__(parent)
        self._workers, self._chances = workers, chances
        self._task: Task | None = None
        self.game: FiveDice | None = None
        self.advice: Advice | None = None
        self.progress: float | None = None
        """This says how far the solver's tables are, while they are waited for."""
        self.failed = False

    def ask(self, game: FiveDice | None) -> None:
        """The answer about any earlier position is dropped."""
        if game == self.game:
            return
        if self._task:
            self._task.cancel()
        self.game, self.advice, self.failed, self._task = game, None, False, None
        if game:
            job = Job(Worker.POINTS, slow.explain_for_points, game)
            if self._chances:
                job = Job(Worker.CHANCES, slow.explain, game)
            self._task = self._workers.run(self, job, self._answer, self._answer, self._advance)

    def retry(self) -> None:
        game, self.game = self.game, None
        self.ask(game)
        self.changed.emit()

    def _answer(self, advice: Advice | None = None) -> None:
        self.advice, self.failed, self.progress = advice, advice is None, None
        self.changed.emit()

    def _advance(self, done: float) -> None:
        self.progress = done
        self.changed.emit()

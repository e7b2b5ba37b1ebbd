"""What happens at a table by itself: computers' turns, and throws that follow from one press."""

from collections.abc import Callable
from typing import Any

from dicegames.core.events import Move
from dicegames.core.state import GameState
from dicegames.core.turn import Turn
from dicegames.games import computers
from dicegames.games.catalog import GAMES
from dicegames.records.session import Session
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


def _worker_of(computer: str) -> Worker:
    return Worker.CHANCES if computer == "champion" else Worker.POINTS


class Steps:
    def __init__(
        self, session: Session, turn: Turn[Any], work: Work, stepped: Callable[[], None]
    ) -> None:
        """`stepped` is called after each step, even in the middle of a skip."""
        self._session, self._turn, self._work, self._stepped = session, turn, work, stepped
        self._skip_from: GameState | None = None
        self._to_the_end = False
        self.awaited: Job[Move] | None = None
        """The computer's move that a step which is due is waiting for."""

    def jobs(self) -> list[Job[Any]]:
        head, history = self._session.head, self._session.history
        levels = {level for level in history.computers if level and not computers.is_quick(level)}
        jobs: list[Job[Any]] = [self._move_job] if self._move_job else []
        if tables := GAMES[head.game].tables:
            for level in sorted(levels):
                to_win = level == "champion"
                jobs.append(Job(_worker_of(level), tables.prepare, head.options, to_win))
        return jobs

    def skip(self) -> None:
        """Plays on at once, until a person must press or there is a result to see."""
        self._skip_from = self._skip_from or self._session.state
        self.step()

    def finish(self) -> None:
        """Plays all the rest at once, up to the last roll."""
        self._to_the_end = True
        self.step()

    def step(self) -> None:
        self.awaited = None
        while self._turn.offers_the_end if self._to_the_end else self._turn.automatic:
            if (job := self._move_job) and not self._work.is_over(job):
                self.awaited = job
                return
            self._turn.step(self._move())
            self._stepped()
            if self._to_the_end:
                continue
            if self._skip_from is None or self._turn.skipped_enough(self._skip_from):
                break
        self.stop()

    def stop(self) -> None:
        self._skip_from = self.awaited = None
        self._to_the_end = False

    def _move(self) -> Move | None:
        game, computer = self._session.state, self._session.history.computer
        if job := self._move_job:
            # A computer whose worker has failed plays this move by rule of thumb.
            return self._work.result(job) or computers.move("classic", game)
        return computers.move(computer, game) if computer and game.deciding else None

    @property
    def _move_job(self) -> Job[Move] | None:
        game, computer = self._session.state, self._session.history.computer
        if not computer or computers.is_quick(computer) or not game.deciding:
            return None
        return Job(_worker_of(computer), computers.prepared_move, computer, game)

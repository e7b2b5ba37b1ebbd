"""The coach at a table: which advice is needed, the hint on show, and who has had help."""

from collections.abc import Iterable
from typing import Any

from dicegames.core.advice import Advice
from dicegames.core.state import GameState
from dicegames.games.catalog import GAMES
from dicegames.records.session import Session
from dicegames.storage.people_file import PeopleFile
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


class TableCoach:
    """The `Coach` that a table hands to its game's turn."""

    def __init__(self, session: Session, work: Work, people: PeopleFile) -> None:
        self._session, self._work, self._people = session, work, people
        self._game = GAMES[session.head.game]
        self._tables = self._game.tables
        self._asked_in: GameState | None = None
        self._first_hint_in: GameState | None = None
        self._shown: Advice | None = None
        """A hint stays as it first showed, so that its move never changes under the hand."""
        self.outlook = Advice()
        """The latest advice for dice that have landed."""

    @property
    def advice(self) -> Advice | None:
        return self._work.result(self._job)

    @property
    def hint(self) -> Advice | None:
        if not self._asked:
            return None
        return self._shown or self.advice or self._work.result(self._quick_job)

    @property
    def shows_first_help(self) -> bool:
        """Says whether the hint on show is the first help that the mover has had in this game."""
        return self._first_hint_in == self._session.state

    @property
    def about_to_answer(self) -> bool:
        return not (self._work.is_over(self._job) or self._is_slow)

    @property
    def helps_mover(self) -> bool:
        history = self._session.history
        return history.person_to_move and self._session.head.players[history.state.seat].help

    @property
    def children(self) -> frozenset[int]:
        return self._people.people.children(self._session.head.players)

    def ask_for_hint(self) -> None:
        if not self._asked:
            self._asked_in, self._shown = self._session.state, None
        self.try_again()

    def try_again(self) -> None:
        self._work.try_again(self._job)

    def mark_helped(self, seats: Iterable[int]) -> None:
        self._session.mark_helped(seats)

    def jobs(self, *, wanted: bool, warm_up: bool) -> list[Job[Any]]:
        """`warm_up` starts on the tables before anybody asks, so that a first hint is quick."""
        jobs: list[Job[Any]] = []
        if warm_up and self._tables:
            jobs.append(Job(Worker.CHANCES, self._tables.prepare, self._session.head.options, True))
        if wanted or self._asked:
            jobs.append(self._job)
        if self._asked and self._is_slow and not self._shown:
            jobs.append(self._quick_job)
        return jobs

    def awaited(self, *, by_the_turn: bool) -> Job[Advice] | None:
        """Returns the job that the player is waiting for, if there is one."""
        if self.hint or self._work.is_over(self._job):
            return None
        if self._asked and self._work.progress(self._quick_job) is not None:
            return self._quick_job
        return self._job if self._asked or by_the_turn or self._is_slow else None

    def settle(self, *, falling: bool) -> None:
        if (hint := self.hint) and not self._shown:
            state = self._session.state
            if state.seat not in self._session.head.helped:
                self._first_hint_in = state
            self._shown = hint
            self._session.mark_hinted()
        if self.advice and not falling:
            self.outlook = self.advice

    @property
    def _asked(self) -> bool:
        return self._asked_in == self._session.state

    @property
    def _is_slow(self) -> bool:
        return self._work.progress(self._job) is not None

    @property
    def _job(self) -> Job[Advice]:
        worker = Worker.CHANCES if self._tables else Worker.POINTS
        return Job(worker, self._game.explain, self._session.state)

    @property
    def _quick_job(self) -> Job[Advice]:
        """While the table of chances is being built, a hint makes do with the one for points."""
        explain = self._tables.explain_for_points if self._tables else self._game.explain
        return Job(Worker.POINTS, explain, self._session.state)

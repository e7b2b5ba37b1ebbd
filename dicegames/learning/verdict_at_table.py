"""The verdict at the end of a game: each person's own, and everybody's medal on the podium."""

from collections.abc import Collection
from typing import Any

from dicegames.core.events import Keep
from dicegames.core.state import GameState
from dicegames.core.view import Result, VerdictView, View
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Verdict, verdicts
from dicegames.learning.verdict_words import awaited_view, verdict_view
from dicegames.records.record import Record
from dicegames.storage.people_file import PeopleFile
from dicegames.table.companion import Companion
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


class VerdictAtTable(Companion):
    """This companion comes after every one that makes the standings."""

    def __init__(self, people: PeopleFile) -> None:
        self._people = people
        self.verdicts: tuple[Verdict, ...] | None = None
        """There is a verdict for each seat, once the coach has gone through the finished game."""
        self._judged: list[int] = []
        self._told: set[int] = set()
        """These seats have had a verdict, even if the game's end has been taken back since."""
        self._turns = 0
        self._is_slow = self._has_failed = False

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        return [_job(record)] if self._seats_to_judge(record, state) else []

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        self._judged, self.verdicts = self._seats_to_judge(record, state), None
        if self._judged and isinstance(state, FiveDice):
            job = _job(record)
            self.verdicts, self._turns = work.result(job), state.rules.turns
            self._is_slow, self._has_failed = work.progress(job) is not None, work.is_over(job)
            self._told.update(self._judged if self.verdicts else ())

    def _seats_to_judge(self, record: Record, state: GameState) -> list[int]:
        """Lists the people who made a choice with known dice. A child is not marked."""
        if not (isinstance(state, FiveDice) and state.played_out):
            return []
        choosers = {
            before.seat
            for before, event, computer in record.steps()
            if isinstance(event, Keep | Score) and not computer
        }
        return sorted(choosers - self._people.people.children(record.players))

    @property
    def is_awaited(self) -> bool:
        return bool(self._judged) and not (self.verdicts or self._has_failed)

    def judged_seats(self) -> Collection[int]:
        return self._told

    def undo_question(self) -> str:
        return tr("You have seen the verdict. Undo all the same?") if self.verdicts else ""

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        if view.result is None:
            return view
        result = view.result
        if len(record.people) > 1:
            result = self._with_medals(result, record)
        own = [seat for seat in record.people if seat in plays]
        if len(own) == 1 and own[0] in self._judged:
            result = result._replace(verdict=self._view_of(own[0]))
        return view._replace(result=result)

    def _view_of(self, seat: int) -> VerdictView:
        if self.verdicts:
            return verdict_view(self.verdicts[seat], seat, self._turns)
        return awaited_view(seat, self._turns, is_slow=self._is_slow, has_failed=self._has_failed)

    def _with_medals(self, result: Result, record: Record) -> Result:
        found = self.verdicts or ()
        medals = {record.mark(seat): verdict.medal for seat, verdict in enumerate(found)}
        standings = (
            one._replace(medal=medals.get(one.mark, one.medal) or "") for one in result.standings
        )
        return result._replace(standings=tuple(standings))


def _job(record: Record) -> Job[tuple[Verdict, ...]]:
    return Job(Worker.CHANCES if len(record.players) > 1 else Worker.POINTS, verdicts, record)

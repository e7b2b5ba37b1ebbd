"""A result beside a person's past games: a new best, and their record against a computer."""

from collections.abc import Collection
from typing import Any, NamedTuple

from dicegames.core.names import computer_titles
from dicegames.core.progress import Progress, unwatched
from dicegames.core.state import GameState
from dicegames.core.view import View
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr, trn
from dicegames.people.figures import Meetings, careers, new_bests, seated
from dicegames.people.results import Who
from dicegames.records.record import Record
from dicegames.storage import index
from dicegames.storage.people import People
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.summary import summary_of
from dicegames.table.companion import Companion
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


class Rivalry(NamedTuple):
    """All the games of this kind between one person and one computer, with the latest."""

    computer: str
    """The computer's level is left out where nobody chooses anything."""
    meetings: Meetings


def rivalry(record: Record, people: People, progress: Progress = unwatched) -> Rivalry | None:
    """The record is a finished game of one person against computers, of which the best counts."""
    game = summary_of(record, record.state())
    games = [game, *(other for other in index.games(progress) if other.id != game.id)]
    people = people.adopting(seated(games))
    [person] = (Who.of(record.players[seat], people) for seat in record.people)
    others = [seat for seat, player in enumerate(record.players) if player.computer]
    computer = Who.of(record.players[max(others, key=game.standing)], people)
    career = next((career for career in careers(games, people) if career.who == person), None)
    meetings = career.meetings.get((record.game, computer)) if career else None
    level = computer.computer if GAMES[record.game].has_choices(record.options) else ""
    return Rivalry(level, meetings) if meetings else None


class PastGamesAtTable(Companion):
    def __init__(self, people: PeopleFile) -> None:
        self._people = people
        self._bests: dict[int, int] = {}
        """Each seat that set a personal best has the best that it beat."""
        self._rivalry: Rivalry | None = None

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        jobs = self._bests_job(record, state), self._rivalry_job(record, state)
        return [job for job in jobs if job]

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        self._bests = work.result(self._bests_job(record, state)) or {}
        self._rivalry = work.result(self._rivalry_job(record, state))

    def _bests_job(self, record: Record, state: GameState) -> Job[dict[int, int]] | None:
        if not (state.finished and record.people):
            return None
        return Job(Worker.GAMES, new_bests, record, self._people.people)

    def _rivalry_job(self, record: Record, state: GameState) -> Job[Rivalry | None] | None:
        if not (state.finished and _is_against_computers(record)):
            return None
        return Job(Worker.GAMES, rivalry, record, self._people.people)

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        if view.result is None:
            return view
        lines = [
            tr("A new best for {name}! The old one was {n}.", name=record.names[seat], n=best)
            for seat, best in self._bests.items()
        ]
        if _is_against_computers(record) and record.people[0] in record.helped:
            lines.append(tr("With help, this game stays out of your record against the computer."))
        elif self._rivalry:
            lines.append(_rivalry_text(self._rivalry))
        detail = joined(view.result.detail, *lines, by=" ")
        return view._replace(result=view.result._replace(detail=detail))


def _is_against_computers(record: Record) -> bool:
    return len(record.people) == 1 < len(record.players)


def _rivalry_text(rivalry: Rivalry) -> str:
    met = rivalry.meetings
    counts = joined(
        trn("{n} win", "{n} wins", met.ahead),
        trn("{n} draw", "{n} draws", met.level) if met.level else "",
        trn("{n} loss", "{n} losses", met.behind),
        by=", ",
    )
    if not rivalry.computer:
        return tr("Your record against the computer: {counts}.", counts=counts)
    level = computer_titles()[rivalry.computer]
    return tr("Your record against the {level} computer: {counts}.", level=level, counts=counts)

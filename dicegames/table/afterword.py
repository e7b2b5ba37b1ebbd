"""What a game of Five Dice is measured against: its code, the expert, the streak and old bests."""

from collections.abc import Mapping
from datetime import date

from dicegames.core.view import View
from dicegames.core.words import joined
from dicegames.games.catalog import State
from dicegames.games.five_dice.codes import code_of
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Origin, Record
from dicegames.stats.daily import Diary, Yardstick
from dicegames.storage.people_file import PeopleFile
from dicegames.table.work import Work
from dicegames.workers.protocol import Job, Name, Worker


class Afterword:
    def __init__(self, people: PeopleFile) -> None:
        self._people = people
        self.yardstick: Yardstick | None = None
        """At the end of a code's game: what the expert made of the same dice."""
        self._diary: Diary | None = None
        self._bests: Mapping[int, int] = {}
        """The seats that set a personal best, each with the best that it beat."""

    def jobs(self, record: Record, state: State) -> dict[Name, Job]:
        if not (state.finished and isinstance(record.options, RuleSet)):
            return {}
        people = self._people.people
        jobs = [Job(Worker.GAMES, "new_bests", (record, people))]
        if record.origin == Origin.CODE:
            jobs.append(Job(Worker.POINTS, "yardstick", (record,)))
        if record.daily and not record.repeat:
            jobs.append(
                Job(Worker.GAMES, "diary", (record.players[0], people, date.today(), record))
            )
        return {job.name: job for job in jobs}

    def collect(self, record: Record, state: State, work: Work) -> None:
        found = {name: work.result(job) for name, job in self.jobs(record, state).items()}
        self.yardstick, self._diary = found.get("yardstick"), found.get("diary")
        self._bests = found.get("new_bests") or {}

    def dress(self, view: View, record: Record) -> View:
        code = ""
        if record.origin == Origin.CODE:
            assert isinstance(record.options, RuleSet)
            code = "" if record.seed is None else code_of(record.seed, record.options)
            repeat = tr("not the first try") if record.repeat else ""
            title = joined(view.title.text, tr("daily") if record.daily else code, repeat)
            view = view._replace(title=view.title._replace(text=title))
        if view.result is None:
            return view
        lines = self._of_code(code, record) if code else [view.result.detail]
        for seat, best in self._bests.items():
            name = record.names[seat]
            lines.append(tr("A new best for {name}! The old one was {n}.", name=name, n=best))
        return view._replace(result=view.result._replace(detail="\n".join(lines)))

    def _of_code(self, code: str, record: Record) -> list[str]:
        streak = self._diary.streak if self._diary else 0
        first = joined(
            tr("Code {code}", code=code),
            tr("Only the first try counts.") if record.repeat else "",
            trn("{n} day in a row", "{n} days in a row", streak) if streak > 1 else "",
        )
        if self.yardstick is None:
            return [first]
        expert = _against_expert(record.state().scores[0], self.yardstick.score)
        return [first, joined(expert, _choices(self.yardstick), by=" ")]


def _against_expert(score: int, expert: int) -> str:
    values = {"n": expert, "gap": abs(expert - score)}
    if expert > score:
        return tr("The expert scored {n} with the same dice, {gap} more than you.", **values)
    if expert < score:
        return tr("The expert scored {n} with the same dice, {gap} less than you.", **values)
    return tr("The expert scored {n} with the same dice, just as you did.", **values)


def _choices(yardstick: Yardstick) -> str:
    """It counts moves. Their cost is an average, which would not match the gap to the expert."""
    if yardstick.is_perfect:
        return tr("You played a perfect game!")
    if not yardstick.moves:
        return ""
    return trn(
        "You found the best move once in {moves}.",
        "You found the best move {n} times in {moves}.",
        yardstick.best_moves,
        moves=yardstick.moves,
    )

"""What a game of Five Dice is measured against: its code, a rival, the expert, and old bests."""

from collections.abc import Collection, Mapping
from datetime import date
from typing import Any, NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.view import CELEBRATION, Line, View
from dicegames.core.words import joined
from dicegames.friends.packed_game import code_in
from dicegames.friends.rival import EXPERT, Rival
from dicegames.friends.scoreboard import Scoreboard
from dicegames.friends.yardstick import Yardstick, expert_game, yardstick_of
from dicegames.games.catalog import State
from dicegames.games.five_dice.codes import Code, code_of
from dicegames.games.five_dice.parting import Parting
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.words.parting import choice_text, when_text
from dicegames.i18n.text import tr, trn
from dicegames.people.players import new_bests
from dicegames.records.record import Origin, Record
from dicegames.storage.people_file import PeopleFile
from dicegames.table.companion import Companion
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


class _Jobs(NamedTuple):
    expert: Job[Record] | None = None
    bests: Job[dict[int, int]] | None = None
    yardstick: Job[Yardstick] | None = None
    advice: Job[Advice] | None = None


class Afterword(Companion):
    def __init__(self, record: Record, people: PeopleFile, scoreboard: Scoreboard) -> None:
        self._people, self._scoreboard = people, scoreboard
        self._state = record.start()
        self.rival = self._rival_for(record)
        """The same one for as long as the table is open."""
        self.yardstick: Yardstick | None = None
        """At the end of a code's game: what the expert made of the same dice."""
        self._streak: int | None = None
        self._advice: Advice | None = None
        """For the position in which this game and the rival's parted."""
        self._bests: Mapping[int, int] = {}
        """The seats that set a personal best, each with the best that it beat."""

    def _rival_for(self, record: Record) -> Rival | None:
        code = code_in(record)
        if code and (entry := self._scoreboard.rival(code, record.players[0])):
            return Rival(entry.player, self._scoreboard.game_of(entry), entry.result)
        return Rival(EXPERT, None) if code and record.daily else None

    @property
    def _faces_expert(self) -> bool:
        return self.rival is not None and self.rival.player == EXPERT

    def _parting(self, record: Record) -> Parting | None:
        return self.rival.parting(record) if self.rival and self.rival.game else None

    def jobs(self, record: Record, state: State) -> list[Job[Any]]:
        return [job for job in self._jobs(record, state) if job]

    def _jobs(self, record: Record, state: State) -> _Jobs:
        jobs, code = _Jobs(), code_in(record)
        if code and self._faces_expert:
            jobs = jobs._replace(expert=Job(Worker.POINTS, expert_game, code))
        if state.finished and isinstance(record.options, RuleSet):
            jobs = jobs._replace(bests=Job(Worker.GAMES, new_bests, record, self._people.people))
            if record.origin == Origin.CODE:
                jobs = jobs._replace(yardstick=Job(Worker.POINTS, yardstick_of, record))
            if parting := self._parting(record):
                advice = Job(Worker.POINTS, late.explain_for_points, parting.game)
                jobs = jobs._replace(advice=advice)
        return jobs

    def follow(self, record: Record, state: State, work: Work) -> None:
        jobs = self._jobs(record, state)
        self._state, self._bests = state, work.result(jobs.bests) or {}
        self.yardstick, self._advice = work.result(jobs.yardstick), work.result(jobs.advice)
        if self.rival and not self.rival.game and (game := work.result(jobs.expert)):
            self.rival = Rival(EXPERT, game)
        if self._streak is None and state.finished and record.daily and not record.repeat:
            day = date.fromisoformat(record.daily)
            self._streak = self._scoreboard.streak(record.players[0], day)

    def undo_question(self) -> str:
        if self.rival and self.rival.has_column:
            return tr("You have seen the other column's turn. Undo all the same?")
        return ""

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        code = code_in(record)
        if record.origin == Origin.CODE:
            repeat = tr("not the first try") if record.repeat else ""
            title = joined(view.title.text, _name_of_dice(record, code), repeat)
            view = view._replace(title=view.title._replace(text=title))
        if code and self.rival and isinstance(self._state, FiveDice):
            view = self.rival.dress(view, record, self._state)
        if (result := view.result) is None:
            return view
        lines = self._of_code(code, record) if code else [result.detail]
        for seat, best in self._bests.items():
            name = record.names[seat]
            lines.append(tr("A new best for {name}! The old one was {n}.", name=name, n=best))
        result = result._replace(detail="\n".join(filter(None, lines)))
        if not self._streak:
            return view._replace(result=result)
        cheer = Line(streak_cheer(self._streak), "accent")
        cue = CELEBRATION if self._streak > 1 else view.cue
        return view._replace(result=result._replace(cheer=cheer), cue=cue)

    def _of_code(self, code: Code, record: Record) -> list[str]:
        first = joined(
            "" if record.daily else tr("Code {code}", code=code_of(*code)),
            tr("Only the first try counts.") if record.repeat else "",
        )
        measured = ""
        if self.yardstick:
            expert = _against_expert(self._state.scores[0], self.yardstick.score)
            measured = joined(
                "" if self._faces_expert else expert, _choices(self.yardstick), by=" "
            )
        return [self._where_they_parted(record), measured, first]

    def _where_they_parted(self, record: Record) -> str:
        if not (self.rival and self.rival.game):
            return ""
        sentences = [when_text(parting := self._parting(record))]
        if parting:
            names = record.names[0], self.rival.player.label
            for name, move in zip(names, parting.moves, strict=True):
                sentences.append(choice_text(name, move, parting, self._advice))
        return " ".join(sentences)


def streak_cheer(days: int) -> str:
    named = {
        1: tr("Day one of a streak"),
        7: tr("7 days in a row: a whole week!"),
        14: tr("14 days in a row: two whole weeks!"),
        30: tr("30 days in a row: a whole month!"),
        365: tr("365 days in a row: a whole year!"),
    }
    return named.get(days) or trn("{n} day in a row!", "{n} days in a row!", days)


def _name_of_dice(record: Record, code: Code | None) -> str:
    if record.daily > date.today().isoformat():
        return tr("daily of {date}", date=record.daily)
    if record.daily:
        return tr("daily")
    return code_of(*code) if code else ""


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

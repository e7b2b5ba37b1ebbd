"""A game on a code at its table: the rival's column, and what its result says of the dice."""

from collections.abc import Collection
from datetime import date
from typing import Any

from dicegames.core.state import GameState
from dicegames.core.view import CELEBRATION, Cue, Line, View
from dicegames.core.words import joined
from dicegames.friends.codes import Code, code_of
from dicegames.friends.daily import whom_you_play
from dicegames.friends.packed_game import code_in, had_help
from dicegames.friends.rival import EXPERT, Rival, expert_game
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.view import FiveDiceView
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Origin, Record
from dicegames.table.companion import Companion
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


class RivalAtTable(Companion):
    """Shows another game on the same dice beside the player's: a friend's, or the expert's."""

    def __init__(self, record: Record, scoreboard: Scoreboard) -> None:
        self._state, self._code = record.start(), code_in(record)
        self.rival = Rival(EXPERT, None) if self._code and record.daily else None
        """The rival stays the same for as long as the table is open."""
        self._entry = entry = self._code and scoreboard.rival(self._code, record.players[0])
        if entry:
            self.rival = Rival(entry.player, scoreboard.game_of(entry), entry.result)

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        return [job] if (job := self._experts_job) else []

    @property
    def _experts_job(self) -> Job[Record] | None:
        faces_expert = self.rival and self.rival.player == EXPERT
        return _experts_job(self._code) if self._code and faces_expert else None

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        self._state = state
        if self.rival and not self.rival.game and (game := work.result(self._experts_job)):
            self.rival = Rival(EXPERT, game)

    def undo_question(self) -> str:
        if self.rival:
            return tr("You have seen the other column's turn. Undo all the same?")
        return ""

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        rival, state, board = self.rival, self._state, view.board
        if not (isinstance(board, FiveDiceView) and isinstance(state, FiveDice)):
            return view
        if not code_in(record):
            return view
        if not rival:
            return view if record.events else view._replace(detail=_about_a_challenge())
        seats = (*view.seats, rival.seat(record, state))
        view = view._replace(seats=seats, board=rival.add_column(board, record, state))
        if not record.events:
            return view._replace(detail=whom_you_play(self._entry))
        if view.result and rival.score is not None:
            result = rival.result(record, state)._replace(detail=view.result.detail)
            cue = CELEBRATION if state.scores[0] >= rival.score else Cue("score")
            return view._replace(result=result, cue=cue)
        return view


class CodeAtTable(Companion):
    """Names the dice in the title. In the result it adds the expert's score, and a streak."""

    def __init__(self, scoreboard: Scoreboard) -> None:
        self._scoreboard = scoreboard
        self._streak: int | None = None
        self._experts_score: int | None = None

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        code = code_in(record)
        return [_experts_job(code)] if code and state.finished else []

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        code = code_in(record)
        if code and (game := work.result(_experts_job(code))):
            self._experts_score = game.state().scores[0]
        if self._streak is None and state.finished and record.daily and not record.repeat:
            day = date.fromisoformat(record.daily)
            self._streak = self._scoreboard.streak(record.players[0], day)

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        if record.origin != Origin.CODE:
            return view
        repeat = tr("not the first try") if record.repeat else ""
        title = joined(view.title.text, _name_of_dice(record), repeat)
        view = view._replace(title=view.title._replace(text=title))
        if (result := view.result) is None:
            return view
        lines = [result.detail, _why_it_does_not_count(record)]
        on_podium = any(standing.name == EXPERT.label for standing in result.standings)
        if self._experts_score is not None and not on_podium:
            lines.append(tr("The expert scored {n} with the same dice.", n=self._experts_score))
        result = result._replace(detail=joined(*lines, by=" "))
        if not self._streak:
            return view._replace(result=result)
        cheer = Line(streak_cheer(self._streak), "accent")
        cue = CELEBRATION if self._streak > 1 else view.cue
        return view._replace(result=result._replace(cheer=cheer), cue=cue)


def _about_a_challenge() -> str:
    return tr("Play these dice, then share your result. A friend can play the very same ones.")


def _why_it_does_not_count(record: Record) -> str:
    if record.repeat:
        return tr("Only the first try counts.")
    if record.daily and had_help(record, 0):
        return tr("With help, this game cannot win the day.")
    return ""


def _experts_job(code: Code) -> Job[Record]:
    return Job(Worker.POINTS, expert_game, code)


def streak_cheer(days: int) -> str:
    named = {
        1: tr("Day one of a streak"),
        7: tr("7 days in a row: a whole week!"),
        14: tr("14 days in a row: two whole weeks!"),
        30: tr("30 days in a row: a whole month!"),
        365: tr("365 days in a row: a whole year!"),
    }
    return named.get(days) or trn("{n} day in a row!", "{n} days in a row!", days)


def _name_of_dice(record: Record) -> str:
    if record.daily > date.today().isoformat():
        return tr("daily of {date}", date=record.daily)
    if record.daily:
        return tr("daily")
    return code_of(*code) if (code := code_in(record)) else ""

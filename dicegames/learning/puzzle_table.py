"""A table for a puzzle, in a round of training or from a review. No game is saved."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from dicegames.core.state import GameState
from dicegames.core.turn import Actions
from dicegames.core.view import Cue, Line, View
from dicegames.core.words import spoken
from dicegames.games.five_dice.puzzle import Attempt, FiveDicePuzzle
from dicegames.i18n.text import tr
from dicegames.learning.puzzles import Setup, set_up
from dicegames.learning.round import TrainingRound
from dicegames.records.record import Record
from dicegames.storage.training_log import Source
from dicegames.table.companion import Companion
from dicegames.table.context import Context
from dicegames.table.table import Table
from dicegames.table.work import Work
from dicegames.workers.job import Job, Worker


def puzzle_table(round: TrainingRound, setup: Setup, context: Context) -> Table:
    """Each puzzle has a table of its own, as one may have other seats than the last."""

    def move_on(coming: Setup | None) -> None:
        table.close(puzzle_table(round, coming, context) if coming else None)

    round.puzzles.append(setup.puzzle)
    attempt = Attempt(round.allowance, is_last=round.coming is None, played=setup.played)
    table = _table(setup.record, context, attempt, RoundAtTable(round, attempt, move_on))
    return table


def second_try_table(record: Record, attempt: Attempt, context: Context) -> Table:
    """Returns a table for a moment of a review. `record` goes up to the choice."""
    table: Table = _table(record, context, attempt, SecondTry(attempt, lambda: table.close()))
    return table


def _table(record: Record, context: Context, attempt: Attempt, companion: Companion) -> Table:
    make_turn = partial(FiveDicePuzzle, attempt)
    table = Table(record, context, [companion], make_turn, is_practice=True)
    # Roll comes to lie where the button that led here was.
    table.expect_double_tap()
    return table


def _as_puzzle(view: View, attempt: Attempt, banner: Line) -> View:
    return view._replace(
        tray=view.tray._replace(banner=banner),
        cue=Cue("score" if attempt.verdict else ""),
        # A right answer counts as an event, so that a screen plays its sound.
        events=view.events + bool(attempt.verdict),
        throw=None,
        spoken=spoken(banner.text, view.spoken),
    )


def _ways_out(attempt: Attempt, close: Callable[[], None], go_on: Callable[[], None]) -> Actions:
    return {"close": close} if attempt.result is None else {"close": close, "next": go_on}


class SecondTry(Companion):
    def __init__(self, attempt: Attempt, close: Callable[[], None]) -> None:
        self._attempt, self._close = attempt, close

    def actions(self, plays: Collection[int]) -> Actions:
        return _ways_out(self._attempt, self._close, self._close)

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        banner = Line(tr("Right!"), "accent") if self._attempt.verdict else Line(tr("A second try"))
        return _as_puzzle(view, self._attempt, banner)


class RoundAtTable(Companion):
    """Notes the answer in its round of training, and has the next puzzle set up meanwhile."""

    def __init__(
        self, round: TrainingRound, attempt: Attempt, move_on: Callable[[Setup | None], None]
    ) -> None:
        self.round, self._attempt, self._move_on = round, attempt, move_on
        self._coming = Job(Worker.POINTS, set_up, *round.coming) if round.coming else None
        self._moving_on = False

    def jobs(self, record: Record, state: GameState) -> list[Job[Any]]:
        return [self._coming] if self._coming else []

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        if self._attempt.result is not None:
            self.round.note(right=self._attempt.result)
        if self._moving_on and (self._coming is None or work.is_over(self._coming)):
            self._move_on(work.result(self._coming))

    def actions(self, plays: Collection[int]) -> Actions:
        return _ways_out(self._attempt, partial(self._move_on, None), self._next)

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        return _as_puzzle(view._replace(title=self._title()), self._attempt, self._banner())

    def _next(self) -> None:
        self._moving_on = True

    def _title(self) -> Line:
        round = self.round
        values = {"n": len(round.puzzles), "total": round.length, "right": sum(round.results)}
        if not round.results:
            return Line(tr("Puzzle {n} of {total}", **values), "soft")
        return Line(tr("Puzzle {n} of {total} · {right} right", **values), "soft")

    def _banner(self) -> Line:
        if self._attempt.result:
            return Line(tr("Right!"), "accent")
        if self._attempt.result is not None:
            return Line(tr("Missed: it comes back tomorrow"), "bad")
        if self.round.is_return:
            return Line(tr("You missed this one before"))
        own = self.round.puzzles[-1].source == Source.GAME
        return Line(tr("From one of your games") if own else tr("Your move"))

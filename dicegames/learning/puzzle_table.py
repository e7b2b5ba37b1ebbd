"""A table for a puzzle, in a round of training or from a review. No game is saved."""

from collections.abc import Callable
from functools import partial

from dicegames.core.attempt import Attempt
from dicegames.core.turn import Actions
from dicegames.core.view import Cue, Line, View
from dicegames.core.words import spoken
from dicegames.games.catalog import GAMES, State
from dicegames.i18n.text import tr
from dicegames.learning.puzzles import Setup
from dicegames.learning.round import Round
from dicegames.records.record import Record
from dicegames.storage.practice import Source
from dicegames.table.context import Context
from dicegames.table.keepers import Keeper
from dicegames.table.table import Table
from dicegames.table.work import Work
from dicegames.workers.protocol import Job, Worker


def puzzle_table(round: Round, setup: Setup, context: Context) -> Table:
    """Each puzzle has a table of its own, as one may have other seats than the last."""

    def move_on(coming: Setup | None) -> None:
        table.close(puzzle_table(round, coming, context) if coming else None)

    round.puzzles.append(setup.puzzle)
    attempt = Attempt(is_last=round.coming is None, played=setup.played)
    table = _table(setup.record, context, RoundKeeper(round, attempt, move_on))
    return table


def second_try_table(record: Record, attempt: Attempt, context: Context) -> Table:
    """For a moment of a review. `record` goes up to the choice."""
    table: Table = _table(record, context, PuzzleKeeper(attempt, lambda _: table.close()))
    return table


def _table(record: Record, context: Context, keeper: "PuzzleKeeper") -> Table:
    table = Table(
        record, context, keeper, partial(GAMES[record.game].parts().puzzle, keeper.attempt)
    )
    # Roll comes to lie where the button that led here was.
    table.expect_double_tap()
    return table


class PuzzleKeeper(Keeper):
    def __init__(self, attempt: Attempt, move_on: Callable[[Setup | None], None]) -> None:
        self.attempt, self._move_on = attempt, move_on

    def actions(self) -> Actions:
        actions: Actions = {"close": partial(self._move_on, None)}
        if self.attempt.result is not None:
            actions["next"] = self._next
        return actions

    def dress(self, view: View, record: Record) -> View:
        banner = self._banner()
        return view._replace(
            title=self._title(view),
            tray=view.tray._replace(banner=banner),
            cue=Cue("score" if self.attempt.verdict else ""),
            # So that a right answer is an event to a screen, and gets its sound.
            events=view.events + bool(self.attempt.verdict),
            throw=None,
            spoken=spoken(banner.text, view.spoken),
        )

    def _next(self) -> None:
        self._move_on(None)

    def _title(self, view: View) -> Line:
        return view.title

    def _banner(self) -> Line:
        return Line(tr("Right!"), "accent") if self.attempt.verdict else Line(tr("A second try"))


class RoundKeeper(PuzzleKeeper):
    def __init__(
        self, round: Round, attempt: Attempt, move_on: Callable[[Setup | None], None]
    ) -> None:
        super().__init__(attempt, move_on)
        self.round = round
        self._coming = Job(Worker.POINTS, "puzzle", round.coming) if round.coming else None
        self._moving_on = False

    def keep(self, record: Record, state: State, work: Work) -> None:
        if self.attempt.result is not None:
            self.round.note(right=self.attempt.result)
        if self._moving_on and (self._coming is None or work.is_over(self._coming)):
            self._move_on(work.result(self._coming) if self._coming else None)

    def jobs(self, record: Record, state: State) -> list[Job]:
        return [self._coming] if self._coming else []

    def _next(self) -> None:
        self._moving_on = True

    def _title(self, view: View) -> Line:
        round = self.round
        values = {"n": len(round.puzzles), "total": round.length, "right": sum(round.results)}
        if not round.results:
            return Line(tr("Puzzle {n} of {total}", **values), "soft")
        return Line(tr("Puzzle {n} of {total} · {right} right", **values), "soft")

    def _banner(self) -> Line:
        if self.attempt.result:
            return Line(tr("Right!"), "accent")
        if self.attempt.result is not None:
            return Line(tr("Missed: it comes back tomorrow"), "bad")
        if self.round.is_return:
            return Line(tr("You missed this one before"))
        own = self.round.puzzles[-1].source == Source.GAME
        return Line(tr("From one of your games") if own else tr("Your move"))

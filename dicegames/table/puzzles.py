"""A puzzle of either game. Its answer is judged, not played, and no game is saved."""

from collections.abc import Callable
from typing import Any

from dicegames.core.advice import Advice
from dicegames.core.events import Box, Keep, Move, Score, Use
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.record import Record
from dicegames.records.session import S
from dicegames.table.context import Context, Style
from dicegames.table.controller import command
from dicegames.table.doubles import DoublesController
from dicegames.table.five_dice import FiveDiceController
from dicegames.table.seats import Seated
from dicegames.training.puzzles import Setup
from dicegames.training.round import Round
from dicegames.workers.protocol import Job, Worker


class PuzzleController(Seated[S]):
    """Only the first answer counts, and a hint before it makes it a miss."""

    style = Style.PUZZLE
    round: Round
    tried: Move | None = None
    """The answer on show."""
    _moving_on = False

    def join(self, round: Round) -> None:
        self.round = round
        # A second press of Next must not answer this one.
        self._note_roll()

    @property
    def automatic(self) -> bool:
        return False

    @property
    def advice(self) -> Advice | None:
        """Once it can give nothing away."""
        return None if self.round.result is None else self._advice

    @property
    def verdict(self) -> bool | None:
        """Whether the answer on show is right."""
        return self._is_right(self.tried, self._advice) if self.tried and self._advice else None

    @command
    def hint(self) -> None:
        """It leaves the answer on show, to be compared with the best."""
        Seated.hint(self)

    @command
    def move_on(self) -> None:
        self._moving_on = self.round.result is not None

    def _is_right(self, move: Move, advice: Advice) -> bool:
        raise NotImplementedError

    def _try(self, move: Move) -> None:
        """Without advice there is no verdict, so a job that failed is tried again."""
        self._answers = {job: found for job, found in self._answers.items() if found}
        self.tried = move

    @property
    def _can_undo(self) -> bool:
        return False

    @property
    def _awaited(self) -> Job | None:
        waiting = self.tried and self._advice_job in self.needs()
        return self._advice_job if waiting else super()._awaited

    @property
    def _coming(self) -> Job | None:
        return Job(Worker.POINTS, "puzzle", self.round.coming) if self.round.coming else None

    def _jobs(self) -> list[Job]:
        return [self._advice_job, *filter(None, [self._coming])]

    def _shared_view(self) -> dict[str, Any]:
        return super()._shared_view() | {"teaching": False}

    def _settle(self) -> None:
        if self.closed:
            return
        super()._settle()
        if self._hint or self.verdict is not None:
            self.round.note(right=bool(self.verdict) and not self._hint)
        coming = self._coming
        if self._moving_on and coming not in self.needs():
            setup = self._answers[coming] if coming else None
            self.closed = True
            self.successor = begin(self.round, setup, self._context) if setup else None


class FiveDicePuzzle(PuzzleController[FiveDice], FiveDiceController):
    def _is_right(self, move: Move, advice: Advice) -> bool:
        return advice.is_sound(move)

    def _attempt(self, move: Keep | Score) -> None:
        self._try(move)

    def _drop_move(self) -> None:
        if not self.verdict:
            self.tried = None

    @property
    def _deciding(self) -> bool:
        """A right answer stays on the table."""
        return not self.verdict

    @property
    def _can_roll(self) -> bool:
        return self._deciding and super()._can_roll

    @property
    def _take(self) -> Box | None:
        return None

    @property
    def _shows_chances(self) -> bool:
        return False


class DoublesPuzzle(PuzzleController[Doubles], DoublesController):
    """With so few choices there is no second try."""

    @command
    def choose(self, dice: int) -> None:
        if self.round.result is None and dice in self._choices:
            self._try(Use(dice))

    def _is_right(self, move: Move, advice: Advice) -> bool:
        return advice.best_to_win(move)

    @property
    def _can_roll(self) -> bool:
        return False


_PUZZLES: dict[str, Callable[[Record, None, Context], PuzzleController[Any]]] = {
    FIVE_DICE: FiveDicePuzzle,
    DOUBLES: DoublesPuzzle,
}


def begin(round: Round, setup: Setup, context: Context) -> PuzzleController[Any]:
    round.puzzles.append(setup.puzzle)
    puzzle = _PUZZLES[setup.record.game](setup.record, None, context)
    puzzle.join(round)
    return puzzle

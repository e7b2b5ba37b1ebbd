"""Past positions, set up again. The answer is judged, not played, and no game is saved."""

from collections.abc import Sequence
from dataclasses import replace

from dicegames import jobs
from dicegames.disk.save_queue import SaveQueue
from dicegames.play.controller import Context, command
from dicegames.play.five_dice import Doubt, FiveDiceController, FiveDiceView, Question
from dicegames.record import Record
from dicegames.rules.core import Box, Keep, Score
from dicegames.session import FiveDiceSession
from dicegames.stats.skill import Slip
from dicegames.storage import practice
from dicegames.worker import Job, Worker


def _before(record: Record, event: int) -> Record:
    return record._replace(events=record.events[: event - 1], held=())


class Puzzle(FiveDiceController):
    """`event` is the number of the move to make again. `confirm` ends the puzzle."""

    def __init__(self, record: Record, event: int, context: Context) -> None:
        super().__init__(_before(record, event), None, context)

    def view(self) -> FiveDiceView:
        return replace(super().view(), puzzle=True, teaching=False)

    @property
    def automatic(self) -> bool:
        return False

    @property
    def _take(self) -> Box | None:
        return None

    @property
    def _undo_point(self) -> int | None:
        return None

    @property
    def _tutoring(self) -> bool:
        return True

    @property
    def _shows_chances(self) -> bool:
        return False

    def _jobs(self) -> list[Job]:
        return [self._advice_job]

    def _attempt(self, move: Keep | Score) -> None:
        if self._advice is None:
            # Without advice there is no verdict, so a job that failed is tried again.
            self._answers.clear()
        super()._attempt(move)

    def _check(self, move: Keep | Score) -> None:
        if self._advice_job in self._answers:
            self._checking, self._question = None, self._doubt(move)

    def _doubt(self, move: Keep | Score) -> Question | None:
        if advice := self._advice:
            return Question(Doubt.RIGHT if advice.is_sound(move) else Doubt.WRONG, move, advice)
        return None

    @command
    def confirm(self) -> None:
        self.closed = True


class Practice(Puzzle):
    """A person's mistakes in turn. One leaves the queue when it is put right without a hint."""

    def __init__(
        self, first: tuple[Slip, Record], queue: Sequence[Slip], saves: SaveQueue, context: Context
    ) -> None:
        super().__init__(first[1], first[0].event, context)
        self._queue, self._saves = list(queue), saves
        self._next: Job | None = None
        self._set_up(*first)

    def view(self) -> FiveDiceView:
        return replace(super().view(), puzzles_left=self._count)

    @command
    def confirm(self) -> None:
        self._next = Job(Worker.CHANCES, jobs.next_puzzle, (tuple(self._queue),))

    def _set_up(self, slip: Slip, record: Record) -> None:
        self._session = FiveDiceSession(_before(record, slip.event))
        self._slip, self._hinted_at = slip, None
        self._queue = [*self._queue[self._queue.index(slip) + 1 :], slip]
        self._count = len(self._queue)
        self._drop_move()

    def _jobs(self) -> list[Job]:
        return [self._next] if self._next else super()._jobs()

    def _settle(self) -> None:
        if self._next in self._answers:
            found, self._next = self._answers[self._next], None
            self.closed = found is None
            if found:
                self._set_up(*found)
        if not self._next:
            super()._settle()
        right = self._question and self._question.doubt == Doubt.RIGHT
        if right and self._hinted_at is None and self._slip in self._queue:
            self._queue.remove(self._slip)
            practice.mark_solved_later(self._saves, self._slip.game, self._slip.event)

"""What the controllers of both games share: saving, help, skipping and slow work."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.games import computers
from dicegames.records.record import Record
from dicegames.records.session import S, Session
from dicegames.storage.games import GameFile
from dicegames.storage.settings import Settings
from dicegames.table.context import Context, Style
from dicegames.table.evenings import Tonight
from dicegames.workers.protocol import Job, Worker

DOUBLE_TAP = 0.35
"""Seconds within which a second roll is a slip of the finger, unless something came between."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class View(Generic[S]):
    """All that a board needs. Making one changes nothing."""

    record: Record
    """With the names and looks of today."""
    states: tuple[S, ...]
    held: frozenset[int]
    person_to_move: bool
    automatic: bool
    """Whether the next step comes by itself."""
    can_roll: bool
    can_undo: bool
    can_hint: bool
    hint: Advice | None
    awaited: Job | None
    """The slow work that the player is waiting for."""
    chances: tuple[float, ...]
    estimated: bool
    teaching: bool
    """Whether this is a first game, which explains itself as it goes."""
    tonight: Tonight | None = None
    leaving: frozenset[int] = frozenset()
    """The seats that leave as soon as the rules let them."""

    @property
    def state(self) -> S:
        return self.states[-1]


def worker_of(computer: str) -> Worker:
    return Worker.CHANCES if computer == "champion" else Worker.POINTS


_C = TypeVar("_C", bound="Controller[Any]")
_P = ParamSpec("_P")


def command(method: Callable[Concatenate[_C, _P], None]) -> Callable[Concatenate[_C, _P], None]:
    """Marks a way in to a controller. However it changes the game, the change is saved."""

    @wraps(method)
    def run(self: _C, /, *args: _P.args, **options: _P.kwargs) -> None:
        try:
            method(self, *args, **options)
        finally:
            self._settle()

    return run


class Controller(ABC, Generic[S]):
    """Owns one game. A command that does not apply at the moment does nothing.

    It has no timer and starts no work. Its driver calls `step` while `automatic` holds, runs the
    jobs that `needs` lists, and reports each with `answer`.
    """

    style = Style.TABLE

    def __init__(self, session: Session[S], file: GameFile | None, context: Context) -> None:
        self._session: Session[S] = session
        self.file, self._context = file, context
        self._saved = session.record
        self._answers: dict[Job, Any] = {}
        self._slow: set[Job] = set()
        self._latest = Advice()
        self._hinted_at: S | None = None
        self._rolled: float | None = None
        """When a person last rolled, unless they have done something else since."""
        self._skip_from: S | None = None
        self._stalled = False

    @property
    def record(self) -> Record:
        return self._session.record

    @property
    def state(self) -> S:
        return self._session.state

    @property
    def settings(self) -> Settings:
        return self._context.settings.current

    @property
    def automatic(self) -> bool:
        return bool(self._session.computer)

    @property
    def person_to_move(self) -> bool:
        return not (self.state.finished or self.automatic)

    @abstractmethod
    def view(self) -> View[S]: ...

    # A person's commands

    @command
    def roll(self) -> None:
        if self._can_roll and not self._double_tap:
            self._roll()
            self._note_roll()

    @command
    def hint(self) -> None:
        if self._can_hint:
            self._hinted_at = self.state
            if self._answers.get(self._advice_job, True) is None:
                del self._answers[self._advice_job]

    @command
    def undo(self) -> None:
        self._skip_from, self._stalled, self._rolled = None, False, None
        if self._can_undo:
            self._undo()

    @command
    def skip(self) -> None:
        """Plays on at once, until a person must press or there is a result to see."""
        if self.automatic:
            self._skip_from = self._skip_from or self.state
            self._advance()

    @command
    def mark_helped(self, seats: Iterable[int]) -> None:
        self._mark_helped(seats)

    # The driver's commands

    @command
    def step(self) -> None:
        self._advance()

    @command
    def resume(self) -> None:
        """The game is on show again, or the settings have changed."""

    @command
    def pause(self) -> None:
        """The game is out of sight: nothing that was begun may finish behind the player's back."""
        self._skip_from, self._stalled = None, False

    @property
    def stalled(self) -> bool:
        """Whether a step is due, and waits for a computer's move."""
        return self._stalled

    def needs(self) -> list[Job]:
        return [job for job in self._jobs() if job not in self._answers]

    @command
    def answer(self, job: Job, result: Any) -> None:
        """None reports a failure, and play goes on without the result."""
        self._answers[job] = result
        if self._stalled:
            self._advance()

    @command
    def is_slow(self, job: Job) -> None:
        """The job waits for tables to be built."""
        self._slow.add(job)

    def save(self) -> None:
        self._saved = self.record
        if self.file:
            self.file.save(self._saved, self.state)

    # What each game fills in

    @property
    @abstractmethod
    def _can_roll(self) -> bool: ...

    @abstractmethod
    def _roll(self) -> None: ...

    @property
    @abstractmethod
    def _advice_job(self) -> Job: ...

    @property
    @abstractmethod
    def _wants_advice(self) -> bool:
        """Whether advice is needed here even without a hint."""

    @abstractmethod
    def _skipped_enough(self, start: S) -> bool: ...

    @abstractmethod
    def _stepped(self) -> None:
        """After each automatic step, even in the middle of a skip."""

    @property
    def _can_undo(self) -> bool:
        return False

    def _undo(self) -> None:
        self._session.rewind(len(self._session.events) - 1)

    def _step(self, move: Move | None) -> None:
        self._session.play(move) if move else self._session.roll()

    def _jobs(self) -> list[Job]:
        wanted = [self._move_job] if self._move_job else []
        if self._wants_advice or self._hinted_at == self.state:
            wanted.append(self._advice_job)
        return wanted

    # The policy that they share

    def _settle(self) -> None:
        wanted = self._jobs()
        self._answers = {job: found for job, found in self._answers.items() if job in wanted}
        self._slow &= set(self.needs())
        self._latest = self._advice or self._latest
        if self._hint:
            self._mark_helped([self.state.seat])
        record = self.record
        if record != self._saved:
            if self.state.finished and record.people and record.game not in self.settings.learned:
                self._context.settings.change(learned=(*self.settings.learned, record.game))
            self.save()

    def _mark_helped(self, seats: Iterable[int]) -> None:
        self._session.amend(helped=tuple(sorted({*self.record.helped, *seats})))

    def _note_roll(self) -> None:
        self._rolled = self._context.clock()

    @property
    def _double_tap(self) -> bool:
        return self._rolled is not None and self._context.clock() - self._rolled < DOUBLE_TAP

    @property
    def _can_hint(self) -> bool:
        return self.person_to_move and self.state.deciding

    @property
    def _advice(self) -> Advice | None:
        return self._answers.get(self._advice_job)

    @property
    def _hint(self) -> Advice | None:
        return self._advice if self._hinted_at == self.state else None

    @property
    def _awaited(self) -> Job | None:
        hinted = self._advice_job if self._hinted_at == self.state else None
        job = self._move_job if self._stalled else hinted
        return None if job in self._answers else job

    @property
    def _move_job(self) -> Job | None:
        computer = self._session.computer
        if not computer or computers.is_quick(computer) or not self.state.deciding:
            return None
        return Job(worker_of(computer), "computer_move", (computer, self.state))

    def _advance(self) -> None:
        self._stalled = False
        while self.automatic:
            job, computer, move = self._move_job, self._session.computer, None
            if job and job not in self._answers:
                self._stalled = True
                return
            if job:
                # A computer whose worker has failed plays this move by rule of thumb.
                move = self._answers[job] or computers.move("classic", self.state)
            elif computer and self.state.deciding:
                move = computers.move(computer, self.state)
            self._step(move)
            self._stepped()
            if self._skip_from is None or self._skipped_enough(self._skip_from):
                break
        self._skip_from = None

    def _shared_view(self) -> dict[str, Any]:
        return {
            "record": self._context.people.people.shown(self.record),
            "states": tuple(self._session.states),
            "held": self._session.held,
            "person_to_move": self.person_to_move,
            "automatic": self.automatic,
            "can_roll": self._can_roll,
            "can_undo": self._can_undo,
            "can_hint": self._can_hint,
            "hint": self._hint,
            "awaited": self._awaited,
            "teaching": self.record.game not in self.settings.learned,
        }

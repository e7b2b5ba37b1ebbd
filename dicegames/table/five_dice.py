"""Five Dice in progress: holds, boxes, undo, and the questions before a move."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Box, Keep, Move, Roll, Score
from dicegames.games import computers
from dicegames.games.five_dice.rules.boxes import DICE, all_alike
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.record import Origin, Record
from dicegames.records.session import FiveDiceSession
from dicegames.stats.daily import Diary, Yardstick
from dicegames.storage.games import GameFile
from dicegames.table.context import Context
from dicegames.table.controller import View, command, worker_of
from dicegames.table.seats import Seated
from dicegames.workers.protocol import Job, Worker


class Doubt(Enum):
    COSTLY = auto()
    ZERO = auto()


class Question(NamedTuple):
    """A move that waits for `confirm` or `rethink`."""

    doubt: Doubt
    move: Keep | Score
    advice: Advice = Advice()


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FiveDiceView(View[FiveDice]):
    can_hold: bool
    can_score: bool
    holds_shown: bool
    """Whether a computer has just picked its dice, and throws next."""
    take: Box | None
    """The box for a throw that nobody would want to roll on from."""
    question: Question | None
    yardstick: Yardstick | None
    """At the end of a code's game: what the expert made of the same dice."""
    diary: Diary | None
    """At the end of a daily game."""
    new_bests: Mapping[int, int]
    """At the end: the seats that set a personal best, each with the best that it beat."""

    @property
    def own_move(self) -> Keep | Score | None:
        """What the player has in mind: the move in question, or else the dice that are held."""
        if self.question:
            return self.question.move
        faces = tuple(sorted(self.state.dice[place] for place in self.held))
        return Keep(faces) if self.state.can_keep and 0 < len(faces) < DICE else None


class FiveDiceController(Seated[FiveDice]):
    _session: FiveDiceSession

    def __init__(self, record: Record, file: GameFile | None, context: Context) -> None:
        super().__init__(FiveDiceSession(record), file, context)
        self._question: Question | None = None
        self._checking: Keep | Score | None = None
        """A move that waits for the coach's word."""
        self._held_at_score: frozenset[int] = frozenset()
        self._held_in: FiveDice | None = None

    def view(self) -> FiveDiceView:
        shown = self._latest if self._shows_chances else Advice()
        return FiveDiceView(
            **self._shared_view(),
            chances=shown.chances,
            estimated=shown.estimated,
            can_hold=self._deciding and self.state.can_keep,
            can_score=self._deciding,
            holds_shown=self._held_in == self.state,
            take=self._take,
            question=self._question,
            new_bests=self._answers.get(self._bests_job) or {},
            yardstick=self._answers.get(self._expert_job) if self._expert_job else None,
            diary=self._answers.get(self._diary_job) if self._diary_job else None,
        )

    @command
    def toggle(self, place: int) -> None:
        if self._deciding and self.state.can_keep and place in range(DICE):
            self._drop_move()
            self._rolled = None
            self._session.held ^= {place}

    @command
    def score(self, box: Box) -> None:
        if self._deciding and box in self.state.previews():
            self._attempt(Score(box))

    @command
    def take(self) -> None:
        """It stands where Roll stood a moment ago, so a double tap must not reach it."""
        if self._take is not None and not self._double_tap:
            self._attempt(Score(self._take))

    @command
    def confirm(self) -> None:
        if self._question:
            self._commit(self._question.move)

    @command
    def rethink(self) -> None:
        self._drop_move()

    @command
    def explain(self) -> None:
        """The tutor's reason: a hint, with the question left open."""
        if self._question and self._question.doubt == Doubt.COSTLY:
            self._hinted_at = self.state

    def hint(self) -> None:
        self._drop_move()
        super().hint()

    def undo(self) -> None:
        self._drop_move()
        super().undo()

    def pause(self) -> None:
        self._checking = None
        super().pause()

    @property
    def _deciding(self) -> bool:
        return self.person_to_move and self.state.deciding

    @property
    def _take(self) -> Box | None:
        game = self.state
        if not self._deciding:
            return None
        previews = game.previews()
        for box in (Box.FIVE_OF_A_KIND, Box.LARGE_STRAIGHT):
            if previews.get(box):
                return box
        special = game.sheet.is_joker(game.dice) or game.sheet.earns_extra(game.dice)
        if all_alike(game.dice) and special:
            best = max(previews, key=lambda box: game.sheet.written(box, game.dice).total)
            return best if game.sheet.written(best, game.dice).total > game.sheet.total else None
        return None

    # Rolling and scoring

    @property
    def _can_roll(self) -> bool:
        if not self.person_to_move:
            return False
        return self.state.to_throw > 0 or (self.state.can_keep and len(self._session.held) < DICE)

    def _roll(self) -> None:
        self._attempt(self._session.keep) if self.state.deciding else self._session.roll()

    def _attempt(self, move: Keep | Score) -> None:
        self._question, self._checking = None, move

    def _check(self, move: Keep | Score) -> None:
        """Makes the move, unless the coach must be waited for or there is a question first.

        The tutor lets moves pass while its tables are being built, so that play goes on.
        """
        tutoring = self._tutoring and self._advice_job not in self._slow
        if tutoring and self._advice_job not in self._answers:
            return
        self._checking = None
        if self._tutoring and self._advice:
            self._mark_helped([self.state.seat])
        self._question = self._doubt(move)
        if self._question is None:
            self._commit(move)

    def _doubt(self, move: Keep | Score) -> Question | None:
        game, settings, advice = self.state, self.settings, self._advice
        if self._tutoring and advice and not advice.is_sound(move, settings.tutor_points):
            return Question(Doubt.COSTLY, move, advice)
        if isinstance(move, Score) and settings.ask_before_zero and game.can_keep:
            gains_nothing = game.sheet.written(move.box, game.dice).total == game.sheet.total
            return Question(Doubt.ZERO, move) if gains_nothing else None
        return None

    def _commit(self, move: Keep | Score) -> None:
        self._drop_move()
        if isinstance(move, Score):
            self._held_at_score, self._rolled = self._session.held, None
            self._session.play(move)
        else:
            self._keep(move)

    def _keep(self, move: Keep) -> None:
        self._session.play(move)
        self._note_roll()

    def _drop_move(self) -> None:
        self._question = self._checking = None

    def _interrupt(self) -> None:
        self._drop_move()
        super()._interrupt()

    def _step(self, move: Move | None) -> None:
        """A computer shows its holds for one step before it throws."""
        if isinstance(move, Keep) and move != self._session.keep:
            self._session.hold(move)
            self._held_in = self.state
        else:
            super()._step(move)

    def _skipped_enough(self, start: FiveDice) -> bool:
        """Among computers alone, a skip would play the whole game."""
        return not self._in_person and self.state.turns_played > start.turns_played

    # Undo

    @property
    def _can_undo(self) -> bool:
        return self._undo_point is not None

    @property
    def _undo_point(self) -> int | None:
        """How many events an undo leaves.

        It takes back a person's last box, and only while no person has rolled since, so nobody
        has seen their own next dice.
        """
        record = self.record
        if self.state.finished:
            return None
        for point, (_, event, computer) in reversed(list(enumerate(record.steps()))):
            if not computer or not isinstance(event, Move | Roll):
                return point if isinstance(event, Score) else None
        return None

    def _undo(self) -> None:
        session, point = self._session, self._undo_point or 0
        first, *later = session.events[point:]
        session.rewind(point)
        if later:
            # The player has seen the computer's dice.
            self._mark_helped([self.state.seat])
        held, self._held_at_score = self._held_at_score, frozenset()
        session.hold_places(held if isinstance(first, Score) else session.held)

    # The coach

    @property
    def _tutoring(self) -> bool:
        return self.settings.tutor or self._seat_has_help

    @property
    def _shows_chances(self) -> bool:
        return self.settings.win_chances and len(self.state.sheets) > 1 and not self.state.finished

    @property
    def _wants_advice(self) -> bool:
        return self._shows_chances or (self._tutoring and self.person_to_move)

    @property
    def _advice_job(self) -> Job:
        return Job(Worker.CHANCES, "explain", (self.state,))

    @property
    def _awaited(self) -> Job | None:
        waiting = self._checking or self._advice_job in self._slow
        return super()._awaited or (self._advice_job if waiting else None)

    @property
    def _expert_job(self) -> Job | None:
        record = self.record
        if record.origin != Origin.CODE or not self.state.finished:
            return None
        return Job(Worker.POINTS, "yardstick", (record,))

    @property
    def _diary_job(self) -> Job | None:
        record = self.record
        if not record.daily or record.repeat or not self.state.finished:
            return None
        arguments = record.players[0], self._context.people.people, date.today(), record
        return Job(Worker.GAMES, "diary", arguments)

    @property
    def _bests_job(self) -> Job:
        return Job(Worker.GAMES, "new_bests", (self.record, self._context.people.people))

    def _jobs(self) -> list[Job]:
        if self.state.finished:
            return [self._bests_job, *filter(None, [self._expert_job, self._diary_job])]
        levels = set(filter(None, self.record.computers()))
        tables = [
            Job(worker_of(level), "prepare", (self.state.rules, level == "champion"))
            for level in sorted(levels)
            if not computers.is_quick(level)
        ]
        return [*super()._jobs(), *tables]

    def _settle(self) -> None:
        if self._checking:
            self._check(self._checking)
        elif self._question:
            # The setting behind a question may have been switched off since it was asked.
            self._question = self._doubt(self._question.move)
        if self._shows_chances and self._advice and self._session.events:
            self._mark_helped(self.record.people)
        super()._settle()

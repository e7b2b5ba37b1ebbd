"""One game in progress, put together from its parts. Any number of screens can sit at it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeVar

from dicegames.core import tumble
from dicegames.core.events import Event
from dicegames.core.game import MakeTurn
from dicegames.core.players import Player
from dicegames.core.state import GameState
from dicegames.core.turn import Actions, Situation, Undo
from dicegames.core.view import Choice, Line, View
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.i18n import text
from dicegames.i18n.text import tr
from dicegames.records.record import Record
from dicegames.records.session import Session
from dicegames.storage.settings import Settings
from dicegames.table.coach import TableCoach
from dicegames.table.commands import Command, Refusal, Role, Sender
from dicegames.table.companion import Companion
from dicegames.table.context import Context
from dicegames.table.pace import Pace, animated
from dicegames.table.seat_views import seat_views
from dicegames.table.seats import Seats
from dicegames.table.steps import Steps
from dicegames.table.work import Work
from dicegames.workers.job import Job, Outcome

_Kind = TypeVar("_Kind", bound=Companion)
_NEED_SETTLED_DICE = ("roll", "take")
"""These actions wait for the dice, since Take stands where Roll stood a moment ago."""
_revisions = count(1)
"""All tables share this count, so that a command for one game can never fit the next."""


class Table:
    """A table has no timer and starts no work, and one thread makes all calls to it.

    Its driver calls `tick` at the `deadline`, runs the jobs that `needs` lists, and reports back.
    """

    def __init__(
        self,
        record: Record,
        context: Context,
        companions: Sequence[Companion] = (),
        make_turn: MakeTurn | None = None,
        *,
        is_practice: bool = False,
    ) -> None:
        game = GAMES[record.game]
        make_turn = make_turn or (game.pad if record.real_dice else game.turn)
        self.context, self._companions = context, companions
        self.is_practice = is_practice
        """A puzzle, or a game from the analysis board, counts for nothing and teaches no keys."""
        self._session, self._work, self._pace = Session(record), Work(), Pace(context)
        self._history = self._session.history
        self._coach = TableCoach(self._session, self._work, context.people)
        self._turn = make_turn(self._history, self._coach, lambda: self.settings)
        self.seats = Seats(self._session, self._interrupt, self._turn.at_rest)
        self._steps = Steps(self._session, self._turn, self._work, self.seats.come_and_go)
        self.listeners: list[Callable[[], object]] = []
        """Each is called whenever the views may have changed."""
        self.revision = next(_revisions)
        self.closed = False
        self.successor: Table | None = None
        """The table that takes this one's place when it closes."""
        self._paused = self._asking_to_undo = False
        self._changes, self._events = self._history.changes, len(record.events)
        self._stamp = self._turn.stamp
        self._reported = self.record
        self._tell_companions()

    def companion(self, kind: type[_Kind]) -> _Kind | None:
        return next((one for one in self._companions if isinstance(one, kind)), None)

    @property
    def record(self) -> Record:
        """Returns the game as it is stored. That holds the seed, so it is for no screen."""
        return self._session.record

    @property
    def state(self) -> GameState:
        return self._session.state

    @property
    def settings(self) -> Settings:
        return self.context.settings.current

    # Commands

    def submit(self, command: Command) -> Refusal | None:
        if self._pace.lands_now:
            self._pace.land()
            self._settle()
        if command.revision != self.revision:
            return Refusal.STALE
        action = self._actions(command.seat).get(command.action)
        if action is None:
            return Refusal.NOT_ALLOWED
        if command.action in _NEED_SETTLED_DICE and not self._pace.takes_a_roll:
            return Refusal.IN_THE_AIR
        self._asking_to_undo = False
        before = self._judged_entries()
        action()
        after = self._judged_entries()
        if corrected := [seat for seat in before if before[seat] != after[seat]]:
            self._coach.mark_helped(corrected)
        self._settle()
        return None

    def _judged_entries(self) -> dict[int, list[Event]]:
        """Gives the score pad's events of each judged seat, as changing those is help."""
        if not self._session.head.real_dice:
            return {}
        steps = list(zip(self._history.states, self._history.events, strict=False))
        judged = (seat for companion in self._companions for seat in companion.judged_seats())
        return {seat: [event for game, event in steps if game.seat == seat] for seat in judged}

    def do(self, action: str) -> Refusal | None:
        """Runs a command from the host, who is on the table's own thread and so is never behind."""
        return self.submit(Command(Role.HOST, self.revision, action))

    def allows(self, action: str) -> bool:
        """Says whether the host may take this action now."""
        return action in self._actions(Role.HOST)

    def reseat(self, seat: int, player: Player) -> None:
        self.seats.reseat(seat, player, self.context.people.people)
        self._settle()

    def add_latecomer(self, player: Player, evening: str) -> int:
        """Gives their seat, where `seats.takes_latecomers`. A game of one gets an evening by it."""
        self._session.amend(evening=evening)
        seat = self.seats.add(player)
        self._settle()
        return seat

    def move_to_evening(self, evening: str) -> None:
        self._session.amend(evening=evening)
        self._settle()

    def mark_helped(self, seats: Iterable[int]) -> None:
        self._coach.mark_helped(seats)
        self._settle()

    @property
    def roll_waits(self) -> float:
        """Returns the seconds until the table takes a roll again."""
        return self._pace.roll_waits

    def expect_double_tap(self) -> None:
        self._pace.hold_up_rolls(tumble.FLIGHT)

    def _plays(self, sender: Sender) -> Collection[int]:
        seats = range(len(self._session.head.players))
        return [seat for seat in seats if sender in (seat, Role.HOST)]

    def _actions(self, sender: Sender) -> Actions:
        plays = self._plays(sender)
        if self.closed or not plays:
            return {}
        actions = self._turn.actions(plays) | self.seats.actions(plays)
        for companion in self._companions:
            actions |= companion.actions(plays)
        if self._turn.automatic:
            actions["skip"] = self._steps.skip
        if self._turn.offers_the_end:
            actions["finish"] = self._steps.finish
        if self._pace.falling:
            actions["land"] = self._pace.land
        if (undo := self._turn.undo()) and undo.seat in plays:
            undo = undo._replace(is_help=undo.is_help or bool(self._companions_question))
            first_help = undo.is_help and not self._session.is_helped_throughout(undo.seat)
            asks = first_help and not self.is_practice
            actions["undo"] = self._ask_to_undo if asks else partial(self._undo, undo)
            if self._asking_to_undo:
                actions |= {"confirm": partial(self._undo, undo), "rethink": lambda: None}
        return actions

    @property
    def _companions_question(self) -> str:
        return next(filter(None, (one.undo_question() for one in self._companions)), "")

    def _ask_to_undo(self) -> None:
        self._steps.stop()
        self._asking_to_undo = True

    def _undo(self, undo: Undo) -> None:
        self._steps.stop()
        playing = self.state.playing
        undo.run()
        self.seats.keep_joining(playing)
        if undo.is_help:
            self._coach.mark_helped([undo.seat])

    def _interrupt(self) -> None:
        self._steps.stop()
        self._turn.interrupt()

    # For the driver

    @property
    def deadline(self) -> float | None:
        """Returns when `tick` is next due, on the table's clock."""
        return self._pace.deadline

    def tick(self) -> None:
        if self._pace.lands_now:
            self._pace.land()
        if self._pace.steps_now:
            self._pace.cancel_step()
            self._steps.step()
        self._settle()

    def resume(self) -> None:
        """Goes on with a game that is on show, for the first time or again, or has new settings."""
        self._paused = False
        self._pace.cancel_step()
        if not animated(self.settings):
            self._pace.land()
        self._settle()

    def pause(self) -> None:
        """The game is out of sight: nothing that was begun may finish behind the player's back."""
        self._paused, self._asking_to_undo = True, False
        self._steps.stop()
        self._turn.pause()
        self._pace.land()
        self._settle()

    def close(self, successor: "Table | None" = None) -> None:
        self.closed, self.successor = True, successor
        self._pace.land()
        self._pace.cancel_step()

    def needs(self) -> list[Job[Any]]:
        if self._paused or self.closed:
            return []
        return [job for job in self._jobs() if not self._work.is_over(job)]

    def progressed(self, job: Job[Any], done: float) -> None:
        self._work.advance(job, done)
        self._settle()

    def answer(self, job: Job[Outcome], result: Outcome) -> None:
        self._work.finish(job, result)
        self._go_on()

    def fail(self, job: Job[Any]) -> None:
        """Notes that a job has failed. Play goes on without its result."""
        self._work.fail(job)
        self._go_on()

    def _go_on(self) -> None:
        if self._steps.awaited:
            self._steps.step()
        self._settle()

    def _jobs(self) -> list[Job[Any]]:
        record, state = self.record, self.state
        jobs = [job for companion in self._companions for job in companion.jobs(record, state)]
        if state.finished:
            return jobs
        advice = self._coach.jobs(wanted=self._turn.wants_advice, warm_up=self._teaching)
        return list(dict.fromkeys([*self._steps.jobs(), *advice, *jobs]))

    # After every change

    def _settle(self) -> None:
        if not self.closed:
            self.seats.come_and_go()
            self._turn.settle()
            # Settling makes a person's move, which may end the turn that somebody waits for.
            self.seats.come_and_go()
            self._follow_events()
            self._coach.settle(falling=self._pace.falling)
            self._work.keep_only(self._jobs())
            self._plan_step()
            self._tell_companions()
        for listener in list(self.listeners):
            listener()

    def _tell_companions(self) -> None:
        record, before = self.record, self._reported
        if record != before and (record.events or before.events):
            self.report_record()
        self._reported = record
        for companion in self._companions:
            companion.follow(record, self.state, self._work)

    def report_record(self) -> None:
        """Tells the companions that the record is new, as it is when it has come from a file."""
        self._reported = self.record
        for companion in self._companions:
            companion.record_changed(self._reported, self.state)

    def _follow_events(self) -> None:
        history, stamp = self._history, self._turn.stamp
        if stamp == self._stamp:
            return
        self.revision = next(_revisions)
        self._pace.cancel_step()
        self._pace.land()
        if history.changes != self._changes and not self._session.head.real_dice:
            by_person = not history.computers[history.before.seat]
            if len(history.events) > self._events and (throw := self._turn.throw()):
                self._pace.throw(throw, by_person=by_person)
            elif by_person:
                self._pace.hold_up_rolls(0)
        self._changes, self._events, self._stamp = history.changes, len(history.events), stamp

    def _plan_step(self) -> None:
        if self._paused or self._asking_to_undo or self._steps.awaited or not self._turn.automatic:
            self._pace.cancel_step()
        elif not self._pace.step_is_planned:
            self._pace.plan_step(self._turn.beat(self._situation(self.shown_record, Role.WATCHER)))

    # Views

    def view(self, seat: Sender = Role.HOST, language: str = "") -> View:
        """Returns the view for one screen, in its own language. Making one changes nothing."""
        with text.speaking(language or text.language()):
            record, now = self.shown_record, self._situation(self.shown_record, seat)
            awaited = self._awaited
            view = self._turn.view(now)._replace(
                game=record.game,
                revision=self.revision,
                actions=frozenset(self._actions(seat)),
                mover=None if self.state.finished else self.state.seat,
                events=len(record.events),
                throw=self._turn.throw(),
                falling=now.falling,
                automatic=now.automatic and not self._asking_to_undo,
                real_dice=record.real_dice,
                rotation=record.rotation,
                progress=self._work.progress(awaited) if awaited else None,
                notice=_coach_failed() if self._work.failing else "",
            )
            if cost := self._about_first_hint(now.plays):
                view = view._replace(detail=f"{view.detail} {cost}", spoken=f"{view.spoken} {cost}")
            record = record if seat == Role.HOST else _unseeded(record)
            for companion in self._companions:
                view = companion.add_to_view(view, record, now.plays)
            rules = record.sheet_name or GAMES[record.game].variant_at_table(record.options)
            view = view._replace(title=view.title._replace(text=joined(view.title.text, rules)))
            if self._asking_to_undo and "undo" in view.actions:
                return _with_undo_question(view, self._companions_question)
            return view

    def _about_first_hint(self, plays: Collection[int]) -> str:
        has_medals = GAMES[self._session.head.game].has_review and not self.is_practice
        if has_medals and self._coach.shows_first_help and self.state.seat in plays:
            return tr("(With a hint, this game earns no medal or best score.)")
        return ""

    def _situation(self, record: Record, sender: Sender) -> Situation[Any]:
        """A first game's lessons are about the window's keys and mouse."""
        plays, by_touch = self._plays(sender), sender != Role.HOST
        seats = seat_views(record, self.state, by_touch=by_touch)
        for companion in self._companions:
            seats = companion.add_to_seats(seats, record, self.state)
        return Situation(
            self._history,
            record.players,
            seats,
            plays,
            automatic=self._turn.automatic,
            falling=self._pace.falling,
            teaching=self._teaching and not by_touch,
            hint=self._coach.hint if self.state.seat in plays else None,
            thinking=self._awaited is not None,
            outlook=self._coach.outlook,
            children=self._coach.children,
            by_touch=by_touch,
        )

    @property
    def shown_record(self) -> Record:
        """Returns the record with the names and looks of today."""
        return self.context.people.people.shown(self.record)

    @property
    def _teaching(self) -> bool:
        return not self.is_practice and self._session.head.game not in self.settings.learned

    @property
    def _awaited(self) -> Job[Any] | None:
        return self._steps.awaited or self._coach.awaited(by_the_turn=self._turn.waits_for_advice)


def _unseeded(record: Record) -> Record:
    return record._replace(seed=None)


def _coach_failed() -> str:
    return tr("The coach has stopped working, so play goes on without it.")


def _with_undo_question(view: View, question: str) -> View:
    question = question or tr("You have seen the computer's dice. Undo all the same?")
    cost = tr("The game then counts as helped: it earns no medal, best score or level.")
    answers = Choice(tr("Keep it"), "rethink", main=True), Choice(tr("Take it back"), "confirm")
    both = f"{question} {cost}"
    result = view.result and view.result._replace(detail=both)
    return view._replace(
        guide=Line(question), detail=cost, answers=answers, result=result, spoken=both
    )

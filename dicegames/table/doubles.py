"""Doubles in progress: the choice of dice, throws that follow by themselves, and the breaks."""

from dataclasses import dataclass

from dicegames.core.advice import Advice
from dicegames.core.events import Move, Use
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.odds import bust_chance
from dicegames.records.record import Record
from dicegames.records.session import DoublesSession
from dicegames.storage.games import GameFile
from dicegames.table.context import Context
from dicegames.table.controller import View, command
from dicegames.table.seats import Seated
from dicegames.workers.protocol import Job, Worker


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class DoublesView(View[Doubles]):
    choices: tuple[int, ...]
    """The numbers of dice that the person may choose from now."""
    chosen: int | None
    result_on_show: bool
    """Whether a round has just ended, and the next is not yet set up."""


class DoublesController(Seated[Doubles]):
    def __init__(self, record: Record, file: GameFile | None, context: Context) -> None:
        super().__init__(DoublesSession(record), file, context)
        self._picked: tuple[Doubles, int] | None = None
        self._rounds_seen = self._session.states[-2].rounds_played if record.events else 0

    def view(self) -> DoublesView:
        return DoublesView(
            **self._shared_view(),
            chances=self._latest.chances,
            estimated=self._latest.estimated,
            choices=self._choices,
            chosen=self._chosen,
            result_on_show=self._result_on_show,
        )

    @property
    def automatic(self) -> bool:
        game = self.state
        # One press throws until there is a hand, and one settles the lead.
        under_way = game.misses > 0 or (game.for_lead and game.throws > 0)
        one_press = not self.settings.every_throw
        return super().automatic or self._result_on_show or (under_way and one_press)

    def can_help(self, seat: int) -> bool:
        """Only a game for points has anything to decide."""
        return self.state.for_points and super().can_help(seat)

    @command
    def choose(self, dice: int) -> None:
        if dice in self._choices:
            self._picked, self._rolled = (self.state, dice), None

    @property
    def _result_on_show(self) -> bool:
        return self.state.rounds_played > self._rounds_seen and not self.state.finished

    @property
    def _at_rest(self) -> bool:
        return not self._result_on_show

    @property
    def _hint(self) -> Advice | None:
        """Help for a seat is a hint at each of its choices."""
        return self._advice if self._seat_has_help and self._can_hint else super()._hint

    @property
    def _choices(self) -> tuple[int, ...]:
        return tuple(use.dice for use in self.state.moves()) if self.person_to_move else ()

    @property
    def _chosen(self) -> int | None:
        """The most dice, until a bust is possible. From then on the choice is the player's."""
        game, choices = self.state, self._choices
        if self._picked and self._picked[0] == game:
            return self._picked[1]
        if choices and not bust_chance(game.scores[game.seat], max(choices)):
            return max(choices)
        return game.using or None

    @property
    def _can_roll(self) -> bool:
        ready = self._chosen is not None or not self.state.deciding
        return self.person_to_move and ready

    def _roll(self) -> None:
        if self.state.deciding:
            self._session.play(Use(self._chosen or 0))
        self._session.roll()

    def _interrupt(self) -> None:
        self._rounds_seen = self.state.rounds_played
        super()._interrupt()

    def _step(self, move: Move | None) -> None:
        if self._result_on_show:
            self._rounds_seen = self.state.rounds_played
        else:
            super()._step(move)

    def _skipped_enough(self, start: Doubles) -> bool:
        """A skip hides neither a result nor a person's hand, and plays no whole game."""
        game, people = self.state, self._in_person
        if self._result_on_show or game.for_lead != start.for_lead:
            return True
        if start.seat in people and start.misses:
            return not game.misses
        return not people and game.seat != start.seat

    @property
    def _wants_advice(self) -> bool:
        return self.state.for_points and not self.state.finished

    @property
    def _advice_job(self) -> Job:
        return Job(Worker.POINTS, "advise", (self.state,))

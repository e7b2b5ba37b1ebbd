"""Five Dice with the app's dice: a person's turn, undo, and the pace of a computer's."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from dicegames.core.dice import places_of
from dicegames.core.events import Join, Keep, Move, Roll
from dicegames.core.history import History
from dicegames.core.turn import Actions, Beat, Coach, Preferences, Situation, Turn, Undo
from dicegames.core.view import Throw, View
from dicegames.games.five_dice import served_five
from dicegames.games.five_dice.history import keep_of
from dicegames.games.five_dice.moments import moment
from dicegames.games.five_dice.moves import Moves
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.view import last_throw, table_view


class FiveDiceTurn(Turn[FiveDice]):
    def __init__(
        self, history: History[FiveDice], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._moves = Moves(history, coach, preferences, self._make)
        self._held_at_score: frozenset[int] = frozenset()
        self._over_for_good = history.state.finished
        """Until this is set, the end is on show: its last box can be taken back, or its dice seen.
        """

    def actions(self, plays: Collection[int]) -> Actions:
        history = self._history
        if not (history.person_to_move and history.state.seat in plays):
            return {}
        return self._moves.actions() if history.state.deciding else {"roll": history.roll}

    def view(self, now: Situation[FiveDice]) -> View:
        view = table_view(now, self._moves)
        return served_five.on_the_felt(view, now) if self._shows_served_five else view

    def throw(self) -> Throw | None:
        return last_throw(self._history)

    @property
    def stamp(self) -> Hashable:
        return super().stamp, self._shows_served_five

    @property
    def wants_advice(self) -> bool:
        return self._moves.wants_advice

    @property
    def waits_for_advice(self) -> bool:
        return self._moves.checking is not None

    def settle(self) -> None:
        self._moves.settle()

    def interrupt(self) -> None:
        self._moves.drop()

    def pause(self) -> None:
        self._moves.checking = None
        self._over_for_good = self._history.state.finished

    def _make(self, move: Keep | Score) -> None:
        self._held_at_score = self._history.held
        self._history.play(move)

    # Undo

    def undo(self) -> Undo | None:
        """Takes back a person's last box, but only while no person has rolled since.

        So nobody has seen their own next dice, though they may have seen a computer's.
        """
        if self._over_for_good or self._history.state.served_five:
            return None
        has_seen_dice = False
        for point, (game, event, computer) in reversed(list(enumerate(self._history.steps()))):
            if computer and isinstance(event, Keep | Score | Roll):
                has_seen_dice = True
            elif isinstance(event, Score):
                return Undo(game.seat, partial(self._rewind, point), has_seen_dice)
            elif not isinstance(event, Join):
                break
        return None

    def _rewind(self, events: int) -> None:
        self._history.rewind(events)
        self._history.hold(self._held_at_score)

    # What happens by itself

    @property
    def _shows_served_five(self) -> bool:
        """Says whether the dice that won the game still lie on the felt, before the result."""
        return self._history.state.served_five and not self._over_for_good

    @property
    def automatic(self) -> bool:
        return super().automatic or self._shows_served_five

    def skipped_enough(self, start: FiveDice) -> bool:
        return self._shows_served_five or super().skipped_enough(start)

    def step(self, move: Move | None) -> None:
        """A computer shows its holds for one step before it throws."""
        history = self._history
        if self._shows_served_five:
            self._over_for_good = True
        elif isinstance(move, Keep) and move != keep_of(history):
            history.hold(places_of(move.faces, history.state.dice, history.held))
        else:
            super().step(move)

    def beat(self, now: Situation[FiveDice]) -> Beat:
        if self._shows_served_five:
            return served_five.ON_SHOW
        great = moment(now).great
        if now.state.deciding:
            return Beat(1300 if great else 500)
        return Beat(1500 if great else 900)

"""Doubles with the app's dice: how many to use, throws that follow by themselves, and breaks."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from dicegames.core.events import Move, Roll, Use
from dicegames.core.history import History
from dicegames.core.turn import Actions, Beat, Coach, Preferences, Situation, Turn
from dicegames.core.view import Choice, Throw, View
from dicegames.games.doubles.choice_view import can_bust, choose_action
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Mood, Scene, last_throw
from dicegames.games.doubles.view import table_view, with_result
from dicegames.i18n.text import tr

_TO_READ = {Mood.QUIET: 150, Mood.PLAIN: 800, Mood.GOOD: 1200, Mood.TENSE: 1400, Mood.BAD: 1400}
_RESULT = Beat(3000, fixed=1200)
_DECIDING_ROLL = Beat(1500, fixed=1200)
_NEW_ROUND = Beat(1100)
_AFTER_A_TURN = 500
"""For points, a hand stays this much longer, as the felt is then cleared for the next player."""
_HURRY = 0.76
"""Each miss takes this share of the time of the one before, so that any run of them is short."""


def hint_for_helped_seat(history: History[Doubles], coach: Coach) -> None:
    """Help for a seat is a hint at each of its choices. A child has one once a bust is possible."""
    game = history.state
    if game.deciding and coach.advice:
        is_a_childs = history.person_to_move and game.seat in coach.children
        if coach.helps_mover or (is_a_childs and can_bust(game)):
            coach.ask_for_hint()


def _results(game: Doubles) -> int:
    """Returns a number that grows with each round, or for points with each throw."""
    return game.throws if game.for_points else game.rounds_played


class DoublesTurn(Turn[Doubles]):
    def __init__(
        self, history: History[Doubles], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._picked: tuple[Doubles, int] | None = None
        game = history.state
        self._results_seen = _results(game if game.for_points or game.finished else history.before)

    def actions(self, plays: Collection[int]) -> Actions:
        game = self._history.state
        if self.automatic or game.finished or game.seat not in plays:
            return {}
        actions: Actions = {
            choose_action(use.dice): partial(self._choose, use.dice) for use in game.moves()
        }
        if game.deciding:
            actions["hint"] = self._coach.ask_for_hint
            if not self._shows_choice:
                actions["choices"] = partial(self._choose, self._chosen or 0)
        if self._chosen or not game.deciding:
            actions["roll"] = self._roll
        return actions

    def view(self, now: Situation[Doubles]) -> View:
        scene = Scene(now, self._result_on_show, falling=now.falling)
        choosing = scene.choosing and not now.falling
        view = table_view(scene, self._chosen, shows_choice=scene.choosing and self._shows_choice)
        beside = None
        if self._is_foregone(scene.now):
            beside = Choice(tr("Skip to the end"), "finish")
        elif choosing and not self._shows_choice:
            beside = Choice(tr("Choose the dice"), "choices")
        view = view._replace(board=view.board._replace(beside_main=beside))
        # A press while dice are in the air asks to see them, not to throw the next.
        lands = not (now.automatic or self._preferences().every_throw) or self._result_on_show
        if now.falling and lands:
            land = Choice(tr("Skip"), "land")
            return view._replace(main=land, roll=land)
        if self._result_on_show:
            onward = tr("See the result") if now.state.finished else tr("Go on")
            return view._replace(main=Choice(onward, "skip", main=True))
        return with_result(view, scene)

    def throw(self) -> Throw | None:
        throw = last_throw(self._history)
        if throw is None or self._haste == 1:
            return throw
        return throw._replace(lingers=False, time=self._haste)

    @property
    def stamp(self) -> Hashable:
        return super().stamp, self._results_seen

    @property
    def wants_advice(self) -> bool:
        return True

    def settle(self) -> None:
        hint_for_helped_seat(self._history, self._coach)

    def interrupt(self) -> None:
        self._results_seen = _results(self._history.state)

    def pause(self) -> None:
        if self._history.state.finished:
            self.interrupt()

    @property
    def _shows_choice(self) -> bool:
        """Says whether the choice of dice lies on the felt, and is not left to its default."""
        game, hint = self._history.state, self._coach.hint
        if not game.deciding or can_bust(game) or (self._picked and self._picked[0] == game):
            return True
        return hint is not None and hint.options[0].move != game.moves()[0]

    @property
    def _chosen(self) -> int | None:
        """Returns the chosen number of dice, which is the most until a bust is possible.

        From then on the choice is the player's, and a child starts from the one with the star.
        """
        game = self._history.state
        if self._picked and self._picked[0] == game:
            return self._picked[1]
        if game.deciding and not self.automatic:
            if game.seat in self._coach.children and (hint := self._coach.hint):
                return next(use.dice for use in game.moves() if use == hint.options[0].move)
            return None if can_bust(game) else game.moves()[0].dice
        return game.using or None

    def _choose(self, dice: int) -> None:
        self._picked = self._history.state, dice

    def _roll(self) -> None:
        if self._history.state.deciding:
            self._history.play(Use(self._chosen or 0))
        self._history.roll()

    # What happens by itself

    @property
    def _result_on_show(self) -> bool:
        """Says whether the match, a round or the turn before a person's has just ended."""
        game = self._history.state
        if game.finished and not isinstance(self._history.last, Roll):
            return False
        before_a_person = game.deciding and self._history.person_to_move
        if game.for_points and not (before_a_person or game.finished):
            return False
        return _results(game) > self._results_seen

    @property
    def _haste(self) -> float:
        """Returns the share of its usual time that the last throw takes, with the wait after it."""
        misses = self._history.state.misses
        return _HURRY ** (misses - 1) if misses and self.automatic else 1

    @property
    def automatic(self) -> bool:
        game = self._history.state
        # One press throws until there is a hand, and one settles the lead.
        under_way = game.misses > 0 or (game.for_lead and game.throws > 0)
        one_press = not self._preferences().every_throw
        return super().automatic or self._result_on_show or (under_way and one_press)

    def at_rest(self, leaving: Collection[int]) -> bool:
        return not self._result_on_show

    def step(self, move: Move | None) -> None:
        if self._result_on_show:
            self._results_seen = _results(self._history.state)
        else:
            super().step(move)

    def beat(self, now: Situation[Doubles]) -> Beat:
        scene = Scene(now, self._result_on_show)
        if scene.now.finished:
            return _DECIDING_ROLL
        if scene.round_over:
            return _RESULT
        if scene.turn_over:
            return Beat(_TO_READ[scene.mood] + _AFTER_A_TURN)
        return _NEW_ROUND if scene.new_round else Beat(round(_TO_READ[scene.mood] * self._haste))

    @property
    def offers_the_end(self) -> bool:
        return self._is_foregone(self._history.state)

    def _is_foregone(self, game: Doubles) -> bool:
        only_computers = not set(game.clockwise(0)) & set(self._history.in_person)
        return not game.finished and (only_computers or game.sure_winner is not None)

    def skipped_enough(self, start: Doubles) -> bool:
        """A skip hides neither a result nor a person's hand, and plays no whole game."""
        game, people = self._history.state, self._history.in_person
        if self._result_on_show or game.for_lead != start.for_lead:
            return True
        if start.seat in people and start.misses:
            return not game.misses
        return not people and game.seat != start.seat

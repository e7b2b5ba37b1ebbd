"""A puzzle of Doubles: how many dice? With so few choices there is no second try."""

from collections.abc import Callable, Collection
from functools import partial

from dicegames.core.advice import Advice
from dicegames.core.attempt import Attempt
from dicegames.core.events import Use
from dicegames.core.history import History
from dicegames.core.turn import Actions, Coach, Preferences, Situation, Turn
from dicegames.core.view import Line, View
from dicegames.core.words import spoken
from dicegames.games.doubles.choice_view import choose_action, dice_options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene
from dicegames.games.doubles.view import table_view
from dicegames.games.doubles.words.hints import hint
from dicegames.i18n.text import tr


class DoublesPuzzle(Turn[Doubles]):
    def __init__(
        self,
        attempt: Attempt,
        history: History[Doubles],
        coach: Coach,
        preferences: Callable[[], Preferences],
    ) -> None:
        super().__init__(history, coach, preferences)
        self._attempt = attempt

    def actions(self, plays: Collection[int]) -> Actions:
        game = self._history.state
        if self._attempt.result is not None or game.seat not in plays:
            return {}
        tries: Actions = {choose_action(use.dice): partial(self._try, use) for use in game.moves()}
        return tries | {"hint": self._coach.ask_for_hint}

    def view(self, now: Situation[Doubles]) -> View:
        game, tried = now.state, self._attempt.tried
        solution = None if self._attempt.result is None else self._coach.advice
        guide, figures = Line(tr("How many dice give you the best chance to win?")), ""
        if solution:
            words = hint(game, solution)
            guide, figures = Line(f"★ {words.text}", "hint"), words.figures
        left, other = game.scores[game.seat], game.scores[1 - game.seat]
        needs = tr("You need exactly {n}. Your rival needs {m}.", n=left, m=other)
        chosen = tried.dice if isinstance(tried, Use) else None
        scene = Scene(now, result_on_show=False)
        options = dice_options(game, chosen, solution, figures=scene.shows_figures)
        view = table_view(scene, None)
        return view._replace(
            board=view.board._replace(options=options, question=Line(needs)),
            guide=guide,
            figures=figures,
            main=self._attempt.onward(),
            roll=None,
            spoken=spoken(needs, guide.text),
        )

    @property
    def wants_advice(self) -> bool:
        return True

    @property
    def waits_for_advice(self) -> bool:
        return self._attempt.tried is not None

    def settle(self) -> None:
        self._attempt.judge(self._coach, Advice.best_to_win)

    def _try(self, use: Use) -> None:
        self._coach.try_again()
        self._attempt.tried = use

"""A puzzle of Five Dice. Its answer is judged, not played."""

from collections.abc import Callable, Collection

from dicegames.core.advice import NEGLIGIBLE, Advice
from dicegames.core.attempt import Attempt
from dicegames.core.dice import dice_text
from dicegames.core.events import Keep
from dicegames.core.history import History
from dicegames.core.turn import Actions, Coach, Preferences, Situation, Turn
from dicegames.core.view import Choice, Line, View
from dicegames.core.words import spoken
from dicegames.games.five_dice.moves import deciding_actions
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import habits
from dicegames.games.five_dice.view import roll_button, table_view
from dicegames.games.five_dice.words.advice import move_text
from dicegames.games.five_dice.words.hints import hint
from dicegames.games.five_dice.words.played import played_text
from dicegames.games.five_dice.words.talk import Talk, hint_talk
from dicegames.i18n.text import decimal, tr


class FiveDicePuzzle(Turn[FiveDice]):
    def __init__(
        self,
        attempt: Attempt,
        history: History[FiveDice],
        coach: Coach,
        preferences: Callable[[], Preferences],
    ) -> None:
        super().__init__(history, coach, preferences)
        self._attempt = attempt

    def actions(self, plays: Collection[int]) -> Actions:
        """A right answer stays on the table. A hint leaves a wrong one there, to be compared."""
        actions: Actions = {"hint": self._coach.ask_for_hint}
        if not self._attempt.verdict:
            actions |= deciding_actions(self._history, self._try, self._hold)
            actions["rethink"] = self._try
        return actions if self._history.state.seat in plays else {}

    def view(self, now: Situation[FiveDice]) -> View:
        view, said, attempt = table_view(now), self._talk(now), self._attempt
        answers: tuple[Choice, ...] = ()
        if attempt.verdict or now.hint:
            answers = (attempt.onward(),)
        elif attempt.verdict is not None:
            again = Choice(tr("Try again"), "rethink", main=True)
            answers = again, Choice(tr("Show me"), "hint"), attempt.onward(main=False)
        dice, rolls = dice_text(now.state.dice, now.history.held), now.state.rules.rolls
        return view._replace(
            board=view.board._replace(rolls=(now.state.rolls_left, rolls), roll_on=False),
            guide=said.guide,
            detail=said.detail,
            figures=said.figures,
            main=roll_button(now.history),
            answers=answers,
            undo=None,
            spoken=spoken(dice, view.tray.caption.text, said.guide.text, said.detail),
        )

    @property
    def automatic(self) -> bool:
        return False

    @property
    def wants_advice(self) -> bool:
        return True

    @property
    def waits_for_advice(self) -> bool:
        return self._attempt.tried is not None

    def settle(self) -> None:
        self._attempt.judge(self._coach, Advice.is_sound)

    def _try(self, move: Keep | Score | None = None) -> None:
        self._coach.try_again()
        self._attempt.tried = move

    def _hold(self, places: frozenset[int]) -> None:
        self._try(None)
        self._history.hold(places)

    def _talk(self, now: Situation[FiveDice]) -> Talk:
        game, tried, advice = now.state, self._attempt.tried, self._coach.advice
        if now.hint:
            return hint_talk(hint(game, now.hint, tried or self._attempt.played))
        if advice and isinstance(tried, Keep | Score):
            return _verdict(game, tried, advice)
        task = tr("Find the best box.")
        if game.can_keep:
            task = tr("Find the best move: hold dice and roll, or pick a box.")
        note = ""
        if played := self._attempt.played:
            note, task = task, f"{played_text(game, played)} {tr('Can you find something better?')}"
        if now.thinking:
            note = tr("Thinking…")
        elif self._attempt.result is None and self._attempt.counts:
            note = tr("Only your first answer counts, and a hint makes it a miss.")
        return Talk(Line(task), note)


def _verdict(game: FiveDice, tried: Keep | Score, advice: Advice) -> Talk:
    cost, best = advice.cost(tried), advice.for_points.move
    values = {"move": move_text(tried, game), "n": decimal(cost)}
    if not advice.is_sound(tried):
        assert isinstance(best, Keep | Score)
        lesson = habits.lesson(habits.kind_of(game, tried, best))
        return Talk(Line(tr("Not yet. “{move}” gives up {n} points on average.", **values)), lesson)
    if tried == advice.options[0].move:
        words = hint(game, advice)
        return Talk(Line(tr("“{move}” is the best move.", **values)), words.text, words.figures)
    if cost > NEGLIGIBLE:
        return Talk(Line(tr("Right. It gives up {n} points, but no chance to win.", **values)))
    return Talk(Line(tr("Right. No move makes more points.")))

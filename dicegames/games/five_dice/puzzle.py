"""A puzzle of Five Dice is a turn whose answer is judged, not played."""

from collections.abc import Callable, Collection

from dicegames.core.advice import NEGLIGIBLE, Advice
from dicegames.core.dice import dice_text
from dicegames.core.events import Keep, Move
from dicegames.core.history import History
from dicegames.core.turn import Actions, Coach, Preferences, Situation, Turn
from dicegames.core.view import Choice, Line, View
from dicegames.core.words import spoken
from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.coach.played import played_text
from dicegames.games.five_dice.moves import deciding_actions
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.talk import Talk, hint_talk, rolls_left
from dicegames.games.five_dice.view import roll_button, table_view
from dicegames.i18n.text import decimal, tr

_MUCH_BETTER = 0.5
"""An answer is much better than the move in the game if it costs at most this share of it."""


class Attempt:
    """Only the first answer to a puzzle counts, and a hint before it makes it a miss."""

    def __init__(
        self, allowance: float, *, is_last: bool, played: Move | None = None, counts: bool = True
    ) -> None:
        """An answer is right if it gives up fewer points than the `allowance`."""
        self._allowance, self._is_last = allowance, is_last
        self.played = played
        """The player made this move here, if the puzzle is from a game of theirs."""
        self.counts = counts
        """An attempt that counts goes into the player's training."""
        self.tried: Move | None = None
        """This answer is on show."""
        self.verdict: bool | None = None
        """The verdict says whether that answer is right, once the coach has looked."""
        self.result: bool | None = None
        """The result is the first verdict, or a miss if a hint came before it."""
        self.has_seen_answer = False
        """The player has found the answer, or has asked for it."""

    def judge(self, coach: Coach) -> None:
        advice, tried = coach.advice, self.tried
        self.verdict = _given_up(tried, advice) < self._allowance if tried and advice else None
        self.has_seen_answer |= bool(self.verdict or coach.hint)
        if self.result is None and (coach.hint or self.verdict is not None):
            self.result = bool(self.verdict) and not coach.hint

    def onward(self, *, main: bool = True) -> Choice:
        return Choice(tr("Finish") if self._is_last else tr("Go on"), "next", main)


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
            tray=view.tray._replace(caption=Line(rolls_left(now.state), "soft")),
            guide=said.guide,
            detail=said.detail,
            figures=said.figures,
            main=roll_button(now.history),
            answers=answers,
            undo=None,
            spoken=spoken(dice, rolls_left(now.state), said.guide.text, said.detail),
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
        self._attempt.judge(self._coach)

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
            return _judgement(game, tried, advice, self._attempt)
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


def _given_up(move: Move, advice: Advice) -> float:
    """As for a medal, a move is free if it is the best for winning and raises that chance."""
    return 0 if advice.best_to_win(move) and advice.gains_wins(move) else advice.cost(move)


def _judgement(game: FiveDice, tried: Keep | Score, advice: Advice, attempt: Attempt) -> Talk:
    values = {"move": move_text(tried, game), "n": decimal(advice.cost(tried))}
    if not attempt.verdict:
        best = advice.for_points.move
        assert isinstance(best, Keep | Score)
        lesson = habits.lesson(habits.kind_of(game, tried, best))
        return Talk(Line(_miss_text(game, tried, advice, attempt.played)), lesson)
    words = hint(game, advice)
    if tried == advice.options[0].move:
        return Talk(Line(tr("“{move}” is the best move.", **values)), words.text, words.figures)
    if advice.cost(tried) <= NEGLIGIBLE:
        return Talk(Line(tr("Right. No move makes more points.")))
    if not _given_up(tried, advice):
        return Talk(Line(tr("Right. It gives up {n} points, to win more often.", **values)))
    close = tr("Close enough: “{move}” gives up only {n} points.", **values)
    return Talk(Line(close), words.text, words.figures)


def _miss_text(game: FiveDice, tried: Move, advice: Advice, played: Move | None) -> str:
    cost, before = advice.cost(tried), advice.cost(played or tried)
    values = {"move": move_text(tried, game), "n": decimal(cost), "before": decimal(before)}
    if cost <= before * _MUCH_BETTER:
        return tr("Much better! “{move}” gives up only {n} points, not {before}.", **values)
    if cost < before - NEGLIGIBLE:
        return tr("Better: “{move}” gives up {n} points, not {before}.", **values)
    return tr("Not yet. “{move}” gives up {n} points on average.", **values)

"""A try at a puzzle. Only the first answer counts, and a hint before it makes it a miss."""

from collections.abc import Callable

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.core.turn import Coach
from dicegames.core.view import Choice
from dicegames.i18n.text import tr


class Attempt:
    def __init__(self, *, is_last: bool, played: Move | None = None, counts: bool = True) -> None:
        self._is_last = is_last
        self.played = played
        """What the player did here, if the puzzle is from a game of theirs."""
        self.counts = counts
        """Whether the result goes into their training."""
        self.tried: Move | None = None
        """The answer on show."""
        self.verdict: bool | None = None
        """Whether that answer is right, once the coach has said."""
        self.result: bool | None = None
        """What counts for this puzzle."""

    def judge(self, coach: Coach, is_right: Callable[[Advice, Move], bool]) -> None:
        self.verdict = is_right(coach.advice, self.tried) if self.tried and coach.advice else None
        if self.result is None and (coach.hint or self.verdict is not None):
            self.result = bool(self.verdict) and not coach.hint

    def onward(self, *, main: bool = True) -> Choice:
        return Choice(tr("Finish") if self._is_last else tr("Next"), "next", main)

"""A past position, set up again. The answer is judged, not played, and nothing is saved."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from dicegames.record import Origin, Player, Record
from dicegames.rules.core import Keep, Score
from dicegames.strategy.advice import NEGLIGIBLE, Advice
from dicegames.text import tr
from dicegames.ui.five_dice import words
from dicegames.ui.five_dice.panel import Answer, Question
from dicegames.ui.five_dice.table import FiveDiceTable

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


class PuzzleTable(FiveDiceTable):
    """`event` is the number of the move to make again. `solved` is called for an unaided answer."""

    def __init__(
        self,
        go: "Navigator",
        record: Record,
        event: int,
        title: str,
        onward: Answer,
        solved: Callable[[], object] = lambda: None,
    ) -> None:
        position = record._replace(
            events=record.events[: event - 1],
            players=tuple(Player(name) for name in record.names),
            held=(),
            origin=Origin.FILE,
        )
        super().__init__(go, position, None)
        self._title, self._onward, self._solved = title, onward, solved
        self._aided = False
        self.lead_back()
        self.undo_button.hide()
        self.coach.follow(self.game)
        self.coach.ask()

    @property
    def teaching(self) -> bool:
        return False

    def hint(self) -> None:
        self._aided = True
        super().hint()

    def attempt(self, move: Keep | Score) -> None:
        self.coach.ask(partial(self._judge, move))

    def _judge(self, move: Keep | Score, advice: Advice) -> None:
        again, played = (tr("Try again"), self.rethink), words.move_text(move)
        cost = f"{advice.cost(move):.1f}"
        if not advice.is_sound(move):
            text = tr("Not yet. “{move}” gives up {n} points.", move=played, n=cost)
            self.ask(Question(text, again, self._onward))
            return
        if advice.cost(move) > NEGLIGIBLE:
            text = tr("Right. It gives up {n} points for a better chance to win.", n=cost)
        elif advice.reason and move == advice.options[0].move:
            text = tr("Right. {reason}", reason=words.reason_text(advice.reason))
        else:
            text = tr("Right. No move makes more points.")
        self.desk.sound("score")
        if not self._aided:
            self._solved()
        self.ask(Question(text, self._onward, again))

    def show_state(self) -> None:
        super().show_state()
        self.title.say(self._title)
        both = tr("Find the best move: hold dice and roll, or pick a box.")
        self.guide.say(both if self.game.can_keep else tr("Find the best box."))

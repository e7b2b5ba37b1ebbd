"""How the dice of Doubles are thrown."""

from dicegames.core.dice import Dice
from dicegames.core.events import Roll
from dicegames.core.history import History, Stage
from dicegames.games.doubles.rules.state import Doubles


class DoublesHistory(History[Doubles]):
    def roll(self, real: Dice | None = None) -> None:
        game = self.state
        self.apply(Roll(real or self._deal(game.seat, game.throws, 0)[: game.to_throw]))

    def stage(self, state: Doubles) -> Stage:
        return Stage(None if state.for_points else state.rounds_played, state.roll_off is not None)

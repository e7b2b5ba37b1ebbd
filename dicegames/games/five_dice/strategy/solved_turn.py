"""One player's turn, solved from any figures for its endings."""

import numpy as np

from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.lattice import (
    FIVE_ALIKE_ROLLS,
    ROW,
    THROW,
    WAYS_TO_HOLD,
    Array,
    roll_of,
)
from dicegames.games.five_dice.strategy.positions import Endings

_EACH_ROLL = np.arange(len(WAYS_TO_HOLD))


class SolvedTurn:
    """Plays for the most of `aim`, and carries the mean of every column of `figures` along.

    Both have a row for each ending of one position. `served_five` has the figures for five alike
    on the first roll, where they end the game.
    """

    def __init__(
        self, endings: Endings, aim: Array, figures: Array, served_five: Array | None = None
    ) -> None:
        self._layout = layout = endings.layout
        self.figures = figures
        legal_aim, both = (
            np.where(endings.legal[:, 0], aim, -np.inf),
            np.column_stack([aim, figures]),
        )

        def scored(row: Array) -> Array:
            """Returns the figures of each roll in its best box."""
            found: Array = both[row[legal_aim[row].argmax(axis=0), _EACH_ROLL]]
            return found

        # Both are kept by the number of rolls left.
        self._rolls: dict[int, Array] = {}
        self._keeps: dict[int, Array] = {}
        rolls, in_a_turn = scored(layout.row), endings.rules.rolls
        for left in range(1, in_a_turn):
            keeps = THROW @ rolls
            self._rolls[left - 1], self._keeps[left] = rolls[:, 1:], keeps[:, 1:]
            best_hold = keeps[:, 0].take(WAYS_TO_HOLD).argmax(axis=1)
            rolls = keeps[WAYS_TO_HOLD[_EACH_ROLL, best_hold]]
        if layout.served_groups:
            served = scored(layout.first_row)
            rolls = np.where(served[:, :1] >= rolls[:, :1], served, rolls)
        if served_five is not None:
            rolls[FIVE_ALIKE_ROLLS, 1:] = served_five
        self._rolls[in_a_turn - 1] = rolls[:, 1:]
        self._keeps[in_a_turn] = (THROW[:1] @ rolls)[:, 1:]

    def at(self, game: FiveDice) -> Array:
        """Returns the figures at any point of the turn. An unseen keep changes nothing yet."""
        left = game.rolls_left
        figures: Array = (
            self._rolls[left][roll_of(game.dice)]
            if game.deciding or game.unseen
            else self._keeps[left][ROW[game.kept or ()]]
        )
        return figures

    def after(self, game: FiveDice, move: Keep | Score) -> Array:
        if isinstance(move, Keep):
            table, row = self._keeps[game.rolls_left], ROW[move.faces]
        else:
            table, row = self.figures, self._layout.row_of(move.box, game.dice, game.rolls)
        figures: Array = table[row]
        return figures

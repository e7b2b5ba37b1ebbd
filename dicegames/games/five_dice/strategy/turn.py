"""One player's turn, solved from any figures for its endings."""

import numpy as np

from dicegames.core.dice import Dice
from dicegames.core.events import Keep, Score
from dicegames.games.five_dice.rules.state import ROLLS, FiveDice
from dicegames.games.five_dice.strategy.lattice import FIRST_ROLL, ROW, THROW, WAYS_TO_HOLD, Array
from dicegames.games.five_dice.strategy.positions import Endings

_EACH_ROLL = np.arange(len(WAYS_TO_HOLD))


def _roll(dice: Dice) -> int:
    return ROW[tuple(sorted(dice))] - FIRST_ROLL


class Turn:
    """Plays for the most of `aim`, and carries the mean of every column of `figures` along.

    Both have a row for each ending of one position.
    """

    def __init__(self, endings: Endings, aim: Array, figures: Array) -> None:
        self._layout = layout = endings.layout
        self._figures = figures
        best_box = np.where(endings.legal[:, 0], aim, -np.inf)[layout.row].argmax(axis=0)
        rolls = np.column_stack([aim, figures])[layout.row[best_box, _EACH_ROLL]]
        # By the number of rolls left.
        self._rolls: dict[int, Array] = {}
        self._keeps: dict[int, Array] = {}
        for left in range(1, ROLLS + 1):
            self._rolls[left - 1] = rolls[:, 1:]
            keeps = (THROW if left < ROLLS else THROW[:1]) @ rolls
            self._keeps[left] = keeps[:, 1:]
            if left < ROLLS:
                best_hold = keeps[:, 0].take(WAYS_TO_HOLD).argmax(axis=1)
                rolls = keeps[WAYS_TO_HOLD[_EACH_ROLL, best_hold]]

    def at(self, game: FiveDice) -> Array:
        """The figures at any point of the turn. A keep that is not known changes nothing yet."""
        left = game.rolls_left
        figures: Array = (
            self._rolls[left][_roll(game.dice)]
            if game.deciding or game.unseen
            else self._keeps[left][ROW[game.kept or ()]]
        )
        return figures

    def after(self, game: FiveDice, move: Keep | Score) -> Array:
        if isinstance(move, Keep):
            table, row = self._keeps[game.rolls_left], ROW[move.faces]
        else:
            place = self._layout.boxes.index(move.box)
            table, row = self._figures, self._layout.row.item(place, _roll(game.dice))
        figures: Array = table[row]
        return figures

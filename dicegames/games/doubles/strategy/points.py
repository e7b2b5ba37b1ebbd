"""Doubles for points: the best number of dice, and each seat's chance to win.

Two players are solved exactly. With more, it is a race: see `_race`.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dicegames.core.advice import Advice, Option, ranked
from dicegames.games.doubles.rules.state import Doubles, counted_down, dice_choices
from dicegames.games.doubles.strategy.odds import bust_chance, roll_off_chances, totals

Array = NDArray[Any]

_HORIZON = 256
"""Turns after which a race from 501 is over, to within 1e-12."""
_SETTLED = 1e-14


def _steps(left: int, dice: int) -> tuple[list[int], Array]:
    """Returns the points left after each hand, and its chance."""
    return [counted_down(left, total) for total in totals(dice)], np.array([*totals(dice).values()])


@lru_cache(maxsize=4)
def duel(target: int) -> Array:
    """Returns the mover's chance to win, by the mover's points left and the other's.

    Every hand but a bust lowers the sum of the two, so sums are solved in rising order. Busts tie
    a position to its mirror image; those are iterated to their fixed point.
    """
    scores = range(target + 1)
    choices = []
    for dice in dice_choices(1):
        after = np.array([_steps(left, dice)[0] for left in scores])
        allowed = np.array([dice in dice_choices(left) for left in scores])
        choices.append((after, _steps(0, dice)[1], allowed))
    wins = np.zeros((target + 1, target + 1))
    wins[0, :] = 1
    for both in range(2, 2 * target + 1):
        mine = np.arange(max(1, both - target), min(target, both - 1) + 1)
        theirs = both - mine
        change = 1.0
        while change > _SETTLED:
            values = [
                (1 - wins[theirs[:, None], after[mine]]) @ chance * allowed[mine]
                for after, chance, allowed in choices
            ]
            best = np.max(values, axis=0)
            change = np.abs(best - wins[mine, theirs]).max()
            wins[mine, theirs] = best
    return wins


@lru_cache(maxsize=4)
def fewest_turns(target: int) -> tuple[list[float], Array]:
    """Returns, by points left, the mean of the fewest turns and the chance of more than t."""
    mean = [0.0]
    more_than = np.zeros((target + 1, _HORIZON))
    for left in range(1, target + 1):
        mean.append(0)
        turns = {}
        for dice in dice_choices(left):
            after, chance = _steps(left, dice)
            if set(after) != {left}:
                onward = float(chance @ [mean[points] for points in after])
                turns[dice] = (1 + onward) / (1 - bust_chance(left, dice))
        dice = min(turns, key=turns.__getitem__)
        mean[left] = turns[dice]
        without_bust = _one_turn_before(more_than, left, dice)
        busts = bust_chance(left, dice) ** np.arange(_HORIZON)
        more_than[left] = np.convolve(without_bust, busts)[:_HORIZON]
    return mean, more_than


def _one_turn_before(more_than: Array, left: int, dice: int) -> Array:
    after, chance = _steps(left, dice)
    return np.concatenate([[1], chance @ more_than[after, :-1]])


def _race(target: int, scores: tuple[int, ...], dice: int) -> Array:
    """Chances in playing order, if after this turn everyone plays for the fewest turns.

    That much is exact, since the players are then independent. The estimate is in leaving out
    that good players take more risk when a rival is close.
    """
    more_than = fewest_turns(target)[1]
    going = more_than[list(scores)]
    going[0] = _one_turn_before(more_than, scores[0], dice)
    before, after = going[:, :-1], going[:, 1:]
    return np.array(
        [
            (before[n] - after[n]) @ (after[:n].prod(axis=0) * before[n + 1 :].prod(axis=0))
            for n in range(len(scores))
        ]
    )


def _chances(game: Doubles, mover: int, dice: int) -> Array:
    """Returns each seat's chance to win, once the mover has chosen."""
    order = list(game.clockwise(mover))
    scores = tuple(game.scores[seat] for seat in order)
    by_seat = np.zeros(len(game.scores))
    if len(scores) > 2:
        by_seat[order] = _race(game.options.target, scores, dice)
    else:
        after, chance = _steps(scores[0], dice)
        loses = chance @ duel(game.options.target)[scores[1], after]
        by_seat[order] = 1 - loses, loses
    return by_seat


def _best(game: Doubles, mover: int) -> Array:
    options = [_chances(game, mover, dice) for dice in dice_choices(game.scores[mover])]
    return max(options, key=lambda chances: chances[mover])


def advise(game: Doubles) -> Advice:
    if game.finished:
        return Advice(
            chances=tuple(float(seat in game.winners) for seat in range(len(game.scores)))
        )
    if game.roll_off:
        leads = roll_off_chances(game.roll_off)
        chances = np.sum([leads[seat] * _best(game, seat) for seat in leads], axis=0)
    else:
        chances = _chances(game, game.seat, game.using) if game.using else _best(game, game.seat)
    options = [
        Option(use, None, float(_chances(game, game.seat, use.dice)[game.seat]))
        for use in game.moves()
    ]
    return Advice(ranked(options), tuple(chances.tolist()), estimated=len(game.playing) > 2)

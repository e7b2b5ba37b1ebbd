"""The classic computer: a few rules of thumb."""

from functools import cache

from dicegames.rules.boxes import all_alike, longest_run
from dicegames.rules.core import FACES, Box, Dice, Keep, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD
from dicegames.rules.sheet import Sheet

# What each box is normally worth, from Ones down to Chance.
_USUAL = (2, 5, 8.5, 12, 15.5, 19, 18, 10, 17, 23, 22, 13, 23)
_STRONG_FOUR = 24
_BONUS_PUSH = 0.7
"""What a point above or below three of a face is worth toward the bonus."""


def move(game: FiveDice) -> Keep | Score:
    sheet, dice = game.sheet, tuple(sorted(game.dice))
    if game.can_keep and not _good_enough(sheet, dice):
        return Keep(_hold(sheet, dice))
    previews = sheet.previews(dice)
    chasing = sheet.upper < STANDARD.bonus_at and sheet.bonus_in_reach

    push = _BONUS_PUSH if chasing else 0
    gains = {
        box: worth - _USUAL[box] + (push * (worth - 3 * box.face) if box.face else 0)
        for box, worth in previews.items()
    }
    return Score(max(gains, key=gains.__getitem__))


def _good_enough(sheet: Sheet, dice: Dice) -> bool:
    return all_alike(dice) or any(sheet.boxes[box] is None for box in _worth_stopping_for(dice))


@cache
def _worth_stopping_for(dice: Dice) -> list[Box]:
    least = {Box.LARGE_STRAIGHT: 1, Box.FULL_HOUSE: 1, Box.FOUR_OF_A_KIND: _STRONG_FOUR}
    return [box for box in least if STANDARD.points(dice)[box] >= least[box]]


def _hold(sheet: Sheet, dice: Dice) -> Dice:
    run = longest_run(dice)
    if len(run) >= 4 and None in (sheet.boxes[Box.SMALL_STRAIGHT], sheet.boxes[Box.LARGE_STRAIGHT]):
        return run[-4:]
    groups = _largest_groups(dice)
    for group in groups:
        if sheet.boxes[group[0] - 1] is None:
            return group
    return groups[0]


@cache
def _largest_groups(dice: Dice) -> list[Dice]:
    """Highest face first."""
    size = max(map(dice.count, dice))
    return [(face,) * size for face in reversed(FACES) if dice.count(face) == size]

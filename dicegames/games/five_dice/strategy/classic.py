"""The classic computer: a few rules of thumb, which it fits to the rule set with no solver."""

from functools import cache, lru_cache

from dicegames.core.dice import FACES, Dice
from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.boxes import (
    DICE,
    Box,
    BoxRule,
    Need,
    Pay,
    all_alike,
    longest_run,
)
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.options import Order
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice

_USUAL_UPPER = (2, 5, 8.5, 12, 15.5, 19)
# In what share of games a lower box gets its dice, by its need and that need's size.
_USUALLY_MET = {
    (Need.NOTHING, 0): 1,
    (Need.ALIKE, 2): 1,
    (Need.ALIKE, 3): 0.78,
    (Need.ALIKE, 4): 0.43,
    (Need.ALIKE, 5): 0.26,
    (Need.TWO_PAIRS, 0): 0.85,
    (Need.FULL_HOUSE, 0): 0.68,
    (Need.ROW, 4): 0.77,
    (Need.ROW, 5): 0.55,
    (Need.FACES, 0): 0.4,
}
_USUALLY_DOUBLED = 0.04
"""This is the same figure for Double five."""
_USUAL_DIE = 4.6
"""What a die that counts usually shows, as players keep the high ones."""
_STRONG_FOUR = 24
_MIDDLE_FACES = (2, 3, 4, 5)
_BONUS_PER_PUSH = 50
"""With a bonus of this much, a point above or below the pace counts twice."""


def move(game: FiveDice) -> Keep | Score:
    sheet, rules, dice = game.sheet, game.rules, tuple(sorted(game.dice))
    if game.can_keep and len(held := _hold(sheet, dice)) < DICE:
        return Keep(held)
    chasing = not sheet.bonus and sheet.bonus_in_reach
    push = rules.bonus / _BONUS_PER_PUSH if chasing else 0
    pace, usual = rules.bonus_at / sum(FACES), usual_points(rules)
    gains = {
        box: worth - usual[box] + (push * (worth - pace * box.face) if box.face else 0)
        for box, worth in game.previews().items()
    }
    return Score(max(gains, key=gains.__getitem__))


@lru_cache(maxsize=8)
def usual_points(rules: RuleSet) -> dict[Box, float]:
    """Returns what each box is normally worth, to the half point."""
    return {rule.box: _usual(rule) for rule in rules.box_rules}


def _usual(rule: BoxRule) -> float:
    if rule.pay == Pay.FACE:
        return _USUAL_UPPER[rule.box.face - 1]
    counted = rule.size_needed if rule.pay == Pay.NEEDED_DICE else DICE
    pays = rule.points + (0 if rule.pay == Pay.FIXED else counted * _USUAL_DIE)
    met = _USUALLY_DOUBLED if rule.box == Box.DOUBLE_FIVE else _USUALLY_MET[rule.need, rule.size]
    return round(2 * pays * met) / 2


def _good_enough(sheet: Sheet, dice: Dice) -> bool:
    boxes = _worth_stopping_for(sheet.rules, dice)
    return all_alike(dice) or any(sheet.boxes[box] is None for box in boxes)


@lru_cache(maxsize=1024)
def _worth_stopping_for(rules: RuleSet, dice: Dice) -> list[Box]:
    """Lists the boxes that take all five of these dice, and Four of a kind if they are strong."""
    strong = Box.FOUR_OF_A_KIND if sum(dice) >= _STRONG_FOUR else None
    return [
        rule.box
        for rule in rules.box_rules
        if (needed := rule.needed_dice(dice)) and (len(needed) == DICE or rule.box == strong)
    ]


def _hold(sheet: Sheet, dice: Dice) -> Dice:
    """Returns the dice to hold, which are all five where the computer stops rolling."""
    if sheet.rules.order == Order.DOWN:
        return _hold_for(sheet.rules.rule(sheet.writable[0]), dice)
    if _good_enough(sheet, dice):
        return dice
    run = longest_run(dice)
    for four in (run[-4:], run[:4]) if len(run) >= 4 else ():
        for rule in sheet.rules.box_rules:
            leads_there = rule.need == Need.ROW or set(four) <= set(rule.faces)
            if leads_there and sheet.boxes[rule.box] is None:
                return four
    groups = _largest_groups(dice)
    for group in groups:
        if sheet.boxes[group[0] - 1] is None:
            return group
    if any(rule.need == Need.ALIKE for rule in sheet.rules.box_rules):
        return groups[0]
    # No box of this sheet pays for a group whose own box is filled.
    wanted = tuple([face for face in dice if sheet.boxes[face - 1] is None])
    return _largest_groups(wanted)[0] if wanted else ()


def _hold_for(rule: BoxRule, dice: Dice) -> Dice:
    """Returns the dice to hold where the turn must go in this one box."""
    if rule.box.face:
        return tuple([face for face in dice if face == rule.box.face])
    if rule.need == Need.NOTHING:
        return tuple([face for face in dice if face > _USUAL_DIE])
    if needed := rule.needed_dice(dice):
        return dice if rule.pay == Pay.FIXED else needed
    if rule.need == Need.ALIKE:
        return _largest_groups(dice)[0]
    if rule.need in (Need.TWO_PAIRS, Need.FULL_HOUSE):
        most = 2 if rule.need == Need.TWO_PAIRS else 3
        paired = [face for face in FACES if dice.count(face) > 1]
        return tuple([face for face in paired for _ in range(min(most, dice.count(face)))])
    return tuple([face for face in rule.faces or _MIDDLE_FACES if face in dice])


@cache
def _largest_groups(dice: Dice) -> list[Dice]:
    """Lists the largest groups of dice alike, the highest face first."""
    size = max(map(dice.count, dice))
    return [(face,) * size for face in reversed(FACES) if dice.count(face) == size]

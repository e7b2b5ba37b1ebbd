"""The chance that a player would count: of having some dice by the end of the turn.

From the hold that is given, every later hold is the best one for those dice. It does not matter
in which box they would be written, or whether chasing them is good play.
"""

from collections.abc import Callable, Collection
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from dicegames.core.dice import FACES, Dice
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice

_ROLLS = tuple(combinations_with_replacement(FACES, DICE))


def chance_to_make(game: FiveDice, held: Dice, boxes: Collection[Box]) -> float:
    """Returns the chance of dice that meet the need of any of these lower boxes."""
    return _by_hold(_making(game.rules, tuple(boxes)), game.rolls_left)[held]


def chance_to_collect(game: FiveDice, held: Dice, alike: Dice) -> float:
    """Returns the chance of these dice of one face, or more of them."""
    return _by_hold(_showing(alike), game.rolls_left)[held]


def chance_to_fill(game: FiveDice, held: Dice, box: Box, points: int) -> float:
    """Returns the chance of dice that pay at least these points in this box."""
    worth = game.rules.rule(box).worth
    return _by_hold(_those(lambda dice: worth(dice) >= points), game.rolls_left)[held]


def chance_to_gain(game: FiveDice, held: Dice, points: int) -> float:
    """Returns the chance of dice that some box turns into at least these points, with any bonus."""
    gains = _gains(game.sheet)
    return _by_hold(_those(lambda dice: gains[dice] >= points), game.rolls_left)[held]


def chance_in_a_turn(game: FiveDice, box: Box) -> float:
    """Returns the chance that a whole turn which is spent on this pattern makes it."""
    return _by_hold(_making(game.rules, (box,)), game.rules.rolls)[()]


def chance_to_collect_in_a_turn(game: FiveDice, alike: Dice) -> float:
    return _by_hold(_showing(alike), game.rules.rolls)[()]


def _those(is_wanted: Callable[[Dice], bool]) -> frozenset[Dice]:
    return frozenset(filter(is_wanted, _ROLLS))


def _showing(alike: Dice) -> frozenset[Dice]:
    return _those(lambda dice: dice.count(alike[0]) >= len(alike))


@lru_cache(maxsize=64)
def _making(rules: RuleSet, boxes: tuple[Box, ...]) -> frozenset[Dice]:
    return _those(lambda dice: any(rules.points(dice)[box] for box in boxes))


@lru_cache(maxsize=8)
def _gains(sheet: Sheet) -> dict[Dice, int]:
    """Gives the most that each roll can add to the total."""

    @cache
    def gain(box: Box, points: int, extra: bool) -> int:
        return sheet.holding(box, points, extra).total - sheet.total

    def most(dice: Dice) -> int:
        extra = sheet.earns_extra(dice)
        return max([gain(box, points, extra) for box, points in sheet.previews(dice).items()])

    return {dice: most(dice) for dice in _ROLLS}


@lru_cache(maxsize=128)
def _by_hold(wanted: frozenset[Dice], rolls: int) -> dict[Dice, float]:
    """Gives the chance of a wanted roll for each hold, with so many rolls to come."""
    if rolls == 1:
        chances = {dice: float(dice in wanted) for dice in _ROLLS}
    else:
        chances = _with_best_hold(_by_hold(wanted, rolls - 1))
    for held, longer in reversed(_one_die_more().items()):
        chances[held] = sum([chances[dice] for dice in longer]) / len(FACES)
    return chances


def _with_best_hold(by_hold: dict[Dice, float]) -> dict[Dice, float]:
    """Gives any dice the chance of the best hold among them."""
    best = dict(by_hold)
    for held, longer in _one_die_more().items():
        for dice in longer:
            best[dice] = max(best[dice], best[held])
    return best


@cache
def _one_die_more() -> dict[Dice, list[Dice]]:
    """Gives the six ways in which each hold can grow by a die, the shortest holds first."""
    holds = (held for size in range(DICE) for held in combinations_with_replacement(FACES, size))
    return {held: [tuple(sorted((*held, face))) for face in FACES] for held in holds}

"""The best play for points, by plain search through the rules. It knows nothing of the solver."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, product

from dicegames.core.dice import FACES
from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.state import FiveDice

ROLLS = list(combinations_with_replacement(FACES, 5))
HOLDS = {roll: {k for size in range(5) for k in combinations(roll, size)} for roll in ROLLS}
OUTCOMES = {
    keep: Counter(tuple(sorted(keep + dice)) for dice in product(FACES, repeat=5 - len(keep)))
    for keep in set().union(*HOLDS.values())
}


def after(game, move):
    """The expected final total."""
    if isinstance(move, Keep):
        return _after_keeps(game.sheet, game.rolls)[move.faces]
    return _final(game.written(move.box))


def forget():
    _after_keeps.cache_clear()


def _final(sheet):
    return _after_keeps(sheet._replace(last=None), 0)[()] if sheet.turns_left else sheet.total


@cache
def _after_keeps(sheet, rolls_made):
    worth = {dice: _best(FiveDice((sheet,), rolls=rolls_made + 1, dice=dice)) for dice in ROLLS}
    return {
        keep: sum(n * worth[roll] for roll, n in ways.items()) / ways.total()
        for keep, ways in OUTCOMES.items()
    }


def _best(game):
    scored = [_final(game.written(box)) for box in game.previews()]
    if not game.rolls_left:
        return max(scored)
    return max(*scored, *map(_after_keeps(game.sheet, game.rolls).get, HOLDS[game.dice]))

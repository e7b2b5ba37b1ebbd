"""What makes a position of Five Dice a puzzle: a wrong move that a person might well make."""

from collections.abc import Iterator

from dicegames.core.advice import Advice
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach.habits import MistakeKind, kind_of
from dicegames.games.five_dice.coach.plans import bonus_is_live
from dicegames.games.five_dice.coach.temptation import tempting_move
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import beginner, classic, slow
from dicegames.games.five_dice.strategy.causes import possible_causes

_NEAR_POINTS = 4.0
_NEAR_MOVES = 3


def invited(game: FiveDice, advice: Advice) -> Iterator[MistakeKind]:
    """Yields the kinds of mistake that the position invites."""
    best, near = _best(advice), _near(advice)
    usual, simple = classic.move(game), beginner.move(game)
    # A hold that even the beginner finds is no puzzle. A box is, where another move beckons.
    if usual == simple == best and isinstance(best, Keep):
        return
    for move in _wrong([usual, *near, simple, tempting_move(game, advice)], best):
        yield from slow.possible_kinds(game, move, best)


def vindicated(game: FiveDice, advice: Advice) -> Iterator[MistakeKind]:
    """Yields the habits that are right for once: the best move looks like one of them."""
    best = _best(advice)
    for move in _wrong([tempting_move(game, advice), *_near(advice)], best):
        shape = kind_of(game, best, move)
        yield from (shape, *possible_causes(game, best, move))
        if shape == MistakeKind.PASSED_UPPER and bonus_is_live(game.sheet):
            yield MistakeKind.NEGLECTED_BONUS


def _best(advice: Advice) -> Keep | Score:
    best = advice.options[0].move
    assert isinstance(best, Keep | Score)
    return best


def _near(advice: Advice) -> list[Move]:
    others = [option.move for option in advice.options[1 : 1 + _NEAR_MOVES]]
    return [move for move in others if advice.cost(move) <= _NEAR_POINTS]


def _wrong(moves: list[Move | None], best: Move) -> list[Keep | Score]:
    return [m for m in dict.fromkeys(moves) if isinstance(m, Keep | Score) and m != best]

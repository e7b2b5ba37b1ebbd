"""The cause behind mistakes that look different from each other.

Holding 2 2 may be one slip. Holding the largest group whatever the sheet needs is a way of
playing, and only a whole game tells the two apart.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from dicegames.core.dice import FACES, without
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.habits import (
    MistakeKind,
    chases_five,
    five_would_pay,
    is_run,
)
from dicegames.games.five_dice.coach.temptation import STRAIGHTS, largest_group
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.accounts import Decision

_MOSTLY = 0.75
"""Of the times that a way of playing is wrong, a player who has it follows it this often."""
_SYMPTOMS = 2
_LARGE_STRAIGHTS = FACES[:DICE], FACES[1:]
_LEAST_DRAW = 3


class _Way(NamedTuple):
    kind: MistakeKind
    plays: Callable[[FiveDice, Keep | Score], bool]
    """Whether somebody with this way could make this move."""
    is_tried: Callable[[FiveDice, Keep | Score], bool]
    """Whether the way has a firm wish in a position with this best move."""


def _has_group(game: FiveDice, best: Keep | Score) -> bool:
    return isinstance(best, Keep) and five_would_pay(game) and len(largest_group(game.dice)) > 1


def _longest_draw(game: FiveDice) -> int:
    """Returns the most dice that belong to one straight, if one can be written."""
    if not any(box in game.sheet.writable for box in STRAIGHTS):
        return 0
    return max(len(set(game.dice) & set(faces)) for faces in _LARGE_STRAIGHTS)


def _chases_straight(game: FiveDice, move: Keep | Score) -> bool:
    if not isinstance(move, Keep) or not _LEAST_DRAW <= _longest_draw(game) <= len(move.faces):
        return False
    return any(without(faces, move.faces) is not None for faces in _LARGE_STRAIGHTS)


def _has_draw(game: FiveDice, best: Keep | Score) -> bool:
    return isinstance(best, Keep) and _longest_draw(game) >= _LEAST_DRAW


def _grabs_points(game: FiveDice, move: Keep | Score) -> bool:
    points = game.previews()
    return isinstance(move, Score) and points[move.box] == max(points.values())


def _must_write(game: FiveDice, best: Keep | Score) -> bool:
    return not game.can_keep


_WAYS = (
    _Way(MistakeKind.CHASED_FIVE, chases_five, _has_group),
    _Way(MistakeKind.CHASED_STRAIGHT, _chases_straight, _has_draw),
    _Way(MistakeKind.GRABBED_POINTS, _grabs_points, _must_write),
)


def possible_causes(game: FiveDice, played: Keep | Score, best: Keep | Score) -> list[MistakeKind]:
    """Returns the ways of playing that would lead to this mistake."""
    return [way.kind for way in _WAYS if way.plays(game, played) and not way.plays(game, best)]


def with_causes(games: Sequence[FiveDice], decisions: Sequence[Decision]) -> list[Decision]:
    """Returns one player's decisions, with each mistake named for any cause that the game shows.

    `games` are the states before each event.
    """
    made = [(games[decision.event - 1], decision) for decision in decisions]
    shown = [way.kind for way in _WAYS if _shows(way, made)]

    def named(game: FiveDice, decision: Decision) -> Decision:
        causes = possible_causes(game, decision.played, decision.best)
        kind = next((kind for kind in causes if kind in shown), decision.kind)
        return decision._replace(kind=kind) if decision.kind else decision

    return [named(game, decision) for game, decision in made]


def _shows(way: _Way, made: Sequence[tuple[FiveDice, Decision]]) -> bool:
    """Says whether the player mostly followed this way, into several kinds of mistake."""
    followed, declined = [], 0
    for game, decision in made:
        if way.plays(game, decision.best):
            continue
        if decision.kind and way.plays(game, decision.played):
            followed.append(_symptom(decision))
        elif way.is_tried(game, decision.best):
            declined += 1
    return len(set(followed)) >= _SYMPTOMS and len(followed) >= _MOSTLY * (len(followed) + declined)


def _symptom(decision: Decision) -> MistakeKind | None:
    """Returns a mistake's kind, which is a missed straight wherever a run was best."""
    missed_run = isinstance(decision.best, Keep) and is_run(decision.best.faces)
    return MistakeKind.MISSED_STRAIGHT if missed_run else decision.kind

"""What a move goes for, and what it has over another. Every figure is read from their advice."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import combinations_with_replacement
from math import inf
from typing import NamedTuple

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.dice import FACES, Dice, without
from dicegames.core.events import Box, Keep, Move, Score
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice

_CLEAR_GAP = 0.02
"""The least difference between two chances that is worth a sentence."""
_CLEAR_POINTS = 0.5
_CLEAR_WINS = 0.0005
_FAIR_SHARE = 0.5
"""A reason must account for this much of a gain, and a second goal for this much of the first."""
_SECOND_GOAL = 0.05
_ZERO_COSTS = 15
_CHANCE_IS_WORTH = 8
"""These two are rough, in points, and only choose between reasons that are all true."""


class Goal(NamedTuple):
    box: Box
    chance: float
    """That the turn ends with points in it."""
    points: float
    """On average, when it does."""

    @property
    def worth(self) -> float:
        return self.chance * self.points


class Why(Enum):
    """Each says what `figure` and `against` hold, where they are not the two moves' own."""

    TIE = auto()
    MORE_WINS = auto()
    EARNS_BONUS = auto()
    LIKELIER_BONUS = auto()
    LIKELIER_BOX = auto()
    RICHER_BOX = auto()
    FEWER_ZEROS = auto()
    SPARES_BOX = auto()
    """The chance that each move uses it up."""
    FREE_ROLL = auto()
    """The chance to score more than the rival box; the points there, which it never falls under."""
    SURE_POINTS = auto()
    """The chance that the rival hold scores less; the points that are sure."""
    SAVES_BOX = auto()
    """What later turns gain with the rival box open; the points given up now, or below 0 gained."""
    TAKES_MORE = auto()
    """The points gained now; what later turns would win back with this box open."""
    MORE_NOW = auto()
    MORE_LATER = auto()
    """What later turns gain."""


class Reason(NamedTuple):
    why: Why
    figure: float = 0
    against: float = 0
    box: Box | None = None


def scoring(option: Option) -> dict[Box, Goal]:
    """The boxes in which the turn can end with points."""
    sums: dict[Box, tuple[float, float]] = {}
    for box, points, chance in option.ends:
        if points:
            so_far, worth = sums.get(box, (0, 0))
            sums[box] = so_far + chance, worth + chance * points
    return {box: Goal(box, chance, worth / chance) for box, (chance, worth) in sums.items()}


def zero_chance(option: Option) -> float:
    return sum([end.chance for end in option.ends if not end.points])


def goals(game: FiveDice, option: Option) -> list[Goal]:
    """The one or two boxes that a hold is for. Where it can, it names those that all dice serve."""
    if not isinstance(option.move, Keep):
        return []
    held = option.move.faces
    found = sorted(scoring(option).values(), key=lambda goal: -goal.worth)
    served = [goal for goal in found if _serves(game, held, goal.box)]
    found = [goal for goal in found if goal in served or goal.box.face in held] or found
    if served and served[0].worth >= _FAIR_SHARE * found[0].worth:
        first, one_to_throw = served[0], len(held) == DICE - 1
        # A single die is thrown for what pays more, however long the shot.
        found = [
            goal
            for goal in served
            if goal.worth >= _FAIR_SHARE * first.worth
            or (one_to_throw and goal.points > first.points)
        ]
    second = [goal for goal in found[1:2] if goal.chance >= _SECOND_GOAL]
    return sorted(found[:1] + second, key=lambda goal: -goal.chance)


def _serves(game: FiveDice, held: Dice, box: Box) -> bool:
    if box.face:
        return held.count(box.face) == len(held)
    throws = combinations_with_replacement(FACES, DICE - len(held))
    return any(game.rules.points(held + thrown)[box] for thrown in throws)


def rival_of(advice: Advice, own: Move | None = None) -> Move | None:
    """What to set the advised move against: the player's own idea, or else the likeliest one."""
    best, *others = (option.move for option in advice.options)
    if own in others:
        return own
    return advice.for_points.move if advice.cost(best) > NEGLIGIBLE else next(iter(others), None)


def reason(game: FiveDice, advice: Advice, move: Move, rival: Move) -> Reason:
    """`move` must be at least as good as `rival`, for points or for winning."""
    mine, other = advice.option(move), advice.option(rival)
    gain, wins = (mine.expected or 0) - (other.expected or 0), (mine.win or 0) - (other.win or 0)
    if gain <= NEGLIGIBLE:
        decides = wins >= (TIE if gain < -NEGLIGIBLE else _CLEAR_WINS)
        return Reason(Why.MORE_WINS, mine.win or 0, other.win or 0) if decides else Reason(Why.TIE)
    weighed = _for_this_turn(game, advice, mine, other)
    weight, found = max(weighed, key=lambda pair: pair[0], default=(0, None))
    bonus = mine.bonus - other.bonus
    if bonus >= _CLEAR_GAP and weight < inf:
        if isinstance(move, Score) and game.sheet.written(move.box, game.dice).bonus:
            return Reason(Why.EARNS_BONUS, mine.bonus, other.bonus)
        if bonus * game.rules.bonus >= _FAIR_SHARE * gain:
            return Reason(Why.LIKELIER_BONUS, mine.bonus, other.bonus)
    if found and weight >= _FAIR_SHARE * gain:
        return found
    now = mine.now - other.now
    later = gain - now
    if isinstance(move, Score) and isinstance(rival, Score):
        if later >= NEGLIGIBLE:
            return Reason(Why.SAVES_BOX, later, -now, rival.box)
        return Reason(Why.TAKES_MORE, now, max(0, -later), move.box)
    if now >= max(later, 0.1):
        return Reason(Why.MORE_NOW, mine.now, other.now)
    return Reason(Why.MORE_LATER, later) if later >= NEGLIGIBLE else Reason(Why.TIE)


def _for_this_turn(
    game: FiveDice, advice: Advice, mine: Option, other: Option
) -> Iterator[tuple[float, Reason]]:
    """True advantages, each with about what it is worth in points."""
    holds, rival_holds = isinstance(mine.move, Keep), isinstance(other.move, Keep)
    if not (holds or rival_holds):
        return
    if not rival_holds and (sure := other.ends[0].points):
        more = sum([end.chance for end in mine.ends if end.points > sure])
        if more >= _CLEAR_GAP and min([end.points for end in mine.ends]) == sure:
            yield inf, Reason(Why.FREE_ROLL, more, sure)
    if not holds and mine.now > other.now:
        sure = mine.ends[0].points
        if (less := sum([end.chance for end in other.ends if end.points < sure])) >= _CLEAR_GAP:
            yield mine.now - other.now, Reason(Why.SURE_POINTS, less, sure)
    if rival_holds and (gap := zero_chance(other) - zero_chance(mine)) >= _CLEAR_GAP:
        yield gap * _ZERO_COSTS, Reason(Why.FEWER_ZEROS, zero_chance(mine), zero_chance(other))
    box = Box.CHANCE if rival_holds else other.ends[0].box
    spent, by_rival = (sum([e.chance for e in o.ends if e.box == box]) for o in (mine, other))
    if holds and (gap := by_rival - spent) >= _CLEAR_GAP:
        later = (mine.expected or 0) - mine.now - (other.expected or 0) + other.now
        weight = gap * _CHANCE_IS_WORTH if rival_holds else later
        yield weight, Reason(Why.SPARES_BOX, spent, by_rival, box)
    long_shot = [_goal(mine, Box.FIVE_OF_A_KIND)] if holds else []
    for goal in goals(game, mine) + long_shot:
        theirs = _goal(other, goal.box)
        richer = goal.points - theirs.points
        if theirs.chance >= _CLEAR_GAP and richer >= _CLEAR_POINTS:
            yield richer * goal.chance, Reason(Why.RICHER_BOX, goal.points, theirs.points, goal.box)
        likelier = goal.chance - theirs.chance >= _CLEAR_GAP and goal.worth > theirs.worth
        if likelier and rival_holds and not _fewer_dice_do_better(advice, mine, goal):
            found = Reason(Why.LIKELIER_BOX, goal.chance, theirs.chance, goal.box)
            yield (goal.chance - theirs.chance) * goal.points, found


def _goal(option: Option, box: Box) -> Goal:
    return scoring(option).get(box, Goal(box, 0, 0))


def _fewer_dice_do_better(advice: Advice, hold: Option, goal: Goal) -> bool:
    """Then that chance is no reason to hold all of these."""
    assert isinstance(hold.move, Keep)
    return any(
        _goal(option, goal.box).chance > goal.chance + TIE
        for option in advice.options
        if isinstance(option.move, Keep) and without(hold.move.faces, option.move.faces)
    )

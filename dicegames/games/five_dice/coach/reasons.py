"""Why a move is better than another, and which facts make up a hint."""

from collections.abc import Iterator
from itertools import chain

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.dice import Dice, without
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach import winning
from dicegames.games.five_dice.coach.chasing import (
    chance_in_a_turn,
    chance_to_gain,
    chance_to_make,
)
from dicegames.games.five_dice.coach.facts import Fact, Says
from dicegames.games.five_dice.coach.plans import (
    bonus_is_live,
    chance_of_plan,
    goal_of,
    merit,
    pattern_chased,
    plan,
    scoring,
    share_of,
    zero_chance,
    zero_warnings,
)
from dicegames.games.five_dice.coach.temptation import (
    EASIEST_FIRST,
    STRAIGHTS,
    broken_pattern,
    tempting_move,
)
from dicegames.games.five_dice.coach.winning import plays_to_win
from dicegames.games.five_dice.rules.boxes import UPPER, Box, Pay
from dicegames.games.five_dice.rules.events import End, Score
from dicegames.games.five_dice.rules.state import FiveDice

_CLOSE = 0.3
"""A reason for a gain of fewer points than this would make too much of it."""
_CLEAR_GAP = 0.05
"""The least difference between two chances that is worth a sentence."""
_SOME_GAP = 0.01
_CLEAR_WINS = 0.0005
_CLEAR_LEAD = 1.5
"""A chance is clearly better than another when it is this many times as large."""
_LONG_SHOT = 0.45
_REAL_USE = 0.15
"""Dice that add this much to the chance of some pattern are not just in the way."""
_FEW_POINTS = 8
_SOME_TURNS = 3
_MANY_TURNS = 6
_FAIR_SHOT = 0.7
_LITTLE = 0.55
"""A miss leaves little if it pays less than this share of what a hit does."""
_ADMISSIONS = (Says.MISSES_BONUS, Says.MISSES_LONG_SHOT, Says.GIVES_UP_BONUS)
"""These facts stay in a hint when there is no room for a rival move."""


def tellings(game: FiveDice, advice: Advice, own: Move | None = None) -> Iterator[list[Fact]]:
    """Ways to explain the first option, the fullest first.

    Each has the plan, warns of a likely zero, and names a pattern that the move breaks.
    """
    best = advice.options[0]
    to_win = plays_to_win(game, advice)
    standing = winning.sure_win(game, advice)
    if to_win and not standing:
        standing = winning.standing(game, advice)
    if standing and standing.says == Says.WINS_NOW:
        yield [standing]
    for why_not in _why_nots(game, advice, own):
        if isinstance(best.move, Score):
            plans = _box_plans(game, best.move.box, standing, why_not)
        else:
            plans = _hold_plans(game, best.played_to_win if to_win else best, standing, to_win)
        yield from ([*facts, *why_not] for facts in plans)


def _box_plans(
    game: FiveDice, box: Box, standing: Fact | None, why_not: list[Fact]
) -> Iterator[list[Fact]]:
    fact = merit(game, box)
    # These two speak of points alone, and say no more than a comparison with another box does.
    is_plain = fact and fact.says in (Says.MOST_POINTS, Says.NOTHING_FITS)
    compared = any(each.says == Says.PAYS_LESS for each in why_not)
    merits = [fact] if fact and not (is_plain and (standing or compared)) else []
    yield [*merits, standing] if standing else merits
    if why_not and not (fact and fact.says in _ADMISSIONS):
        yield [standing] if standing else []


def _hold_plans(
    game: FiveDice, hold: Option, standing: Fact | None, to_win: bool
) -> Iterator[list[Fact]]:
    goal = plan(game, hold, to_win=to_win)
    warnings = [[fact] for fact in zero_warnings(game, hold, goal)] or [[]]
    if standing and standing.says == Says.BEHIND and _wins_need(hold, goal):
        standing, goal = None, goal._replace(says=Says.BEHIND_AND_FOR)
    if standing and standing.says == Says.AHEAD and goal.says == Says.FOR_BONUS:
        standing, goal = None, goal._replace(says=Says.AHEAD_FOR_BONUS, chances=())
    if standing and standing.chances:
        goal = goal._replace(chances=())
    opening = [standing] if standing else []
    yield from ([*opening, goal, *warning] for warning in warnings)
    yield [*opening, goal._replace(chances=()), *warnings[-1]]


def _wins_need(hold: Option, goal: Fact) -> bool:
    wins = sum(
        [end.chance * end.worth for end in hold.ends if end.points and end.pattern == goal.box]
    )
    return goal.says == Says.FOR_PATTERN and wins > (hold.win or 0) / 2


def _why_nots(game: FiveDice, advice: Advice, own: Move | None) -> Iterator[list[Fact]]:
    best = advice.options[0]
    rival = rival_of(game, advice, own)
    broken = broken_pattern(game, best.move)
    named = [Fact(Says.BREAKS, broken)] if broken else []
    if broken and (rival != own or own == Score(broken)):
        yield [_breaking(game, advice, broken)]
    elif rival:
        fact = contrast(game, advice, best.move, rival)
        yield [*named, fact]
        if fact.says == Says.CAN_WAIT:
            yield [*named, fact._replace(chances=())]
    yield named


def rival_of(game: FiveDice, advice: Advice, own: Move | None = None) -> Move | None:
    """Returns the move to set against the advised one: the player's own, or the tempting one."""
    best, *others = [option.move for option in advice.options]
    if own in others:
        return own
    tempting = tempting_move(game, advice)
    # Of two boxes, the one for points shows what a move to win is saving.
    if advice.cost(best) > NEGLIGIBLE and not (tempting and game.can_keep):
        return advice.for_points.move
    if tempting:
        return tempting
    # A box with nothing to be said for it is explained by the next best.
    if isinstance(best, Score) and others and not merit(game, best.box):
        return others[0]
    return None


def _breaking(game: FiveDice, advice: Advice, box: Box) -> Fact:
    best, write, points = advice.options[0], advice.option(Score(box)), game.previews()[box]
    to_win = plays_to_win(game, advice) and _wins_gained(best, write) > TIE
    if to_win and winning.can_bring_more(best, write):
        return Fact(Says.BREAKS_TO_WIN, box)
    again = scoring(best).get(box)
    if again and box == goal_of(game, best) and points < again.points - 1:
        return Fact(Says.BREAKS_CHEAP, box, n=points)
    if _can_wait(game, box):
        return Fact(Says.BREAKS_EASY, box)
    by_the_dice = game.rules.rule(box).pay != Pay.FIXED
    if by_the_dice and points < sum([end.chance * end.points for end in best.ends]):
        return Fact(Says.BREAKS_CHEAP, box, n=points)
    if len(game.sheet.writable) > _MANY_TURNS:
        return Fact(Says.BREAKS_EARLY, box, n=game.sheet.turns_left - 1)
    return Fact(Says.BREAKS, box)


def _can_wait(game: FiveDice, box: Box) -> bool:
    return len(game.sheet.writable) > _SOME_TURNS and chance_in_a_turn(game, box) > 0.5


def _points_gained(mine: Option, other: Option) -> float:
    return (mine.expected or 0) - (other.expected or 0)


def _wins_gained(mine: Option, other: Option) -> float:
    return (mine.win or 0) - (other.win or 0)


def contrast(game: FiveDice, advice: Advice, move: Move, rival: Move) -> Fact:
    """Returns the deciding fact against `rival`.

    The rival must be no better for both points and winning.
    """
    mine, other = advice.option(move), advice.option(rival)
    gain, wins = _points_gained(mine, other), _wins_gained(mine, other)
    if wins > TIE and (gain < -NEGLIGIBLE or (gain <= _CLOSE and wins >= _CLEAR_WINS)):
        fact = winning.why_it_wins_less(game, advice, mine, other)
    elif gain <= _CLOSE:
        fact = Fact(Says.AS_GOOD if gain <= NEGLIGIBLE else Says.NEARLY_AS_GOOD)
    elif mine == advice.options[0] and plays_to_win(game, advice) and wins > TIE:
        fact = winning.why_it_wins_less(game, advice, mine, other)
    else:
        fact = next(chain(_by_the_dice(game, mine, other), _by_the_figures(mine, other)))
    return fact._replace(rival=rival)


def _by_the_dice(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    """Yields true facts, in the order in which a player would think of them."""
    if isinstance(other.move, Score) and isinstance(mine.move, Score):
        yield from _between_boxes(game, mine, other)
    elif isinstance(other.move, Score):
        yield from _against_stopping(game, mine, other)
    elif isinstance(mine.move, Score):
        yield from _against_rolling(game, mine, other)
    else:
        yield from _between_holds(game, mine, other)


def _later(mine: Option, other: Option) -> float:
    """Returns the part of the gain that later turns bring."""
    return _points_gained(mine, other) - (mine.now - other.now)


def _between_boxes(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    (own, points, *_), (box, theirs, *_) = mine.ends[0], other.ends[0]
    if _later(mine, other) <= 0:
        return
    yield from _harms_bonus(game, mine, other)
    both_made = points and theirs and own in EASIEST_FIRST and box in EASIEST_FIRST
    if both_made and chance_in_a_turn(game, box) > chance_in_a_turn(game, own):
        yield Fact(Says.EASIER_LATER, box)
    if theirs > points and other.now - mine.now == theirs - points:
        few = 0 < points <= _FEW_POINTS and not merit(game, own)
        yield Fact(Says.FEW_BUT_SAVES if few else Says.SAVES, box)
    if _later(mine, other) > mine.now - other.now:
        yield Fact(Says.WORTH_KEEPING, box)


def _harms_bonus(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    box = other.ends[0].box
    if box.face and bonus_is_live(game.sheet):
        after = game.written(box)
        own = game.written(mine.move.box) if isinstance(mine.move, Score) else game.sheet
        if own.bonus_in_reach and not after.bonus_in_reach:
            yield Fact(Says.LOSES_BONUS, box)
        elif after.pace < min(0, game.sheet.pace, own.pace):
            yield Fact(Says.BEHIND_PACE, box)


def _against_stopping(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    sure = other.ends[0].points
    if sure and min([end.points for end in mine.ends]) >= sure:
        yield Fact(Says.FREE_ROLL, n=sure)
    if _later(mine, other) > 0:
        yield from _harms_bonus(game, mine, other)


def _against_rolling(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    assert isinstance(mine.move, Score)
    assert isinstance(other.move, Keep)
    sure = game.written(mine.move.box).total - game.sheet.total
    more = chance_to_gain(game, other.move.faces, sure + 1)
    if not more:
        yield Fact(Says.NO_GAIN)
    if more < _LONG_SHOT:
        yield Fact(Says.SELDOM_MORE, chances=(more,))
    yield from _against_chasing(game, mine, other)


def _against_chasing(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    """Yields what is wrong with the pattern that the other hold goes for, with its chance."""
    aim = pattern_chased(game, other)
    if aim is None or not aim.chances:
        return
    if aim.chances[0] < _LONG_SHOT:
        yield Fact(Says.LONG_SHOT, aim.pattern, aim.chances)
    if Box.SMALL_STRAIGHT in aim.boxes and _small_can_wait(game, mine, other):
        yield Fact(Says.CAN_WAIT, aim.pattern, aim.chances)
    if aim.chances[0] < _FAIR_SHOT and _misses_pay_little(other, aim):
        yield Fact(Says.POOR_MISS, aim.pattern, aim.chances)


def _misses_pay_little(hold: Option, aim: Fact) -> bool:
    hits = [end for end in hold.ends if end.points and end.box in aim.boxes]
    misses = [end for end in hold.ends if end not in hits]

    def mean(ends: list[End]) -> float:
        return sum([end.chance * end.points for end in ends]) / sum([end.chance for end in ends])

    return bool(hits and misses) and mean(misses) < _LITTLE * mean(hits)


def _between_holds(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    assert isinstance(mine.move, Keep)
    assert isinstance(other.move, Keep)
    held, theirs = mine.move.faces, other.move.faces
    aim, their_goal = plan(game, mine), goal_of(game, other)
    goal, is_group = aim.box, len(set(theirs)) == 1
    if goal is not None and goal.face and len(game.sheet.writable) == 1 and goal.face not in theirs:
        yield Fact(Says.ONLY_BOX_COUNTS, goal, dice=(goal.face,))
    if is_group and aim.says != Says.FOR_TOTAL and _only_theirs_is_filled(game, held, theirs[0]):
        yield Fact(Says.FACE_FILLED, UPPER[theirs[0] - 1])
    if their_goal not in aim.boxes and not is_group:
        yield from _against_chasing(game, mine, other)
    yield from _in_the_way(game, aim, held, theirs)
    if is_group and held and theirs[0] < min(held) and mine.now - other.now >= 1:
        yield Fact(Says.LOW_DICE)
    for_bonus = goal in UPPER and bonus_is_live(game.sheet) and _later(mine, other) > 0
    if for_bonus and _pace_gained(game, mine) > _pace_gained(game, other) + 0.5:
        yield Fact(Says.NO_HELP)
    if goal in EASIEST_FIRST:
        yield from _less_likely(game, aim, held, theirs)


def _in_the_way(game: FiveDice, aim: Fact, held: Dice, theirs: Dice) -> Iterator[Fact]:
    extra = without(theirs, held) if held else None
    if not extra or chance_of_plan(game, held, aim) < chance_of_plan(game, theirs, aim) + _SOME_GAP:
        return
    patterns = [[box] for box in game.sheet.writable if box in EASIEST_FIRST]
    gains = [chance_to_make(game, theirs, b) - chance_to_make(game, held, b) for b in patterns]
    if max(gains, default=0) > _REAL_USE:
        return
    if not set(extra) & set(held):
        yield Fact(Says.IN_THE_WAY, dice=extra)
    elif len(extra) == held.count(extra[0]) == 1:
        yield Fact(Says.SECOND_IN_THE_WAY, dice=extra)


def _less_likely(game: FiveDice, aim: Fact, held: Dice, theirs: Dice) -> Iterator[Fact]:
    own, other = (chance_of_plan(game, hold, aim) for hold in (held, theirs))
    if own >= other + _CLEAR_GAP:
        if 0 < other < _LONG_SHOT and own > _CLEAR_LEAD * other:
            yield Fact(Says.LONG_SHOT, aim.pattern, (other,))
        yield Fact(Says.LESS_LIKELY, aim.pattern)
    large = Box.LARGE_STRAIGHT
    if aim.box in STRAIGHTS and large in game.sheet.writable:
        own, other = (chance_to_make(game, hold, [large]) for hold in (held, theirs))
        if own > other + _SOME_GAP:
            yield Fact(Says.LESS_LIKELY, large)


def _only_theirs_is_filled(game: FiveDice, held: Dice, face: int) -> bool:
    mine_too = len(set(held)) == 1 and _is_filled(game, held[0])
    return face not in held and _is_filled(game, face) and not mine_too


def _is_filled(game: FiveDice, face: int) -> bool:
    return UPPER[face - 1] not in game.sheet.open_boxes


def _small_can_wait(game: FiveDice, mine: Option, other: Option) -> bool:
    """A straight cannot be said to wait while the advised hold is for one too."""
    if isinstance(mine.move, Keep) and plan(game, mine, to_win=False).box in STRAIGHTS:
        return False
    small = Box.SMALL_STRAIGHT
    return share_of(other.ends, [small]) > share_of(mine.ends, [small]) and _can_wait(game, small)


def _pace_gained(game: FiveDice, option: Option) -> float:
    """Returns what this turn adds to the pace for the bonus, on average."""
    sheet = game.sheet
    return sum(
        end.chance * (sheet.holding(end.box, end.points, False).pace - sheet.pace)
        for end in option.ends
        if end.box.face
    )


def _by_the_figures(mine: Option, other: Option) -> Iterator[Fact]:
    """Yields facts by where most of the gain lies: in this turn, or in the boxes left open."""
    now, later = mine.now - other.now, _later(mine, other)
    if isinstance(other.move, Keep) and zero_chance(other) - zero_chance(mine) >= 2 * _CLEAR_GAP:
        yield Fact(Says.MORE_ZEROS)
    boxes = isinstance(mine.move, Score) and isinstance(other.move, Score)
    if boxes and now >= later and 0 < now == mine.ends[0].points - other.ends[0].points:
        yield Fact(Says.PAYS_LESS, n=round(now))
    if not boxes and now >= later and round(now):
        yield Fact(Says.BRINGS_LESS, n=round(now))
    box = winning.most_used_up(mine, other, _CLEAR_GAP)
    # A hold that makes a pattern more often is not faulted for it.
    is_success = isinstance(other.move, Keep) and box in EASIEST_FIRST
    if later > now and box is not None and not is_success:
        yield Fact(Says.USES_UP, box)
    if gain := round(_points_gained(mine, other)):
        yield Fact(Says.COSTS, n=gain)
    yield Fact(Says.NEARLY_AS_GOOD)

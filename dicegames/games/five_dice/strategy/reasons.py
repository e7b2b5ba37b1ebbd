"""Why a move is better than another, and which facts make up a hint."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.dice import Dice, without
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.rules.boxes import UPPER, Box, Pay
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.facts import Fact, Says
from dicegames.games.five_dice.strategy.plans import (
    bonus_is_live,
    chance_of,
    goal_of,
    merit,
    plan,
    scoring,
    zero_chance,
    zero_warnings,
)
from dicegames.games.five_dice.strategy.temptation import (
    EASIEST_FIRST,
    STRAIGHTS,
    broken_pattern,
    chance_in_a_turn,
    tempting_move,
)

_CLOSE = 0.3
"""Points. A reason for so small a gain would make too much of it."""
_CLEAR_GAP = 0.05
"""The least difference between two chances that is worth a sentence."""
_SOME_GAP = 0.01
_CLEAR_WINS = 0.0005
_CLEAR_LEAD = 1.5
"""One chance is this many times another."""
_LONG_SHOT = 0.45
_FEW_POINTS = 8
_SOME_TURNS = 3
_MANY_TURNS = 6


def tellings(game: FiveDice, advice: Advice, own: Move | None = None) -> Iterator[list[Fact]]:
    """Ways to explain the first option, the fullest first.

    Each has the plan, warns of a likely zero, and names a pattern that the move breaks.
    """
    best = advice.options[0]
    to_win = plays_to_win(game, advice)
    standing = _standing(game, advice) if to_win else None
    if standing and standing.says == Says.WINS_NOW:
        yield [standing]
    for why_not in _why_nots(game, advice, own):
        if isinstance(best.move, Score):
            plans = _box_plans(game, best.move.box, standing, why_not)
        else:
            plans = _hold_plans(game, best.played_to_win if to_win else best, standing)
        yield from ([*facts, *why_not] for facts in plans)


def _box_plans(
    game: FiveDice, box: Box, standing: Fact | None, why_not: list[Fact]
) -> Iterator[list[Fact]]:
    fact = merit(game, box)
    # These two speak of points alone, and say no more than a comparison with another box does.
    is_plain = fact and fact.says in (Says.MOST_POINTS, Says.NOTHING_FITS)
    compared = any(each.says == Says.PAYS_LESS for each in why_not)
    merits = [fact] if fact and not (is_plain and (standing or compared)) else []
    yield [standing, *merits] if standing else merits
    if why_not:
        yield [standing] if standing else []


def _hold_plans(game: FiveDice, hold: Option, standing: Fact | None) -> Iterator[list[Fact]]:
    goal = plan(game, hold, to_win=standing is not None)
    warnings = [[fact] for fact in zero_warnings(game, hold, goal)] or [[]]
    if standing and standing.says == Says.BEHIND and _wins_need(hold, goal):
        standing, goal = None, goal._replace(says=Says.BEHIND_AND_NEEDS)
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
        yield [*named, contrast(game, advice, best.move, rival)]
    yield named


def rival_of(game: FiveDice, advice: Advice, own: Move | None = None) -> Move | None:
    """What to set the advised move against: the player's own idea, or else the tempting one."""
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


def plays_to_win(game: FiveDice, advice: Advice) -> bool:
    """Whether the first option is chosen for its chance to win, and not for its points."""
    best = advice.options[0]
    if not best.win or not advice.best_to_win(best.move):
        return False
    return advice.cost(best.move) > NEGLIGIBLE or (_to_beat(game) or 0) > game.sheet.total


def _to_beat(game: FiveDice) -> int | None:
    """The best total of the others, in the last turn of the whole game."""
    others = [game.sheets[seat] for seat in game.playing if seat != game.seat]
    if game.sheet.turns_left > 1 or any(sheet.turns_left for sheet in others):
        return None
    return max([sheet.total for sheet in others], default=None)


def _standing(game: FiveDice, advice: Advice) -> Fact:
    best, total = advice.options[0], game.sheet.total
    if (target := _to_beat(game)) is not None:
        outright = sum([end.chance for end in best.ends_to_win if end.worth > 1 - TIE])
        if not outright:
            return Fact(Says.NEEDS_TO_DRAW, n=target - total)
        if isinstance(best.move, Score):
            return Fact(Says.WINS_NOW)
        return Fact(Says.NEEDS, chances=(outright,), n=target - total + 1)
    others = [seat for seat in game.playing if seat != game.seat]
    lead = total - max([game.scores[seat] for seat in others])
    mine, strongest = advice.chances[game.seat], max([advice.chances[seat] for seat in others])
    if strongest > _CLEAR_LEAD * mine:
        return Fact(Says.BEHIND if lead < 0 else Says.OUTSIDER)
    if mine > _CLEAR_LEAD * strongest:
        return Fact(Says.AHEAD if lead > 0 else Says.FAVOURITE)
    return Fact(Says.CLOSE)


def _breaking(game: FiveDice, advice: Advice, box: Box) -> Fact:
    best, points = advice.options[0], game.previews()[box]
    if plays_to_win(game, advice) and _wins_gained(best, advice.option(Score(box))) > TIE:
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
    """The deciding fact against `rival`, which must be no better for both points and winning."""
    mine, other = advice.option(move), advice.option(rival)
    gain, wins = _points_gained(mine, other), _wins_gained(mine, other)
    if wins > TIE and (gain < -NEGLIGIBLE or (gain <= _CLOSE and wins >= _CLEAR_WINS)):
        fact = _for_winning(mine, other, exact=not advice.estimated)
    elif gain <= _CLOSE:
        fact = Fact(Says.AS_GOOD if gain <= NEGLIGIBLE else Says.NEARLY_AS_GOOD)
    else:
        plain = (
            [Fact(Says.WINS_LESS)]
            if mine == advice.options[0] and plays_to_win(game, advice) and wins > TIE
            else []
        )
        fact = next(chain(_by_the_dice(game, mine, other), plain, _by_the_figures(mine, other)))
    return fact._replace(rival=rival)


def _for_winning(mine: Option, other: Option, *, exact: bool) -> Fact:
    if exact and not other.win:
        return Fact(Says.CANNOT_WIN)
    if _points_gained(mine, other) >= -NEGLIGIBLE:
        return Fact(Says.WINS_LESS)
    plays_safe = mine.now > other.now and (mine.win or 0) > 0.5
    if isinstance(other.move, Score) and isinstance(mine.move, Score) and not plays_safe:
        return Fact(Says.SPENDS_HOPE, other.move.box)
    return Fact(Says.POINTS_NOT_WINS)


def _by_the_dice(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    """True facts, in the order in which a player would think of them."""
    if isinstance(other.move, Score) and isinstance(mine.move, Score):
        yield from _between_boxes(game, mine, other)
    elif isinstance(other.move, Score):
        yield from _against_stopping(game, mine, other)
    elif isinstance(mine.move, Score):
        yield from _against_rolling(game, mine, other)
    else:
        yield from _between_holds(game, mine, other)


def _later(mine: Option, other: Option) -> float:
    """The part of the gain that later turns bring."""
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
    sure = mine.ends[0].points
    if all(end.points <= sure and end.worth <= mine.ends[0].worth for end in other.ends):
        yield Fact(Says.NO_GAIN)
    if (less := sum([end.chance for end in other.ends if end.points < sure])) > _LONG_SHOT:
        yield Fact(Says.RISKS_POINTS, chances=(less,))
    yield from _long_shot(game, other)


def _long_shot(game: FiveDice, hold: Option) -> Iterator[Fact]:
    goal = plan(game, hold)
    if goal.chances and goal.chances[0] < _LONG_SHOT and goal.box in EASIEST_FIRST:
        yield Fact(Says.LONG_SHOT, _pattern(goal), goal.chances)


def _pattern(goal: Fact) -> Box | None:
    return None if goal.says == Says.FOR_STRAIGHT else goal.box


def _between_holds(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    assert isinstance(mine.move, Keep) and isinstance(other.move, Keep)
    held, theirs = mine.move.faces, other.move.faces
    aim, their_goal = plan(game, mine), goal_of(game, other)
    goal, is_group = aim.box, len(set(theirs)) == 1
    if goal is not None and goal.face and len(game.sheet.writable) == 1 and goal.face not in theirs:
        yield Fact(Says.ONLY_BOX_COUNTS, goal, dice=(goal.face,))
    if is_group and aim.says != Says.FOR_TOTAL and _only_theirs_is_filled(game, held, theirs[0]):
        yield Fact(Says.FACE_FILLED, UPPER[theirs[0] - 1])
    if their_goal != goal and not is_group:
        yield from _long_shot(game, other)
        if their_goal in STRAIGHTS and goal not in STRAIGHTS and _small_can_wait(game, mine, other):
            yield Fact(Says.CAN_WAIT, Box.SMALL_STRAIGHT)
    extra = without(theirs, held) if held else None
    if extra and chance_of(mine.ends, aim.boxes) > chance_of(other.ends, aim.boxes) + _SOME_GAP:
        yield Fact(Says.IN_THE_WAY, _pattern(aim), dice=extra)
    if is_group and held and theirs[0] < min(held) and mine.now - other.now >= 1:
        yield Fact(Says.LOW_DICE)
    for_bonus = goal in UPPER and bonus_is_live(game.sheet) and _later(mine, other) > 0
    if for_bonus and _pace_gained(game, mine) > _pace_gained(game, other) + 0.5:
        yield Fact(Says.NO_HELP)
    if goal in EASIEST_FIRST:
        yield from _less_likely(aim, mine, other, their_goal in aim.boxes)


def _less_likely(aim: Fact, mine: Option, other: Option, same_goal: bool) -> Iterator[Fact]:
    own, theirs = chance_of(mine.ends, aim.boxes), chance_of(other.ends, aim.boxes)
    if same_goal and aim.chances and own >= theirs + _CLEAR_GAP:
        if 0 < theirs < _LONG_SHOT and own > _CLEAR_LEAD * theirs:
            yield Fact(Says.LONG_SHOT, _pattern(aim), (theirs,))
        yield Fact(Says.LESS_LIKELY, _pattern(aim))
    own, theirs = (chance_of(hold.ends, [Box.LARGE_STRAIGHT]) for hold in (mine, other))
    if aim.box in STRAIGHTS and own > theirs + _SOME_GAP:
        yield Fact(Says.LESS_LIKELY, Box.LARGE_STRAIGHT)


def _only_theirs_is_filled(game: FiveDice, held: Dice, face: int) -> bool:
    mine_too = len(set(held)) == 1 and _is_filled(game, held[0])
    return face not in held and _is_filled(game, face) and not mine_too


def _is_filled(game: FiveDice, face: int) -> bool:
    return UPPER[face - 1] not in game.sheet.open_boxes


def _small_can_wait(game: FiveDice, mine: Option, other: Option) -> bool:
    small = Box.SMALL_STRAIGHT
    return chance_of(other.ends, [small]) > chance_of(mine.ends, [small]) and _can_wait(game, small)


def _pace_gained(game: FiveDice, option: Option) -> float:
    """In this turn, on average."""
    sheet = game.sheet
    return sum(
        end.chance * (sheet.holding(end.box, end.points, False).pace - sheet.pace)
        for end in option.ends
        if end.box.face
    )


def _by_the_figures(mine: Option, other: Option) -> Iterator[Fact]:
    """By where most of the gain lies: in this turn, or in the boxes that are left for later."""
    now, later = mine.now - other.now, _later(mine, other)
    zeros = zero_chance(other), zero_chance(mine)
    if isinstance(other.move, Keep) and zeros[0] - zeros[1] >= 2 * _CLEAR_GAP:
        yield Fact(Says.MORE_ZEROS, chances=zeros[:1])
    boxes = isinstance(mine.move, Score) and isinstance(other.move, Score)
    if boxes and now >= later and 0 < now == mine.ends[0].points - other.ends[0].points:
        yield Fact(Says.PAYS_LESS, n=round(now))
    if not boxes and now >= later and round(now):
        yield Fact(Says.BRINGS_LESS, n=round(now))
    more_often: dict[Box, float] = defaultdict(float)
    for sign, option in ((1, other), (-1, mine)):
        for end in option.ends:
            more_often[end.box] += sign * end.chance
    box = max(more_often, key=more_often.__getitem__)
    # A hold that makes a pattern more often is not faulted for it.
    is_success = isinstance(other.move, Keep) and box in EASIEST_FIRST
    if later > now and more_often[box] >= _CLEAR_GAP and not is_success:
        yield Fact(Says.USES_UP, box)
    if gain := round(_points_gained(mine, other)):
        yield Fact(Says.COSTS, n=gain)
    yield Fact(Says.NEARLY_AS_GOOD)

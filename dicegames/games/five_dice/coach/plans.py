"""What a move is for. The ways in which its turn can end choose the plan, but give no figure."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import combinations_with_replacement
from math import ceil
from typing import NamedTuple

from dicegames.core.advice import TIE, Option
from dicegames.core.dice import FACES, Dice, without
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.chasing import (
    chance_in_a_turn,
    chance_to_collect,
    chance_to_collect_in_a_turn,
    chance_to_make,
)
from dicegames.games.five_dice.coach.facts import Fact, Says
from dicegames.games.five_dice.coach.temptation import (
    EASIEST_FIRST,
    STRAIGHTS,
    makes,
)
from dicegames.games.five_dice.rules.boxes import DICE, UPPER, Box, Pay
from dicegames.games.five_dice.rules.events import End
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice

Ends = tuple[End, ...]

_FAIR_SHARE = 0.4
"""A likelier box is named in place of the one that holds the most hope, if it holds this much."""
_SOME_SHARE = 0.1
_WORTH_NAMING = (0.15, 0.08, 0)
"""A goal is looked for among the boxes that are at least this likely, in turn."""
_MOST_OF_A_FACE = 4
"""Nobody plans on a bonus that takes more of each open face than this."""
_MUCH_LIKELIER = 1.5
_SELDOM = 0.3
_OFTEN = 0.4
_LATE_TURNS = 3
_LEAST_RUN = 3
_SAVED_BOXES = 2
_NO_ONE_GOAL = (Says.FRESH_START, Says.FOR_EITHER)


class Goal(NamedTuple):
    box: Box
    chance: float
    """The turn ends with points in the box with this chance."""
    points: float
    """The box then holds this many points on average."""


def scoring(option: Option) -> dict[Box, Goal]:
    """Returns the boxes in which the turn can end with points."""
    found = {}
    for box in dict.fromkeys(end.box for end in option.ends if end.points):
        ends = [end for end in option.ends if end.box == box and end.points]
        chance = sum([end.chance for end in ends])
        found[box] = Goal(box, chance, sum([end.chance * end.points for end in ends]) / chance)
    return found


def share_of(ends: Ends, boxes: Collection[Box]) -> float:
    """Returns how often best play ends in one of the boxes. A hint never states this."""
    return sum([end.chance for end in _hits(ends) if end.pattern in boxes])


def _hits(ends: Ends) -> list[End]:
    return [end for end in ends if end.points or end.five_again]


def zero_chance(option: Option) -> float:
    return sum([end.chance for end in option.ends if not end.points])


def bonus_is_live(sheet: Sheet) -> bool:
    """Says whether the bonus is still to be earned, and near enough to plan on."""
    is_last = sum([1 for box in sheet.open_boxes if box.face]) == 1
    return _bonus_takes_at_most(sheet, DICE if is_last else _MOST_OF_A_FACE)


def _bonus_takes_at_most(sheet: Sheet, of_each_face: int) -> bool:
    faces = sum([box.face for box in sheet.open_boxes])
    return (
        bool(sheet.rules.bonus) and 0 < sheet.rules.bonus_at - sheet.upper <= of_each_face * faces
    )


def with_face(sheet: Sheet, box: Box, count: int) -> Sheet:
    """Returns the sheet with so many dice written in an upper box."""
    return sheet.holding(box, count * box.face, False)


def is_on_pace(sheet: Sheet) -> bool:
    return sheet.pace >= 0


def _hopes(ends: Ends) -> dict[Box, float]:
    """Returns how much each box holds of the endings that are better than the average."""
    mean = sum([end.chance * end.worth for end in ends])
    hopes: dict[Box, float] = defaultdict(float)
    for end in _hits(ends):
        # The last term decides where every ending is worth the same.
        hopes[end.pattern] += end.chance * (max(0, end.worth - mean) + TIE * TIE)
    return hopes


def goal_of(game: FiveDice, option: Option) -> Box | None:
    """Returns the box that a hold hopes for. That is never Chance, where a failed turn goes."""
    assert isinstance(option.move, Keep)
    held, hopes = option.move.faces, _hopes(option.ends)
    for_total = hopes.pop(Box.CHANCE, 0)
    served = {box: hope for box, hope in hopes.items() if _serves(game, held, box)}
    partly = {box: hope for box, hope in hopes.items() if box.face in held}
    if max(served.values(), default=0) < _FAIR_SHARE * max(partly.values(), default=0):
        served = partly
    served = served or hopes
    top = max(served.values(), default=0)
    if not top or (top < _FAIR_SHARE * for_total and _are_high(option)):
        return None
    return _likely_and_hopeful(game, option, served)


def _likely_and_hopeful(game: FiveDice, option: Option, hopes: dict[Box, float]) -> Box:
    """A player names a box that they can count on before a richer long shot."""
    assert isinstance(option.move, Keep)
    chance = {box: share_of(option.ends, [box]) for box in hopes}
    some = _SOME_SHARE * max(hopes.values())
    hopeful = [b for b in hopes if hopes[b] >= some and not _is_held(game, option.move.faces, b)]
    hopeful = [b for b in hopeful if not _has_a_better_hold(game, option.move.faces, b)] or hopeful
    for least in _WORTH_NAMING:
        if likely := [box for box in hopeful if chance[box] >= least]:
            fair = _FAIR_SHARE * max([hopes[box] for box in likely])
            return max([box for box in likely if hopes[box] >= fair], key=chance.__getitem__)
    return max(hopes, key=hopes.__getitem__)


def _has_a_better_hold(game: FiveDice, held: Dice, box: Box) -> bool:
    """Says whether somebody who was after this box's fixed points would hold other dice."""
    if game.rules.rule(box).pay != Pay.FIXED:
        return False
    holds = [move.faces for move in game.moves() if isinstance(move, Keep)]
    best = max([chance_to_make(game, hold, [box]) for hold in holds])
    return best > _MUCH_LIKELIER * chance_to_make(game, held, [box])


def _are_high(option: Option) -> bool:
    """Says whether the dice are held for their pips."""
    assert isinstance(option.move, Keep)
    return min(option.move.faces, default=6) > 3 and share_of(option.ends, [Box.CHANCE]) > 0.5


def _is_held(game: FiveDice, held: Dice, box: Box) -> bool:
    return box in EASIEST_FIRST and makes(game, held, box)


def _serves(game: FiveDice, held: Dice, box: Box) -> bool:
    """Says whether all the held dice can be of use in this box."""
    if box.face:
        return held.count(box.face) == len(held)
    throws = combinations_with_replacement(FACES, DICE - len(held))
    return any(game.rules.points(held + thrown)[box] for thrown in throws)


def plan(game: FiveDice, option: Option, *, to_win: bool = False) -> Fact:
    """Returns what a hold goes for."""
    assert isinstance(option.move, Keep)
    held, ends = option.move.faces, option.ends
    goal = goal_of(game, option)
    if goal is None:
        return Fact(Says.FOR_TOTAL if _hits(ends) else Says.NO_SCORE)
    if _builds_bonus(game, held, ends, to_win):
        goal = UPPER[held[0] - 1]
    if goal not in STRAIGHTS and _starts_two_boxes(held, ends):
        return Fact(Says.FOR_EITHER, dice=held)
    hopes = _hopes(ends)
    if not held and hopes[goal] < sum(hopes.values()) / 2:
        return Fact(Says.FRESH_START)
    if goal.face:
        return _for_upper(game, option, goal, to_win)
    if goal not in game.sheet.open_boxes:
        earns = all(game.sheet.earns_extra((face,) * DICE) for face in held or FACES)
        extra = game.rules.extra_five if earns else 0
        return Fact(Says.FOR_FIVE_AGAIN, goal, (chance_to_make(game, held, [goal]),), n=extra)
    return _for_pattern(game, held, ends, goal)


def _builds_bonus(game: FiveDice, held: Dice, ends: Ends, to_win: bool) -> bool:
    """Says whether dice alike are held for the bonus, whatever more the throw may bring."""
    if len(set(held)) != 1 or not bonus_is_live(game.sheet):
        return False
    box = UPPER[held[0] - 1]
    enough = with_face(game.sheet, box, len(held)).bonus or (len(held) > 2 and not to_win)
    return bool(enough) and share_of(ends, [box]) > _OFTEN


def _starts_two_boxes(held: Dice, ends: Ends) -> bool:
    boxes = {UPPER[face - 1] for face in held}
    return len(boxes) == len(held) == 2 and all(share_of(ends, [b]) > _SOME_SHARE for b in boxes)


def _for_pattern(game: FiveDice, held: Dice, ends: Ends, goal: Box) -> Fact:
    made = [b for b in EASIEST_FIRST if share_of(ends, [b]) and makes(game, held, b)]
    if goal in made:
        harder = EASIEST_FIRST[EASIEST_FIRST.index(made[-1]) + 1 :]
        richer = [box for box in harder if box in game.sheet.writable and share_of(ends, [box])]
        if not richer:
            return Fact(Says.SAFE, goal)
        goal = max(richer, key=lambda box: share_of(ends, [box]))
    chances = (chance_to_make(game, held, [goal]),)
    if made:
        return Fact(Says.SAFE_AND_FOR, goal, chances, other=made[-1])
    if goal in STRAIGHTS and all(share_of(ends, [box]) for box in STRAIGHTS):
        return Fact(Says.FOR_STRAIGHT, goal, (chance_to_make(game, held, STRAIGHTS),))
    return Fact(Says.FOR_PATTERN, goal, chances)


def _for_upper(game: FiveDice, option: Option, box: Box, to_win: bool) -> Fact:
    assert isinstance(option.move, Keep)
    sheet, faces = game.sheet, option.move.faces
    held = faces.count(box.face)
    counts = range(1, DICE - len(faces) + held + 1)

    def needing(says: Says, count: int) -> Fact:
        dice = (box.face,) * count
        return Fact(says, box, (chance_to_collect(game, faces, dice),), dice=dice)

    live = bonus_is_live(sheet)
    earns = next((n for n in counts if with_face(sheet, box, n).bonus), None) if live else None
    last = sum(1 for other in sheet.open_boxes if other.face) == 1
    decides = to_win and len(faces) == held and sheet.turns_left <= _LATE_TURNS
    wins = _enough_to_win(option.ends, box, held) if decides else None
    if wins and wins != earns and (not earns or earns < wins or sheet.turns_left == 1):
        return needing(Says.FOR_DICE, wins)
    if earns and earns <= held:
        return Fact(Says.BONUS_HELD, box)
    is_near = earns and (wins or earns <= max(3, held + 1) or (last and earns < DICE))
    if earns and is_near and _share_with(option.ends, box, earns * box.face):
        return needing(Says.FOR_BONUS, earns)
    if not live or last:
        return Fact(Says.FOR_FACE, box)
    return _for_pace(game, option.ends, box, faces)


def _share_with(ends: Ends, box: Box, least: int) -> float:
    return sum([end.chance for end in ends if end.box == box and end.points >= least])


def _for_pace(game: FiveDice, ends: Ends, box: Box, faces: Dice) -> Fact:
    sheet, share, held = game.sheet, dice_for_pace(game.sheet), faces.count(box.face)
    if held >= share and is_on_pace(with_face(sheet, box, held)):
        if not share_of(ends, [Box.FIVE_OF_A_KIND]):
            return Fact(Says.PACE_HELD, box)
        return Fact(Says.PACE_AND_FIVE, box, (chance_to_make(game, faces, [Box.FIVE_OF_A_KIND]),))
    if not is_on_pace(sheet):
        catches_up = held >= share and is_on_pace(with_face(sheet, box, held + 1))
        return Fact(Says.ONE_TO_CATCH_UP if catches_up else Says.CATCH_UP, box)
    if len(faces) == held == share - 1:
        return Fact(Says.ONE_FOR_PACE, box)
    return Fact(Says.FOR_PACE, box, dice=(box.face,) * share)


def dice_for_pace(sheet: Sheet) -> int:
    """Returns how many dice of each face earn the bonus."""
    return -(-sheet.rules.bonus_at // sum(FACES))


def _enough_to_win(ends: Ends, box: Box, held: int) -> int | None:
    """Returns the fewest dice, beyond those held, that raise the chance to win."""
    now = sum([end.chance * end.worth for end in ends])
    better = [end.points // box.face for end in ends if end.box == box and end.worth > now]
    return min([count for count in better if count > held], default=None)


def zero_warnings(game: FiveDice, option: Option, goal: Fact) -> Iterator[Fact]:
    """Yields the warnings of a zero, fullest first, if a zero is likelier than not."""
    if zero_chance(option) <= 0.5 or goal.says == Says.NO_SCORE:
        return
    misses = 1 - share_of(option.ends, goal.boxes or (Box.CHANCE,))
    if goal.box is not None and goal.dice:
        misses = 1 - _share_with(option.ends, goal.box, sum(goal.dice))
    zeros: dict[Box, float] = defaultdict(float)
    for end in option.ends:
        zeros[end.box] += 0 if end.points else end.chance
    likeliest = max(zeros, key=zeros.__getitem__)
    others = tuple([box for box in game.sheet.open_boxes if box != likeliest])
    if not others and zero_chance(option) > misses - TIE:
        yield Fact(Says.ZERO_OR_GOAL)
    elif zeros[likeliest] > misses / 2 and goal.says not in _NO_ONE_GOAL:
        if (
            likeliest == goal.box
            and 0 < len(others) <= _SAVED_BOXES
            and len(game.sheet.writable) > 1
        ):
            yield Fact(Says.ZERO_SAVES, likeliest, saved=others)
        yield Fact(Says.ZERO_IN, likeliest)
    yield Fact(Says.ZERO)


def merit(game: FiveDice, box: Box) -> Fact | None:
    """Returns what speaks for writing this box, whatever else one might have played."""
    points, before = game.previews(), game.sheet
    after = game.written(box)
    if before.earns_extra(game.dice):
        return Fact(Says.EXTRA_FIVE, n=game.rules.extra_five)
    if after.bonus > before.bonus:
        return Fact(Says.EARNS_BONUS)
    if bonus_is_live(before) and not after.bonus_in_reach and (lost := _lost_bonus(game, box)):
        return lost
    if len(game.moves()) == 1 and before.turns_left > 1 and before.is_joker(game.dice):
        return Fact(Says.JOKER_FORCED)
    if len(game.moves()) == 1:
        return Fact(Says.ONLY_BOX)
    if _bonus_takes_at_most(after, _MOST_OF_A_FACE) and game.dice.count(box.face) >= dice_for_pace(
        before
    ):
        return Fact(Says.ON_PACE if is_on_pace(after) else Says.HELPS_BONUS)
    if points[box] > game.rules.points(game.dice, joker=before.is_joker(game.dice))[box]:
        return Fact(Says.SERVED, n=game.rules.served)
    if len(points) > 1 and not any(points.values()):
        return Fact(Says.NOTHING_FITS)
    if box in EASIEST_FIRST and before.turns_left > 1:
        chance = chance_in_a_turn(game, box)
        if points[box] and chance < _OFTEN:
            return Fact(Says.HARD_TO_GET, box)
        if not points[box] and chance < _SELDOM:
            return Fact(Says.SELDOM_FILLED, box)
    if len(points) > 1 and points[box] == max(points.values()):
        return Fact(Says.MOST_POINTS)
    return None


def _lost_bonus(game: FiveDice, box: Box) -> Fact | None:
    """Owns up to an upper box that puts the bonus out of reach."""
    after, goal = game.written(box), game.rules.bonus_at
    could_wait = any(game.written(other).bonus_in_reach for other in game.previews())
    if any(other.face for other in after.open_boxes):
        return Fact(Says.GIVES_UP_BONUS) if could_wait else None
    if not could_wait:
        return Fact(Says.MISSES_ANYWAY, n=goal - after.upper)
    dice = (box.face,) * ceil((goal - game.sheet.upper) / box.face)
    if (chance := chance_to_collect_in_a_turn(game, dice)) < _SELDOM:
        return Fact(Says.MISSES_LONG_SHOT, box, (chance,), goal - after.upper, dice)
    return Fact(Says.MISSES_BONUS, n=goal - after.upper)


def pattern_chased(game: FiveDice, hold: Option) -> Fact | None:
    """Returns the pattern that a player who likes this hold has in mind, if it needs all of it."""
    assert isinstance(hold.move, Keep)
    held, aim = hold.move.faces, plan(game, hold)
    if aim.box in EASIEST_FIRST and any(_needs_all(game, held, box) for box in aim.boxes):
        return aim
    straights = [box for box in STRAIGHTS if box in game.sheet.writable]
    if len(held) < _LEAST_RUN or not any(_needs_all(game, held, box) for box in straights):
        return None
    says = Says.FOR_STRAIGHT if len(straights) > 1 else Says.FOR_PATTERN
    return Fact(says, straights[0], (chance_to_make(game, held, straights),))


def _needs_all(game: FiveDice, held: Dice, box: Box) -> bool:
    rolls = combinations_with_replacement(FACES, DICE - len(held))
    needed = (game.rules.rule(box).needed_dice(tuple(sorted(held + roll))) for roll in rolls)
    return any(dice and without(dice, held) is not None for dice in needed)


def chance_of_plan(game: FiveDice, held: Dice, aim: Fact) -> float:
    """Returns the chance that any hold has of what this plan goes for, or 0 if it names nothing."""
    if aim.box is None:
        return 0
    return (
        chance_to_collect(game, held, wanted_dice(game, aim))
        if aim.box.face
        else chance_to_make(game, held, aim.boxes)
    )


def wanted_dice(game: FiveDice, aim: Fact) -> Dice:
    """Returns the dice alike that a plan for an upper box goes for, and none for another plan."""
    if aim.box is None or not aim.box.face:
        return ()
    return aim.dice or (aim.box.face,) * dice_for_pace(game.sheet)

"""What a move has to do with winning: how the game stands, and what the move guards or needs."""

from collections import defaultdict
from collections.abc import Iterator

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.chasing import chance_to_gain
from dicegames.games.five_dice.coach.facts import Fact, Says
from dicegames.games.five_dice.coach.plans import chance_of_plan, plan, wanted_dice, zero_chance
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice

_CLEAR_LEAD = 1.5
"""One chance to win is clearly better than another when it is this many times as large."""
_ALL_BUT_SURE = 0.995
_SOME_GAP = 0.01
_TELLING_POINTS = 10
"""Nobody would believe that a game hangs on a turn of fewer points than this."""


def highest_total(sheet: Sheet) -> int:
    """Returns the most that this sheet can end on. Five alike come first, as they earn extras."""
    while sheet.turns_left:
        box = Box.FIVE_OF_A_KIND if Box.FIVE_OF_A_KIND in sheet.writable else sheet.writable[0]
        filled = [sheet.holding(box, entry.points, entry.extra) for entry in sheet.entries(box)]
        sheet = max(filled, key=lambda each: each.total)
    return sheet.total


def plays_to_win(game: FiveDice, advice: Advice) -> bool:
    """Says whether the first option is chosen for its chance to win, and not for its points."""
    best = advice.options[0]
    if not best.win or not advice.best_to_win(best.move):
        return False
    return advice.cost(best.move) > NEGLIGIBLE or _needed(game) > 1


def _others(game: FiveDice) -> list[Sheet]:
    return [game.sheets[seat] for seat in game.playing if seat != game.seat]


def _needed(game: FiveDice) -> int:
    """Returns the points that win in the last turn of the whole game, and 0 in any other turn."""
    if len(game.movers) > 1 or not _others(game):
        return 0
    return max(0, 1 + max([sheet.total for sheet in _others(game)]) - game.sheet.total)


def sure_win(game: FiveDice, advice: Advice) -> Fact | None:
    """Returns the fact that the advised move decides a game that was still open, if it does."""
    best = advice.options[0]
    if (best.win or 0) < 1 - TIE:
        return None
    unbeatable = 1 + max(map(highest_total, _others(game))) - game.sheet.total
    if unbeatable <= 0:
        return None
    match best.move:
        case Score(box=box) if game.written(box).total - game.sheet.total >= unbeatable:
            return Fact(Says.WINS_NOW)
        case Keep(faces=held) if chance_to_gain(game, held, unbeatable) == 1:
            return Fact(Says.WINS_ANYWAY)
    return None


def standing(game: FiveDice, advice: Advice) -> Fact:
    best = advice.options[0]
    if needed := _needed(game):
        chance = chance_to_gain(game, best.move.faces, needed) if isinstance(best.move, Keep) else 0
        if not chance:
            return Fact(Says.NEEDS_TO_DRAW, n=needed - 1)
        return Fact(Says.NEEDS, None, (chance,), needed)
    lead = game.sheet.total - max([sheet.total for sheet in _others(game)])
    mine = advice.chances[game.seat]
    strongest = max([advice.chances[seat] for seat in game.playing if seat != game.seat])
    if mine > _ALL_BUT_SURE:
        return Fact(Says.ALL_BUT_SURE)
    if strongest > _CLEAR_LEAD * mine:
        return Fact(Says.BEHIND if lead < 0 else Says.OUTSIDER)
    if mine > _CLEAR_LEAD * strongest:
        return Fact(Says.AHEAD if lead > 0 else Says.FAVOURITE)
    return Fact(Says.CLOSE)


def why_it_wins_less(game: FiveDice, advice: Advice, mine: Option, other: Option) -> Fact:
    """Returns what `mine` guards or needs, which the other move does not."""
    if highest_total(game.sheet) <= max([sheet.total for sheet in _others(game)]):
        return Fact(Says.DRAWS_LESS)
    if not other.win and not advice.estimated:
        return Fact(Says.CANNOT_WIN)
    mine, other = mine.played_to_win, other.played_to_win
    return next(_guarded_or_needed(game, mine, other), Fact(Says.WINS_LESS))


def _guarded_or_needed(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    match mine.move, other.move:
        case Score(box=own), Score(box=box):
            fewer = game.written(own).total - game.written(box).total
            yield Fact(Says.FEWER_NOW, n=fewer) if fewer > 0 else Fact(Says.SPENDS_HOPE, box)
        case Keep(), Score() if can_bring_more(mine, other):
            yield Fact(Says.TOO_LITTLE)
        case Score(), Keep() if any(end.points < mine.ends[0].points for end in other.ends):
            yield Fact(Says.RISKS_POINTS, n=mine.ends[0].points)
        case Keep(), Keep():
            yield from _between_holds(game, mine, other)
    if (box_used := most_used_up(mine, other, _SOME_GAP)) is not None:
        yield Fact(Says.RISKS_BOX, box_used)


def can_bring_more(hold: Option, write: Option) -> bool:
    """Says whether the hold can end on more points, and with a better chance to win."""
    [sure] = write.ends_to_win
    return any(end.points > sure.points and end.worth > sure.worth for end in hold.ends_to_win)


def _between_holds(game: FiveDice, mine: Option, other: Option) -> Iterator[Fact]:
    assert isinstance(mine.move, Keep)
    assert isinstance(other.move, Keep)
    held, theirs = mine.move.faces, other.move.faces

    def lead(points: int) -> float:
        return chance_to_gain(game, held, points) - chance_to_gain(game, theirs, points)

    if (needed := _needed(game)) and lead(needed) > TIE:
        yield Fact(Says.FURTHER_FROM_WIN, n=needed)
    is_safer = zero_chance(other) > zero_chance(mine) + _SOME_GAP
    if is_safer and (mine.win or 0) > 0.5:
        yield Fact(Says.RISKS_ZERO)
    aim = plan(game, mine, to_win=True)
    if chance_of_plan(game, held, aim) > chance_of_plan(game, theirs, aim) + _SOME_GAP:
        yield Fact(Says.FURTHER_FROM_AIM, aim.pattern, dice=wanted_dice(game, aim))
    if is_safer:
        yield Fact(Says.RISKS_ZERO)
    points = _telling_points(mine, other)
    if points >= _TELLING_POINTS and lead(points) > _SOME_GAP:
        yield Fact(Says.FURTHER_FROM_POINTS, n=points)


def _telling_points(mine: Option, other: Option) -> int:
    """Returns the points that `mine` reaches more often than the other move by the widest gap."""

    def share(option: Option, points: int) -> float:
        return sum([end.chance for end in option.ends if end.points >= points])

    reached: list[int] = sorted({end.points for end in mine.ends})
    return max(reached, key=lambda points: share(mine, points) - share(other, points))


def most_used_up(mine: Option, other: Option, least: float) -> Box | None:
    """Returns the box that the other move fills more often by the widest gap, if that is wide."""
    more_often: dict[Box, float] = defaultdict(float)
    for sign, option in ((1, other), (-1, mine)):
        for end in option.ends:
            more_often[end.box] += sign * end.chance
    box = max(more_often, key=more_often.__getitem__)
    return box if more_often[box] >= least else None

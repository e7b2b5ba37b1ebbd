"""What catches the eye: the pattern that is showing, the largest group, the most points."""

from collections.abc import Iterator

from dicegames.core.advice import Advice
from dicegames.core.dice import FACES, Dice, without
from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.rules.boxes import DICE, UPPER, Box, longest_run
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice

STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)
EASIEST_FIRST = (
    Box.ONE_PAIR,
    Box.TWO_PAIRS,
    Box.THREE_OF_A_KIND,
    Box.SMALL_STRAIGHT,
    Box.FULL_HOUSE,
    Box.FOUR_OF_A_KIND,
    Box.LARGE_STRAIGHT,
    Box.FIVE_OF_A_KIND,
    Box.DOUBLE_FIVE,
)
"""These boxes take a pattern of dice."""


def showing(game: FiveDice) -> list[Box]:
    """Lists the patterns that the dice make and that could be written now, the hardest first."""
    points = game.previews()
    return [box for box in reversed(EASIEST_FIRST) if points.get(box)]


def makes(game: FiveDice, held: Dice, box: Box) -> bool:
    """Says whether these dice alone meet the box's need."""
    return game.rules.rule(box).needed_dice(held) is not None


def broken_pattern(game: FiveDice, move: Move) -> Box | None:
    """Returns the hardest pattern that is showing and that a hold gives up."""
    if not isinstance(move, Keep):
        return None
    return next((box for box in showing(game) if not makes(game, move.faces, box)), None)


def largest_group(dice: Dice) -> Dice:
    """Returns the largest group of dice alike, and of two that are as large, the higher."""
    face = max(dice, key=lambda face: (dice.count(face), face))
    return (face,) * dice.count(face)


def tempting_move(game: FiveDice, advice: Advice) -> Move | None:
    """Returns what a person would play in place of the advised move, if anything tempts them."""
    best, *others = [option.move for option in advice.options]
    if not game.can_keep:
        ideas = _boxes(game)
    elif isinstance(best, Score):
        ideas = _other_ways_to_stop(game, best)
    else:
        ideas = _holds(game, best)
    return next((idea for idea in ideas if idea in others), None)


def _holds(game: FiveDice, best: Move) -> Iterator[Move]:
    """Yields the holds that a person might choose, the most eye-catching first."""
    dice, boxes = tuple(sorted(game.dice)), game.sheet.writable
    group, run = largest_group(dice), longest_run(dice)
    wanted = [game.rules.rule(box).faces or FACES for box in STRAIGHTS if box in boxes]
    straights = any(without(faces, run[-4:]) is not None for faces in wanted)
    if broken := broken_pattern(game, best):
        needed = game.rules.rule(broken).needed_dice(dice) or dice
        can_grow = broken != Box.SMALL_STRAIGHT or Box.LARGE_STRAIGHT in boxes
        yield Keep(tuple(sorted(needed))) if len(needed) < DICE and can_grow else Score(broken)
    if len(group) > 2:
        yield Keep(group)
    if straights and len(run) > 3:
        yield Keep(run[-4:])
    pairs = tuple([face for face in dice if dice.count(face) == 2])
    if len(pairs) == 4 and (Box.FULL_HOUSE in boxes or Box.TWO_PAIRS in boxes):
        yield Keep(pairs)
    is_run = isinstance(best, Keep) and len(longest_run(best.faces)) > 3
    if len(group) == 2 and not is_run:
        yield Keep(group)
    if straights and len(run) == 3 and len(group) < 3:
        yield Keep(run)
    if len(group) == 1 and not is_run:
        yield Keep(group)


def _other_ways_to_stop(game: FiveDice, best: Score) -> Iterator[Move]:
    """Yields what tempts while rolls are left: a box that pays more, or else rolling on."""
    points = game.previews()
    yield from (Score(box) for box in showing(game) if points[box] > points[best.box])
    if len(group := largest_group(game.dice)) > 2:
        yield Keep(group)


def _boxes(game: FiveDice) -> Iterator[Move]:
    points, group = game.previews(), largest_group(game.dice)
    most = max(points, key=lambda box: (points[box], box != Box.CHANCE))
    yield from (Score(box) for box in showing(game)[:1] if 2 * points[box] >= points[most])
    if points[most]:
        yield Score(most)
    if len(group) > 2 or (len(group) == 2 and not showing(game)):
        yield Score(UPPER[group[0] - 1])
    yield from map(Score, showing(game))

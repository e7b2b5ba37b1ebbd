"""Names the habit behind a mistake, from the shape of the move and of the best one for points."""

from enum import StrEnum, auto

from dicegames.rules.boxes import UPPER
from dicegames.rules.core import Box, Dice, Keep, Score, without
from dicegames.rules.five_dice import FiveDice
from dicegames.text import tr


class Kind(StrEnum):
    STOPPED_EARLY = auto()
    ROLLED_ON = auto()
    SPENT_CHANCE = auto()
    WRONG_ZERO = auto()
    DEAD_FACES = auto()
    FEARED_ZERO = auto()
    HOARDED_CHANCE = auto()
    PASSED_UPPER = auto()
    CHEAP_LOWER = auto()
    PASSED_PATTERN = auto()
    SHORT_UPPER = auto()
    EASY_BOX = auto()
    CHASED_STRAIGHT = auto()
    MISSED_STRAIGHT = auto()
    CHASED_PAIRS = auto()
    SPLIT_PAIRS = auto()
    HELD_EXTRA = auto()
    HELD_TOO_FEW = auto()
    LOW_FACES = auto()
    HIGH_FACES = auto()
    OTHER_HOLD = auto()
    OTHER_BOX = auto()


CATCH_ALLS = (Kind.OTHER_HOLD, Kind.OTHER_BOX)
"""These name no habit."""

_PAR_DICE = 3
"""So many of each face earn the usual bonus."""
_EASIEST_FIRST = (
    Box.ONE_PAIR,
    Box.TWO_PAIRS,
    Box.THREE_OF_A_KIND,
    Box.SMALL_STRAIGHT,
    Box.FULL_HOUSE,
    Box.FOUR_OF_A_KIND,
    Box.LARGE_STRAIGHT,
    Box.FIVE_OF_A_KIND,
)


def kind_of(game: FiveDice, played: Keep | Score, best: Keep | Score) -> Kind:
    if isinstance(played, Score):
        return _box(game, played.box, best.box) if isinstance(best, Score) else Kind.STOPPED_EARLY
    return _hold(game, played.faces, best.faces) if isinstance(best, Keep) else Kind.ROLLED_ON


def _box(game: FiveDice, played: Box, best: Box) -> Kind:
    points = game.previews()
    if played == Box.CHANCE:
        return Kind.SPENT_CHANCE
    if not points[played]:
        return Kind.WRONG_ZERO
    if not points[best]:
        return Kind.FEARED_ZERO
    if best == Box.CHANCE:
        return Kind.HOARDED_CHANCE
    if played.face and not best.face:
        return Kind.PASSED_PATTERN
    if played.face:
        return Kind.SHORT_UPPER if game.dice.count(played.face) < _PAR_DICE else Kind.OTHER_BOX
    if best.face:
        return Kind.PASSED_UPPER if game.dice.count(best.face) >= _PAR_DICE else Kind.CHEAP_LOWER
    easier = _EASIEST_FIRST.index(played) < _EASIEST_FIRST.index(best)
    return Kind.EASY_BOX if easier else Kind.OTHER_BOX


def _hold(game: FiveDice, held: Dice, best: Dice) -> Kind:
    open_boxes = game.sheet.open_boxes
    one_face = len(set(held)) == 1
    if one_face and UPPER[held[0] - 1] not in open_boxes and held[0] not in best:
        return Kind.DEAD_FACES
    straights = Box.SMALL_STRAIGHT in open_boxes or Box.LARGE_STRAIGHT in open_boxes
    if straights and is_run(held) != is_run(best):
        return Kind.CHASED_STRAIGHT if is_run(held) else Kind.MISSED_STRAIGHT
    if is_two_pairs(held) != is_two_pairs(best):
        return Kind.CHASED_PAIRS if is_two_pairs(held) else Kind.SPLIT_PAIRS
    if without(held, best) is not None:
        return Kind.HELD_EXTRA
    if without(best, held) is not None:
        return Kind.HELD_TOO_FEW
    if one_face and min(best) > held[0]:
        return Kind.LOW_FACES
    if one_face and len(set(best)) == 1:
        return Kind.HIGH_FACES
    return Kind.OTHER_HOLD


def is_run(faces: Dice) -> bool:
    """Whether they are the start of a straight. A 5 with a 6 is held for its pips."""
    return len(set(faces)) == len(faces) > 1 and faces != (5, 6)


def is_two_pairs(faces: Dice) -> bool:
    return [faces.count(face) for face in set(faces)] == [2, 2]


def name(kind: Kind) -> str:
    return _words()[kind][0]


def lesson(kind: Kind) -> str:
    return _words()[kind][1]


def _words() -> dict[Kind, tuple[str, str]]:
    return {
        Kind.STOPPED_EARLY: (
            tr("Stopping too soon"),
            tr("Rolls are free: hold what scores, and throw the rest for more."),
        ),
        Kind.ROLLED_ON: (
            tr("Rolling past a good score"),
            tr("When the dice already fill a hard box, take it."),
        ),
        Kind.SPENT_CHANCE: (
            tr("Spending Chance too cheaply"),
            tr("Chance rescues a bad turn later. Keep it while another box will do."),
        ),
        Kind.WRONG_ZERO: (
            tr("A zero in the wrong box"),
            tr("Before you write a zero, look for the box that you would miss least."),
        ),
        Kind.DEAD_FACES: (
            tr("Holding a face whose box is filled"),
            tr("Once its upper box is filled, a face is worth much less. Hold one that you need."),
        ),
        Kind.FEARED_ZERO: (
            tr("Avoiding a zero at any price"),
            tr("A zero in a cheap or unlikely box costs less than a poor score in a good one."),
        ),
        Kind.HOARDED_CHANCE: (
            tr("Saving Chance too long"),
            tr("High dice that fit nowhere belong in Chance, not in a box that they spoil."),
        ),
        Kind.PASSED_UPPER: (
            tr("Passing up the upper box"),
            tr("Three or four of a face often do more above, where they build the bonus."),
        ),
        Kind.CHEAP_LOWER: (
            tr("Wasting a lower box"),
            tr("Put weak dice in a low upper box, and keep the lower box for better ones."),
        ),
        Kind.PASSED_PATTERN: (
            tr("Passing up a made pattern"),
            tr("A pattern may not come again. The upper box is easier to fill later."),
        ),
        Kind.SHORT_UPPER: (
            tr("Falling short in the wrong upper box"),
            tr("If you must fall short, do it where the missing dice are worth least."),
        ),
        Kind.EASY_BOX: (
            tr("Filling the easy box first"),
            tr("When the dice fit two boxes, take the one that is harder to make."),
        ),
        Kind.CHASED_STRAIGHT: (
            tr("Chasing straights"),
            tr("A run with gaps, or with a 1 or a 6, seldom fills. Dice alike often do more."),
        ),
        Kind.MISSED_STRAIGHT: (
            tr("Overlooking a straight"),
            tr("With a straight still open, look for a run before you hold dice alike."),
        ),
        Kind.CHASED_PAIRS: (
            tr("Holding two pairs"),
            tr("Two pairs leave one die to throw. The better pair alone has more ways to score."),
        ),
        Kind.SPLIT_PAIRS: (
            tr("Splitting two pairs"),
            tr("When Full house is what you need, two pairs make it one throw in three."),
        ),
        Kind.HELD_EXTRA: (
            tr("Holding too many dice"),
            tr("A die that does not serve your aim is a throw wasted. Let it go."),
        ),
        Kind.HELD_TOO_FEW: (
            tr("Throwing a useful die"),
            tr(
                "Before you roll, check each die: a high one or a fitting one may be worth keeping."
            ),
        ),
        Kind.LOW_FACES: (
            tr("Holding low faces"),
            tr("High faces pay more in almost every box, even when you have fewer of them."),
        ),
        Kind.HIGH_FACES: (
            tr("Reaching for high faces"),
            tr("The highest face is not always best. Hold the one that your open boxes need."),
        ),
        Kind.OTHER_HOLD: (
            tr("Other holds"),
            tr("Choose the open box to go for first, then hold the dice that serve it."),
        ),
        Kind.OTHER_BOX: (
            tr("Other boxes"),
            tr("Weigh what a box takes now against what it would bring later."),
        ),
    }

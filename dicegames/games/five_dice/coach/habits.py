"""Names the habit behind a mistake, from the shape of the move and of the best one for points."""

from enum import StrEnum, auto

from dicegames.core.dice import Dice, without
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.temptation import EASIEST_FIRST, largest_group
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr


class MistakeKind(StrEnum):
    CHASED_FIVE = auto()
    NEGLECTED_BONUS = auto()
    GRABBED_POINTS = auto()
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


CATCH_ALLS = (MistakeKind.OTHER_HOLD, MistakeKind.OTHER_BOX)
"""These kinds of mistake name no habit."""

_PAR_DICE = 3
"""So many of each face earn the usual bonus."""
_TELLING_GROUP = 3
"""A smaller group is held for many reasons, so one such hold does not show a chase."""


def kind_of(game: FiveDice, played: Keep | Score, best: Keep | Score) -> MistakeKind:
    if isinstance(played, Score):
        return (
            _box(game, played.box, best.box)
            if isinstance(best, Score)
            else MistakeKind.STOPPED_EARLY
        )
    if _shows_chase(game, played, best):
        return MistakeKind.CHASED_FIVE
    return (
        _hold(game, played.faces, best.faces) if isinstance(best, Keep) else MistakeKind.ROLLED_ON
    )


def _shows_chase(game: FiveDice, played: Keep, best: Keep | Score) -> bool:
    """Says whether the move chases five alike with a large group, which the best move does not."""
    is_telling = len(played.faces) >= _TELLING_GROUP and chases_five(game, played)
    keeps_it_too = isinstance(best, Keep) and without(best.faces, played.faces)
    return is_telling and not keeps_it_too


def chases_five(game: FiveDice, move: Keep | Score) -> bool:
    """Says whether the move holds only the largest group of dice alike, while five would pay."""
    if not (isinstance(move, Keep) and five_would_pay(game)):
        return False
    return len(set(move.faces)) == 1 and len(move.faces) == len(largest_group(game.dice))


def five_would_pay(game: FiveDice) -> bool:
    sheet = game.sheet
    pays_again = sheet.pays_extra or (Box.DOUBLE_FIVE in sheet.writable and sheet.five_scored)
    return Box.FIVE_OF_A_KIND in sheet.writable or pays_again


def _box(game: FiveDice, played: Box, best: Box) -> MistakeKind:
    points = game.previews()
    if played == Box.CHANCE:
        return MistakeKind.SPENT_CHANCE
    if not points[played]:
        return MistakeKind.WRONG_ZERO
    if not points[best]:
        return MistakeKind.FEARED_ZERO
    if best == Box.CHANCE:
        return MistakeKind.HOARDED_CHANCE
    if played.face and not best.face:
        return MistakeKind.PASSED_PATTERN
    if played.face:
        return (
            MistakeKind.SHORT_UPPER
            if game.dice.count(played.face) < _PAR_DICE
            else MistakeKind.OTHER_BOX
        )
    if best.face:
        return (
            MistakeKind.PASSED_UPPER
            if game.dice.count(best.face) >= _PAR_DICE
            else MistakeKind.CHEAP_LOWER
        )
    easier = EASIEST_FIRST.index(played) < EASIEST_FIRST.index(best)
    return MistakeKind.EASY_BOX if easier else MistakeKind.OTHER_BOX


def _hold(game: FiveDice, held: Dice, best: Dice) -> MistakeKind:
    if is_two_pairs(held) and not is_two_pairs(best):
        return MistakeKind.CHASED_PAIRS
    open_boxes = game.sheet.open_boxes
    one_face = len(set(held)) == 1
    if one_face and UPPER[held[0] - 1] not in open_boxes and held[0] not in best:
        return MistakeKind.DEAD_FACES
    straights = Box.SMALL_STRAIGHT in open_boxes or Box.LARGE_STRAIGHT in open_boxes
    if straights and is_run(held) != is_run(best):
        return MistakeKind.CHASED_STRAIGHT if is_run(held) else MistakeKind.MISSED_STRAIGHT
    if is_two_pairs(best) and not is_two_pairs(held):
        return MistakeKind.SPLIT_PAIRS
    if without(held, best) is not None:
        return MistakeKind.HELD_EXTRA
    if without(best, held) is not None:
        return MistakeKind.HELD_TOO_FEW
    if one_face and min(best) > held[0]:
        return MistakeKind.LOW_FACES
    if one_face and len(set(best)) == 1:
        return MistakeKind.HIGH_FACES
    return MistakeKind.OTHER_HOLD


def is_run(faces: Dice) -> bool:
    """Says whether the faces start a straight. A 5 with a 6 is held for its pips."""
    return len(set(faces)) == len(faces) > 1 and faces != (5, 6)


def is_two_pairs(faces: Dice) -> bool:
    return [faces.count(face) for face in set(faces)] == [2, 2]


def name(kind: MistakeKind) -> str:
    return _words()[kind][0]


def lesson(kind: MistakeKind) -> str:
    return _words()[kind][1]


def _words() -> dict[MistakeKind, tuple[str, str]]:
    return {
        MistakeKind.CHASED_FIVE: (
            tr("Chasing five of a kind"),
            tr("Five alike seldom come. Hold for the boxes that you need."),
        ),
        MistakeKind.NEGLECTED_BONUS: (
            tr("Neglecting the bonus"),
            tr("Watch your pace in the upper boxes. The bonus is worth a few points elsewhere."),
        ),
        MistakeKind.GRABBED_POINTS: (
            tr("Grabbing the most points"),
            tr("The box that pays most now is often the one that you will need later."),
        ),
        MistakeKind.STOPPED_EARLY: (
            tr("Stopping too soon"),
            tr("Rolls are free. Hold what pays, and roll the rest for more."),
        ),
        MistakeKind.ROLLED_ON: (
            tr("Rolling past a good score"),
            tr("When the dice already fill a hard box, take it."),
        ),
        MistakeKind.SPENT_CHANCE: (
            tr("Spending Chance too cheaply"),
            tr("Chance rescues a bad turn later. Leave it open while another box will do."),
        ),
        MistakeKind.WRONG_ZERO: (
            tr("A zero in the wrong box"),
            tr("Before you write a zero, look for the box that you would miss least."),
        ),
        MistakeKind.DEAD_FACES: (
            tr("Holding a face whose box is filled"),
            tr("Once its upper box is filled, a face is worth much less. Hold one that you need."),
        ),
        MistakeKind.FEARED_ZERO: (
            tr("Avoiding a zero at any price"),
            tr("A zero in a cheap or unlikely box costs less than a poor score in a good one."),
        ),
        MistakeKind.HOARDED_CHANCE: (
            tr("Saving Chance too long"),
            tr("High dice that fit nowhere belong in Chance, not in a box that they spoil."),
        ),
        MistakeKind.PASSED_UPPER: (
            tr("Passing up the upper box"),
            tr("Three or four of a face often do more above, where they build the bonus."),
        ),
        MistakeKind.CHEAP_LOWER: (
            tr("Wasting a lower box"),
            tr("Write weak dice in a low upper box, and save the lower box for better ones."),
        ),
        MistakeKind.PASSED_PATTERN: (
            tr("Passing up a made pattern"),
            tr("A pattern may not come again. The upper box is easier to fill later."),
        ),
        MistakeKind.SHORT_UPPER: (
            tr("Falling short in the wrong upper box"),
            tr("If you must fall short, do it where the missing dice are worth least."),
        ),
        MistakeKind.EASY_BOX: (
            tr("Filling the easy box first"),
            tr("When the dice fit two boxes, take the one that is harder to make."),
        ),
        MistakeKind.CHASED_STRAIGHT: (
            tr("Chasing straights"),
            tr("A run with gaps, or with a 1 or a 6, seldom fills. Dice alike often do more."),
        ),
        MistakeKind.MISSED_STRAIGHT: (
            tr("Overlooking a straight"),
            tr("With a straight still open, look for a run before you hold dice alike."),
        ),
        MistakeKind.CHASED_PAIRS: (
            tr("Holding two pairs"),
            tr(
                "Two pairs leave one die to roll. Hold fewer dice, and you have more ways to score."
            ),
        ),
        MistakeKind.SPLIT_PAIRS: (
            tr("Splitting two pairs"),
            tr("When Full house is what you need, two pairs make it one roll in three."),
        ),
        MistakeKind.HELD_EXTRA: (
            tr("Holding too many dice"),
            tr("A die that does not serve your aim is a roll wasted. Let it go."),
        ),
        MistakeKind.HELD_TOO_FEW: (
            tr("Holding too few dice"),
            tr(
                "Before you roll, check each die: a high one or a fitting one may be worth holding."
            ),
        ),
        MistakeKind.LOW_FACES: (
            tr("Holding low faces"),
            tr("High faces pay more in almost every box, even when you have fewer of them."),
        ),
        MistakeKind.HIGH_FACES: (
            tr("Reaching for high faces"),
            tr("The highest face is not always best. Hold the one that your open boxes need."),
        ),
        MistakeKind.OTHER_HOLD: (
            tr("Other holds"),
            tr("Choose the open box to go for first, then hold the dice that serve it."),
        ),
        MistakeKind.OTHER_BOX: (
            tr("Other boxes"),
            tr("Weigh what a box takes now against what it would bring later."),
        ),
    }

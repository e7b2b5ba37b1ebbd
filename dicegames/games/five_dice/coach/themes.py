"""What a decision is about. A theme gathers opposite habits, so its name gives no answer away."""

from enum import StrEnum, auto

from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.habits import MistakeKind, is_run, is_two_pairs
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.options import Order
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr


class Theme(StrEnum):
    FACES = auto()
    STRAIGHTS = auto()
    PAIRS = auto()
    HOLDS = auto()
    STOPPING = auto()
    BOXES = auto()
    CHANCE = auto()
    ZEROS = auto()


KINDS = {
    Theme.FACES: (
        MistakeKind.CHASED_FIVE,
        MistakeKind.DEAD_FACES,
        MistakeKind.LOW_FACES,
        MistakeKind.HIGH_FACES,
    ),
    Theme.STRAIGHTS: (MistakeKind.CHASED_STRAIGHT, MistakeKind.MISSED_STRAIGHT),
    Theme.PAIRS: (MistakeKind.CHASED_PAIRS, MistakeKind.SPLIT_PAIRS),
    Theme.HOLDS: (MistakeKind.HELD_EXTRA, MistakeKind.HELD_TOO_FEW, MistakeKind.OTHER_HOLD),
    Theme.STOPPING: (MistakeKind.STOPPED_EARLY, MistakeKind.ROLLED_ON),
    Theme.BOXES: (
        MistakeKind.NEGLECTED_BONUS,
        MistakeKind.GRABBED_POINTS,
        MistakeKind.PASSED_UPPER,
        MistakeKind.CHEAP_LOWER,
        MistakeKind.PASSED_PATTERN,
        MistakeKind.SHORT_UPPER,
        MistakeKind.EASY_BOX,
        MistakeKind.OTHER_BOX,
    ),
    Theme.CHANCE: (MistakeKind.SPENT_CHANCE, MistakeKind.HOARDED_CHANCE),
    Theme.ZEROS: (MistakeKind.WRONG_ZERO, MistakeKind.FEARED_ZERO),
}
THEME_OF = {kind: theme for theme, kinds in KINDS.items() for kind in kinds}


def themes_under(rules: RuleSet) -> list[Theme]:
    """Lists the themes that a sheet has decisions about."""
    boxes, has_choice = set(rules.boxes), rules.order == Order.FREE
    possible = {
        Theme.STRAIGHTS: bool(boxes & {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}),
        Theme.PAIRS: bool(boxes & {Box.FULL_HOUSE, Box.TWO_PAIRS}),
        Theme.BOXES: has_choice,
        Theme.CHANCE: has_choice and Box.CHANCE in boxes,
        Theme.ZEROS: has_choice,
    }
    return [theme for theme in KINDS if possible.get(theme, True)]


def called_for(game: FiveDice, best: Keep | Score) -> Theme:
    """Returns the theme of a position, by its best move."""
    if isinstance(best, Keep):
        if is_run(best.faces):
            return Theme.STRAIGHTS
        if is_two_pairs(best.faces):
            return Theme.PAIRS
        return Theme.FACES if len(set(best.faces)) == 1 else Theme.HOLDS
    if game.can_keep:
        return Theme.STOPPING
    if best.box == Box.CHANCE:
        return Theme.CHANCE
    return Theme.BOXES if game.previews()[best.box] else Theme.ZEROS


def title(theme: Theme) -> str:
    return {
        Theme.FACES: tr("Which face to hold"),
        Theme.STRAIGHTS: tr("Straights"),
        Theme.PAIRS: tr("One pair or two"),
        Theme.HOLDS: tr("How many to hold"),
        Theme.STOPPING: tr("Stop or roll on"),
        Theme.BOXES: tr("Which box"),
        Theme.CHANCE: tr("Using Chance"),
        Theme.ZEROS: tr("Where a zero goes"),
    }[theme]

"""What a decision is about. A theme gathers opposite habits, so its name gives no answer away."""

from enum import StrEnum, auto

from dicegames.rules.core import Box, Keep, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.five_dice.habits import Kind, is_run, is_two_pairs
from dicegames.text import tr


class Theme(StrEnum):
    FACES = auto()
    STRAIGHTS = auto()
    PAIRS = auto()
    HOLDS = auto()
    STOPPING = auto()
    BOXES = auto()
    CHANCE = auto()
    ZEROS = auto()
    DOUBLES = auto()


KINDS = {
    Theme.FACES: (Kind.DEAD_FACES, Kind.LOW_FACES, Kind.HIGH_FACES),
    Theme.STRAIGHTS: (Kind.CHASED_STRAIGHT, Kind.MISSED_STRAIGHT),
    Theme.PAIRS: (Kind.CHASED_PAIRS, Kind.SPLIT_PAIRS),
    Theme.HOLDS: (Kind.HELD_EXTRA, Kind.HELD_TOO_FEW, Kind.OTHER_HOLD),
    Theme.STOPPING: (Kind.STOPPED_EARLY, Kind.ROLLED_ON),
    Theme.BOXES: (
        Kind.PASSED_UPPER,
        Kind.CHEAP_LOWER,
        Kind.PASSED_PATTERN,
        Kind.SHORT_UPPER,
        Kind.EASY_BOX,
        Kind.OTHER_BOX,
    ),
    Theme.CHANCE: (Kind.SPENT_CHANCE, Kind.HOARDED_CHANCE),
    Theme.ZEROS: (Kind.WRONG_ZERO, Kind.FEARED_ZERO),
}
"""The themes of Five Dice."""
THEME_OF = {kind: theme for theme, kinds in KINDS.items() for kind in kinds}


def called_for(game: FiveDice, best: Keep | Score) -> Theme:
    """The theme of a position, by its best move."""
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
        Theme.DOUBLES: tr("Doubles: how many dice"),
    }[theme]

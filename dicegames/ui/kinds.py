"""The one table of how each game is named, pictured and described."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicegames.core.dice import Dice
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.words.modes import mode_titles
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.words.sheets import rules_title
from dicegames.i18n.text import tr
from dicegames.storage.settings import Settings


class Kind(NamedTuple):
    title: str
    about: str
    picture: tuple[Dice, int, int]
    """Its dice, how many of them are held, and the chips beside them."""
    variant: Callable[[Any], str]
    """A few words for the game's options; none for the standard Five Dice."""
    unusual: Callable[[Any], str]
    """As `variant`, where the table does not show it anyway."""
    level_at_the_top: str
    """With `{names}` still to be filled in."""
    about_help: Callable[[Settings], str]
    """What help for one seat does."""
    has_review: bool


def kinds() -> dict[str, Kind]:
    return {
        FIVE_DICE: Kind(
            tr("Five Dice"),
            tr("Roll up to three times, hold what you like, and fill every box."),
            ((6, 6, 6, 3, 5), 3, 0),
            _unusual_rules,
            _unusual_rules,
            tr("A draw between {names}", names="{names}"),
            _about_tutor,
            has_review=True,
        ),
        DOUBLES: Kind(
            tr("Doubles"),
            tr("Roll three dice until they make a hand. The best hand wins."),
            ((4, 4, 2), 0, 6),
            lambda options: mode_titles()[options.mode],
            lambda _: "",
            tr("{names} share the win", names="{names}"),
            lambda _: tr("The best choice shows on each turn. Only this seat is marked as helped."),
            has_review=False,
        ),
    }


def _about_tutor(settings: Settings) -> str:
    if settings.tutor:
        return tr("The tutor is on for every seat. Settings can turn that off.")
    return tr("The tutor warns of a costly move. Only this seat is marked as helped.")


def _unusual_rules(rules: RuleSet) -> str:
    return "" if rules == STANDARD else rules_title(rules)

"""The one table of how each game is named, pictured and described."""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicegames.record import DOUBLES, FIVE_DICE
from dicegames.rules.core import Dice
from dicegames.rules.options import Options
from dicegames.rules.ruleset import STANDARD, RuleSet
from dicegames.storage.settings import Settings
from dicegames.text import tr, trn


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


def sheet_titles() -> dict[str, str]:
    return {"standard": tr("Standard"), "yatzy": tr("Yatzy"), "yacht": tr("Yacht")}


def rules_title(rules: RuleSet) -> str:
    if not rules.house_rules:
        return sheet_titles()[rules.id]
    if rules.id == STANDARD.id:
        return tr("House rules")
    return tr("{sheet} with house rules", sheet=sheet_titles()[rules.id])


def house_rules_text(rules: RuleSet) -> str:
    """How these rules differ from their sheet's own."""
    jokers = {"forced": tr("forced joker"), "free": tr("free joker"), "none": tr("no joker")}
    house = tr("five alike are a full house"), tr("five alike are no full house")
    words = {
        "bonus": tr("bonus of {n}", n=rules.bonus),
        "bonus_at": tr("bonus at {n}", n=rules.bonus_at),
        "extra_five": tr("{n} for a second five of a kind", n=rules.extra_five),
        "five_is_full_house": house[not rules.five_is_full_house],
        "joker": jokers[rules.joker],
    }
    return " · ".join(words[name] for name in rules.house_rules)


def _unusual_rules(rules: RuleSet) -> str:
    return "" if rules == STANDARD else rules_title(rules)


def mode_titles() -> dict[str, str]:
    return {"rounds": tr("Rounds"), "chips": tr("Chips"), "points": tr("Points")}


def about_mode(options: Options) -> str:
    return {
        "rounds": trn(
            "The first to take {n} round wins.", "The first to take {n} rounds wins.", options.wins
        ),
        "chips": trn(
            "{n} round for the pot. Play money.",
            "{n} rounds for the pot. Play money.",
            options.rounds,
        ),
        "points": tr("Count down from {n} to exactly zero.", n=options.target),
    }[options.mode]

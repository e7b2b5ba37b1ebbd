"""Five Dice: the options that change a sheet, and what each may be, taken alone."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto

from dicegames.core.errors import GameError, checked_number, quoted
from dicegames.games.five_dice.rules.boxes import (
    ALL,
    LOWER,
    POINTS,
    Box,
    Pays,
    Straights,
    may_pay_points,
    points_and_all,
    read_box,
    words_for,
)
from dicegames.i18n.text import tr


class Joker(StrEnum):
    """What five alike may do once Five of a kind is filled."""

    FORCED = auto()
    FREE = auto()
    NONE = auto()
    EITHER = auto()
    """The joker is as in `FORCED`, but five alike earn `extra_five` only in their own upper box."""


class Order(StrEnum):
    FREE = auto()
    DOWN = auto()
    """Each turn is written in the topmost open box."""


LIMITS = {
    "bonus": (0, 100),
    "bonus_at": (42, 84),
    "extra_five": (0, 200),
    "rolls": (2, 4),
    "served": (0, 50),
}
WORDS: dict[str, type[StrEnum]] = {"joker": Joker, "straights": Straights, "order": Order}
SWITCHES = ("five_is_full_house", "served_five_wins")
HOUSE_RULES = (
    *("bonus", "bonus_at", "extra_five", "five_is_full_house", "joker"),
    *("boxes", "straights", "rolls", "order", "served", "served_five_wins"),
)
"""The house rules stand in the order of a rule set's key."""
NAMES = ("rules", *HOUSE_RULES)


def checked_value(name: str, value: object) -> object:
    """Checks the value of any house rule but `boxes`."""
    if name in LIMITS:
        return checked_number(name, value, *LIMITS[name])
    if name in WORDS:
        return WORDS[name](checked_word(name, value, tuple(WORDS[name])))
    if not isinstance(value, bool):
        raise GameError(
            tr("option '{name}' is true or false, not {got}", name=name, got=quoted(value))
        )
    return value


def checked_word(name: str, value: object, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise GameError(
            tr(
                "option '{name}' is one of {allowed}, not {got}",
                name=name,
                allowed=", ".join(allowed),
                got=quoted(value),
            )
        )
    return str(value)


def checked_boxes(given: object) -> dict[Box, Pays]:
    if not isinstance(given, Mapping):
        raise GameError(
            tr(
                "option 'boxes' says what each box pays, as in {example}, not {got}",
                example='{"full_house": "all"}',
                got=quoted(given),
            )
        )
    found: dict[Box, Pays] = {}
    for name, value in given.items():
        box = _lower_box(name)
        pays = _checked_pays(box, value)
        if found.setdefault(box, pays) != pays:
            raise GameError(tr("{box} is given twice", box=box.id))
    return found


def read_boxes(settings: list[str]) -> dict[str, object]:
    """Reads the option `boxes` from texts such as `full_house=all`."""
    found: dict[str, object] = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise GameError(
                tr(
                    "--box takes a box and what it pays, as in full_house=all, not {got}",
                    got=quoted(setting),
                )
            )
        box = _lower_box(name)
        pays = _checked_pays(box, int(text) if text.isdecimal() and len(text) < 10 else text)
        if found.setdefault(box.id, pays) != pays:
            raise GameError(tr("{box} is given twice", box=box.id))
    return found


def _lower_box(name: str) -> Box:
    try:
        box = read_box(name)
    except GameError:
        box = None
    if box is None or box not in LOWER:
        raise GameError(
            tr(
                "option 'boxes' changes the lower boxes ({all}), not {got}",
                all=", ".join(box.id for box in LOWER),
                got=quoted(name),
            )
        )
    return box


def _added_to_all(value: object) -> int:
    """Returns the points in `40+all` or `All + 40`, and 0 for anything else."""
    parts = sorted(part.strip(" _") for part in str(value).lower().split("+", 1))
    return int(parts[0]) if parts[1:] == [ALL] and re.fullmatch("[0-9]{1,3}", parts[0]) else 0


def _checked_pays(box: Box, value: object) -> Pays:
    if isinstance(value, str) and value.lower() in words_for(box):
        return value.lower()
    allowed = list(words_for(box))
    if may_pay_points(box):
        if type(value) is int and value in POINTS:
            return value
        if (points := _added_to_all(value)) in POINTS:
            return points_and_all(points)
        span = f"{POINTS[0]}\N{EN DASH}{POINTS[-1]}"
        allowed = [span, *allowed, f"{span}+{ALL}"]
    raise GameError(
        tr(
            "in option 'boxes', {box} is one of {allowed}, not {got}",
            box=box.id,
            allowed=", ".join(allowed),
            got=quoted(value),
        )
    )

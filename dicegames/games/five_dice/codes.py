"""The short codes that stand for a seed and its rules.

Shared codes must give the same dice in every release, so nothing here may ever change its results.
"""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dicegames.core.errors import GameError, quoted
from dicegames.core.seeds import CODE_SEEDS, daily_seed
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.text import tr

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-_\N{EN DASH}")
_CODE_LENGTH = 8
_LENGTH_WITH_RULES = 13
_GROUP = 4
_LONG_LENGTHS = range(16, 37, _GROUP)
_CHECK_BITS = 10
# A code leaves the remainder 1 by this prime; with one wrong or two swapped characters it cannot.
_PRIME = 1021
# A code with rules holds each option as one digit: its place in these.
_DIGITS: dict[str, Sequence[object]] = {
    "rules": ("standard", "yatzy", "yacht", "old_yacht", "generala", "short"),
    "bonus": range(101),
    "bonus_at": range(42, 85),
    "extra_five": range(201),
    "five_is_full_house": (False, True),
    "joker": ("forced", "free", "none"),
}
# A long code has further digits above those: for these options, where None is the sheet's own,
# and then one for each box that is changed.
_LONG_DIGITS: dict[str, Sequence[object]] = {
    "straights": (None, "runs", "exact"),
    "rolls": (None, 2, 3, 4),
    "order": (None, "down"),
    "served": (None, *range(51)),
}
_BOX_DIGITS: dict[str, Sequence[object]] = {
    "box": (
        *("one_pair", "two_pairs", "three_of_a_kind", "four_of_a_kind", "full_house"),
        *("small_straight", "large_straight", "five_of_a_kind", "chance"),
    ),
    "pays": (None, "all", "needed", "off", *range(1, 201)),
}
WRITTEN = re.compile(r"(?<![\w-])\w{4}-\w{4}(?:-\w{5}|(?:-\w{4}){2,7})?(?![\w-])", re.ASCII)


class Code(NamedTuple):
    seed: int
    rules: RuleSet


def daily_code(day: date) -> Code:
    return Code(daily_seed(day), STANDARD)


def code_of(seed: int, rules: RuleSet = STANDARD) -> str:
    """A code for other rules than the standard ones is longer, and carries them."""
    number, lengths = seed % CODE_SEEDS, [_CODE_LENGTH]
    if rules != STANDARD:
        long_part = _long_part(rules)
        lengths = list(_LONG_LENGTHS) if long_part else [_LENGTH_WITH_RULES]
        number += long_part * CODE_SEEDS
        number = _with_digits(number, _DIGITS, rules._asdict() | {"rules": rules.id})
    number <<= _CHECK_BITS
    number += (1 - number) % _PRIME
    length = next(length for length in lengths if number < len(_ALPHABET) ** length)
    code = "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(length)))
    # The last group takes a character that is left over.
    return "-".join(re.findall(r".{5}$|.{4}", code))


def _with_digits(
    number: int, digits: Mapping[str, Sequence[object]], options: Mapping[str, object]
) -> int:
    for name, values in digits.items():
        number = number * len(values) + values.index(options.get(name))
    return number


def _without_digits(
    number: int, digits: Mapping[str, Sequence[object]]
) -> tuple[int, dict[str, object]]:
    options = {}
    for name, values in reversed(list(digits.items())):
        number, place = divmod(number, len(values))
        options[name] = values[place]
    return number, {name: value for name, value in options.items() if value is not None}


def _long_part(rules: RuleSet) -> int:
    """0 for rules that need no long code."""
    changes, number = rules.house_rules, 0
    for box, pays in changes.get("boxes", {}).items():
        number = _with_digits(number, _BOX_DIGITS, {"box": box, "pays": pays})
    return _with_digits(number, _LONG_DIGITS, changes)


def _long_options(number: int) -> dict[str, object]:
    number, options = _without_digits(number, _LONG_DIGITS)
    boxes = {}
    while number:
        number, change = _without_digits(number, _BOX_DIGITS)
        boxes[change["box"]] = change.get("pays")
    return options | {"boxes": boxes}


def find_code(text: str) -> Code:
    """As `read_code`, or else from anywhere in a longer text, such as a result in any language."""
    written = WRITTEN.findall(text)
    for code in (text, *reversed(written)):
        with suppress(GameError):
            return read_code(code)
    return read_code(written[-1] if written else text)


def read_code(code: str) -> Code:
    """Reads a code in any letter case, with or without its dashes."""
    letters = "".join(code.split()).upper().translate(_LOOKALIKES)
    if len(letters) not in (_CODE_LENGTH, _LENGTH_WITH_RULES, *_LONG_LENGTHS):
        raise GameError(
            tr(
                "A code has 8 letters and digits, or with its rules 13 or more; this has {n}.",
                n=len(letters),
            )
        )
    number = 0
    for letter in letters:
        if letter not in _ALPHABET:
            raise GameError(tr("No code has a {letter} in it.", letter=quoted(letter)))
        number = number * 32 + _ALPHABET.index(letter)
    number >>= _CHECK_BITS
    options: dict[str, object] = {}
    if len(letters) > _CODE_LENGTH:
        number, options = _without_digits(number, _DIGITS)
        long_part, number = divmod(number, CODE_SEEDS)
        options |= _long_options(long_part)
    with suppress(GameError):
        found = Code(number, RuleSet.checked(options))
        if code_of(*found).replace("-", "") == letters:
            return found
    raise GameError(tr("That code has a slip in it. Check each character."))

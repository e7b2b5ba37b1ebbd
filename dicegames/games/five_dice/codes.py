"""The short codes that stand for a seed and its rules.

Shared codes must give the same dice in every release, so nothing here may ever change its results.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from dicegames.core.errors import GameError, quoted
from dicegames.core.seeds import CODE_SEEDS
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.text import tr

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "-_\N{EN DASH}")
_CODE_LENGTH = 8
_LENGTH_WITH_RULES = 13
_CHECK_BITS = 10
# A code leaves the remainder 1 by this prime; with one wrong or two swapped characters it cannot.
_PRIME = 1021
# A longer code holds each option as one digit: its place in these. The empty names are spare.
_DIGITS: dict[str, Sequence[object]] = {
    "rules": ("standard", "yatzy", "yacht", "", "", ""),
    "bonus": range(101),
    "bonus_at": range(42, 85),
    "extra_five": range(201),
    "five_is_full_house": (False, True),
    "joker": ("forced", "free", "none"),
}
_WRITTEN = re.compile(r"(?<![\w-])\w{4}-\w{4}(?:-\w{5})?(?![\w-])", re.ASCII)


class Code(NamedTuple):
    seed: int
    rules: RuleSet


def code_of(seed: int, rules: RuleSet = STANDARD) -> str:
    """A code for other rules than the standard ones is longer, and carries them."""
    number, length = seed % CODE_SEEDS, _CODE_LENGTH
    if rules != STANDARD:
        length, options = _LENGTH_WITH_RULES, rules._asdict() | {"rules": rules.id}
        for name, values in _DIGITS.items():
            number = number * len(values) + values.index(options[name])
    number <<= _CHECK_BITS
    number += (1 - number) % _PRIME
    code = "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(length)))
    return f"{code[:4]}-{code[4:8]}-{code[8:]}".rstrip("-")


def game_name(seed: int, rules: RuleSet = STANDARD) -> str:
    """The id of the first try at a code."""
    return f"code-{code_of(seed, rules)}"


def find_code(text: str) -> Code:
    """As `read_code`, or else from anywhere in a longer text, such as a result in any language."""
    written = _WRITTEN.findall(text)
    for code in (text, *reversed(written)):
        with suppress(GameError):
            return read_code(code)
    return read_code(written[-1] if written else text)


def read_code(code: str) -> Code:
    """Reads a code in any letter case, with or without its dashes."""
    letters = "".join(code.split()).upper().translate(_LOOKALIKES)
    if len(letters) not in (_CODE_LENGTH, _LENGTH_WITH_RULES):
        raise GameError(
            tr(
                "A code has 8 letters and digits, or 13 with its rules; this has {n}.",
                n=len(letters),
            )
        )
    number = 0
    for letter in letters:
        if letter not in _ALPHABET:
            raise GameError(tr("No code has a {letter} in it.", letter=quoted(letter)))
        number = number * 32 + _ALPHABET.index(letter)
    number >>= _CHECK_BITS
    options = {}
    if len(letters) == _LENGTH_WITH_RULES:
        for name, values in reversed(_DIGITS.items()):
            number, place = divmod(number, len(values))
            options[name] = values[place]
    with suppress(GameError):
        found = Code(number, RuleSet.checked(options))
        if code_of(*found).replace("-", "") == letters:
            return found
    raise GameError(tr("That code has a slip in it. Check each character."))

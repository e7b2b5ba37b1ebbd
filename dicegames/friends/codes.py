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
_CHECK_BITS = 10
# A code leaves the remainder 1 by this prime; with one wrong or two swapped characters it cannot.
_PRIME = 1021
WRITTEN = re.compile(
    r"(?<![\w-])\w{4}-\w{4}(?:(?:-\w{4}){2,7}|(?:-\w{4}){2,8}\w|-\w{5})?(?![\w-])", re.ASCII
)

_Digits = Mapping[str, Sequence[object]]
"""A code holds each of these options as one digit, which is its place among these values."""


class _CodeForm(NamedTuple):
    """One way to hold rules in a code. A code's length tells which it has."""

    lengths: Sequence[int]
    below_seed: _Digits
    above_seed: _Digits
    """None stands for the sheet's own value."""
    each_box: _Digits
    """These digits are the highest of all, and stand once for each box that is changed."""

    def holds(self, rules: RuleSet) -> bool:
        options = rules.house_rules
        boxes = options.pop("boxes", {})
        known = {**self.below_seed, **self.above_seed}
        return all(value in known.get(name, ()) for name, value in options.items()) and all(
            box in self.each_box.get("box", ()) and pays in self.each_box["pays"]
            for box, pays in boxes.items()
        )


_SHORT = _CodeForm(
    lengths=[13],
    below_seed={
        "rules": ("standard", "yatzy", "yacht", "old_yacht", "generala", "short"),
        "bonus": range(101),
        "bonus_at": range(42, 85),
        "extra_five": range(201),
        "five_is_full_house": (False, True),
        "joker": ("forced", "free", "none"),
    },
    above_seed={},
    each_box={},
)
_LONG = _SHORT._replace(
    lengths=range(16, 37, 4),
    above_seed={
        "straights": (None, "runs", "exact"),
        "rolls": (None, 2, 3, 4),
        "order": (None, "down"),
        "served": (None, *range(51)),
    },
    each_box={
        "box": (
            *("one_pair", "two_pairs", "three_of_a_kind", "four_of_a_kind", "full_house"),
            *("small_straight", "large_straight", "five_of_a_kind", "chance"),
        ),
        "pays": (None, "all", "needed", "off", *range(1, 201)),
    },
)
_WIDE = _CodeForm(
    lengths=range(17, 42, 4),
    below_seed={**_LONG.below_seed, "joker": (*_LONG.below_seed["joker"], "either")},
    above_seed={
        **_LONG.above_seed,
        "straights": (*_LONG.above_seed["straights"], "wrap"),
        "served_five_wins": (None, True),
    },
    each_box={
        "box": (*_LONG.each_box["box"], "double_five"),
        "pays": (*_LONG.each_box["pays"], *(f"{points}+all" for points in range(1, 201))),
    },
)
_FORMS = (_SHORT, _LONG, _WIDE)
"""Rules take the first form that holds them. A further option needs a further form."""


class Code(NamedTuple):
    seed: int
    rules: RuleSet


def daily_code(day: date) -> Code:
    return Code(daily_seed(day), STANDARD)


def code_of(seed: int, rules: RuleSet = STANDARD) -> str:
    """A code for other rules than the standard ones is longer, and carries them."""
    number, lengths = seed % CODE_SEEDS, [_CODE_LENGTH]
    if rules != STANDARD:
        form = next(form for form in _FORMS if form.holds(rules))
        number, lengths = _with_rules(number, rules, form), list(form.lengths)
    number <<= _CHECK_BITS
    number += (1 - number) % _PRIME
    length = next(length for length in lengths if number < len(_ALPHABET) ** length)
    code = "".join(_ALPHABET[number >> 5 * n & 31] for n in reversed(range(length)))
    # The last group takes a character that is left over.
    return "-".join(re.findall(r".{5}$|.{4}", code))


def _with_digits(number: int, digits: _Digits, options: Mapping[str, object]) -> int:
    for name, values in digits.items():
        number = number * len(values) + values.index(options.get(name))
    return number


def _without_digits(number: int, digits: _Digits) -> tuple[int, dict[str, object]]:
    options = {}
    for name, values in reversed(list(digits.items())):
        number, place = divmod(number, len(values))
        options[name] = values[place]
    return number, {name: value for name, value in options.items() if value is not None}


def _with_rules(seed: int, rules: RuleSet, form: _CodeForm) -> int:
    changes, number = rules.house_rules, 0
    for box, pays in changes.get("boxes", {}).items():
        number = _with_digits(number, form.each_box, {"box": box, "pays": pays})
    number = _with_digits(number, form.above_seed, changes) * CODE_SEEDS + seed
    return _with_digits(number, form.below_seed, rules._asdict() | {"rules": rules.id})


def _without_rules(number: int, form: _CodeForm) -> tuple[int, dict[str, object]]:
    """Returns the seed and the options."""
    number, options = _without_digits(number, form.below_seed)
    number, seed = divmod(number, CODE_SEEDS)
    number, others = _without_digits(number, form.above_seed)
    boxes = {}
    while number and form.each_box:
        number, change = _without_digits(number, form.each_box)
        boxes[change["box"]] = change.get("pays")
    return seed, options | others | {"boxes": boxes}


def find_code(text: str) -> Code:
    """Reads the text as a code, or else finds one in it, as in a result in any language."""
    written = WRITTEN.findall(text)
    for code in (text, *reversed(written)):
        with suppress(GameError):
            return read_code(code)
    return read_code(written[-1] if written else text)


def read_code(code: str) -> Code:
    """Reads a code in any letter case, with or without its dashes."""
    letters = "".join(code.split()).upper().translate(_LOOKALIKES)
    form = next((form for form in _FORMS if len(letters) in form.lengths), None)
    if not form and len(letters) != _CODE_LENGTH:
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
    seed, options = _without_rules(number, form) if form else (number, {})
    with suppress(GameError):
        found = Code(seed, RuleSet.checked(options))
        if code_of(*found).replace("-", "") == letters:
            return found
    raise GameError(tr("That code has a typo in it. Check each character."))

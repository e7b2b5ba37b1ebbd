"""The names that the app makes up are stored in English, and shown in the language of the day."""

import re
import unicodedata

from dicegames.i18n.text import tr

PLAYER, GUEST, COMPUTER = "Player", "Guest", "Computer"

_MOST_SEATS = 8
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])
_PARAGRAPH_ENDS = dict.fromkeys((0x2028, 0x2029), " ")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_INKLESS = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    r"\U000e0100-\U000e01ef]"
)
"""Fillers and selectors, which show nothing although Unicode calls them letters or marks."""


def computer_titles() -> dict[str, str]:
    """Returns each computer's title, the weakest first."""
    return {
        "beginner": tr("Beginner"),
        "classic": tr("Classic"),
        "expert": tr("Expert"),
        "champion": tr("Champion"),
    }


def computer_name(level: str) -> str:
    return COMPUTER if level == "classic" else level.capitalize()


def stock_name(number: int) -> str:
    return f"{PLAYER} {number}"


def is_stock_name(name: str) -> bool:
    """Says whether the app gives this name to somebody who has not said their own."""
    return name in map(stock_name, range(1, _MOST_SEATS + 1))


def plain(name: str) -> str:
    """Removes the invisible characters that set the direction of whatever follows them."""
    return name if name.isascii() else name.translate(_DIRECTION_CONTROLS | _PARAGRAPH_ENDS)


def visible(name: str) -> str:
    """Returns the characters of a name that a reader can see, and its spaces."""
    return "".join(sign for sign in _INKLESS.sub("", name) if unicodedata.category(sign) != "Cf")


def has_ink(name: str) -> bool:
    """Says whether a name holds more than spaces, and accents with no letter under them."""
    return any(unicodedata.category(sign)[0] != "M" for sign in "".join(visible(name).split()))


def isolated(name: str) -> str:
    """Wraps a name so that it cannot change the order of the text around it."""
    name = plain(name)
    if any(unicodedata.bidirectional(letter) in _RIGHT_TO_LEFT for letter in name):
        return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    return name


def shown(name: str, *, computer: bool, guest: bool) -> str:
    """Returns a name as every screen shows it."""
    return isolated(_translated(name, computer=computer, guest=guest))


def _translated(name: str, *, computer: bool, guest: bool) -> str:
    """Translates a name that the app gave. Any other is somebody's own, and stays as it is."""
    word, space, number = name.partition(" ")
    if space and not number.isdecimal():
        return name
    if computer:
        titles = {computer_name(level): title for level, title in computer_titles().items()}
        word = (titles | {COMPUTER: tr("Computer")}).get(word, word)
    elif word == PLAYER and number:
        return tr("Player {n}", n=number)
    elif word == GUEST and guest:
        word = tr("Guest")
    return word + space + number

"""Text and numbers for people, in the language in use. See docs/languages.md.

Values go in by name, after the look-up, so they stay as typed.
"""

import gettext
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache

from dicegames.disk.resources import resource

ENGLISH = "en"
PSEUDO = "pseudo"
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíöüýÅÉÎÖÜ")
_language = ContextVar("language", default=ENGLISH)


def languages() -> list[str]:
    """Returns the codes of English and of each compiled catalogue."""
    return [ENGLISH, *sorted(path.stem for path in resource("locale").glob("*.mo"))]


def language() -> str:
    return _language.get()


def use(code: str) -> None:
    """From now on this thread speaks one of `languages`, or `PSEUDO`."""
    _language.set(code)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Speaks another language for a moment, such as that of the screen that a view is for."""
    before = _language.set(code)
    try:
        yield
    finally:
        _language.reset(before)


def own_name(code: str) -> str:
    """Returns what a language calls itself, from a list, as a catalogue is slow to read."""
    return str(json.loads(resource("locale/names.json").read_bytes()).get(code, code))


def tr(text: str, /, **values: object) -> str:
    return _fill(_catalogue(language()).gettext(text), values)


def trc(context: str, text: str, /, **values: object) -> str:
    """Translates words that mean different things in different places."""
    return _fill(_catalogue(language()).pgettext(context, text), values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translates in the plural form for `n`, which the text may use as `{n}`."""
    return _fill(_catalogue(language()).ngettext(one, many, n), {"n": n, **values})


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def decimal(number: float, digits: int = 1) -> str:
    mark = _catalogue(language()).pgettext("the decimal mark", ".")
    return f"{number:.{digits}f}".replace(".", mark)


def grouped(number: int) -> str:
    return f"{number:,}".replace(",", _catalogue(language()).pgettext("between thousands", ","))


def signed(number: float, digits: int = 0) -> str:
    sign = "" if round(number, digits) == 0 else "+" if number > 0 else "−"
    return sign + decimal(abs(number), digits)


def percent(chance: float, digits: int = 0) -> str:
    """A whole percentage never rounds a possibility to never or always."""
    figure = decimal(100 * abs(chance), digits)
    if not digits and 1e-9 < chance < 0.005:
        figure = "<1"
    if not digits and 0.995 <= chance < 1 - 1e-9:
        figure = ">99"
    return _catalogue(language()).pgettext("a percentage", "{n}%").format(n=figure)


def date_pattern() -> str:
    return _catalogue(language()).pgettext("a date: day, month's name and year", "d MMM yyyy")


def _fill(text: str, values: dict[str, object]) -> str:
    return (_pseudo(text) if language() == PSEUDO else text).format_map(values)


def _pseudo(text: str) -> str:
    """Accents, brackets and lengthens a text, which shows up unmarked text and tight layouts."""
    parts = re.split(r"(\{.*?\})", text)
    accented = "".join(p if p.startswith("{") else p.translate(_ACCENTS) for p in parts)
    return f"⟦{accented}{' ~~' * (len(text) // 9)}⟧"


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code in (ENGLISH, PSEUDO):
        return gettext.NullTranslations()
    with resource(f"locale/{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)

"""Marks text for translation. Values go in by name, after the look-up, so they stay as typed."""

import gettext
import os
import re
from functools import cache

from dicegames.resources import resource

LANGUAGE_VARIABLE = "DICEGAMES_LANGUAGE"
_ACCENTS = str.maketrans("aeiouyAEIOU", "áéíöüýÅÉÎÖÜ")


def tr(text: str, /, **values: object) -> str:
    catalogue = _catalogue()
    return _fill(catalogue.gettext(text) if catalogue else text, values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """As `tr`, in the plural form for `n`, which the text may use as `{n}`."""
    catalogue = _catalogue()
    text = catalogue.ngettext(one, many, n) if catalogue else one if n == 1 else many
    return _fill(text, {"n": n, **values})


def listed(items: list[str]) -> str:
    if len(items) < 2:
        return "".join(items)
    return tr("{most} and {last}", most=", ".join(items[:-1]), last=items[-1])


def percent(chance: float) -> str:
    """A whole percentage that never rounds a possibility to never or always."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    if 0.995 <= chance < 1 - 1e-9:
        return ">99%"
    return f"{abs(chance):.0%}"


def signed(number: float, digits: int = 0) -> str:
    size = f"{abs(number):.{digits}f}"
    return size if float(size) == 0 else ("+" if number > 0 else "\N{MINUS SIGN}") + size


def _fill(text: str, values: dict[str, object]) -> str:
    if os.environ.get(LANGUAGE_VARIABLE) == "pseudo":
        text = _pseudo(text)
    return text.format_map(values)


def _pseudo(text: str) -> str:
    """Accented, bracketed and a third longer: shows unmarked text and tight layouts."""
    parts = re.split(r"(\{.*?\})", text)
    accented = "".join(p if p.startswith("{") else p.translate(_ACCENTS) for p in parts)
    return f"⟦{accented}{' ~~' * (len(text) // 9)}⟧"


@cache
def _catalogue() -> gettext.NullTranslations | None:
    folder = resource("locale")
    if not folder.is_dir():
        return None
    chosen = os.environ.get(LANGUAGE_VARIABLE)
    return gettext.translation("dicegames", folder, [chosen] if chosen else None, fallback=True)

"""Picks the language: the variable's, or else the setting's, or else the system's."""

import os
import re
import sys
from collections.abc import Iterable

from dicegames.i18n.text import ENGLISH, PSEUDO, languages

if sys.platform == "win32":
    from ctypes import windll
    from locale import windows_locale

VARIABLE = "DICEGAMES_LANGUAGE"
SYSTEM = "system"


def chosen(setting: str, preferred: Iterable[str] = ()) -> str:
    """Returns the first of the wanted languages that the app has.

    `preferred` is the desktop's list, which only Qt can read.
    """
    known = [*languages(), PSEUDO]
    for name in (os.environ.get(VARIABLE, ""), setting, *_of_terminal(), *preferred, *_of_user()):
        # From de_AT.UTF-8 or de-AT: de_AT, then de.
        code = re.split("[.@]", name)[0].replace("-", "_")
        for candidate in (code, code.partition("_")[0]):
            if candidate in known:
                return candidate
    return ENGLISH


def _of_terminal() -> list[str]:
    """Returns the languages that the environment asks for, in gettext's order."""
    values = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, values), "").split(":")


def _of_user() -> list[str]:
    """Returns the user's language on Windows, where a console sets no variable."""
    if sys.platform == "win32":
        return [windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []

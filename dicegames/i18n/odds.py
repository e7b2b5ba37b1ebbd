"""A chance, as a player would say it."""

from math import log

from dicegames.i18n.text import trc

_NEVER = 1e-9
_NEARLY_HALF = 0.06
"""A player calls four or five times in nine half the time."""


def how_often(chance: float) -> str:
    """Returns a phrase that can end a sentence, such as "about one time in ten"."""
    if chance > 1 - _NEVER:
        return trc("how often", "every time")
    if abs(chance - 0.5) < _NEARLY_HALF:
        return trc("how often", "about half the time")
    phrases = {
        1 / 5000: trc("how often", "once in thousands of times"),
        1 / 1000: trc("how often", "about one time in a thousand"),
        1 / 250: trc("how often", "about one time in 250"),
        1 / 100: trc("how often", "about one time in a hundred"),
        1 / 50: trc("how often", "about one time in fifty"),
        1 / 36: trc("how often", "about one time in thirty-five"),
        1 / 20: trc("how often", "about one time in twenty"),
        1 / 15: trc("how often", "about one time in fifteen"),
        1 / 10: trc("how often", "about one time in ten"),
        1 / 8: trc("how often", "about one time in eight"),
        1 / 6: trc("how often", "about one time in six"),
        1 / 5: trc("how often", "about one time in five"),
        1 / 4: trc("how often", "about one time in four"),
        1 / 3: trc("how often", "about one time in three"),
        2 / 5: trc("how often", "about two times in five"),
        3 / 5: trc("how often", "about three times in five"),
        2 / 3: trc("how often", "about two times in three"),
        3 / 4: trc("how often", "about three times in four"),
        4 / 5: trc("how often", "about four times in five"),
        5 / 6: trc("how often", "about five times in six"),
        9 / 10: trc("how often", "about nine times in ten"),
        29 / 30: trc("how often", "nearly every time"),
    }
    odds = _log_odds(max(chance, _NEVER))
    return phrases[min(phrases, key=lambda near: abs(_log_odds(near) - odds))]


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))

"""A verdict in words."""

from dicegames.i18n.text import trc
from dicegames.learning.verdict import Medal


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: trc("a medal", "Gold"),
        Medal.SILVER: trc("a medal", "Silver"),
        Medal.BRONZE: trc("a medal", "Bronze"),
    }[medal]

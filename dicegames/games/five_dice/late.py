"""Loads the game's parts, when a table, a command or the rules page first needs them."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicegames.core.parts import Parts


@cache
def load_parts() -> "Parts":
    from dicegames.games.five_dice.parts import PARTS

    return PARTS

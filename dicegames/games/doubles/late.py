"""Loads the game's larger parts, when a table, a command or the rules page first needs them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicegames.core.parts import Parts


def load_parts() -> "Parts":
    from dicegames.core.parts import Parts
    from dicegames.games.doubles.pad import DoublesPad
    from dicegames.games.doubles.puzzle import DoublesPuzzle
    from dicegames.games.doubles.reporting import REPORTING
    from dicegames.games.doubles.turn import DoublesTurn
    from dicegames.games.doubles.words.manual import manual

    return Parts(DoublesTurn, DoublesPad, DoublesPuzzle, REPORTING, manual)

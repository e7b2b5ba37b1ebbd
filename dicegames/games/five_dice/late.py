"""Loads the game's larger parts, when a table, a command or the rules page first needs them."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from dicegames.core.parts import Parts


def load_parts() -> "Parts":
    from dicegames.core.parts import Parts
    from dicegames.games.five_dice.pad import FiveDicePad
    from dicegames.games.five_dice.puzzle import FiveDicePuzzle
    from dicegames.games.five_dice.reporting import REPORTING
    from dicegames.games.five_dice.turn import FiveDiceTurn
    from dicegames.games.five_dice.words.manual import manual

    return Parts(FiveDiceTurn, FiveDicePad, FiveDicePuzzle, REPORTING, manual)

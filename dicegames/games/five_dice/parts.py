"""What it takes to play Five Dice."""

from dicegames.core.parts import Parts, SolvedTables
from dicegames.games.five_dice.history import FiveDiceHistory
from dicegames.games.five_dice.pad import FiveDicePad
from dicegames.games.five_dice.reporting import REPORTING
from dicegames.games.five_dice.strategy import beginner, classic, late
from dicegames.games.five_dice.turn import FiveDiceTurn
from dicegames.games.five_dice.words.manual import manual

PARTS = Parts(
    history=FiveDiceHistory,
    turn=FiveDiceTurn,
    pad=FiveDicePad,
    moves={
        "beginner": beginner.move,
        "classic": classic.move,
        "expert": late.expert,
        "champion": late.champion,
    },
    advise=late.advise,
    explain=late.explain,
    reporting=REPORTING,
    manual=manual,
    tables=SolvedTables(late.prepare, late.explain_for_points),
)

"""What it takes to play Five Dice."""

from dicegames.core.parts import Parts
from dicegames.core.progress import Progress
from dicegames.games.five_dice.history import FiveDiceHistory
from dicegames.games.five_dice.pad import FiveDicePad
from dicegames.games.five_dice.puzzle import FiveDicePuzzle
from dicegames.games.five_dice.reporting import REPORTING
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import beginner, classic, late
from dicegames.games.five_dice.turn import FiveDiceTurn
from dicegames.games.five_dice.words.manual import manual


def _prepare(game: FiveDice, to_win: bool, progress: Progress) -> None:
    late.prepare(game.rules, progress, chances=to_win and len(game.playing) > 1)


PARTS = Parts(
    history=FiveDiceHistory,
    turn=FiveDiceTurn,
    pad=FiveDicePad,
    puzzle=FiveDicePuzzle,
    moves={
        "beginner": beginner.move,
        "classic": classic.move,
        "expert": late.expert,
        "champion": late.champion,
    },
    advise=late.advise,
    reporting=REPORTING,
    manual=manual,
    prepare=_prepare,
)

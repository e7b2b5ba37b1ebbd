"""What it takes to play Doubles."""

from dicegames.core.advice import Advice
from dicegames.core.parts import Parts
from dicegames.core.progress import Progress, unwatched
from dicegames.games.doubles.history import DoublesHistory
from dicegames.games.doubles.pad import DoublesPad
from dicegames.games.doubles.reporting import REPORTING
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.classic import classic_dice
from dicegames.games.doubles.strategy.late import advise_for_match, advise_for_points
from dicegames.games.doubles.turn import DoublesTurn
from dicegames.games.doubles.words.manual import manual


def _advise(game: Doubles, progress: Progress = unwatched) -> Advice:
    return advise_for_points(game) if game.for_points else advise_for_match(game)


PARTS = Parts(
    history=DoublesHistory,
    turn=DoublesTurn,
    pad=DoublesPad,
    moves={
        "classic": lambda game: classic_dice(game.scores[game.seat]),
        "expert": lambda game: advise_for_points(game).options[0].move,
    },
    advise=_advise,
    explain=_advise,
    reporting=REPORTING,
    manual=manual,
)

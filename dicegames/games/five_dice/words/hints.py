"""The coach's hint: the move, the plan, and why not the tempting move."""

from dicegames.core.advice import Advice, Hint
from dicegames.core.events import Move
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.advice import hint_text


def hint(game: FiveDice, advice: Advice, own: Move | None = None) -> Hint:
    """For the first of the explained options. `own` is a move that the player has chosen."""
    move, rest = hint_text(advice, game, own)
    why, _, figures = rest.partition("\n")
    return Hint(move.removeprefix("★ "), why, figures)

"""Doubles on a screen that belongs to one player."""

from dicegames.core.handheld import Handheld
from dicegames.core.view import View
from dicegames.games.doubles.rules.state import Doubles


def handheld(view: View, game: Doubles, seat: int | None) -> Handheld:
    """While a round's result is on show, it is nobody's turn."""
    lit = (place for place, shown in enumerate(view.seats) if shown.lit)
    over = view.result or view.board.taker is not None
    return Handheld(view, None if over else next(lit, None))

"""Doubles on a screen that belongs to one player."""

from dicegames.core.handheld import Handheld, Holder
from dicegames.core.view import View
from dicegames.games.doubles.rules.state import Doubles
from dicegames.i18n.text import tr


def handheld(view: View, game: Doubles, holder: Holder) -> Handheld:
    staying = set(game.playing) - holder.leaving - {holder.seat}
    return Handheld(
        view,
        _in_turn(view),
        is_needed=sum(not game.is_out(seat) for seat in staying) <= 1,
        back="cancel" if view.board.throws else "",
        heading=tr("Changing a roll") if view.board.throws else "",
    )


def _in_turn(view: View) -> int | None:
    """While a round's result is on show it is nobody's turn, unless the pad waits for a roll."""
    if view.real_dice:
        return view.mover
    if view.result or view.board.taker is not None:
        return None
    return next((place for place, shown in enumerate(view.seats) if shown.lit), None)

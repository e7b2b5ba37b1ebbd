"""Each seat as any game's view starts from it: the name, the mark, and what sets it apart."""

from dicegames.core.names import computer_titles
from dicegames.core.players import is_unnamed
from dicegames.core.state import GameState
from dicegames.core.view import SeatView
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.records.record import Record


def seat_views(record: Record, state: GameState, *, by_touch: bool) -> tuple[SeatView, ...]:
    seats = []
    marks = record.marks
    for seat, (name, computer) in enumerate(zip(record.names, record.computers(), strict=True)):
        view = SeatView(name, marks[seat], note=_status(record, state, seat, computer))
        view = view._replace(is_out=seat in state.left and seat not in record.joining)
        if is_unnamed(record.players[seat]) and not (view.note or record.events or by_touch):
            view = view._replace(note=tr("click to name"))
        seats.append(view)
    return tuple(seats)


def computer_levels() -> dict[str, str]:
    return {
        "beginner": tr("Beginner level"),
        "classic": tr("Classic level"),
        "expert": tr("Expert level"),
        "champion": tr("Champion level"),
    }


def _status(record: Record, state: GameState, seat: int, computer: str | None) -> str:
    """Says what sets a seat apart from one that its person simply plays. It may follow "You"."""
    player = record.players[seat]
    if seat in record.joining:
        return tr("joins after this turn")
    if seat in state.left:
        return tr("left early")
    if seat in record.leaving:
        return tr("leaving")
    if not GAMES[record.game].has_choices(record.options):
        # Where nobody chooses anything, one level is as good as another, and nobody is helped.
        return tr("the computer plays") if computer and not player.computer else ""
    if computer and not player.computer:
        return tr("{level} plays", level=computer_titles()[computer])
    if player.computer:
        return computer_levels()[player.computer]
    return tr("with help") if player.help else ""

"""What a table adds to a view: each seat's standing, and how the evening stands."""

from dicegames.core.names import computer_titles
from dicegames.core.view import Result, SeatView
from dicegames.evening.evenings import Tonight
from dicegames.evening.standings import Tally
from dicegames.evening.tonight import entrants_marks, tally_lines, won
from dicegames.games.catalog import State
from dicegames.i18n.text import tr, trn
from dicegames.people.roster import is_unnamed
from dicegames.records.record import Record

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT = 20


def title(tonight: Tonight | None, rest: str) -> str:
    """An evening's first game may be its only one, and so has no number."""
    if not tonight or tonight.number == 1:
        return rest
    # A title that needs two lines breaks between its parts.
    parts = tr("Game {n} tonight", n=tonight.number), rest
    return " · ".join(p.replace(" ", _NO_BREAK) if len(p) <= _SHORT else p for p in parts)


def seat_views(
    record: Record, state: State, tonight: Tonight | None, *, by_touch: bool
) -> tuple[SeatView, ...]:
    seats = []
    marks = record.marks
    for seat, (name, computer) in enumerate(zip(record.names, record.computers(), strict=True)):
        view = SeatView(name, marks[seat], note=_status(record, state, seat, computer))
        if is_unnamed(record.players[seat]) and not (view.note or record.events or by_touch):
            view = view._replace(note=tr("click to name"))
        # Seats still show while the last dice fall, and must not give away how they will.
        if tonight and tonight.games and not state.finished:
            view = view._replace(tally=_on_seat(tonight.seated[seat].tally))
        seats.append(view)
    return tuple(seats)


def with_evening(result: Result, record: Record, tonight: Tonight | None) -> Result:
    """Everybody who has played this evening, whoever sits here now."""
    if not (tonight and tonight.games):
        return result
    here = {entrant.who: mark for entrant, mark in zip(tonight.seated, record.marks, strict=True)}
    lines = tally_lines(tonight.entrants, entrants_marks(tonight.entrants) | here)
    heading = trn("Tonight, after {n} game", "Tonight, after {n} games", tonight.games)
    return result._replace(evening=heading, tallies=lines)


def _on_seat(own: Tally) -> str:
    if own.shared:
        return won(own)
    return trn("{n} win tonight", "{n} wins tonight", own.wins) if own.wins else tr("no wins yet")


def _computers() -> dict[str, str]:
    return {
        "beginner": tr("Beginner level"),
        "classic": tr("Classic level"),
        "expert": tr("Expert level"),
        "champion": tr("Champion level"),
    }


def _status(record: Record, state: State, seat: int, computer: str | None) -> str:
    """What sets a seat apart from one that its person simply plays."""
    player = record.players[seat]
    if seat in record.joining:
        return tr("joins after this turn")
    if seat in state.left:
        return tr("left")
    if seat in record.leaving:
        return tr("leaving")
    if computer and not player.computer:
        return tr("{level} plays", level=computer_titles()[computer])
    if player.computer:
        return _computers()[player.computer]
    return tr("with help") if player.help else ""

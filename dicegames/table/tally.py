"""What a table adds to a view: each seat's standing, and how the evening stands."""

from dicegames.core.names import computer_titles
from dicegames.core.view import Result, SeatView, TallyLine
from dicegames.games.catalog import State
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record
from dicegames.stats.evening import Tally
from dicegames.table.evenings import Tonight
from dicegames.table.roster import is_unnamed

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT = 20


def title(tonight: Tonight | None, rest: str) -> str:
    """An evening's first game may be its only one, and so has no number."""
    if not tonight or tonight.number == 1:
        return rest
    # A title that needs two lines breaks between its parts.
    parts = tr("Game {n} tonight", n=tonight.number), rest
    return " · ".join(p.replace(" ", _NO_BREAK) if len(p) <= _SHORT else p for p in parts)


def seat_views(record: Record, state: State, tonight: Tonight | None) -> tuple[SeatView, ...]:
    seats = []
    for seat, (name, computer) in enumerate(zip(record.names, record.computers(), strict=True)):
        view = SeatView(name, record.mark(seat), note=_status(record, state, seat, computer))
        if tonight and tonight.games:
            own = tonight.tallies[seat]
            if state.finished:
                # Seats still show while the last dice fall, and must not give away how they will.
                view = view._replace(wins=own.wins - (state.winners == (seat,)))
            else:
                view = view._replace(wins=own.wins, tally=_on_seat(own))
        seats.append(view)
    return tuple(seats)


def with_evening(result: Result, record: Record, tonight: Tonight | None) -> Result:
    """The evening's leader comes first."""
    if not (tonight and tonight.games):
        return result
    ranked = sorted(enumerate(tonight.tallies), key=lambda pair: (-pair[1].wins, -pair[1].shared))
    lines = tuple(
        TallyLine(
            record.mark(seat),
            f"{record.names[seat]}: {_won(own)}",
            f"★{own.wins} ={own.shared}" if own.shared else f"★{own.wins}",
        )
        for seat, own in ranked
    )
    heading = trn("Tonight, after {n} game", "Tonight, after {n} games", tonight.games)
    return result._replace(evening=heading, tallies=lines)


def _on_seat(own: Tally) -> str:
    if own.shared:
        return _won(own)
    return trn("{n} win tonight", "{n} wins tonight", own.wins) if own.wins else tr("no wins yet")


def _won(tally: Tally) -> str:
    if tally.shared:
        return trn("{n} win, {m} shared", "{n} wins, {m} shared", tally.wins, m=tally.shared)
    return trn("{n} win", "{n} wins", tally.wins)


def _status(record: Record, state: State, seat: int, computer: str | None) -> str:
    """What sets a seat apart from one that its person simply plays."""
    player = record.players[seat]
    if seat in state.left:
        return tr("left")
    if seat in record.leaving:
        return tr("leaving")
    if computer and not player.computer:
        return tr("{level} plays", level=computer_titles()[computer])
    if player.help:
        return tr("with help")
    return tr("click to name") if is_unnamed(player) and not record.events else ""

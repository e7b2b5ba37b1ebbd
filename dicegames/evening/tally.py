"""The evening's tally at a table: in its title, on its seats and beside its result."""

from collections.abc import Collection

from dicegames.core.state import GameState
from dicegames.core.view import Result, SeatView, View
from dicegames.evening.evenings import Evenings, Tonight
from dicegames.evening.standings import Tally
from dicegames.evening.tonight import entrants_marks, tally_lines, won
from dicegames.i18n.text import tr, trn
from dicegames.records.record import Record
from dicegames.table.companion import Companion

_NO_BREAK = "\N{NO-BREAK SPACE}"
_SHORT = 20


class TallyAtTable(Companion):
    """This companion comes after the saver, as the tally is read from the stored games."""

    def __init__(self, evenings: Evenings) -> None:
        self.evenings = evenings

    def record_changed(self, record: Record, state: GameState) -> None:
        self.evenings.note(record, state)

    def add_to_seats(
        self, seats: tuple[SeatView, ...], record: Record, state: GameState
    ) -> tuple[SeatView, ...]:
        tonight = self.evenings.tonight(record)
        # Seats still show while the last dice fall, and must not give away how they will.
        if not (tonight and tonight.games) or state.finished:
            return seats
        return tuple(
            seat._replace(tally=_on_seat(entrant.tally))
            for seat, entrant in zip(seats, tonight.seated, strict=True)
        )

    def add_to_view(self, view: View, record: Record, plays: Collection[int]) -> View:
        if not (tonight := self.evenings.tonight(record)):
            return view
        return view._replace(
            title=view.title._replace(text=_title(tonight, view.title.text)),
            result=view.result and _with_tallies(view.result, record, tonight),
        )


def _title(tonight: Tonight, rest: str) -> str:
    """An evening's first game may be its only one, and so has no number."""
    if tonight.number == 1:
        return rest
    # A title that needs two lines breaks between its parts.
    parts = tr("Game {n}", n=tonight.number), rest
    return " · ".join(p.replace(" ", _NO_BREAK) if len(p) <= _SHORT else p for p in parts)


def _with_tallies(result: Result, record: Record, tonight: Tonight) -> Result:
    """Lists everybody who has played this evening, whoever sits here now."""
    if not tonight.games:
        return result
    here = {entrant.who: mark for entrant, mark in zip(tonight.seated, record.marks, strict=True)}
    lines = tally_lines(tonight.entrants, entrants_marks(tonight.entrants) | here, won)
    heading = trn("Game night, after {n} game", "Game night, after {n} games", tonight.games)
    return result._replace(evening=heading, tallies=lines)


def _on_seat(own: Tally) -> str:
    return won(own) if own.wins or own.shared else tr("no wins yet")

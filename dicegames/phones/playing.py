"""A phone at a table: what its seat is shown, and what its taps do there."""

from collections.abc import Sequence

from dicegames.phones import screens
from dicegames.phones.messages import Tap
from dicegames.phones.screens import Screen
from dicegames.table.commands import Command
from dicegames.table.table import Table


def play(table: Table, seat: int, tap: Tap) -> None:
    """A tap that does not fit what the phone would be shown now changes nothing."""
    if tap.action not in _barred(table, seat):
        table.submit(Command(seat, tap.revision, tap.action))


def table_screen(table: Table, seat: int | None) -> Screen:
    """Without a seat, this is the screen of somebody who watches."""
    screen = screens.at_table(table, seat)
    if seat is None:
        return screen
    return screen._replace(
        actions=screen.actions.difference(_barred(table, seat)),
        more=tuple(table.seats.choices(seat)),
        note=table.seats.about_coming_back(seat, table.record.names[seat]),
    )


def _barred(table: Table, seat: int) -> Sequence[str]:
    """On a phone nobody sees a player ask, so a hint needs a seat that has help."""
    return () if table.record.players[seat].help else ("hint",)

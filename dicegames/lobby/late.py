"""Puts a stored game's table together. Home needs no table, so that code loads here, when asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicegames.evening.evenings import Evenings
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.catalog import State
from dicegames.lobby.after_result import AfterResult
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.storage.games import GameFile
from dicegames.table.companion import Companion, FirstLessons, Saver
from dicegames.table.context import Context

if TYPE_CHECKING:
    from dicegames.table.table import Table


def open_table(
    record: Record,
    file: GameFile,
    context: Context,
    roster: Roster,
    evenings: Evenings,
    scoreboard: Scoreboard,
) -> Table:
    from dicegames.evening.tally import TallyAtTable
    from dicegames.friends.at_table import CodeAtTable, RivalAtTable
    from dicegames.learning.verdict_at_table import VerdictAtTable
    from dicegames.people.past_games import PastGamesAtTable
    from dicegames.table.table import Table

    companions = (
        FirstLessons(context.settings),
        Leavers(roster, evenings),
        Saver(file),
        RivalAtTable(record, scoreboard),
        CodeAtTable(scoreboard),
        PastGamesAtTable(context.people),
        VerdictAtTable(context.people),
        TallyAtTable(evenings),
        AfterResult(),
    )
    return Table(record, context, companions)


class Leavers(Companion):
    """Takes those who have left a game of the evening off the next table."""

    def __init__(self, roster: Roster, evenings: Evenings) -> None:
        self._roster, self._evenings = roster, evenings

    def record_changed(self, record: Record, state: State) -> None:
        if state.finished and self._evenings.goes_on(record):
            gone = set(state.left) - set(record.joining)
            self._roster.unseat([record.players[seat] for seat in gone])

"""Puts a stored game's table together. Home needs no table, so that code loads here, when asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicegames.evening.evenings import Evenings
from dicegames.friends.scoreboard import Scoreboard
from dicegames.lobby.after_result import AfterResult
from dicegames.lobby.joining import Leavers
from dicegames.people.next_game import NextGame
from dicegames.records.record import Record
from dicegames.storage.games import GameFile
from dicegames.table.companion import FirstLessons, Saver
from dicegames.table.context import Context

if TYPE_CHECKING:
    from dicegames.table.table import Table


def open_table(
    record: Record,
    file: GameFile,
    context: Context,
    next_game: NextGame,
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
        Leavers(next_game),
        Saver(file),
        RivalAtTable(record, scoreboard),
        CodeAtTable(scoreboard),
        PastGamesAtTable(context.people),
        VerdictAtTable(context.people),
        TallyAtTable(evenings),
        AfterResult(next_game),
    )
    return Table(record, context, companions)

"""Puts a stored game's table together. Home needs no table, so that code loads here, when asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dicegames.evening.evenings import Evenings
from dicegames.friends.same_dice import SameDice
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.storage.games import GameFile
from dicegames.table.context import Context

if TYPE_CHECKING:
    from dicegames.table.table import Table


def open_table(
    record: Record,
    file: GameFile,
    context: Context,
    roster: Roster,
    evenings: Evenings,
    same_dice: SameDice,
) -> Table:
    from dicegames.friends.afterword import Afterword
    from dicegames.table.keepers import FileKeeper
    from dicegames.table.table import Table

    afterword = Afterword(record, context.people, same_dice)
    return Table(record, context, FileKeeper(file, evenings, roster, afterword, context))

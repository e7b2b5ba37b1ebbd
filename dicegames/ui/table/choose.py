"""The right table for a record."""

from typing import TYPE_CHECKING

from dicegames.record import FIVE_DICE, Record
from dicegames.storage.games import GameFile
from dicegames.ui.table.base import Table

if TYPE_CHECKING:
    from dicegames.ui.navigator import Navigator


def table_for(go: "Navigator", record: Record, file: GameFile | None) -> Table:
    if record.game != FIVE_DICE:
        from dicegames.ui.doubles.table import DoublesTable

        return DoublesTable(go, record, file)
    if record.real_dice:
        from dicegames.ui.five_dice.real_dice import RealDiceTable

        return RealDiceTable(go, record, file)
    from dicegames.ui.five_dice.table import FiveDiceTable

    return FiveDiceTable(go, record, file)

"""Games on the dice of a code, of which only a person's first try counts."""

from datetime import date

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends.codes import Code
from dicegames.friends.daily import day_in_time
from dicegames.friends.packed_game import code_in
from dicegames.friends.scoreboard import Scoreboard
from dicegames.games.catalog import FIVE_DICE
from dicegames.i18n.text import tr
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.people.roster import Roster
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.table.table import Table


class Tries:
    def __init__(
        self, scoreboard: Scoreboard, roster: Roster, tables: OpenTables, starter: Starter
    ) -> None:
        self._scoreboard, self._roster = scoreboard, roster
        self._tables, self._starter = tables, starter

    def play_code(self, player: Player, code: Code, *, again: bool = False) -> Table:
        """Opens the first try if it is unfinished, or unless `again`. Otherwise one begins."""
        self._roster.sit([player])
        index.catch_up(str(code.seed))
        first = self._scoreboard.first_try_here(player, code)
        if first and not (again and first.state.finished):
            return self._tables.resume(first.file.name)
        repeat = self._scoreboard.has_met_dice(player, code)
        daily = str(day_in_time(code, date.today()) or "")
        record = Record(FIVE_DICE, (player,), code.rules, daily=daily, repeat=repeat)
        return self._starter.deal(record, Origin.CODE, code.seed)

    def play_instead(self, player: Player, record: Record) -> Table:
        """Opens this player's own try at the dice of another's, and makes them the one playing."""
        if (code := code_in(record)) is None:
            raise GameError(tr("This try at the dice belongs to {name}.", name=record.names[0]))
        self._roster.play_as(player)
        return self.play_code(player, code)

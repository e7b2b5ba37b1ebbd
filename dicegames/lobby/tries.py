"""Games on the dice of a code, of which only a person's first try counts."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from dicegames.core.players import Player
from dicegames.friends.scoreboard import day_in_time
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import Code
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.people.results import Who
from dicegames.people.roster import Roster
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.storage.games import Library, Saved
from dicegames.storage.summary import Summary

if TYPE_CHECKING:
    from dicegames.table.table import Table


class Tries:
    def __init__(
        self, library: Library, roster: Roster, tables: OpenTables, starter: Starter
    ) -> None:
        self._library, self._roster, self._tables, self._starter = library, roster, tables, starter

    def first_try(self, player: Player, code: Code) -> Saved | None:
        """Returns the try that counts, as far as the index knows."""
        tries = [game for game in self._tries(player, code) if game.origin == Origin.CODE]
        return next(filter(None, (self._library.find(game.name) for game in tries)), None)

    def play_code(self, player: Player, code: Code, *, again: bool = False) -> Table:
        """Opens the first try if it is unfinished, or unless `again`. Otherwise one begins."""
        self._roster.sit([player])
        index.catch_up(str(code.seed))
        if (first := self.first_try(player, code)) and not (again and first.state.finished):
            return self._tables.resume(first.file.name)
        repeat = bool(self._tries(player, code, deleted_too=True))
        daily = str(day_in_time(code, date.today()) or "")
        record = Record(FIVE_DICE, (player,), code.rules, daily=daily, repeat=repeat)
        return self._starter.deal(record, Origin.CODE, code.seed)

    def _tries(self, player: Player, code: Code, *, deleted_too: bool = False) -> list[Summary]:
        """Lists the games in which this player first met these dice, the oldest first."""
        games = self._library.search("seed", code.seed, deleted_too=deleted_too)
        firsts = [game for game in games[::-1] if game.options == code.rules and not game.repeat]
        people = self._roster.people.adopting([player, *(game.players[0] for game in firsts)])
        who = Who.of(player, people)
        return [game for game in firsts if Who.of(game.players[0], people) == who]

"""Starts games: with one click, or after a result."""

from __future__ import annotations

import os
from datetime import datetime
from typing import TYPE_CHECKING

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.evening.evenings import Evenings
from dicegames.games.catalog import FIVE_DICE, GAMES, GameOptions
from dicegames.i18n.text import tr
from dicegames.lobby.after_result import DECIDER, decider_options, rematch_action
from dicegames.lobby.tables import OpenTables
from dicegames.people.rematch import NextTable
from dicegames.people.roster import Roster
from dicegames.records.record import Origin, Record
from dicegames.storage.games import Library
from dicegames.storage.settings import SettingsStore

if TYPE_CHECKING:
    from dicegames.table.table import Table


class Starter:
    def __init__(
        self,
        tables: OpenTables,
        library: Library,
        roster: Roster,
        settings: SettingsStore,
        evenings: Evenings,
        seed: int | None,
    ) -> None:
        """With a `seed`, all games of this run get their dice from it."""
        self._tables, self._roster, self._settings, self._evenings = (
            tables,
            roster,
            settings,
            evenings,
        )
        self._library = library
        self._seed, self._seeded = seed, 0
        self._next_tables: dict[str, NextTable] = {}

    def start(
        self, record: Record, origin: Origin = Origin.APP, after: Record | None = None
    ) -> Table:
        self._roster.people.check_table(record.players)
        origin = Origin.SEED if self._seed is not None and origin == Origin.APP else origin
        self._roster.sit(record.players)
        evening = self._evenings.for_table(record.players, after)
        return self.deal(record._replace(evening=evening), origin, self.new_seed())

    def deal(self, record: Record, origin: Origin, seed: int) -> Table:
        """Makes the record a game of this app's own: with a new id, the time, and these dice."""
        name = self._settings.current.sheets.name_of(record.options) or record.sheet_name
        return self._tables.sit(
            record._replace(
                id=new_game_id(), started=time_now(), origin=origin, seed=seed, sheet_name=name
            )
        )

    def new_seed(self) -> int:
        self._seeded += 1
        if self._seed is None:
            return seeds.fresh_seed()
        return seeds.nth_seed(self._seed, self._seeded - 1)

    def alone(self) -> Table:
        rules = self._settings.current.five_dice_options
        return self.start(Record(FIVE_DICE, (self._roster.playing,), rules))

    def follow(self, record: Record, action: str) -> Table:
        """Starts what one of a result's choices names."""
        if action == DECIDER:
            return self.decider(record)
        return self.rematch(record, next(game for game in GAMES if rematch_action(game) == action))

    def rematch(self, record: Record, game: str = "") -> Table:
        """The same players, with the first turn moved on by one seat; at another game if asked."""
        record = self.next_table(record).shared_win or record
        game = game or record.game
        if self.next_table(record).lacks_players(record):
            raise GameError(tr("Add somebody to play against."))
        table = self.next_players(record)
        players = self._roster.seated(game, table, len(table))
        same = game == record.game
        options = record.options if same else self._settings.current.table(game).options
        if not same:
            players = self._with_head_starts_of(record.evening, players, options)
        if len(players) > 1 and set(table) != set(self._roster.people.shown(record).players):
            self._roster.remember(players)
        again = Record(game, players, options, rotation=(record.rotation + 1) % len(players))
        again = again._replace(sheet_name=record.sheet_name if same else "")
        return self.start(again, Origin.REAL if record.real_dice else Origin.APP, record)

    def decider(self, record: Record) -> Table:
        """A new, short game between those who share this one's win, which stands."""
        state = record.state()
        options = decider_options(record)
        if options is None:
            raise GameError(tr("This game has no shared win to settle."))
        players = tuple(self._roster.people.current(record.players[seat]) for seat in state.winners)
        rotation = record.rotation if len(players) == len(record.players) else 0
        short = Record(record.game, players, options, rotation=rotation)
        table = self.start(short, Origin.REAL if record.real_dice else Origin.APP, record)
        self._next_tables[table.record.id] = following = self.next_table(record)
        following.shared_win = record
        return table

    def _with_head_starts_of(
        self, evening: str, players: tuple[Player, ...], options: GameOptions
    ) -> tuple[Player, ...]:
        """Back from another game, the same players have the head starts that they had before it."""
        people = self._roster.people
        for game in self._library.search("evening", evening) if evening else ():
            had = {people.current(player).name: player.head_start for player in game.players}
            if game.options == options and set(had) == {player.name for player in players}:
                return tuple(player._replace(head_start=had[player.name]) for player in players)
        return players

    def next_table(self, record: Record) -> NextTable:
        return self._next_tables.setdefault(record.id, NextTable(self._roster.file))

    def next_players(self, record: Record) -> list[Player]:
        """Those whom a rematch would seat."""
        return self.next_table(record).players(record)


def time_now() -> str:
    """The time has the fraction of its second, as games are put in order by it."""
    return datetime.now().astimezone().isoformat()


def new_game_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"

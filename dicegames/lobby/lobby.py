"""Starts, continues and opens games, and decides what counts as a first try."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.evening.evenings import Evenings
from dicegames.friends.same_dice import SameDice, day_in_time
from dicegames.games.catalog import FIVE_DICE, GAMES, GameOptions
from dicegames.games.five_dice.codes import Code
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.lobby.late import open_table
from dicegames.people.rematch import NextTable
from dicegames.people.results import Who
from dicegames.people.roster import Roster
from dicegames.records.identity import are_one_game, id_of
from dicegames.records.record import Origin, Record
from dicegames.storage import copies, index
from dicegames.storage.games import GameFile, Library, Saved
from dicegames.storage.migrations import read_file
from dicegames.storage.summary import Summary
from dicegames.table.context import Context

if TYPE_CHECKING:
    from dicegames.table.table import Table

_GAMES_WATCHED = 5
"""The latest unfinished games, which are read again whenever the analysis board answers."""


class Lobby:
    """Every game comes from here with a file, and no file has two tables.

    A game is first saved with its first throw, so one that is left before that leaves nothing.
    """

    def __init__(self, library: Library, context: Context, seed: int | None = None) -> None:
        self.library, self.context = library, context
        self._seed, self._seeded = seed, 0
        self._open: dict[Table, GameFile] = {}
        self._next_tables: dict[str, NextTable] = {}
        """By the id of the game before."""
        self.roster = Roster(context.settings, context.people)
        self.same_dice = SameDice(library, context.people)
        self.evenings = Evenings(library, context.settings, context.people)

    def start(
        self, record: Record, origin: Origin = Origin.APP, after: Record | None = None
    ) -> Table:
        self.roster.people.check_table(record.players)
        seed = self._next_seed()
        origin = Origin.SEED if seed is not None and origin == Origin.APP else origin
        self.roster.sit(record.players)
        evening = self.evenings.for_table(record.players, after)
        return self._sit(_begun(self._named(record)._replace(evening=evening), origin, seed))

    def _named(self, record: Record) -> Record:
        """With what the players call its rules today, or else with the name that it has."""
        name = self.context.settings.current.sheets.name_of(record.options)
        return record._replace(sheet_name=name or record.sheet_name)

    def rematch(self, record: Record, game: str = "") -> Table:
        """The same players, with the first turn moved on by one seat; at another game if asked."""
        record = self.next_table(record).shared_win or record
        game = game or record.game
        if self.next_table(record).lacks_players(record):
            raise GameError(tr("Add somebody to play against."))
        table = self.next_players(record)
        players = self.roster.seated(game, table, len(table))
        same = game == record.game
        options = record.options if same else self.context.settings.current.table(game).options
        if not same:
            players = self._with_head_starts_of(record.evening, players, options)
        if len(players) > 1 and set(table) != set(self.roster.people.shown(record).players):
            self.roster.remember(players)
        again = Record(game, players, options, rotation=(record.rotation + 1) % len(players))
        again = again._replace(sheet_name=record.sheet_name if same else "")
        return self.start(again, Origin.REAL if record.real_dice else Origin.APP, record)

    def decider(self, record: Record) -> Table:
        """A new, short game between those who share this one's win, which stands."""
        state = record.state()
        options = GAMES[record.game].decider(state)
        if options is None:
            raise GameError(tr("This game has no shared win to settle."))
        players = tuple(self.roster.people.current(record.players[seat]) for seat in state.winners)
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
        people = self.roster.people
        for game in self.library.search("evening", evening) if evening else ():
            had = {people.current(player).name: player.head_start for player in game.players}
            if game.options == options and set(had) == {player.name for player in players}:
                return tuple(player._replace(head_start=had[player.name]) for player in players)
        return players

    def other_games(self, record: Record) -> list[str]:
        """Those that have seats for the players of a rematch."""
        seats = len(self.next_players(record))
        return [game for game in GAMES if game != record.game and seats in GAMES[game].seats]

    def next_table(self, record: Record) -> NextTable:
        return self._next_tables.setdefault(record.id, NextTable(self.context.people))

    def next_players(self, record: Record) -> list[Player]:
        """Those whom a rematch would seat."""
        return self.next_table(record).players(record)

    def first_try(self, player: Player, code: Code) -> Saved | None:
        """As far as the index knows."""
        tries = [game for game in self._tries(player, code) if game.origin == Origin.CODE]
        return next(filter(None, (self.library.find(game.name) for game in tries)), None)

    def play_code(self, player: Player, code: Code, *, again: bool = False) -> Table:
        """Only a person's first try counts. It is opened if it is unfinished, or unless `again`."""
        self.roster.sit([player])
        index.catch_up(str(code.seed))
        if (first := self.first_try(player, code)) and not (again and first.state.finished):
            return self.resume(first.file.name)
        repeat = bool(self._tries(player, code, deleted_too=True))
        daily = str(day_in_time(code, date.today()) or "")
        record = Record(FIVE_DICE, (player,), code.rules, daily=daily, repeat=repeat)
        return self._sit(_begun(self._named(record), Origin.CODE, code.seed))

    def _tries(self, player: Player, code: Code, *, deleted_too: bool = False) -> list[Summary]:
        """The games in which this player first met these dice, the oldest first."""
        games = self.library.search("seed", code.seed, deleted_too=deleted_too)
        firsts = [game for game in games[::-1] if game.options == code.rules and not game.repeat]
        people = self.roster.people.adopting([player, *(game.players[0] for game in firsts)])
        who = Who.of(player, people)
        return [game for game in firsts if Who.of(game.players[0], people) == who]

    def resume(self, name: str) -> Table:
        if table := self._already_open(name):
            return table
        saved = self.library.open(name)
        record = saved.record
        if not (saved.state.finished or self.evenings.goes_on(record)):
            # Its evening has had its champion.
            record = record._replace(evening="")
        return self._sit(record, saved.file)

    def open_file(self, path: Path) -> Table:
        """The file itself is never written. A game that is stored already is not stored again, and
        any other goes on, or is corrected, as a copy."""
        record, state = read_file(path)
        # A file with no id and no moves is a table to start from, as often as one likes.
        record = record._replace(id=id_of(record) if record.id or record.events else _new_id())
        record = copies.received(record, self.library, self.roster.people)
        if stored := self._stored_as(record):
            return self._join(stored, record)
        record = record._replace(origin=_origin_of_file(record), daily="", evening="")
        file = self.library.new(_new_id())
        if state.finished:
            return self._sit(record, file)
        seed = self.new_seed() if record.seed is None else record.seed
        self.roster.file.adopt(record.players)
        record = record._replace(seed=seed, started=record.started or _now())
        return self._sit(record, file, save=True)

    def _stored_as(self, record: Record) -> Saved | None:
        people = self.roster.people.adopting(record.players)
        for saved in self.library.versions(record.id):
            if are_one_game(people.shown(saved.record), people.shown(record)):
                return saved
        return None

    def _join(self, stored: Saved, opened: Record) -> Table:
        """Of a stored game and an opened copy of it, the longer goes on."""
        if len(opened.events) <= len(stored.record.events):
            return self.resume(stored.file.name)
        file = stored.file
        if shorter := self._already_open(file.name):
            file = self._open[shorter]
            self.close(shorter)
        longer = stored.record._replace(
            players=(*stored.record.players, *opened.players[len(stored.record.players) :]),
            joining=opened.joining,
            events=opened.events,
            held=opened.held,
            leaving=opened.leaving,
            helped=tuple(sorted({*stored.record.helped, *opened.helped})),
            origin=_origin_of_file(stored.record),
        )
        return self._sit(longer, file, save=True)

    def for_review(self, name: str) -> Record:
        """A review shows the best moves, so for a game that can still go on it is help."""
        with self._borrowed(name) as table:
            if not table.state.finished:
                table.mark_helped(table.record.people)
        return self.roster.people.shown(table.record)

    def note_analysed(self, asked: FiveDice) -> bool:
        """To ask about the roll that a game is waiting at is help. Says if that marked a game."""
        for name in self.library.unfinished_names()[-_GAMES_WATCHED:]:
            saved = self.library.find(name)
            if saved and _stands_at(saved, asked) and saved.state.seat not in saved.record.helped:
                with self._borrowed(name) as table:
                    table.mark_helped([table.state.seat])
                return True
        return False

    def delete(self, name: str) -> str:
        """Gives the name that `restore` takes."""
        if table := self._already_open(name):
            self.close(table)
        self.evenings.forget()
        return self.library.delete(name)

    def restore(self, name: str) -> None:
        self.evenings.forget()
        self.library.restore(name)

    def close(self, table: Table) -> None:
        if not table.closed:
            table.close()
        self._open.pop(table, None)

    def _already_open(self, name: str) -> Table | None:
        return next((table for table, file in self._open.items() if file.name == name), None)

    @contextmanager
    def _borrowed(self, name: str) -> Iterator[Table]:
        """A game that was not open is closed again."""
        was_open = self._already_open(name)
        yield (table := self.resume(name))
        if not was_open:
            self.close(table)

    def _sit(self, record: Record, file: GameFile | None = None, *, save: bool = False) -> Table:
        file = file or self.library.new(record.id)
        table = open_table(record, file, self.context, self.roster, self.evenings, self.same_dice)
        self._open[table] = file
        if save:
            table.report_record()
        return table

    def new_seed(self) -> int:
        seed = self._next_seed()
        return seeds.fresh_seed() if seed is None else seed

    def _next_seed(self) -> int | None:
        self._seeded += 1
        return None if self._seed is None else seeds.nth_seed(self._seed, self._seeded - 1)


def _stands_at(saved: Saved, asked: FiveDice) -> bool:
    game = saved.state
    return (
        isinstance(game, FiveDice)
        and game.deciding
        and game.seat in saved.record.people
        and sorted(game.dice) == sorted(asked.dice)
        and game.sheet.open_boxes == asked.sheet.open_boxes
    )


def _origin_of_file(record: Record) -> Origin:
    """Whatever a file says, its dice were not seen to fall here."""
    return Origin.REAL if record.real_dice else Origin.FILE


def _now() -> str:
    """With the fraction of the second, as games are put in order by this time."""
    return datetime.now().astimezone().isoformat()


def _new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"


def _begun(record: Record, origin: Origin, seed: int | None) -> Record:
    """The record as a game of this app's own: with a new id, the time, and a seed."""
    return record._replace(
        id=_new_id(),
        started=_now(),
        origin=origin,
        seed=seeds.fresh_seed() if seed is None else seed,
    )

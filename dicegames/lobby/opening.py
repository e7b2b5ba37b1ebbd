"""Opens a record from anywhere, so that its game is stored once."""

from collections.abc import Callable
from pathlib import Path

from dicegames.lobby.starting import new_game_id, time_now
from dicegames.lobby.tables import OpenTables
from dicegames.records.identity import are_one_game, id_of
from dicegames.records.record import Origin, Record
from dicegames.storage import copies
from dicegames.storage.games import GameFile, Library, Saved
from dicegames.storage.migrations import read_file
from dicegames.storage.people_file import PeopleFile
from dicegames.table.table import Table


class Opener:
    def __init__(
        self, library: Library, people: PeopleFile, tables: OpenTables, new_seed: Callable[[], int]
    ) -> None:
        self._library, self._people, self._tables = library, people, tables
        self._new_seed = new_seed

    def open_file(self, path: Path) -> Table:
        """The file itself is never written. A game that is stored already is not stored again, and
        any other goes on, or is corrected, as a copy."""
        record, state = read_file(path)
        # A file with no id and no moves is a table to start from, as often as one likes.
        record = record._replace(id=id_of(record) if record.id or record.events else new_game_id())
        record = copies.received(record, self._library, self._people.people)
        if stored := self._stored_as(record):
            return self._join(stored, record)
        record = record._replace(origin=_origin_of_file(record), daily="", evening="")
        file = self._library.new(new_game_id())
        if state.finished:
            return self._tables.sit(record, file)
        seed = self._new_seed() if record.seed is None else record.seed
        self._people.adopt(record.players)
        return self._store(record._replace(seed=seed, started=record.started or time_now()), file)

    def _stored_as(self, record: Record) -> Saved | None:
        people = self._people.people.adopting(record.players)
        for saved in self._library.versions(record.id):
            if are_one_game(people.shown(saved.record), people.shown(record)):
                return saved
        return None

    def _join(self, stored: Saved, opened: Record) -> Table:
        """Opens the longer of a stored game and an opened copy of it."""
        if len(opened.events) <= len(stored.record.events):
            return self._tables.resume(stored.file.name)
        longer = stored.record.with_help_of(opened)._replace(
            players=(*stored.record.players, *opened.players[len(stored.record.players) :]),
            joining=opened.joining,
            events=opened.events,
            held=opened.held,
            leaving=opened.leaving,
            origin=_origin_of_file(stored.record),
        )
        return self._store(longer, self._tables.release(stored.file.name) or stored.file)

    def _store(self, record: Record, file: GameFile) -> Table:
        table = self._tables.sit(record, file)
        table.report_record()
        return table


def _origin_of_file(record: Record) -> Origin:
    """Whatever a file says, its dice were not seen to fall here."""
    return Origin.REAL if record.real_dice else Origin.FILE

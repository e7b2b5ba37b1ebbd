"""The games that are open, each at one table."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from dicegames.evening.evenings import Evenings
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.record import Record
from dicegames.storage.games import GameFile, Library, Saved
from dicegames.storage.people_file import PeopleFile
from dicegames.table.table import Table

_GAMES_WATCHED = 5
"""So many of the latest unfinished games are read again whenever the analysis board answers."""


class OpenTables:
    """Every game comes from here with a file, and no file has two tables."""

    def __init__(
        self,
        library: Library,
        people: PeopleFile,
        evenings: Evenings,
        make_table: Callable[[Record, GameFile], Table],
    ) -> None:
        self._library, self._people, self._evenings = library, people, evenings
        self._make_table = make_table
        self._open: dict[Table, GameFile] = {}

    def sit(self, record: Record, file: GameFile | None = None) -> Table:
        """Opens a table for a game that has none."""
        file = file or self._library.new(record.id)
        table = self._make_table(record, file)
        self._open[table] = file
        return table

    def resume(self, name: str) -> Table:
        if table := self._already_open(name):
            return table
        saved = self._library.open(name)
        record = saved.record
        if not saved.state.finished:
            record = record._replace(evening=self._evenings.for_paused(record))
        return self.sit(record, saved.file)

    def to_continue(self, id: str) -> tuple[str, Record] | None:
        """Returns the file's name and the record of this game if it is unfinished, or else those of
        the game that was last left unfinished."""
        found = [saved for saved in self._library.versions(id) if not saved.state.finished]
        if not found and (latest := self._library.to_continue()):
            found = [latest[0]]
        return (found[0].file.name, self._people.people.shown(found[0].record)) if found else None

    def close(self, table: Table) -> None:
        if not table.closed:
            table.close()
        self._open.pop(table, None)

    def release(self, name: str) -> GameFile | None:
        """Closes the table of this file, if it has one, and returns the file as it was in use."""
        if table := self._already_open(name):
            file = self._open[table]
            self.close(table)
            return file
        return None

    def delete(self, name: str) -> str:
        """Returns the name that `restore` takes."""
        self.release(name)
        self._evenings.forget()
        return self._library.delete(name)

    def restore(self, name: str) -> None:
        self._evenings.forget()
        self._library.restore(name)

    def carry_on(self, evening: str) -> None:
        """Takes back an evening's ending. A game that has begun since then joins that evening."""
        self._evenings.carry_on(evening)
        for table in list(self._open):
            if not table.state.finished and self._evenings.goes_on(table.record):
                table.move_to_evening(evening)

    def for_review(self, name: str) -> Record:
        """A review shows the best moves, so for a game that can still go on it is help."""
        with self._borrowed(name) as table:
            if not table.state.finished:
                table.mark_helped(table.record.people)
        return self._people.people.shown(table.record)

    def note_analysed(self, asked: FiveDice) -> bool:
        """Marks a game that waits at the asked roll as helped, and says whether there was one."""
        for name in self._library.unfinished_names()[-_GAMES_WATCHED:]:
            saved = self._library.find(name)
            if (
                saved
                and _stands_at(saved, asked)
                and saved.state.seat not in saved.record.helped_throughout
            ):
                with self._borrowed(name) as table:
                    table.mark_helped([table.state.seat])
                return True
        return False

    def _already_open(self, name: str) -> Table | None:
        return next((table for table, file in self._open.items() if file.name == name), None)

    @contextmanager
    def _borrowed(self, name: str) -> Iterator[Table]:
        """A game that was not open is closed again."""
        was_open = self._already_open(name)
        yield (table := self.resume(name))
        if not was_open:
            self.close(table)


def _stands_at(saved: Saved, asked: FiveDice) -> bool:
    game = saved.state
    return (
        isinstance(game, FiveDice)
        and game.deciding
        and game.seat in saved.record.people
        and sorted(game.dice) == sorted(asked.dice)
        and game.sheet.open_boxes == asked.sheet.open_boxes
    )

"""Changes to the list of people, and `people.json`, where it is kept."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any

from dicegames.core.errors import GameError
from dicegames.core.players import MAX_NAME, Player
from dicegames.disk.paths import data_folder
from dicegames.i18n.text import tr
from dicegames.records.fields import typed_name
from dicegames.storage import people_format
from dicegames.storage.migrations import own_seats, second_release
from dicegames.storage.people import People, Person, folded, new_id
from dicegames.storage.people_format import FORMAT, Change, Contents, Edit
from dicegames.storage.stored_file import (
    FileGuard,
    Reading,
    Tell,
    read_stored,
    tell_nobody,
    write_stored,
)

Put = Callable[[Hashable, Callable[[], None]], None]
"""The save queue's `put`."""

_EDITED = {
    Edit.RENAME: ("name",),
    Edit.RESTYLE: ("colour", "emblem"),
    Edit.MERGE: ("merged_into",),
    Edit.REMOVE: ("removed",),
}


def people_path() -> Path:
    return data_folder() / "people.json"


def backup_path() -> Path:
    return data_folder() / "people-backup.json"


class PeopleFile:
    """A change shows in `people` at once, and stays in `changes` until it is undone."""

    def __init__(self, put: Put, tell: Tell = tell_nobody) -> None:
        # The list and its backup usually share their fault, which one guard tells once.
        self._put, self._guard = put, FileGuard(tell, _mended)
        self.listeners: list[Callable[[], object]] = []
        """Each is called when somebody who was in the list has changed."""
        stored = self._read(people_path())
        whole = stored.contents is not None and not stored.damage
        backup = (None if whole else self._read(backup_path()).contents) or Contents([], [], {})
        contents = second_release.with_changes(stored.contents or backup)
        self.people, self.changes = People(backup.entries + contents.entries), contents.changes
        self._fields = contents.fields
        migrating = second_release.lacks_names(contents)
        if migrating or not whole:
            self._learn_from_games(migrating=migrating)
        elif self.people.with_sender_marks() is not self.people:
            self._save_later()

    # Changes

    def adopt(self, players: Iterable[Player], *, played_here: bool = False) -> None:
        """Makes people of the names in records or settings; the newest come first."""
        people = self.people.adopting(players, played_here=played_here)
        if people is not self.people:
            self.people = people
            self._save_later()

    def add(self, name: str) -> Person:
        """Returns the person of this name, who is new if there was none."""
        name = typed_name(name)
        if not self.people.named(name):
            self.adopt([Player(name, person=new_id())])
        person = self.people.named(name)
        assert person
        return person

    def rename(self, id: str, name: str) -> None:
        name = typed_name(name)
        if (namesake := self.people.named(name)) and namesake != self._present(id):
            raise _taken(namesake)
        self._change(Edit.RENAME, id, name=name)

    def restyle(self, id: str, *, colour: int, emblem: int) -> None:
        self._change(Edit.RESTYLE, id, colour=colour, emblem=emblem)

    def set_child(self, id: str, child: bool) -> None:
        """A switch is its own way back, so this is not among the `changes`."""
        self._set(self._present(id).id, {"child": child})
        self._save_later()

    def merge(self, id: str, into: str) -> None:
        """Merges two people, so that the games of the first become those of the second."""
        heir = self._present(into)
        if heir == self._present(id):
            raise GameError(tr("Choose two different people to merge."))
        self._change(Edit.MERGE, id, merged_into=heir.id)

    def remove(self, id: str) -> None:
        """Removes a person. Their games stay, with their seats counted as guests'."""
        self._change(Edit.REMOVE, id, removed=True)

    def undo(self) -> None:
        """Takes back the last change. If a newcomer has the name by now, it gets a number."""
        edit, before = self.changes[-1]
        fields = {field: getattr(before, field) for field in _EDITED[edit]}
        name = self.people.entries[before.id]._replace(**fields).name
        numbered = (f"{name[: MAX_NAME - 4]} {number}" for number in count(2))
        free = next(n for n in chain([name], numbered) if not self._namesake(before.id, n))
        self._set(before.id, fields | {"name": free})
        self.changes = self.changes[:-1]
        self._save_later()

    def _namesake(self, id: str, name: str) -> Person | None:
        others = (person for person in self.people.everyone if person.id != id)
        return next((other for other in others if folded(other.name) == folded(name)), None)

    def _change(self, edit: Edit, id: str, **fields: Any) -> None:
        before = self._present(id)
        self._set(before.id, fields)
        self.changes = [*self.changes, Change(edit, before)]
        self._save_later()

    def _set(self, id: str, fields: dict[str, Any]) -> None:
        before = self.people.entries[id]
        after = before._replace(**fields).also_called(before.name)
        present = not after.removed and not after.merged_into
        if present and (namesake := self._namesake(id, after.name)):
            raise _taken(namesake)
        self.people = People((self.people.entries | {id: after}).values())
        for listener in self.listeners:
            listener()

    def _present(self, id: str) -> Person:
        if person := self.people.get(id):
            return person
        raise GameError(tr("That person has been removed."))

    # The file

    def _read(self, path: Path) -> Reading[Contents]:
        self._guard.check(reading := read_stored(path, FORMAT, people_format.read))
        return reading

    def _learn_from_games(self, *, migrating: bool) -> None:
        games = own_seats.seatings()
        if migrating and self._guard.writable:
            own_seats.make_guests_of_strangers(games)
            own_seats.mark_opened_files(games)
        seats = dict.fromkeys(own_seats.own_seats(games))
        self.people = self.people.adopting(seats, played_here=True)
        if games or self.people.entries or people_path().exists():
            self._save_later()

    def _save_later(self) -> None:
        if self._guard.writable:
            # A mark is made only where it can be kept, as it must be the same tomorrow.
            self.people = self.people.with_sender_marks()
            entries = list(self.people.entries.values())
            self._put(people_path(), partial(_save, entries, self.changes, self._fields))


def stored_people() -> People:
    """Returns the list for a command, which migrates an older one but mends nothing."""
    reading = read_stored(people_path(), FORMAT, people_format.read)
    if reading.contents and not reading.damage:
        with suppress(OSError):
            return PeopleFile(lambda _, write: write()).people
    return People(reading.contents.entries if reading.contents else ())


def _save(entries: list[Person], changes: list[Change], fields: dict[str, Any]) -> None:
    """Saves the list twice, because the games know nothing of renames, merges and removals."""
    contents = people_format.as_json(entries, changes, fields)
    for path in (people_path(), backup_path()):
        write_stored(path, contents)


def _mended(cause: GameError, copy: Path) -> str:
    return tr(
        "The list of people was damaged ({cause}), and is mended as far as it can be. "
        "The old file is kept as {file}.",
        cause=cause,
        file=copy,
    )


def _taken(namesake: Person) -> GameError:
    return GameError(tr("There is already someone called {name}.", name=namesake.label))

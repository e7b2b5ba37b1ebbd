"""Changes to the list of people, and `people.json`, where it is kept."""

import json
import os
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.players import COLOURS, EMBLEMS, Player
from dicegames.disk.files import locked, write_atomically
from dicegames.disk.paths import data_folder
from dicegames.i18n.text import tr
from dicegames.records.reader import checked_name, is_stamp
from dicegames.storage.people import People, Person, id_for

FORMAT = 1

Put = Callable[[Hashable, Callable[[], None]], None]
"""The save queue's `put`."""


class Change(NamedTuple):
    """Some fields of one person. Only these are written, which spares another copy's changes."""

    id: str
    fields: dict[str, Any]


def people_path() -> Path:
    return data_folder() / "people.json"


def damaged_path() -> Path:
    return data_folder() / "people-damaged.json"


class PeopleFile:
    """A change shows in `people` at once, and gives back the `Change` that undoes it."""

    def __init__(self, put: Put) -> None:
        self._put = put
        self._unsaved: list[Change] = []
        """Grows here, and is shortened from the front by the save queue's thread."""
        self.people = People()
        self.needs_rebuilding = False
        """Whether the file was missing or damaged, so that the records have people to `adopt`."""
        self.refresh()

    def refresh(self) -> None:
        """Takes in what another copy of the app has saved."""
        unsaved = list(self._unsaved)
        try:
            stored = _read()
        except OSError:
            stored = _Stored({}, {}, None)
        self.needs_rebuilding |= not stored.whole
        self.people = _changed(People((self.people.entries | stored.entries).values()), unsaved)

    def adopt(self, players: Iterable[Player]) -> None:
        """Makes people of the names in records or settings; the newest come first."""
        people = self.people.adopting(players)
        if people is not self.people:
            self.people = people
            self._save_later()

    def add(self, name: str) -> Person:
        """The person of this name, who is new if there was none."""
        name = _tidy(name)
        if not self.people.named(name):
            # The id that goes with a name stays with its first bearer, whatever became of them.
            taken = id_for(name) in self.people.entries
            self.adopt([Player(name, person=os.urandom(6).hex() if taken else "")])
        person = self.people.named(name)
        assert person
        return person

    def rename(self, id: str, name: str) -> Change:
        return self.apply(Change(self._present(id).id, {"name": _tidy(name)}))

    def restyle(self, id: str, *, colour: int | None = None, emblem: int | None = None) -> Change:
        given = {"colour": colour, "emblem": emblem}
        fields = {name: value for name, value in given.items() if value is not None}
        return self.apply(Change(self._present(id).id, fields))

    def merge(self, id: str, into: str) -> Change:
        """The games of the first become those of the second."""
        person, other = self._present(id), self._present(into)
        if person == other:
            raise GameError(tr("Choose two different people to merge."))
        return self.apply(Change(person.id, {"merged_into": other.id}))

    def remove(self, id: str) -> Change:
        """Their games stay, with their seats counted as guests'."""
        return self.apply(Change(self._present(id).id, {"removed": True}))

    def apply(self, change: Change) -> Change:
        """Also undoes, and redoes: pass it what another call gave."""
        before = self.people.entries[change.id]
        after = _checked(before._replace(**change.fields))
        namesake = self.people.named(after.name)
        present = not after.removed and not after.merged_into
        if present and namesake and namesake.id != after.id:
            raise GameError(tr("There is already someone called {name}.", name=namesake.label))
        self.people = _changed(self.people, [change])
        self._unsaved.append(change)
        self._save_later()
        return Change(change.id, {name: getattr(before, name) for name in change.fields})

    def _present(self, id: str) -> Person:
        if person := self.people.get(id):
            return person
        raise GameError(tr("That person has been removed."))

    def _save_later(self) -> None:
        self._put(people_path(), self._save)

    def _save(self) -> None:
        unsaved = list(self._unsaved)
        with locked(data_folder()):
            stored = _read()
            if stored.data is not None and not stored.whole:
                write_atomically(damaged_path(), stored.data)
            people = _changed(People((self.people.entries | stored.entries).values()), unsaved)
            write_atomically(people_path(), _to_bytes(people, stored))
        del self._unsaved[: len(unsaved)]


def _tidy(name: str) -> str:
    return checked_name(" ".join(name.split()))


def _changed(people: People, changes: Iterable[Change]) -> People:
    entries = dict(people.entries)
    for id, fields in changes:
        entries[id] = entries[id]._replace(**fields)
    return People(entries.values())


def _checked(person: Person) -> Person:
    checked_name(person.name)
    right_types = [type(value) for value in person] == [str, str, int, int, str, bool]
    if not (right_types and is_stamp(person.id)):
        raise ValueError(person)
    if person.colour not in COLOURS or person.emblem not in EMBLEMS:
        raise ValueError(person)
    return person


class _Stored(NamedTuple):
    entries: dict[str, Person]
    """Those that could be read."""
    fields: dict[str, Any]
    """All that the file holds, so that a later version's fields survive."""
    data: bytes | None
    whole: bool = False


def _read() -> _Stored:
    try:
        data = people_path().read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return _Stored({}, {}, None)
    try:
        fields = json.loads(data)
        listed = dict.copy(fields["people"])
    except (ValueError, RecursionError, TypeError, KeyError):
        return _Stored({}, {}, data)
    entries = {}
    for id, entry in listed.items():
        try:
            known = {name: entry[name] for name in Person._fields[1:] if name in entry}
            entries[id] = _checked(Person(id, **known))
        except (ValueError, TypeError):
            del fields["people"][id]
    return _Stored(entries, fields, data, len(entries) == len(listed))


def _to_bytes(people: People, stored: _Stored) -> bytes:
    listed = stored.fields.get("people", {})
    for id, *values in people.entries.values():
        listed[id] = listed.get(id, {}) | dict(zip(Person._fields[1:], values, strict=True))
    fields = {"format": FORMAT} | stored.fields | {"people": listed}
    text = json.dumps(fields, indent=2, ensure_ascii=False) + "\n"
    return text.encode(errors="backslashreplace")

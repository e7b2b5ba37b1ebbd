"""What `people.json` holds: the people, and the changes to them that can be undone."""

from contextlib import suppress
from enum import StrEnum, auto
from typing import Annotated, Any, NamedTuple

from msgspec import Meta

from dicegames.core.errors import GameError
from dicegames.core.players import COLOURS, EMBLEMS
from dicegames.records.fields import Name, Stamp, an_object, checked, known_fields, number_in
from dicegames.storage.people import SENDER_MARK_BYTES, Person

FORMAT = 3
"""Format 2 had no `sender_mark`. Everybody gets one when such a file is first opened."""

_FIELDS: dict[str, Any] = {
    "name": Name,
    "colour": number_in(COLOURS),
    "emblem": number_in(EMBLEMS),
    "merged_into": str,
    "removed": bool,
    "child": bool,
    "sender_mark": Annotated[str, Meta(pattern=rf"\A([0-9a-f]{{{2 * SENDER_MARK_BYTES}}})?\Z")],
    "known_as": tuple[Name, ...],
}


class Edit(StrEnum):
    RENAME = auto()
    RESTYLE = auto()
    MERGE = auto()
    REMOVE = auto()


class Change(NamedTuple):
    edit: Edit
    before: Person


class Contents(NamedTuple):
    entries: list[Person]
    changes: list[Change]
    """The latest change comes last."""
    fields: dict[str, Any]
    """All that the file holds, so that those which mean nothing here are written back."""


def read(fields: dict[str, Any], faults: list[GameError]) -> Contents:
    """A fault costs as little as it can: an unknown emblem costs the emblem, not the person."""
    contents = Contents([], [], fields)
    for id, entry in an_object(fields.get("people"), "'people'").items():
        try:
            contents.entries.append(_person(id, entry, faults))
        except GameError as fault:
            faults.append(fault)
    try:
        contents.changes.extend(_changes(contents, faults))
    except GameError as fault:
        faults.append(fault)
    return contents


def _person(id: object, entry: object, faults: list[GameError]) -> Person:
    given = known_fields(an_object(entry, f"'{id}'"), _FIELDS)
    name = checked("name", given.get("name"), Name)
    values = {}
    for field, value in given.items():
        try:
            values[field] = checked(field, value, _FIELDS[field])
        except GameError as fault:
            faults.append(fault)
    return Person(checked("id", id, Stamp), name, COLOURS[0], EMBLEMS[0])._replace(**values)


def _changes(contents: Contents, faults: list[GameError]) -> list[Change]:
    ids = {person.id for person in contents.entries}
    changes = []
    for listed in checked("changes", contents.fields.get("changes", []), list[dict[str, Any]]):
        before = _person(listed.get("id"), listed, faults)
        if before.id in ids:
            changes.append(Change(checked("edit", listed.get("edit"), Edit), before))
    return changes


def as_json(entries: list[Person], changes: list[Change], others: dict[str, Any]) -> dict[str, Any]:
    """Returns the file's contents. `others` is what the file held before."""
    people = {}
    for person in entries:
        # With the name of today among them, it can be changed in an editor too.
        known_as = list(dict.fromkeys((*person.known_as, person.name)))
        people[person.id] = _person_json(person) | {"known_as": known_as}
        with suppress(KeyError, TypeError):
            people[person.id] = others["people"][person.id] | people[person.id]
    listed = [{"edit": edit, "id": before.id, **_person_json(before)} for edit, before in changes]
    return others | {"format": FORMAT, "people": people, "changes": listed}


def _person_json(person: Person) -> dict[str, Any]:
    return {field: getattr(person, field) for field in _FIELDS if field != "known_as"}

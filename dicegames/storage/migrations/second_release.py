"""What the second release stored: its list of people, and ids that hold a code."""

import hashlib
import os

from dicegames.storage.folders import SUFFIX, deleted_folder, games_folder, stored_files
from dicegames.storage.people import folded
from dicegames.storage.people_format import Change, Contents, Edit

_WITH_CODE, _VEILED = "code-", "copy-"


def lacks_names(people: Contents) -> bool:
    """Says whether the list lacks the names that each id has had, as that release's did."""
    return any(not person.known_as for person in people.entries)


def with_changes(people: Contents) -> Contents:
    """Adds the list of changes that this release lacked, from its merges and removals."""
    if "changes" in people.fields:
        return people
    entries, changes = {person.id: person for person in people.entries}, []
    for person in people.entries:
        heir = entries.get(person.merged_into)
        if heir and folded(heir.name) != folded(person.name):
            changes.append(Change(Edit.MERGE, person._replace(merged_into="")))
        elif person.removed:
            changes.append(Change(Edit.REMOVE, person._replace(removed=False)))
    return people._replace(changes=changes)


def veiled(id: str) -> str:
    """Hides the code in an old first try's id, which would tell the dice to come.

    The stored game keeps that id, by which its earlier copies are known.
    """
    if not id.startswith(_WITH_CODE):
        return id
    return _VEILED + hashlib.sha256(os.fsencode(id)).hexdigest()[:16]


def unveiled(id: str) -> str:
    """Returns the id of the game here that a copy was made from, if there is one."""
    if id.startswith(_VEILED):
        for folder in (games_folder(), deleted_folder()):
            for entry, _ in stored_files(folder):
                if veiled(name := entry.name.removesuffix(SUFFIX)) == id:
                    return name
    return id

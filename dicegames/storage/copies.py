"""A game as it leaves this computer in a file, and as it arrives in one."""

from dicegames.core.players import Player
from dicegames.records.record import Origin, Record
from dicegames.storage.games import Library
from dicegames.storage.migrations import second_release
from dicegames.storage.people import People


def to_send(record: Record, people: People) -> Record:
    """Returns the record to send away, with the names of today."""
    seats = zip(record.players, people.shown(record).players, strict=True)
    # A seat whose name still holds stays as it is, so that the copy is known for the same game.
    record = record._replace(
        players=tuple(old if old.name == new.name else new for old, new in seats)
    )
    if record.state().finished:
        return record
    if record.origin == Origin.CODE:
        record = record._replace(origin=Origin.FILE)
    return record._replace(id=second_release.veiled(record.id), seed=None, daily="")


def received(record: Record, library: Library, people: People) -> Record:
    """Returns a record from anywhere, with seats that count only for those who sat in them."""
    record = record._replace(id=second_release.unveiled(record.id))
    original = library.even_deleted(record.id)
    # First tries at one code can have the same id on two computers.
    stored = original.players if original and record.started in ("", original.started) else ()

    def credited(player: Player) -> Player:
        person = people.current(player).person
        if person and any(people.current(own).person == person for own in stored):
            return player
        return people.from_elsewhere(player)

    return record._replace(players=tuple(map(credited, record.players)))

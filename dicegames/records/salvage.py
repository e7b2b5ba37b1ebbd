"""Reads what is left of a saved game that was cut short."""

import re
from bisect import bisect_left

from dicegames.core.errors import GameError
from dicegames.games.catalog import State
from dicegames.records.reader import from_bytes
from dicegames.records.record import Record

_EVENTS = b'"events": ['
_WHOLE_EVENT = re.compile(rb'"[ !#-~]*"')


def read_saved(data: bytes) -> tuple[Record, State, bool]:
    """As `from_bytes`, and whether the game had to be salvaged."""
    try:
        return *from_bytes(data), False
    except GameError:
        if found := _salvage(data):
            return *found, True
        raise


def _salvage(data: bytes) -> tuple[Record, State] | None:
    """The game up to its last readable move, if the file ends inside its list of events.

    The app writes that list last. A crash can also leave zeros in place of the lost bytes.
    """
    head, found, tail = data.partition(b"\0")[0].partition(_EVENTS)
    if not found or b"}" in tail:
        return None
    events = _WHOLE_EVENT.findall(tail)

    def read(count: int) -> tuple[Record, State] | None:
        try:
            record, state = from_bytes(head + _EVENTS + b",".join(events[:count]) + b"]}")
        except GameError:
            return None
        # The holds belonged to a later throw.
        return record._replace(held=()), state

    unreadable = bisect_left(range(len(events) + 1), True, key=lambda count: not read(count))
    return read(unreadable - 1) if unreadable > 1 else None

"""Reads what is left of a saved game that was cut short."""

import re
from contextlib import suppress

from dicegames.core.errors import GameError
from dicegames.core.state import GameState
from dicegames.records.reader import from_bytes, replayed
from dicegames.records.record import Record

EVENTS = b'"events": ['
_WHOLE_EVENT = re.compile(rb'"([ !#-~]*)"')


def read_saved(data: bytes) -> tuple[Record, GameState, bool]:
    """Returns what `from_bytes` does, and whether the game had to be salvaged."""
    try:
        return *from_bytes(data), False
    except GameError:
        if found := _salvage(data):
            return *found, True
        raise


def split_cut_short(data: bytes) -> tuple[bytes, bytes] | None:
    """Splits a file that ends inside its events into a record with none, and their remains.

    The app writes that list last. A crash can also leave zeros in place of the lost bytes.
    """
    head, found, tail = data.partition(b"\0")[0].rpartition(EVENTS)
    return (head + EVENTS + b"]}", tail) if found and b"}" not in tail else None


def _salvage(data: bytes) -> tuple[Record, GameState] | None:
    """Returns the game up to its last readable move."""
    if not (parts := split_cut_short(data)):
        return None
    steps = []
    with suppress(GameError):
        record, _ = from_bytes(parts[0])
        for step in replayed(record, [text.decode() for text in _WHOLE_EVENT.findall(parts[1])]):
            steps.append(step)
    if not steps:
        return None
    # The holds belonged to a later throw.
    return record._replace(events=tuple(event for event, _ in steps), held=()), steps[-1][1]

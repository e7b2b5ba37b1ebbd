"""The settings of format 1, which had a table and a computer for each game, and one for friends."""

from typing import Any

from dicegames.records.decoding import plain_key

_TABLES = ("last_table", "five_dice_seats", "doubles_seats")
_COMPUTERS = ("five_dice_computer", "doubles_computer")


def settings(given: dict[str, Any]) -> dict[str, Any]:
    """Returns the fields of format 2. A value that makes no sense moves along, to be found out."""
    replaced = (*_TABLES, *_COMPUTERS)
    if not any(plain_key(key) in replaced for key in given):
        return given
    old = {plain_key(key): value for key, value in given.items() if value is not None}
    new: dict[str, Any] = {}
    if tables := [old[name] for name in _TABLES if old.get(name)]:
        new["line_up"] = tables[0]
    if computers := [old[name] for name in _COMPUTERS if name in old]:
        new["computer"] = computers[0]
    if head_starts := _head_starts(old.get("five_dice_seats"), old.get("five_dice_options", {})):
        new["head_starts"] = head_starts
    return new | {key: value for key, value in given.items() if plain_key(key) not in replaced}


def _head_starts(seats: object, options: object) -> list[dict[str, Any]]:
    """Returns the head starts of the last set-up, which belong to the sheet that was chosen."""
    entries = [seat for seat in seats if isinstance(seat, dict)] if isinstance(seats, list) else []
    return [
        seat | {"options": options, "points": seat["head_start"]}
        for seat in entries
        if seat.get("head_start")
    ]

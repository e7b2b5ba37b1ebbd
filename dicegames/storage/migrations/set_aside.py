"""Formats 1 and 2: what was ignored when a game was played must not count, or be refused, now."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from dicegames.core.errors import GameError
from dicegames.records.dates import read_time
from dicegames.records.decoding import MAX_BYTES, Ambiguous, decode, pairs_of, plain_key
from dicegames.records.reader import from_bytes
from dicegames.records.salvage import EVENTS, split_cut_short
from dicegames.records.unknown import SET_ASIDE

Used = Mapping[str, Callable[[Any], bool]]
"""The keys that those releases knew, each with whether they made use of a value."""


def _always(_: object) -> bool:
    return True


def _is_truth(value: object) -> bool:
    return isinstance(value, bool)


def _is_number(value: object) -> bool:
    return type(value) in (int, float, Ambiguous)


def _is_numbers(value: object) -> bool:
    return isinstance(value, list) and all(type(number) is int for number in value)


def _is_time(value: object) -> bool:
    try:
        return bool(read_time("", value))
    except GameError:
        return False


_DOUBLES = dict.fromkeys(("mode", "wins", "chips", "ante", "rounds", "target"), _always)
_FIVE_DICE = ("rules", "bonus", "bonus_at", "extra_five", "five_is_full_house", "joker")
_TOP: Used = {
    **dict.fromkeys(("format", "game", "options", "players", "events"), _always),
    **dict.fromkeys(("id", "evening", "seed", "origin"), _always),
    **dict.fromkeys(("started", "daily"), _is_time),
    **dict.fromkeys(("held", "helped"), _is_numbers),
    "repeat": _is_truth,
    "rotation": _is_number,
}
_PLAYER: Used = {
    **dict.fromkeys(("name", "computer", "person"), _always),
    **dict.fromkeys(("colour", "emblem"), _is_number),
    **dict.fromkeys(("guest", "help"), _is_truth),
}
_SINCE_FORMAT_2 = r"(?i)\s*(write|leave|control)\b"


def upgraded(data: bytes) -> bytes:
    """Returns the upgraded bytes.

    They stay the same if nothing was ignored, or if those releases could not have played the file.
    """
    if len(data) > MAX_BYTES:
        return data
    try:
        return _upgraded(data) or data
    except (GameError, RecursionError):
        pass
    try:
        if (parts := split_cut_short(data)) and (head := _upgraded(parts[0])):
            return head.rpartition(EVENTS)[0] + EVENTS + parts[1]
    except (GameError, RecursionError):
        pass
    return data


def _upgraded(data: bytes) -> bytes | None:
    if not isinstance(given := decode(data), dict):
        return None
    sifter = _Sifter()
    fields = sifter.used(given, _TOP, "")
    version = str(fields.get("format")).strip().removesuffix(".0")
    players, events = fields.get("players"), fields.pop("events", None)
    if version not in ("1", "2") or not isinstance(players, list) or not isinstance(events, list):
        return None
    if "options" in fields:
        fields["options"] = sifter.used(
            fields["options"], _DOUBLES | _house_rules(version), "options."
        )
    fields["players"] = [sifter.used(p, _PLAYER, f"players.{n}.") for n, p in enumerate(players)]
    for name, count in (("held", 5), ("helped", len(players))):
        if not all(number in range(count) for number in fields.get(name, ())):
            sifter.set_aside(name, fields[name])
            fields[name] = [number for number in range(count) if number in fields[name]]
    if not sifter.changed or _was_refused(version, sifter.aside, events):
        return None
    fields |= {"format": 3, SET_ASIDE: sifter.aside}
    head = "".join(f"  {_json(key)}: {_json(value)},\n" for key, value in fields.items())
    lines = ",".join(f"\n    {_json(event)}" for event in events)
    new = f'{{\n{head}  "events": [{lines}\n  ]\n}}\n'.encode(errors="backslashreplace")
    from_bytes(new)
    return new


def _house_rules(version: str) -> dict[str, Callable[[Any], bool]]:
    return dict.fromkeys(_FIVE_DICE, _always) if version == "2" else {}


def _was_refused(version: str, aside: Mapping[str, object], events: list[object]) -> bool:
    """Says whether those releases refused the file.

    It was then put here by hand and never opened, so it is read by the rules of today.
    """
    if version == "1":
        return any(re.match(_SINCE_FORMAT_2, str(event)) for event in events)
    return any(key.startswith("options.") or key in (*_DOUBLES, *_FIVE_DICE) for key in aside)


class _Sifter:
    """Parts the fields that were used from those that were not."""

    def __init__(self) -> None:
        self.aside: dict[str, object] = {}
        self.changed = False

    def used(self, given: object, known: Used, place: str) -> Any:
        """Of several values for one key, the last counted. A number such as 1.000 was 1."""
        if not isinstance(given, dict):
            return given
        fields: dict[str, object] = {}
        for typed, value in reversed(list(pairs_of(given))):
            key = plain_key(typed)
            if key in known and value is None:
                continue
            if key in known and key not in fields and known[key](value):
                fields[key] = float(value) if isinstance(value, Ambiguous) else value
                self.changed |= isinstance(value, Ambiguous)
            else:
                self.set_aside(place + typed, value)
        return dict(reversed(fields.items()))

    def set_aside(self, key: str, value: object) -> None:
        self.aside[f"{key} ({len(self.aside)})" if key in self.aside else key] = value
        self.changed = True


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)

"""A record as JSON."""

import json

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.records import unknown
from dicegames.records.decoding import plain_key
from dicegames.records.reader import from_bytes
from dicegames.records.record import FORMAT, OPTIONAL, Record


def player_json(player: Player) -> dict[str, object]:
    defaults = Player._field_defaults
    return {k: v for k, v in player._asdict().items() if k not in defaults or v != defaults[k]}


def to_bytes(record: Record) -> bytes:
    """One field to a line and one event to a line, so that a person can read and edit it.

    Raises `GameError` rather than give what the reader would refuse.
    """
    kept = _kept(record)
    players = [_object(player_json(p), kept.get(seat, {})) for seat, p in enumerate(record.players)]
    fields = {
        "format": _json(FORMAT),
        "game": _json(record.game),
        "options": _object(dict(record.options.as_options()), kept.get(unknown.OPTIONS, {})),
        "players": f"[{', '.join(players)}]",
        "origin": _json(record.origin),
    }
    for name in OPTIONAL:
        if (value := getattr(record, name)) != Record._field_defaults[name]:
            fields[name] = _json(value)
    head = "".join(f"  {pair},\n" for pair in _pairs(fields, kept.get(unknown.TOP, {})))
    events = ",".join(f'\n    "{event}"' for event in record.events)
    # Half of a surrogate pair, which an unknown field may hold, becomes a JSON escape again.
    data = f'{{\n{head}  "events": [{events}\n  ]\n}}\n'.encode(errors="backslashreplace")
    try:
        from_bytes(data)
    except GameError as error:
        raise GameError(tr("this game could not be read again: {cause}", cause=error)) from None
    return data


def _kept(record: Record) -> dict[str | int, dict[str, str]]:
    """The unknown fields by place. What format 1 ignored must not start to count in format 2, nor
    be refused there, so it moves to the top under a name that says so."""
    refused = {field for field, _ in unknown.refusals(record)}
    kept: dict[str | int, dict[str, str]] = {}
    for field in record.unknown:
        place, key, value = field
        if field in refused:
            where = f"players.{place}." if isinstance(place, int) else place and f"{place}."
            place, key = unknown.TOP, f"ignored.{where}{key}"
        kept.setdefault(place, {})[key] = value
    return kept


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _pairs(own: dict[str, str], kept: dict[str, str]) -> list[str]:
    others = {key: value for key, value in kept.items() if plain_key(key) not in own}
    return [f"{_json(key)}: {value}" for key, value in (own | others).items()]


def _object(own: dict[str, object], kept: dict[str, str]) -> str:
    return "{" + ", ".join(_pairs({key: _json(value) for key, value in own.items()}, kept)) + "}"

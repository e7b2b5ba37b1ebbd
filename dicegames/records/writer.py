"""A record as JSON."""

import json

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.records.decoding import plain_key
from dicegames.records.reader import from_bytes
from dicegames.records.record import FORMAT, OPTIONAL, Record


def player_json(player: Player) -> dict[str, object]:
    defaults = Player._field_defaults
    return {k: v for k, v in player._asdict().items() if k not in defaults or v != defaults[k]}


def to_bytes(record: Record) -> bytes:
    """Writes one field or event to a line, so that a person can read and edit the file.

    Raises `GameError` rather than give what the reader would refuse.
    """
    players = [_player(record, seat) for seat in range(len(record.players))]
    fields = {
        "format": _json(FORMAT),
        "game": _json(record.game),
        "options": _json(record.options.as_options()),
        "players": f"[{', '.join(players)}]",
        "origin": _json(record.origin),
    }
    for name in OPTIONAL:
        if (value := getattr(record, name)) != Record._field_defaults[name]:
            fields[name] = _json(value)
    head = "".join(f"  {pair},\n" for pair in _pairs(fields, record, None))
    events = ",".join(f'\n    "{event}"' for event in record.events)
    # Half of a surrogate pair, which an unknown field may hold, becomes a JSON escape again.
    data = f'{{\n{head}  "events": [{events}\n  ]\n}}\n'.encode(errors="backslashreplace")
    try:
        from_bytes(data)
    except GameError as error:
        raise GameError(tr("this game could not be read again: {cause}", cause=error)) from None
    return data


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _pairs(own: dict[str, str], record: Record, seat: int | None) -> list[str]:
    """Returns the fields as JSON, with the unknown ones of that player or of the record's top."""
    kept = [field for field in record.unknown if field.seat == seat]
    others = [(key, value) for _, key, value in kept if plain_key(key) not in own]
    return [f"{_json(key)}: {value}" for key, value in (*own.items(), *others)]


def _player(record: Record, seat: int) -> str:
    own = {key: _json(value) for key, value in player_json(record.players[seat]).items()}
    return "{" + ", ".join(_pairs(own, record, seat)) + "}"

"""A record as JSON."""

import json

from dicegames.record import GAMES, Player, Record

FORMAT = 2
"""The newest."""
_OPTIONAL = ("id", "started", "seed", "held", "helped", "daily", "repeat", "rotation")


def player_json(player: Player) -> dict[str, str]:
    return {"name": player.name} | ({"computer": player.computer} if player.computer else {})


def format_of(record: Record) -> int:
    """The oldest format that holds this game, so that older releases open all that they can."""
    game = GAMES[record.game]
    return 1 if record.options == game.defaults else game.options_since


def to_bytes(record: Record) -> bytes:
    """One field to a line and one event to a line, so that a person can read and edit it."""
    fields: dict[str, object] = {
        "format": format_of(record),
        "game": record.game,
        "options": record.options.as_options(),
        "players": [player_json(player) for player in record.players],
        "origin": record.origin,
    }
    for name in _OPTIONAL:
        if (value := getattr(record, name)) != Record._field_defaults[name]:
            fields[name] = value
    head = "".join(f'  "{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in fields.items())
    events = ",".join(f'\n    "{event}"' for event in record.events)
    return f'{{\n{head}  "events": [{events}\n  ]\n}}\n'.encode()

"""Fields that a record has no use for. They survive a save, and a slip among them is named."""

import json
from collections.abc import Container, Iterator, Mapping
from difflib import get_close_matches

from dicegames.core.errors import GameError, quoted
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.records.decoding import REPEATED, plain_key
from dicegames.records.record import OPTIONAL, Record, Unknown

TOP, OPTIONS = "", "options"
TOP_KEYS = ("format", "game", "options", "players", "events", "origin", *OPTIONAL)
PLAYER_KEYS = Player._fields
_OPTION_KEYS = tuple(name for game in GAMES.values() for name in game.option_names)
_MOST_WARNINGS = 10


def among(fields: Mapping[str, object], known: Container[str], place: str | int) -> list[Unknown]:
    try:
        return [
            Unknown(place, key, json.dumps(value, ensure_ascii=False))
            for key, value in fields.items()
            if plain_key(key) not in known
        ]
    except RecursionError:
        raise GameError(tr("the JSON is nested too deeply")) from None


def warnings(record: Record) -> list[str]:
    """What was ignored in a format 1 file, and may have been meant to decide the game."""
    found: dict[str, None] = {}
    for field in record.unknown:
        if len(found) < _MOST_WARNINGS and (cause := _slip(field, record.game)):
            found[_placed(field, tr("{cause}; it was ignored", cause=cause))] = None
    return list(found)


def refusals(record: Record) -> Iterator[tuple[Unknown, str]]:
    """The fields that format 2 does not allow, each with the reason."""
    for field in record.unknown:
        cause = _slip(field, record.game)
        if not cause and field.place == OPTIONS:
            cause = _no_such_option(field.key, GAMES[record.game].option_names)
        if cause:
            yield field, _placed(field, cause)


def _slip(field: Unknown, game: str) -> str | None:
    key, shown = plain_key(field.key).replace("-", "_").replace(" ", "_"), quoted(field.key)
    options = GAMES[game].option_names
    own = {TOP: TOP_KEYS, OPTIONS: options}.get(str(field.place), PLAYER_KEYS)
    if field.key.endswith(REPEATED):
        repeated = plain_key(field.key.removesuffix(REPEATED))
        return tr("'{key}' has a second value", key=repeated) if repeated in own else None
    if key in _OPTION_KEYS and key not in options:
        return tr("option '{name}' does not belong to {game}", name=key, game=GAMES[game].name)
    if key in options and field.place != OPTIONS:
        return tr("{key} belongs inside 'options'", key=shown)
    if plain_key(field.key) in own:
        later = field.place == OPTIONS
        return tr('option {key} needs "format": 2', key=shown) if later else None
    if meant := next((known for known in own if one_step_apart(key, known)), None):
        return tr("{key} looks like a slip for '{meant}'", key=shown, meant=meant)
    if meant := next((known for known in options if one_step_apart(key, known)), None):
        return tr("{key} looks like a slip for '{meant}', inside 'options'", key=shown, meant=meant)
    return None


def _no_such_option(key: str, options: tuple[str, ...]) -> str:
    for meant in get_close_matches(plain_key(key)[:50], options, n=1):
        return tr("there is no option {key}; did you mean '{meant}'?", key=quoted(key), meant=meant)
    known = ", ".join(options)
    return tr("there is no option {key}; the options are {all}", key=quoted(key), all=known)


def _placed(field: Unknown, cause: str) -> str:
    if isinstance(field.place, int):
        return tr("player {n}: {cause}", n=field.place + 1, cause=cause)
    return cause


def one_step_apart(typed: str, known: str) -> bool:
    """Whether at most one letter is added, dropped or changed, or two neighbours are swapped."""
    if abs(len(typed) - len(known)) > 1:
        return False
    while typed and typed[:1] == known[:1]:
        typed, known = typed[1:], known[1:]
    swapped = typed[:2][::-1] + typed[2:]
    return known in (typed[1:], swapped) or known[1:] in (typed, typed[1:])

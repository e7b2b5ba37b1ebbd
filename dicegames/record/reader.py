"""Reads a record from anywhere. Any bytes give a legal game or a `GameError`."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dicegames.record import GAMES, MAX_NAME, GameOptions, Origin, Player, Record, State
from dicegames.record.writer import FORMAT
from dicegames.rules.boxes import DICE
from dicegames.rules.core import Event, GameError, expect_seats, parse_event, quoted
from dicegames.text import tr

MAX_BYTES = 5 * 1024 * 1024
MAX_EVENTS = 100_000
MAX_SEED = 2**64


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name at the head of any `GameError`."""
    try:
        yield
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def read_file(path: Path) -> tuple[Record, State]:
    with naming(path):
        return from_bytes(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A first small read spares a 5 MB buffer for each of thousands of small files.
            data = file.read(65536)
            return data + file.read(MAX_BYTES) if len(data) == 65536 else data
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GameError(tr("cannot be read: {cause}", cause=cause)) from None


def from_bytes(data: bytes) -> tuple[Record, State]:
    """The record, and where the game stands after its last event."""
    fields = _object(_decode(data), tr("a game record"))
    version = _checked_format(_required(fields, "format"))
    game = _choice(_required(fields, "game"), tuple(GAMES), "game")
    players = read_players(_required(fields, "players"), game)
    record = Record(game, players, read_options(fields.get("options", {}), game, version))
    events, state = _replay(_required(fields, "events"), record.start())
    return _with_extras(record._replace(events=events), fields), state


def read_players(value: object, game: str) -> tuple[Player, ...]:
    entries = _list(value, "players")
    expect_seats(len(entries), GAMES[game].seats)
    players = []
    for number, entry in enumerate(entries, 1):
        try:
            fields = _object(entry, tr("a player"))
            computer = fields.get("computer")
            if computer is not None:
                computer = _choice(computer, GAMES[game].computers, "computer")
            players.append(Player(checked_name(_required(fields, "name")), computer))
        except GameError as error:
            raise GameError(tr("player {n}: {cause}", n=number, cause=error)) from None
    return tuple(players)


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise GameError(tr("a name is text of 1 to {most} characters", most=MAX_NAME))
    if any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name):
        raise GameError(tr("a name cannot hold line breaks or other control characters"))
    return name


def _decode(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise GameError(tr("the file is larger than the limit of 5 MB"))
    if not data.strip():
        raise GameError(tr("the file is empty"))
    try:
        return json.loads(data)
    except UnicodeDecodeError:
        raise GameError(tr("the file is not UTF-8 or UTF-16 text")) from None
    except json.JSONDecodeError as error:
        raise GameError(
            tr(
                "not valid JSON at line {line}, column {column}: {cause}",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except RecursionError:
        raise GameError(tr("the JSON is nested too deeply")) from None
    except ValueError:
        raise GameError(tr("a number in the file is too long")) from None


def _object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GameError(tr("{what} must be a JSON object", what=what))
    return {key.strip().lower(): _whole(v) for key, v in value.items() if v is not None}


def _whole(value: object) -> object:
    """Some editors write 3 as 3.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _list(value: object, field: str) -> list[object]:
    if not isinstance(value, list):
        raise GameError(tr("'{field}' must be a list", field=field))
    return value


def _required(fields: dict[str, Any], field: str) -> object:
    if field not in fields:
        raise GameError(tr("'{field}' is missing", field=field))
    return fields[field]


def _id(value: object) -> object:
    if not isinstance(value, str):
        return value
    return "-".join(value.lower().replace("_", " ").split(maxsplit=3))


def _choice(value: object, allowed: tuple[str, ...], field: str) -> str:
    if (chosen := _id(value)) not in allowed:
        raise GameError(
            tr(
                "'{field}' must be one of {allowed}, not {got}",
                field=field,
                allowed=", ".join(allowed),
                got=quoted(value),
            )
        )
    return str(chosen)


def _checked_format(value: object) -> int:
    if type(value) is not int or value < 1:
        raise GameError(tr("'format' must be 1 or 2, not {got}", got=quoted(value)))
    if value > FORMAT:
        raise GameError(
            tr(
                "format {got} is newer than this version can read (format {ours}); update the app",
                got=quoted(value),
                ours=FORMAT,
            )
        )
    return value


def read_options(value: object, game: str, version: int = FORMAT) -> GameOptions:
    """An option that came after this version of the format means nothing in it."""
    known = [name for g in GAMES.values() if g.options_since <= version for name in g.option_names]
    given = {name: _id(v) for name, v in _object(value, "'options'").items() if name in known}
    for name in given:
        if name not in GAMES[game].option_names:
            raise GameError(
                tr("option '{name}' does not belong to {game}", name=name, game=GAMES[game].name)
            )
    return GAMES[game].checked(given)


def _replay(value: object, state: State) -> tuple[tuple[Event, ...], State]:
    texts = _list(value, "events")
    if len(texts) > MAX_EVENTS:
        raise GameError(tr("there are more events than the limit of 100,000"))
    events = []
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise GameError(tr("an event must be text"))
            events.append(parse_event(text))
            state = state.apply(events[-1])
        except GameError as error:
            raise GameError(
                tr("event {n} ({event}): {cause}", n=number, event=quoted(text), cause=error)
            ) from None
    return tuple(events), state


def _with_extras(record: Record, fields: dict[str, Any]) -> Record:
    """The app's own fields. Only the seed decides dice, so the rest fall back when unusable."""
    seed = fields.get("seed")
    if seed is not None and (type(seed) is not int or abs(seed) >= MAX_SEED):
        raise GameError(tr("'seed' must be a whole number of at most 64 bits"))

    def stamp(field: str) -> str:
        value = fields.get(field)
        return value if isinstance(value, str) and re.fullmatch(r"[\w:.+-]{1,64}", value) else ""

    def places(field: str, count: int) -> tuple[int, ...]:
        value = fields.get(field)
        return tuple(n for n in range(count) if isinstance(value, list) and n in value)

    seats = len(record.players)
    return record._replace(
        id=stamp("id"),
        started=stamp("started"),
        daily=stamp("daily"),
        seed=seed,
        origin=next((o for o in Origin if o == _id(fields.get("origin"))), Origin.FILE),
        held=places("held", DICE),
        helped=places("helped", seats),
        repeat=fields.get("repeat") is True,
        rotation=next((n for n in range(seats) if n == fields.get("rotation")), 0),
    )

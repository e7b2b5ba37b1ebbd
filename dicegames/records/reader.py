"""Reads a record from anywhere. Any bytes give a legal game or a `GameError`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dicegames.core.errors import GameError, expect_seats, quoted
from dicegames.core.events import Control, Event
from dicegames.core.notation import parse_event
from dicegames.core.players import COLOURS, EMBLEMS, HEAD_STARTS, MAX_NAME, Player
from dicegames.games.catalog import FIVE_DICE, GAMES, GameOptions, State
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.i18n.text import tr
from dicegames.records import unknown
from dicegames.records.decoding import MAX_BYTES, decode, plain_key
from dicegames.records.record import FORMAT, NEEDS_FORMAT_2, Origin, Record, Unknown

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
    """The record, and where the game stands after its last event.

    A caller that opens a person's file should show `unknown.warnings` of the record.
    """
    given = decode(data)
    fields = _object(given, tr("a game record"))
    version = _checked_format(_required(fields, "format"))
    game = _choice(_required(fields, "game"), tuple(GAMES), "game")
    players = read_players(_required(fields, "players"), game)
    record = Record(game, players, read_options(fields.get("options", {}), game, version))
    record = record._replace(unknown=_unknown(given, fields, version))
    for _, cause in unknown.refusals(record) if version > 1 else ():
        raise GameError(cause)
    try:
        events, state = _replay(_required(fields, "events"), record, version)
    except GameError as error:
        # What was ignored is often why an event makes no sense.
        raise GameError("; ".join([str(error), *unknown.warnings(record)[:2]])) from None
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
            name = checked_name(_required(fields, "name"))
            players.append(Player(name, computer, **_who(fields), **_start(fields, game, number)))
        except GameError as error:
            raise GameError(tr("player {n}: {cause}", n=number, cause=error)) from None
    return tuple(players)


def _start(fields: dict[str, Any], game: str, number: int) -> dict[str, Any]:
    head_start, late = fields.get("head_start", 0), fields.get("late", False)
    if type(head_start) is not int or head_start not in HEAD_STARTS or not isinstance(late, bool):
        raise GameError(
            tr("'head_start' is a whole number from 0 to 300, and 'late' true or false")
        )
    if (head_start or late) and game != FIVE_DICE:
        raise GameError(tr("only Five Dice has 'head_start' and 'late'"))
    if late and number == 1:
        raise GameError(tr("the first seat cannot be 'late'"))
    return {"head_start": head_start, "late": late}


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise GameError(tr("a name is text of 1 to {most} characters", most=MAX_NAME))
    if any(c < " " or "\x7f" <= c <= "\x9f" or "\ud800" <= c <= "\udfff" for c in name):
        raise GameError(tr("a name cannot hold line breaks or other control characters"))
    return name


def is_stamp(value: object) -> bool:
    """Whether it can serve as an id or a date."""
    return isinstance(value, str) and bool(re.fullmatch(r"[\w:.+-]{1,64}", value))


def _who(fields: dict[str, Any]) -> dict[str, Any]:
    """Those of a player's optional fields that hold something usable."""
    usable = {
        "person": is_stamp(fields.get("person")),
        "colour": type(fields.get("colour")) is int and fields["colour"] in COLOURS,
        "emblem": type(fields.get("emblem")) is int and fields["emblem"] in EMBLEMS,
        "guest": isinstance(fields.get("guest"), bool),
        "help": isinstance(fields.get("help"), bool),
    }
    return {name: fields[name] for name in usable if usable[name]}


def _unknown(given: Any, fields: dict[str, Any], version: int) -> tuple[Unknown, ...]:
    found = unknown.among(given, unknown.TOP_KEYS, unknown.TOP)
    found += unknown.among(fields.get("options", {}), _option_names(version), unknown.OPTIONS)
    for seat, entry in enumerate(fields["players"]):
        found += unknown.among(
            entry, ("name", "computer", "head_start", "late", *_who(_object(entry, ""))), seat
        )
    return tuple(found)


def _object(value: object, what: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise GameError(tr("{what} must be a JSON object", what=what))
    return {plain_key(key): _whole(v) for key, v in value.items() if v is not None}


def _whole(value: object) -> object:
    """Some editors write 3 as 3.0."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _list(value: object, field: str) -> list[object]:
    if not isinstance(value, list):
        raise GameError(tr("'{field}' must be a list", field=field))
    return value


def _required(fields: dict[str, Any], field: str) -> object:
    if field in fields:
        return fields[field]
    for key in fields:
        if key not in unknown.TOP_KEYS and unknown.one_step_apart(key, field):
            raise GameError(
                tr(
                    "'{field}' is missing; {key} looks like a slip for it",
                    field=field,
                    key=quoted(key),
                )
            )
    raise GameError(tr("'{field}' is missing", field=field))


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
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,9}(\.0)?\s*", value):
        value = int(float(value))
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


def _option_names(version: int) -> list[str]:
    """Of both games. An option that came after this version of the format means nothing in it."""
    return [name for g in GAMES.values() if g.options_since <= version for name in g.option_names]


def read_options(value: object, game: str, version: int = FORMAT) -> GameOptions:
    known = _option_names(version)
    given = {name: _id(v) for name, v in _object(value, "'options'").items() if name in known}
    for name in given:
        if name not in GAMES[game].option_names:
            raise GameError(
                tr("option '{name}' does not belong to {game}", name=name, game=GAMES[game].name)
            )
    return GAMES[game].checked(given)


def _replay(value: object, record: Record, version: int) -> tuple[tuple[Event, ...], State]:
    state = record.start()
    texts = _list(value, "events")
    if len(texts) > MAX_EVENTS:
        raise GameError(tr("there are more events than the limit of 100,000"))
    events = []
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise GameError(tr("an event must be text"))
            event = parse_event(text)
            if version < 2 and isinstance(event, NEEDS_FORMAT_2):
                raise GameError(tr("'{word}' needs \"format\": 2", word=event.word))
            state = state.apply(event)
            if isinstance(event, Control):
                _check_control(event, record)
            events.append(event)
        except GameError as error:
            raise GameError(
                tr("event {n} ({event}): {cause}", n=number, event=quoted(text), cause=error)
            ) from None
    return tuple(events), state


def _check_control(event: Control, record: Record) -> None:
    if record.players[event.seat].computer:
        raise GameError(tr("seat {seat} is a computer's own", seat=event.seat))
    _choice(event.computer or "person", (*GAMES[record.game].computers, "person"), "control")


def _with_extras(record: Record, fields: dict[str, Any]) -> Record:
    """The app's own fields. Only the seed decides dice, so the rest fall back when unusable."""
    seed = fields.get("seed")
    if seed is not None and (type(seed) is not int or abs(seed) >= MAX_SEED):
        raise GameError(tr("'seed' must be a whole number of at most 64 bits"))

    def stamp(field: str) -> str:
        return fields[field] if is_stamp(fields.get(field)) else ""

    def places(field: str, count: int) -> tuple[int, ...]:
        value = fields.get(field)
        return tuple(n for n in range(count) if isinstance(value, list) and n in value)

    seats = len(record.players)
    return record._replace(
        id=stamp("id"),
        started=stamp("started"),
        daily=stamp("daily"),
        evening=stamp("evening"),
        sheet_name=name if isinstance(name := fields.get("sheet_name"), str) else "",
        leaving=places("leaving", seats),
        seed=seed,
        origin=next((o for o in Origin if o == _id(fields.get("origin"))), Origin.FILE),
        held=places("held", DICE),
        helped=places("helped", seats),
        repeat=fields.get("repeat") is True,
        rotation=next((n for n in range(seats) if n == fields.get("rotation")), 0),
    )

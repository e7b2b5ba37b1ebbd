"""Reads a record from anywhere. Any bytes give a legal game or a `GameError`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from dicegames.core.errors import GameError, expect_seats, quoted
from dicegames.core.events import Control, Event
from dicegames.core.players import COLOURS, EMBLEMS, HEAD_STARTS, Player
from dicegames.core.state import GameOptions, GameState
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.rules.boxes import DICE, Box, read_box
from dicegames.i18n.text import tr
from dicegames.records import unknown
from dicegames.records.dates import read_time
from dicegames.records.decoding import MAX_BYTES, plain_key
from dicegames.records.fields import (
    Stamp,
    an_object,
    as_number,
    as_truth,
    as_word,
    checked,
    checked_name,
    document,
    known_fields,
    number_in,
    numbers_in,
    one_of,
)
from dicegames.records.notation import parse_event
from dicegames.records.record import FORMAT, Origin, Record, Unknown

MAX_EVENTS = 100_000
MAX_SEED = 2**64

_GAME = one_of(GAMES)
_COMPUTER = {name: one_of(game.computers) for name, game in GAMES.items()}
_NO_COMPUTER = (False, "", "none", "person", "human")
_SEAT_FIELDS = {"guest": bool, "help": bool, "head_start": number_in(HEAD_STARTS), "late": bool}
# A mark decides nothing about the game, so one that makes no sense is kept like an unknown field.
_SEAT_MARKS = {"person": Stamp, "colour": number_in(COLOURS), "emblem": number_in(EMBLEMS)}
_MARKS = {
    "id": Stamp,
    "evening": Stamp,
    "origin": one_of(map(str, Origin)),
    "rotation": int,
    "hinted": numbers_in(range(1, MAX_EVENTS + 2)),
}


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Puts the file's name at the head of any `GameError`."""
    try:
        yield
    except GameError as error:
        raise GameError(f"{path}: {error}") from None


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            # A first small read spares a 5 MB buffer for each of thousands of small files.
            data = file.read(65536)
            return data + file.read(MAX_BYTES) if len(data) == 65536 else data
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise GameError(tr("cannot be read: {cause}", cause=cause)) from None


def from_bytes(data: bytes) -> tuple[Record, GameState]:
    """Returns the record, and where the game stands after its last event."""
    try:
        record, texts = _head_and_events(document(data, FORMAT))
    except RecursionError:
        raise GameError(tr("the JSON is nested too deeply")) from None
    events, state = [], record.start()
    for event, after in replayed(record, texts):
        events.append(event)
        state = after
    return _with_its_hints(record._replace(events=tuple(events))), state


def _with_its_hints(record: Record) -> Record:
    """A hint is help. One that lies past the end of a record that was cut back is dropped."""
    seats = {n: state.seat for n, state in record.hinted_in().items() if not state.finished}
    helped = tuple(sorted({*record.helped, *seats.values()}))
    return record._replace(hinted=tuple(seats), helped=helped)


def replayed(record: Record, texts: list[Any]) -> Iterator[tuple[Event, GameState]]:
    """Yields each event with the state after it, from the start of the game."""
    if len(texts) > MAX_EVENTS:
        raise GameError(tr("there are more events than the limit of 100,000"))
    state = record.start()
    for number, text in enumerate(texts, 1):
        try:
            if not isinstance(text, str):
                raise GameError(tr("an event must be text"))
            event = parse_event(text)
            state = state.apply(event)
            if isinstance(event, Control):
                _check_control(event, record)
        except GameError as error:
            raise GameError(
                tr("event {n} ({event}): {cause}", n=number, event=quoted(text), cause=error)
            ) from None
        yield event, state


def read_players(value: object, game: str) -> tuple[Player, ...]:
    return tuple(player for player, _ in _seats(_seat_entries(value), game))


def read_options(value: object, game: str) -> GameOptions:
    given = an_object(value, "'options'")
    unknown.refuse_options(given, game)
    options = known_fields(given, GAMES[game].option_names)
    return GAMES[game].defaults.checked(
        {name: _option(name, v, game) for name, v in options.items()}
    )


def _head_and_events(given: dict[str, Any]) -> tuple[Record, list[Any]]:
    fields = known_fields(given, unknown.TOP_KEYS)
    game = checked("game", _required(given, fields, "game"), _GAME)
    entries = _seat_entries(_required(given, fields, "players"))
    seats = _seats(entries, game)
    options = read_options(fields.get("options", {}), game)
    record = Record(game, tuple(player for player, _ in seats), options)
    texts = checked("events", _required(given, fields, "events"), list)
    unknown.refuse_meant(given, record, top=True)
    extras = _extras(fields, len(seats))
    used = {"format", "game", "options", "players", "events", "origin", *extras}
    kept: list[Unknown] = list(unknown.kept(given, used, None))
    for seat, (entry, (_, used)) in enumerate(zip(entries, seats, strict=True)):
        with _in_seat(seat):
            unknown.refuse_meant(entry, record, top=False)
        kept += unknown.kept(entry, used, seat)
    return record._replace(**extras, unknown=tuple(kept)), texts


def _seat_entries(value: object) -> list[Any]:
    """A player who is given as only a name is the person of that name."""
    entries = checked("players", value, list)
    return [{"name": entry} if isinstance(entry, str) else entry for entry in entries]


def _seats(entries: list[Any], game: str) -> list[tuple[Player, set[str]]]:
    """Returns each player, and the keys that went into them."""
    expect_seats(len(entries), GAMES[game].seats)
    seats = []
    for seat, entry in enumerate(entries):
        with _in_seat(seat):
            fields = _player_fields(an_object(entry, tr("a player")), game)
            player = Player(**fields)
            if (player.head_start or player.late) and not GAMES[game].has_head_starts:
                raise GameError(tr("only Five Dice has 'head_start' and 'late'"))
            if player.late and seat == 0:
                raise GameError(tr("the first seat cannot be 'late'"))
        seats.append((player, set(fields)))
    return seats


def _player_fields(given: dict[str, Any], game: str) -> dict[str, Any]:
    fields = known_fields(given, unknown.PLAYER_KEYS)
    found = {"name": checked_name(_required(given, fields, "name")), "computer": None}
    if as_truth(as_word(computer := fields.get("computer", False))) not in _NO_COMPUTER:
        found["computer"] = checked("computer", computer, _COMPUTER[game])
    for name, kind in _SEAT_FIELDS.items():
        if name in fields:
            found[name] = checked(name, fields[name], kind)
    return found | _usable(fields, _SEAT_MARKS)


def _extras(fields: dict[str, Any], seats: int) -> dict[str, Any]:
    """Returns the optional fields that the app adds."""
    found = _usable(fields, _MARKS)
    if "origin" in found:
        found["origin"] = Origin(found["origin"])
    if "hinted" in found:
        found["hinted"] = tuple(found["hinted"])
    if found.get("rotation", 0) not in range(seats):
        del found["rotation"]
    for name, value in fields.items():
        match name:
            case "started" | "daily" if value == "":
                found[name] = ""
            case "started":
                found[name] = read_time(name, value).isoformat()
            case "daily":
                found[name] = read_time(name, value).date().isoformat()
            case "seed":
                found[name] = _seed(value)
            case "repeat":
                found[name] = checked(name, value, bool)
            case "sheet_name":
                found[name] = checked(name, value, str)
            case "held" | "helped" | "leaving" | "joining":
                places = numbers_in(range(DICE if name == "held" else seats))
                found[name] = tuple(sorted(set(checked(name, value, places))))
    return found


def _usable(fields: dict[str, Any], kinds: Mapping[str, Any]) -> dict[str, Any]:
    found = {}
    for name in kinds.keys() & fields.keys():
        with suppress(GameError):
            found[name] = checked(name, fields[name], kinds[name])
    return found


def _seed(value: object) -> int:
    seed = as_number("seed", value)
    if type(seed) is not int or abs(seed) >= MAX_SEED:
        raise GameError(tr("'seed' must be a whole number of at most 64 bits"))
    return seed


def _option(name: str, value: object, game: str) -> object:
    """Returns the value as the rules spell it. Whether it is allowed is for them to say."""
    if isinstance(getattr(GAMES[game].defaults, name, None), bool):
        return as_truth(value)
    if not isinstance(value, dict):
        return as_word(as_number(name, value))
    boxes = known_fields(
        an_object(value, f"'{name}'"), [box.id for box in Box], lambda key: read_box(key).id
    )
    return {box: as_word(as_number(box, pay)) for box, pay in boxes.items()}


def _required(given: dict[str, Any], fields: dict[str, Any], field: str) -> object:
    if field in fields:
        return fields[field]
    for key in given:
        if plain_key(key) not in (field, *unknown.TOP_KEYS) and unknown.typo_of(key, [field]):
            raise GameError(
                tr(
                    "'{field}' is missing; {key} looks like a typo for it",
                    field=field,
                    key=quoted(key),
                )
            )
    raise GameError(tr("'{field}' is missing", field=field))


def _check_control(event: Control, record: Record) -> None:
    if record.players[event.seat].computer:
        raise GameError(tr("seat {seat} is a computer's own", seat=event.seat))
    if event.computer and event.computer not in (computers := GAMES[record.game].computers):
        checked("control", event.computer, one_of([*computers, "person"]))


@contextmanager
def _in_seat(seat: int) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise GameError(tr("player {n}: {cause}", n=seat + 1, cause=error)) from None

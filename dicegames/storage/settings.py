"""The player's settings, in `settings.json`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES, GameOptions
from dicegames.games.doubles.rules.options import MODES, Options
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.language import SYSTEM
from dicegames.i18n.text import tr
from dicegames.records.decoding import plain_key
from dicegames.records.fields import (
    Stamp,
    an_object,
    checked,
    known_fields,
    number_in,
    one_of,
)
from dicegames.records.reader import read_options, read_players
from dicegames.records.writer import player_json
from dicegames.storage.sheets import Sheets, read_sheets
from dicegames.storage.stored_file import (
    FileGuard,
    Reading,
    Tell,
    read_stored,
    tell_nobody,
    write_stored,
)

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("system", "light", "dark")
TEXT_SIZES = {"normal": 1.0, "large": 1.2, "largest": 1.45}
DIFFICULTIES = ("easy", "medium", "hard")
TUTOR_POINTS = range(1, 21)


class Table(NamedTuple):
    """What is remembered for one game."""

    computer: str
    seats: tuple[Player, ...]
    options: GameOptions


def field_of(game: str, name: str) -> str:
    """The setting that holds this field of a game's `Table`."""
    return f"{game.replace('-', '_')}_{name}"


class Settings(NamedTuple):
    speed: str = "normal"
    sound: bool = True
    reduced_motion: bool = False
    theme: str = "system"
    text_size: str = "normal"
    language: str = SYSTEM
    """A code that this version has no catalogue for is kept, and counts as the system's."""
    tutor: bool = False
    tutor_points: int = 3
    win_chances: bool = False
    ask_before_zero: bool = True
    every_throw: bool = False
    difficulty: str = "medium"
    """Of fresh puzzles."""
    five_dice_computer: str = "classic"
    doubles_computer: str = "classic"
    playing: tuple[Player, ...] = ()
    """The one whom solo games go to."""
    last_table: tuple[Player, ...] = ()
    """The last one with several people, for Friend."""
    evenings: tuple[str, ...] = ()
    """The ids of the last few, the latest first."""
    ended_evenings: tuple[str, ...] = ()
    """The last few that were ended by hand."""
    five_dice_seats: tuple[Player, ...] = ()
    doubles_seats: tuple[Player, ...] = ()
    five_dice_options: RuleSet = STANDARD
    doubles_options: Options = Options()
    sheets: Sheets = Sheets()
    learned: tuple[str, ...] = ()
    """The games that the player has finished once; the others explain themselves as they go."""
    window: str = ""
    """Qt's saved geometry, in hexadecimal."""

    def table(self, game: str) -> Table:
        return Table(*(getattr(self, field_of(game, name)) for name in Table._fields))


def _options(given: object) -> Options:
    """Every mode's options are remembered, so each mode is checked in turn."""
    fields = known_fields(an_object(given, "'doubles_options'"), Options._fields)
    kinds = dict.fromkeys(fields, int) | {"mode": one_of(MODES)}
    options = Options(**{name: checked(name, fields[name], kinds[name]) for name in fields})
    for mode in MODES:
        Options.checked(options._replace(mode=mode).as_options())
    return options


def _seats(given: object, game: str) -> tuple[Player, ...]:
    """A remembered table. The third release could store who had come `late` to a game in it."""
    entries = (an_object(seat, tr("a player")) for seat in checked("players", given, list))
    return read_players([{k: v for k, v in seat.items() if k != "late"} for seat in entries], game)


def _any_table(seats: object) -> tuple[Player, ...]:
    """Doubles has more seats, and Five Dice more computers."""
    fits = len(checked("last_table", seats, list)) in GAMES[FIVE_DICE].seats
    return _seats(seats, FIVE_DICE if fits else DOUBLES)


class _PartlyUsableError(GameError):
    """A setting is a list, of which some entries make sense."""

    def __init__(self, usable: object) -> None:
        super().__init__("")
        self.usable = usable


def _sheets(given: object) -> Sheets:
    entries = checked("sheets", given, list)
    sheets = read_sheets(entries)
    if len(sheets.entries) < len(entries):
        raise _PartlyUsableError(sheets)
    return sheets


_KINDS = get_type_hints(Settings) | {
    "speed": one_of(SPEEDS),
    "theme": one_of(THEMES),
    "difficulty": one_of(DIFFICULTIES),
    "text_size": one_of(TEXT_SIZES),
    "tutor_points": number_in(TUTOR_POINTS),
    "five_dice_computer": one_of(GAMES[FIVE_DICE].computers),
    "doubles_computer": one_of(GAMES[DOUBLES].computers),
    "evenings": tuple[Stamp, ...],
    "ended_evenings": tuple[Stamp, ...],
}
_READERS: dict[str, Callable[[object], object]] = {
    "playing": partial(_seats, game=FIVE_DICE),
    "last_table": _any_table,
    "five_dice_seats": partial(_seats, game=FIVE_DICE),
    "doubles_seats": partial(_seats, game=DOUBLES),
    "five_dice_options": partial(read_options, game=FIVE_DICE),
    "doubles_options": _options,
    "sheets": _sheets,
}


def _read_value(name: str, value: object) -> Any:
    if value == [] and Settings._field_defaults[name] == ():
        return ()
    return _READERS[name](value) if name in _READERS else checked(name, value, _KINDS[name])


def _as_json(value: object) -> object:
    if isinstance(value, Options):
        return value._asdict()
    if isinstance(value, RuleSet):
        return value.as_options()
    if isinstance(value, Sheets):
        return value.as_json()
    if isinstance(value, tuple):
        return [player_json(item) if isinstance(item, Player) else item for item in value]
    return value


def settings_path() -> Path:
    return data_folder() / "settings.json"


class Stored(NamedTuple):
    """What the file holds."""

    settings: Settings = Settings()
    others: tuple[tuple[str, object], ...] = ()
    """The fields that mean nothing here, which a save keeps."""


def read_settings() -> Reading[Stored]:
    return read_stored(settings_path(), FORMAT, _parse)


def load() -> Stored:
    return read_settings().contents or Stored()


def _parse(given: dict[str, Any], faults: list[GameError]) -> Stored:
    """One damaged setting costs only itself."""
    values = {}
    for name in set(map(plain_key, given)).intersection(Settings._fields):
        try:
            for value in known_fields(given, [name]).values():
                values[name] = _read_value(name, value)
        except GameError as fault:
            faults.append(fault)
            if isinstance(fault, _PartlyUsableError):
                values[name] = fault.usable
    known = ("format", *Settings._fields)
    others = tuple((key, value) for key, value in given.items() if plain_key(key) not in known)
    return Stored(Settings(**values), others)


def stored_language() -> str:
    return load().settings.language


def _write(settings: Settings, others: tuple[tuple[str, object], ...]) -> None:
    own = {name: _as_json(value) for name, value in settings._asdict().items() if value != ()}
    write_stored(settings_path(), {"format": FORMAT} | own | dict(others))


def _mended(_: GameError, copy: Path) -> str:
    return tr(
        "Some settings could not be read and are back to their defaults. "
        "The old file is kept as {file}.",
        file=copy,
    )


class SettingsStore:
    """The settings of this run. A change applies at once, and goes to the save queue."""

    def __init__(self, saves: SaveQueue, tell: Tell = tell_nobody) -> None:
        self._saves, self._guard = saves, FileGuard(tell, _mended)
        self._guard.check(reading := read_settings())
        self.current, others = reading.contents or Stored()
        self.listeners: list[Callable[[], object]] = []
        if reading.damage and self._guard.writable:
            with suppress(OSError):
                _write(self.current, others)

    def change(self, **values: Any) -> None:
        if any(getattr(self.current, name) != value for name, value in values.items()):
            self.current = self.current._replace(**values)
            self._saves.put(Settings, partial(self._save, self.current))
            for listener in self.listeners:
                listener()

    def _save(self, settings: Settings) -> None:
        """An editor or a sync tool may have changed the file since launch."""
        self._guard.check(reading := read_settings())
        if self._guard.writable:
            _write(settings, (reading.contents or Stored()).others)

    def change_table(self, game: str, **values: Any) -> None:
        self.change(**{field_of(game, name): value for name, value in values.items()})

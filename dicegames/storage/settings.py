"""The player's settings, in `settings.json`."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from dicegames.core.errors import GameError
from dicegames.core.players import COMPUTER_FACES
from dicegames.core.state import GameOptions
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import MODES, Options
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.language import SYSTEM, chosen
from dicegames.i18n.text import speaking, tr
from dicegames.records.decoding import plain_key
from dicegames.records.fields import (
    Stamp,
    an_object,
    as_number,
    checked,
    known_fields,
    number_in,
    one_of,
)
from dicegames.records.reader import read_options
from dicegames.storage.members import HeadStart, Member, read_head_start, read_member
from dicegames.storage.migrations import third_release
from dicegames.storage.migrations.simple_generala import with_simple_generala
from dicegames.storage.sheets import Sheets, read_sheets
from dicegames.storage.stored_file import (
    FileGuard,
    Reading,
    Tell,
    read_stored,
    tell_nobody,
    write_stored,
)

FORMAT = 2
SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("system", "light", "dark")
TEXT_SIZES = {"normal": 1.0, "large": 1.2, "largest": 1.45}
DIFFICULTIES = ("easy", "medium", "hard")
TUTOR_POINTS = range(1, 21)
_LONGEST_LIST = 1000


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
    """Fresh puzzles have this difficulty."""
    playing: tuple[Member, ...] = ()
    """The person at this computer, once there is one."""
    computer: str = "classic"
    """The computer that they like to play."""
    line_up: tuple[Member, ...] = ()
    game: str = FIVE_DICE
    real_dice: bool = False
    last_game: str = ""
    """The id of the game that the line-up last began or joined."""
    head_starts: tuple[HeadStart, ...] = ()
    evenings: tuple[str, ...] = ()
    """These are the ids of the last few evenings, the latest first."""
    ended_evenings: tuple[str, ...] = ()
    """These are the last few evenings that were ended by hand."""
    five_dice_options: RuleSet = STANDARD
    doubles_options: Options = Options()
    sheets: Sheets = Sheets()
    learned: tuple[str, ...] = ()
    """The games that the player has finished once; the others explain themselves as they go."""
    window: str = ""
    """Qt's saved geometry, in hexadecimal."""

    def options_of(self, game: str) -> GameOptions:
        """Returns the sheet or mode that is chosen for the next game of this kind."""
        options: GameOptions = getattr(self, _options_field(game), GAMES[game].defaults)
        return options


def _options_field(game: str) -> str:
    return f"{game.replace('-', '_')}_options"


def _options(given: object) -> Options:
    """Every mode's options are remembered, so each mode is checked in turn."""
    fields = known_fields(an_object(given, "'doubles_options'"), Options._fields)
    kinds = dict.fromkeys(fields, int) | {"mode": one_of(MODES)}
    options = Options(**{name: checked(name, fields[name], kinds[name]) for name in fields})
    for mode in MODES:
        Options.checked(options._replace(mode=mode).as_options())
    return options


class _PartlyUsableError(GameError):
    """A setting is a list, of which some entries make sense."""

    def __init__(self, usable: object) -> None:
        super().__init__("")
        self.usable = usable


def _listed(read: Callable[[object], object], given: object) -> tuple[object, ...]:
    """Reads a list, in which one damaged entry costs no other."""
    entries, usable = checked("players", given, list), []
    for entry in entries[:_LONGEST_LIST]:
        with suppress(GameError):
            usable.append(read(entry))
    if len(usable) < len(entries):
        raise _PartlyUsableError(tuple(usable))
    return tuple(usable)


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
    "computer": one_of(COMPUTER_FACES),
    "game": one_of(GAMES),
    "evenings": tuple[Stamp, ...],
    "ended_evenings": tuple[Stamp, ...],
}
_READERS: dict[str, Callable[[object], object]] = {
    "playing": partial(_listed, read_member),
    "line_up": partial(_listed, read_member),
    "head_starts": partial(_listed, read_head_start),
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
        return [item.as_json() if isinstance(item, Member | HeadStart) else item for item in value]
    return value


def settings_path() -> Path:
    return data_folder() / "settings.json"


class Stored(NamedTuple):
    """What the file holds."""

    settings: Settings = Settings()
    others: tuple[tuple[str, object], ...] = ()
    """The fields that mean nothing here, which a save keeps."""
    has_format_1: bool = False


def read_settings() -> Reading[Stored]:
    return read_stored(settings_path(), FORMAT, _parse)


def load() -> Stored:
    return read_settings().contents or Stored()


def _parse(given: dict[str, Any], faults: list[GameError]) -> Stored:
    """One damaged setting costs only itself."""
    given, values = third_release.settings(given), {}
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
    version = as_number("format", known_fields(given, ["format"]).get("format"))
    return Stored(Settings(**values), others, has_format_1=version == 1)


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
        self.current, others, has_format_1 = reading.contents or Stored()
        self.listeners: list[Callable[[], object]] = []
        if reading.damage and self._guard.writable:
            with suppress(OSError):
                _write(self.current, others)
        if has_format_1:
            with speaking(chosen(self.current.language)):
                sheets = with_simple_generala(self.current.sheets, self.current.five_dice_options)
            self.change(sheets=sheets)

    def change(self, **values: Any) -> None:
        if any(getattr(self.current, name) != value for name, value in values.items()):
            self.current = self.current._replace(**values)
            self._saves.put(Settings, partial(self._save, self.current))
            for listener in self.listeners:
                listener()

    def _save(self, settings: Settings) -> None:
        """Saves after reading the file again, as an editor or a sync tool may have changed it."""
        self._guard.check(reading := read_settings())
        if self._guard.writable:
            _write(settings, (reading.contents or Stored()).others)

    def choose_options(self, game: str, options: GameOptions) -> None:
        """Each mode of Doubles keeps its own numbers while another is chosen."""
        before = self.current.options_of(game)
        if isinstance(before, Options) and isinstance(options, Options):
            options = before._replace(
                **{name: getattr(options, name) for name in options.as_options()}
            )
        if _options_field(game) in Settings._fields:
            self.change(**{_options_field(game): options})

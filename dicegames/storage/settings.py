"""The player's settings, in `settings.json`."""

import json
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.core.players import Player
from dicegames.disk.files import locked, write_atomically
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES, GameOptions
from dicegames.games.doubles.rules.options import MODES, Options
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.language import SYSTEM
from dicegames.records.reader import checked_name, is_stamp, read_options, read_players
from dicegames.records.writer import player_json

FORMAT = 1
SPEEDS = ("slow", "normal", "fast", "instant")
THEMES = ("system", "light", "dark")
TEXT_SIZES = {"normal": 1.0, "large": 1.2, "largest": 1.45}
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
    five_dice_computer: str = "classic"
    doubles_computer: str = "classic"
    names: tuple[str, ...] = ()
    """The first release's last table. It is only read, and only until there is a `last_table`."""
    playing: tuple[Player, ...] = ()
    """The one whom solo games go to."""
    last_table: tuple[Player, ...] = ()
    """The last one with several people, for Friend."""
    evenings: tuple[str, ...] = ()
    """The ids of the last few, the latest first."""
    five_dice_seats: tuple[Player, ...] = ()
    doubles_seats: tuple[Player, ...] = ()
    five_dice_options: RuleSet = STANDARD
    doubles_options: Options = Options()
    learned: tuple[str, ...] = ()
    """The games that the player has finished once; the others explain themselves as they go."""
    window: str = ""
    """Qt's saved geometry, in hexadecimal."""

    def table(self, game: str) -> Table:
        return Table(*(getattr(self, field_of(game, name)) for name in Table._fields))


def _options(given: dict[str, Any]) -> Options:
    """Every mode's options are remembered, so each mode is checked in turn."""
    options = Options(**{name: given[name] for name in Options._fields if name in given})
    for mode in (options.mode, *MODES):
        Options.checked(options._replace(mode=mode).as_options())
    return options


def _ids(ids: Any) -> tuple[str, ...]:
    if not all(map(is_stamp, list.copy(ids))):
        raise ValueError(ids)
    return tuple(ids)


def _any_table(seats: Any) -> tuple[Player, ...]:
    """Doubles has more seats, and Five Dice more computers."""
    fits = len(seats) in GAMES[FIVE_DICE].seats
    return read_players(seats, FIVE_DICE if fits else DOUBLES)


_ALLOWED = {
    "speed": SPEEDS,
    "theme": THEMES,
    "text_size": tuple(TEXT_SIZES),
    "tutor_points": TUTOR_POINTS,
    "five_dice_computer": GAMES[FIVE_DICE].computers,
    "doubles_computer": GAMES[DOUBLES].computers,
}
_READERS: dict[str, Callable[[Any], object]] = {
    "names": lambda names: tuple(map(checked_name, list.copy(names))),
    "learned": lambda games: tuple(map(str, list.copy(games))),
    "evenings": _ids,
    "playing": lambda seats: read_players(seats, FIVE_DICE),
    "last_table": _any_table,
    "five_dice_seats": lambda seats: read_players(seats, FIVE_DICE),
    "doubles_seats": lambda seats: read_players(seats, DOUBLES),
    "five_dice_options": lambda options: read_options(dict.copy(options), FIVE_DICE),
    "doubles_options": lambda options: _options(dict.copy(options)),
}


def _read_value(name: str, value: Any) -> Any:
    if name in _READERS:
        return _READERS[name](value)
    right_type = type(value) is type(Settings._field_defaults[name])
    if not right_type or value not in _ALLOWED.get(name, [value]):
        raise ValueError(name)
    return value


def _as_json(value: object) -> object:
    if isinstance(value, Options):
        return value._asdict()
    if isinstance(value, RuleSet):
        return value.as_options()
    if isinstance(value, tuple):
        return [player_json(item) if isinstance(item, Player) else item for item in value]
    return value


def settings_path() -> Path:
    return data_folder() / "settings.json"


def damaged_path() -> Path:
    return data_folder() / "settings-damaged.json"


def _stored() -> dict[str, Any] | None:
    """The file's fields, or None if it is there and makes no sense."""
    try:
        fields = json.loads(settings_path().read_bytes())
    except OSError:
        return {}
    except (ValueError, RecursionError):
        return None
    return fields if isinstance(fields, dict) else None


def stored_language() -> str:
    """For the commands, which mend nothing."""
    return str((_stored() or {}).get("language", SYSTEM))


def load() -> tuple[Settings, bool]:
    """The settings, and whether any were damaged. A damaged file is copied aside, then mended."""
    stored = _stored()
    given = {name: value for name, value in (stored or {}).items() if name in Settings._fields}
    values = {}
    for name, value in given.items():
        with suppress(ValueError, TypeError, KeyError):
            values[name] = _read_value(name, value)
    settings = Settings(**values)
    damaged = stored is None or len(values) < len(given)
    if damaged:
        with suppress(OSError):
            write_atomically(damaged_path(), settings_path().read_bytes())
            save(settings, set(given) - set(values))
    return settings, damaged


def save(settings: Settings, changed: set[str]) -> None:
    """Writes only what changed, to spare another copy's changes and a later version's fields."""
    with locked(data_folder()):
        stored = _stored()
        fields = {"format": FORMAT} | (stored or {})
        for name in Settings._fields:
            if name in changed or not stored:
                fields[name] = _as_json(getattr(settings, name))
                if getattr(settings, name) == ():
                    del fields[name]
        text = json.dumps(fields, indent=2, ensure_ascii=False) + "\n"
        write_atomically(settings_path(), text.encode(errors="backslashreplace"))


class SettingsStore:
    """The settings of this run. A change applies at once, and goes to the save queue."""

    def __init__(self, saves: SaveQueue) -> None:
        self.current, self.were_damaged = load()
        self.listeners: list[Callable[[], object]] = []
        self._saves = saves
        self._unsaved: set[str] = set()

    def change(self, **values: Any) -> None:
        if changed := {n for n, value in values.items() if getattr(self.current, n) != value}:
            self.current = self.current._replace(**values)
            waiting = Settings in self._saves.waiting()
            self._unsaved = changed | self._unsaved if waiting else changed
            self._saves.put(Settings, partial(save, self.current, self._unsaved))
            for listener in self.listeners:
                listener()

    def change_table(self, game: str, **values: Any) -> None:
        self.change(**{field_of(game, name): value for name, value in values.items()})

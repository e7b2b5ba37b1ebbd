"""Doubles: the three modes and their options."""

from collections.abc import Mapping
from typing import NamedTuple

from dicegames.core.errors import GameError, checked_number, quoted
from dicegames.i18n.text import tr

MODES = {"rounds": ("wins",), "chips": ("chips", "ante", "rounds"), "points": ("target",)}
LIMITS = {
    "wins": (1, 25),
    "chips": (1, 10_000),
    "ante": (1, 10_000),
    "rounds": (1, 100),
    "target": (10, 501),
}
NAMES = ("mode", *LIMITS)


class Options(NamedTuple):
    mode: str = "rounds"
    wins: int = 3
    chips: int = 50
    ante: int = 10
    rounds: int = 10
    target: int = 50

    @classmethod
    def checked(cls, given: Mapping[str, object]) -> "Options":
        """Fills in the defaults. Refuses, by name, an option out of range or of another mode."""
        mode = given.get("mode", "rounds")
        if not isinstance(mode, str) or mode not in MODES:
            raise GameError(
                tr("option 'mode' is 'rounds', 'chips' or 'points', not {got}", got=quoted(mode))
            )
        for name in LIMITS:
            if name in given and name not in MODES[mode]:
                raise GameError(
                    tr("option '{name}' does not belong to mode '{mode}'", name=name, mode=mode)
                )
        values: dict[str, int] = {}
        for name in MODES[mode]:
            value = given.get(name, cls._field_defaults[name])
            least, most = LIMITS[name]
            most = values["chips"] if name == "ante" else most
            values[name] = checked_number(name, value, least, most)
        return cls(mode, **values)

    @property
    def key(self) -> str:
        """Statistics group games of Doubles by their mode."""
        return self.mode

    def as_options(self) -> dict[str, str | int]:
        """Returns the mode and the options that apply to it."""
        return {name: getattr(self, name) for name in ("mode", *MODES[self.mode])}

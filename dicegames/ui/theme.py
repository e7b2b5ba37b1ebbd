"""The colours and the size of text. Green means held and nothing else."""

from math import sqrt
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor


class Inks(NamedTuple):
    """A surface, and what can be read on it."""

    ground: str
    raised: str
    line: str
    text: str
    soft: str
    focus: str
    hint: str
    bad: str
    players: tuple[str, ...]


class ColourTheme(NamedTuple):
    room: Inks
    """The room is what lies behind everything."""
    paper: Inks
    shade: str
    """This is the colour of the room's corners."""
    felt: tuple[str, str]
    """These are the colours of the tray's middle and of its edges."""
    wood: tuple[str, str]


_PALE = ("#ffb9a8", "#b1cdff", "#ffd98a", "#dcc4ff", "#ffb8dc", "#94e2f2", "#e6d2b5", "#d5dbe6")
_DEEP = ("#9c3516", "#1f4fa8", "#735000", "#6a35b0", "#9c1f66", "#0a5b6e", "#6b4f2a", "#48536a")

LIGHT = ColourTheme(
    room=Inks(
        "#1a2d54",
        "#30436a",
        "#52699a",
        "#f7f8fc",
        "#c6d2ea",
        "#ffffff",
        "#e2c8ff",
        "#ffb9a8",
        _PALE,
    ),
    paper=Inks(
        "#fbf7ee",
        "#ffffff",
        "#e4dcc7",
        "#1f2430",
        "#5a574c",
        "#1f4fa8",
        "#6a35b0",
        "#a82a1c",
        _DEEP,
    ),
    shade="#0d1730",
    felt=("#23498f", "#152d5e"),
    wood=("#a06a39", "#5a341a"),
)
DARK = ColourTheme(
    room=Inks(
        "#1b1c24",
        "#32343f",
        "#55586a",
        "#f2efe8",
        "#bdc0cc",
        "#ffffff",
        "#dcc4ff",
        "#ffa99c",
        _PALE,
    ),
    paper=Inks(
        "#262832",
        "#343744",
        "#414555",
        "#f2efe8",
        "#bdc0cc",
        "#b1cdff",
        "#dcc4ff",
        "#ffa99c",
        _PALE,
    ),
    shade="#0b0b10",
    felt=("#27346e", "#141a3d"),
    wood=("#6b4630", "#2f1c12"),
)
ACCENT = "#ffc24b"
ACCENT_EDGE = "#b9780f"
ON_ACCENT = "#2a1c02"
HELD = "#45e08a"
HELD_ON_PAPER = "#12924d"
IVORY = "#fffdf5"
PIP = "#1c2233"
MENU_RADIUS = 0.7
"""This radius is in ems."""

_USUAL_FONT = 12
_LEAST_FONT = 8
"""Where no font is installed, Qt reports a size below zero."""
_ROOMY = (76, 48)
"""Text grows once the window is more ems wide and high than this."""
_CROWDED = (57, 38)


class Look:
    """The window sets this, and whatever is painted by hand reads it."""

    theme: ColourTheme = LIGHT
    em: int = 14
    """This is the size of ordinary text, in pixels."""
    snug_em: int = 14
    """This is `em`, but no more than a board has room for around its dice."""
    usual_em: int = 14
    """This is what `em` would be at the usual size of text."""
    ems_wide: float = 80

    @property
    def room(self) -> Inks:
        return self.theme.room

    @property
    def paper(self) -> Inks:
        return self.theme.paper

    def px(self, ems: float) -> int:
        return round(ems * self.em)

    def snug(self, ems: float) -> int:
        return round(ems * self.snug_em)


look = Look()


def em_for(window: QSize, system_font: int, text_size: float) -> int:
    system = max(_LEAST_FONT, system_font)
    by_room = min(window.width() / _ROOMY[0], window.height() / _ROOMY[1])
    return round(text_size * max(system * 1.15, by_room * sqrt(system / _USUAL_FONT)))


def snug_em_for(window: QSize, em: int) -> int:
    return min(em, round(min(window.width() / _CROWDED[0], window.height() / _CROWDED[1])))


def faded(colour: str, opacity: float) -> QColor:
    found = QColor(colour)
    found.setAlphaF(opacity)
    return found

"""Colours. The felt is always dark; paper follows the theme. Green means held and nothing else."""

from typing import NamedTuple


class Colours(NamedTuple):
    ground: str
    text: str
    soft: str
    line: str
    raised: str
    focus: str
    hint: str
    bad: str
    players: tuple[str, ...]


_PALE = ("#ffb9a8", "#b1cdff", "#ffd98a", "#dcc4ff", "#ffb8dc", "#94e2f2", "#e6d2b5", "#d5dbe6")
_DEEP = ("#9c3516", "#1f4fa8", "#735000", "#6a35b0", "#9c1f66", "#0a5b6e", "#6b4f2a", "#48536a")

FELT = Colours(
    "#1e3d6e", "#f7f8fc", "#c6d2ea", "#52699a", "#2b4775", "#ffffff", "#e2c8ff", "#ffb9a8", _PALE
)
FELT_SHADE = "#112344"
FELT_EDGE = "#0e1b35"
LIGHT = Colours(
    "#fbf7ee", "#1f2430", "#5a574c", "#e0d8c3", "#ffffff", "#1f4fa8", "#6a35b0", "#a82a1c", _DEEP
)
DARK = Colours(
    "#20242e", "#f2efe8", "#b9bcc6", "#3d4352", "#2e3442", "#b1cdff", "#dcc4ff", "#ffa99c", _PALE
)
ACCENT = "#ffc24b"
ACCENT_EDGE = "#b9780f"
ON_ACCENT = "#2a1c02"
HELD = "#45e08a"
HELD_ON_PAPER = "#12924d"
IVORY = "#fffdf5"
PIP = "#1c2233"

_paper = LIGHT


def paper() -> Colours:
    return _paper


def set_dark(dark: bool) -> None:
    global _paper
    _paper = DARK if dark else LIGHT


def faded(colour: str, opacity: float) -> str:
    return f"#{round(255 * opacity):02x}{colour[1:]}"

"""The window's colours and emblems, in a browser's terms."""

from itertools import pairwise

from PySide6.QtGui import QPainterPath

from dicegames.phones.site import Looks
from dicegames.ui import theme
from dicegames.ui.theme import ColourTheme, Inks
from dicegames.ui.widgets.emblem import shapes


def looks() -> Looks:
    dark = f"@media (prefers-color-scheme: dark) {{\n{_style(theme.DARK)}\n}}"
    return Looks(f"{_style(theme.LIGHT)}\n{dark}\n", list(map(_path, shapes())))


def _style(colours: ColourTheme) -> str:
    everywhere = {
        "shade": colours.shade,
        "felt": colours.felt[0],
        "felt-edge": colours.felt[1],
        "wood": colours.wood[0],
        "accent": theme.ACCENT,
        "accent-edge": theme.ACCENT_EDGE,
        "on-accent": theme.ON_ACCENT,
        "held": theme.HELD,
        "held-on-paper": theme.HELD_ON_PAPER,
        "ivory": theme.IVORY,
        "pip": theme.PIP,
    }
    players = (
        f".player{n} {{ color: var(--player{n}); --disc: {disc}; }}"
        for n, disc in enumerate(colours.room.players)
    )
    room, paper = everywhere | _inks(colours.room), _inks(colours.paper)
    return "\n".join([_variables(":root", room), _variables(".paper", paper), *players])


def _inks(inks: Inks) -> dict[str, str]:
    named = {name: ink for name, ink in inks._asdict().items() if isinstance(ink, str)}
    return named | {f"player{n}": ink for n, ink in enumerate(inks.players)}


def _variables(selector: str, values: dict[str, str]) -> str:
    return f"{selector} {{ {' '.join(f'--{name}: {value};' for name, value in values.items())} }}"


def _path(shape: QPainterPath) -> str:
    """Steps from point to point are far shorter to write than the points."""
    outlines = []
    for polygon in shape.toSubpathPolygons():
        points = [(point * 100).toPoint() for point in polygon.toList()]
        steps = (after - before for before, after in pairwise(points))
        lines = " ".join(f"{step.x()} {step.y()}" for step in steps)
        outlines.append(f"M{points[0].x()} {points[0].y()}l{lines}Z")
    return "".join(outlines)

"""A game's rules page, as plain data that any screen can draw."""

from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.i18n.text import tr


class Illustration(NamedTuple):
    """Dice that a section shows as a picture."""

    dice: Dice
    held: tuple[int, ...] | None = None


class Example(NamedTuple):
    """A box or a hand, with dice that make it."""

    name: str
    rule: str
    throws: tuple[Dice, ...]
    points: int | None = None


class Ours(NamedTuple):
    """Rules that settle what the game's own description leaves open."""

    rules: str

    @property
    def text(self) -> str:
        return tr("Our own ruling: {rules}", rules=self.rules)


Part = str | Illustration | Example | Ours


class Section(NamedTuple):
    title: str
    parts: tuple[Part, ...]


def section(title: str, *parts: Part) -> Section:
    """Makes a section of the parts that are not empty."""
    return Section(title, tuple(filter(None, parts)))

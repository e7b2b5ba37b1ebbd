"""Who sits in a seat, and the mark that they go by."""

from typing import NamedTuple

from dicegames.core.names import shown

MAX_NAME = 40
COLOURS = range(8)
EMBLEMS = range(12)
HEAD_STARTS = range(301)


class Player(NamedTuple):
    name: str
    """As it was when the game began."""
    computer: str | None = None
    person: str = ""
    """An id in the list of people. Without one, the name says who it is."""
    colour: int | None = None
    emblem: int | None = None
    guest: bool = False
    """A guest is kept out of the statistics."""
    help: bool = False
    """Whether help is on for this seat alone."""
    head_start: int = 0
    """Five Dice: the points that this seat begins with."""
    late: bool = False
    """Five Dice: whether this seat is away at the start, as if it had left."""

    @property
    def label(self) -> str:
        """The name to show, never to store."""
        return shown(self.name, computer=bool(self.computer), guest=self.guest)


class Mark(NamedTuple):
    """A player's colour and shape, the same on every screen."""

    colour: int
    emblem: int

    @property
    def ink(self) -> str:
        """The name of its colour, for a label."""
        return f"player{self.colour}"

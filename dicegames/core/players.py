"""Who sits in a seat, and the mark that they go by."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.core.names import is_stock_name, shown

MAX_NAME = 40
COLOURS = range(8)
EMBLEMS = range(18)
"""A person can choose among these emblems."""
COMPUTER_FACES = {"beginner": 18, "classic": 19, "expert": 20, "champion": 21}
"""Each level's emblem. These numbers are never stored."""
HEAD_STARTS = range(301)


class Player(NamedTuple):
    name: str
    """The name is the one that the player had when the game began."""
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
        """Returns the name to show, never to store."""
        return shown(self.name, computer=bool(self.computer), guest=self.guest)


class Mark(NamedTuple):
    """A player's colour and shape, the same on every screen."""

    colour: int
    emblem: int

    @property
    def ink(self) -> str:
        """Returns the name of its colour, for a label."""
        return f"player{self.colour}"


def marks_of(players: Sequence[Player], rotation: int = 0) -> list[Mark]:
    """Returns each player's mark.

    No two have the same colour while there are enough, and no two people the same emblem.
    Wishes are granted in the first game's seat order, which `rotation` tells, so that a rematch
    changes nothing. Latecomers take what is left, so that their coming changes nothing either.
    """
    first = [seat for seat, player in enumerate(players) if not player.late]
    first = [first[(place - rotation) % len(first)] for place in range(len(first))]
    groups = [first, *([seat] for seat, player in enumerate(players) if player.late)]
    colours = _distinct([player.colour for player in players], groups, COLOURS)
    wishes = [COMPUTER_FACES.get(player.computer or "", player.emblem) for player in players]
    emblems = _distinct(wishes, groups, EMBLEMS)
    return [
        Mark(colours[seat], COMPUTER_FACES.get(player.computer or "", emblems[seat]))
        for seat, player in enumerate(players)
    ]


def _distinct(
    wishes: Sequence[int | None], groups: Sequence[Sequence[int]], choices: range
) -> dict[int, int]:
    given: dict[int, int] = {}
    for seats in groups:
        for seat in seats:
            if (wish := wishes[seat]) is not None and wish not in given.values():
                given[seat] = wish
        for place, seat in enumerate(seats):
            if seat not in given:
                usual = place % len(choices)
                given[seat] = next((n for n in (usual, *choices) if n not in given.values()), usual)
    return given


def is_unnamed(player: Player) -> bool:
    """Says whether this is someone who still goes by the name that the app made up."""
    return bool(player.person) and is_stock_name(player.name)

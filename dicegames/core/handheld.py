"""What a game adds to its view for a screen that belongs to one player."""

from typing import Any, NamedTuple

from dicegames.core.view import View


class Holder(NamedTuple):
    """Whose screen it is, and what waits to change at the table."""

    seat: int | None
    """Somebody who only watches has none."""
    joining: frozenset[int]
    leaving: frozenset[int]


class Handheld(NamedTuple):
    view: View
    in_turn: int | None
    """Whose turn is on show. Unlike the view's mover, it waits for the dice to land."""
    next_up: int | None = None
    """Who comes after that, where the game can tell."""
    board: Any = None
    """The part that only this game has."""
    is_needed: bool = False
    """Whether the game would end if the holder left."""
    back: str = ""
    """The action that closes what the game has opened on this screen, if it has opened anything."""
    heading: str = ""
    """What the holder is busy with, where that matters more than whose turn it is."""

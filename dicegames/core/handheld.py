"""What a game adds to its view for a screen that belongs to one player."""

from typing import Any, NamedTuple

from dicegames.core.view import View


class Handheld(NamedTuple):
    view: View
    in_turn: int | None
    """Whose turn is on show. Unlike the view's mover, it waits for the dice to land."""
    next_up: int | None = None
    """Who comes after that, where the game can tell."""
    board: Any = None
    """The part that only this game has."""

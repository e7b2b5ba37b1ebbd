"""What a screen sends to a table, and why that may be refused."""

from enum import Enum, auto
from typing import NamedTuple


class Role(Enum):
    """A screen that is not one player's own."""

    HOST = auto()
    """The window, which acts for every seat."""
    WATCHER = auto()


Sender = int | Role
"""A seat, or a role."""


class Command(NamedTuple):
    seat: Sender
    revision: int
    """The sender found the action in a view with this revision."""
    action: str


class Refusal(Enum):
    STALE = auto()
    """The game has moved on: this is a double tap, a late message, or one that was sent again."""
    NOT_ALLOWED = auto()
    IN_THE_AIR = auto()
    """The last throw has not settled, and this would spend it unseen."""

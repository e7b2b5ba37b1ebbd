"""What a game is called, wherever it is listed."""

from typing import Protocol

from dicegames.core.words import joined
from dicegames.games.catalog import GAMES, GameOptions


class Titled(Protocol):
    """A record, or its summary."""

    @property
    def game(self) -> str: ...

    @property
    def options(self) -> GameOptions | None: ...

    @property
    def sheet_name(self) -> str: ...


def title_of(played: Titled) -> str:
    """With its rules: `Five Dice`, `Five Dice · Yatzy`, `Five Dice · Gran's`, `Doubles · Chips`."""
    game = GAMES[played.game]
    return joined(game.title(), played.sheet_name or game.variant(played.options))

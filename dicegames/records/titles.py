"""What a game is called, wherever it is listed."""

from typing import Protocol

from dicegames.core.state import GameOptions
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.words.modes import what_is_counted


class Titled(Protocol):
    """A record, or its summary."""

    @property
    def game(self) -> str: ...

    @property
    def options(self) -> GameOptions | None: ...

    @property
    def sheet_name(self) -> str: ...


def title_of(played: Titled) -> str:
    """Names a game with its rules: `Five Dice`, `Five Dice · Yatzy`, `Doubles · Chips`."""
    game = GAMES[played.game]
    return joined(game.title(), played.sheet_name or game.variant(played.options))


def title_over_scores(played: Titled) -> str:
    """Returns a title that also says what the scores count, as in `Doubles · Points left`."""
    if isinstance(played.options, Options):
        return joined(GAMES[played.game].title(), what_is_counted(played.options))
    return title_of(played)

"""A computer's move by its name, in any game."""

from dicegames.core.events import Move
from dicegames.core.game import Game
from dicegames.core.progress import Progress
from dicegames.core.state import GameState
from dicegames.games.catalog import GAMES


def is_quick(computer: str) -> bool:
    """Says whether the computer moves at once, with neither tables nor NumPy."""
    return computer in ("beginner", "classic")


def prepare(computer: str, state: GameState, progress: Progress) -> None:
    """Loads or builds the tables that this computer needs for this game."""
    tables = _game_of(state).tables
    if tables and not is_quick(computer):
        tables.prepare(state.options, computer == "champion" and len(state.playing) > 1, progress)


def move(computer: str, state: GameState) -> Move:
    return _game_of(state).computers[computer](state)


def prepared_move(computer: str, state: GameState, progress: Progress) -> Move:
    prepare(computer, state, progress)
    return move(computer, state)


def _game_of(state: GameState) -> Game:
    return next(game for game in GAMES.values() if type(game.defaults) is type(state.options))

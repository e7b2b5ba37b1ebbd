"""A computer's move by its name, and the coach's advice, in either game."""

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.core.progress import Progress, unwatched
from dicegames.games.catalog import GAMES, State

_GAME_OF = {game.state: game for game in GAMES.values()}


def is_quick(computer: str) -> bool:
    """Whether it moves at once, with neither tables nor NumPy."""
    return computer in ("beginner", "classic")


def prepare(computer: str, state: State, progress: Progress) -> None:
    """Loads or builds the tables that this computer needs for this game."""
    tables = _GAME_OF[type(state)].parts().tables
    if tables and not is_quick(computer):
        tables.prepare(state.options, computer == "champion" and len(state.playing) > 1, progress)


def move(computer: str, state: State) -> Move:
    return _GAME_OF[type(state)].parts().moves[computer](state)


def prepared_move(computer: str, state: State, progress: Progress) -> Move:
    prepare(computer, state, progress)
    return move(computer, state)


def advise(state: State, progress: Progress = unwatched) -> Advice:
    if not state.finished:
        prepare("champion", state, progress)
    return _GAME_OF[type(state)].parts().advise(state)

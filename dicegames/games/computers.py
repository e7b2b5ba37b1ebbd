"""A computer's move by its name, and the coach's advice, in either game."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Move, Use
from dicegames.core.progress import Progress
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.late import advise_for_points
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import beginner, classic, late


def is_quick(computer: str) -> bool:
    """Whether it moves at once, with neither tables nor NumPy."""
    return computer in ("beginner", "classic")


def prepare(computer: str, game: FiveDice | Doubles, progress: Progress) -> None:
    """Loads or builds the tables that this computer needs for this game."""
    if not is_quick(computer):
        _PLAY[type(game)].prepare(game, computer == "champion", progress)


def move(computer: str, game: FiveDice | Doubles) -> Move:
    return _PLAY[type(game)].computers[computer](game)


def advise(game: FiveDice | Doubles, progress: Progress) -> Advice:
    play = _PLAY[type(game)]
    if not game.finished:
        play.prepare(game, True, progress)
    return play.advise(game)


def classic_dice(left: int) -> Use:
    """The classic computer's choice in Doubles for points."""
    return Use(1 if left in (1, 3, 5) else 2 if left <= 17 else 3)


def _prepare_five_dice(game: FiveDice, to_win: bool, progress: Progress) -> None:
    late.prepare(game.rules, progress, chances=to_win and len(game.playing) > 1)


def _advise_doubles(game: Doubles) -> Advice:
    return advise_for_points(game) if game.for_points else Advice(chances=round_chances(game))


class _Play(NamedTuple):
    computers: Mapping[str, Callable[[Any], Move]]
    prepare: Callable[[Any, bool, Progress], None]
    advise: Callable[[Any], Advice]


_PLAY: dict[type, _Play] = {
    FiveDice: _Play(
        {
            "beginner": beginner.move,
            "classic": classic.move,
            "expert": late.expert,
            "champion": late.champion,
        },
        _prepare_five_dice,
        late.advise,
    ),
    Doubles: _Play(
        {
            "classic": lambda game: classic_dice(game.scores[game.seat]),
            "expert": lambda game: advise_for_points(game).options[0].move,
        },
        lambda *_: None,
        _advise_doubles,
    ),
}

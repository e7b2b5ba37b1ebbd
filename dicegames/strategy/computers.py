"""Finds a computer's move by its name."""

from dicegames.rules.core import Move, Use
from dicegames.rules.doubles import Doubles
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy import late
from dicegames.strategy.five_dice import beginner, classic
from dicegames.strategy.progress import Progress


def is_quick(computer: str) -> bool:
    """Whether it moves at once, with neither tables nor NumPy."""
    return computer in ("beginner", "classic")


def prepare(computer: str, game: FiveDice | Doubles, progress: Progress) -> None:
    """Loads or builds the tables that this computer needs for this game."""
    if isinstance(game, FiveDice) and not is_quick(computer):
        late.prepare(game.rules, progress, chances=computer == "champion" and len(game.playing) > 1)


def move(computer: str, game: FiveDice | Doubles) -> Move:
    if isinstance(game, FiveDice):
        if is_quick(computer):
            return classic.move(game) if computer == "classic" else beginner.move(game)
        return late.champion(game) if computer == "champion" else late.expert(game)
    if is_quick(computer):
        return classic_dice(game.scores[game.seat])
    return late.advise_for_points(game).options[0].move


def classic_dice(left: int) -> Use:
    """The classic computer's choice in Doubles for points."""
    return Use(1 if left in (1, 3, 5) else 2 if left <= 17 else 3)

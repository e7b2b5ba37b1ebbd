"""Finds a computer's move by its name."""

from dicegames.rules.core import Move, Use
from dicegames.rules.doubles import Doubles
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.five_dice import beginner, classic


def is_quick(computer: str) -> bool:
    """Whether it moves at once, with neither tables nor NumPy."""
    return computer in ("beginner", "classic")


def move(computer: str, game: FiveDice | Doubles) -> Move:
    if isinstance(game, FiveDice):
        if is_quick(computer):
            return classic.move(game) if computer == "classic" else beginner.move(game)
        from dicegames.strategy.five_dice import coach

        return coach.champion(game) if computer == "champion" else coach.expert(game)
    if is_quick(computer):
        return classic_dice(game.scores[game.seat])
    from dicegames.strategy.doubles import points

    return points.advise(game).options[0].move


def classic_dice(left: int) -> Use:
    """The classic computer's choice in Doubles for points."""
    return Use(1 if left in (1, 3, 5) else 2 if left <= 17 else 3)

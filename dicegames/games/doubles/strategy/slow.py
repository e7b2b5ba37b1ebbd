"""The way in to all that needs NumPy, which is imported only when it is called for."""

from dicegames.core.advice import Advice
from dicegames.games.doubles.rules.state import Doubles


def advise_for_points(game: Doubles) -> Advice:
    from dicegames.games.doubles.strategy import points

    return points.advise(game)


def advise_for_match(game: Doubles) -> Advice:
    from dicegames.games.doubles.strategy import match

    return match.advise(game)

"""Doubles in the commands' reports."""

from dicegames.core.advice import Advice
from dicegames.core.progress import Progress
from dicegames.core.reporting import Reporting
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.late import advise_for_points
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.games.doubles.words.hints import hint
from dicegames.i18n.text import tr


def _advise(game: Doubles, _: Progress) -> Advice:
    """For rounds and chips, `dicegames advise` gives the chances for the round."""
    return advise_for_points(game) if game.for_points else Advice(chances=round_chances(game))


def _rows(game: Doubles) -> list[list[object]]:
    labels = {"rounds": tr("rounds"), "chips": tr("chips"), "points": tr("points left")}
    return [[labels[game.options.mode], *game.scores]]


def _chances_title(game: Doubles) -> str:
    return tr("chance to win") if game.for_points else tr("chance to take the round")


REPORTING = Reporting(_rows, _advise, hint, _chances_title)

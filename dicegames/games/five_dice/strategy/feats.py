"""Moves that deserve praise: right, while something else was tempting and the game was open."""

from collections.abc import Sequence

from dicegames.core.advice import NEGLIGIBLE
from dicegames.games.five_dice.coach.temptation import tempting_move
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import beginner, best_moves, classic
from dicegames.games.five_dice.strategy.accounts import Decision

HOPELESS = 0.05
"""A chance to win."""
_LEAST_GAIN = 1.0


def feats(games: Sequence[FiveDice], decisions: Sequence[Decision]) -> list[int]:
    """Lists their events: first those that the classic computer would miss, then by their gain.

    `games` are the states before each event.
    """
    ranked = []
    for decision in decisions:
        game, played = games[decision.event - 1], decision.played
        if decision.cost > NEGLIGIBLE or beginner.move(game) == played:
            continue
        advice = best_moves.advise(game)
        best, tempting = advice.options[0], tempting_move(game, advice)
        is_open = best.win is None or best.win >= HOPELESS
        if best.move == played and is_open and tempting and advice.cost(tempting) >= _LEAST_GAIN:
            ranked.append((classic.move(game) != played, advice.cost(tempting), decision.event))
    return [event for *_, event in sorted(ranked, reverse=True)]

"""The arithmetic of a fair head start."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from dicegames.core.players import HEAD_STARTS

_GAMES_TO_HALFWAY = 5


class Basis(Enum):
    """What a player's strength was read from."""

    COMPUTER = auto()
    LEVEL = auto()
    SCORES = auto()
    OTHER_SHEET = auto()
    """Their level or scores under other rules count as the same share of the best average."""
    NEWCOMER = auto()
    """They have no games yet, so a computer stands for them."""


class Strength(NamedTuple):
    average: float
    """What the player can be expected to score under the rules at hand."""
    basis: Basis
    games: int = 0
    """How many games a person's figure rests on."""
    computer: str = ""
    """The player itself, or the one that stands for a newcomer."""


class Proposal(NamedTuple):
    head_start: int
    strength: Strength
    capped: bool = False
    """Whether an even game would take more points than a head start may have."""

    @classmethod
    def of(cls, gap: float, strength: Strength) -> "Proposal":
        points = max(0, round(gap))
        return cls(min(points, HEAD_STARTS[-1]), strength, points not in HEAD_STARTS)


def estimate(newcomer: float, shown: float, games: int) -> float:
    """Gives what to expect of a person who has `shown` this average over so many games.

    It moves away from a newcomer's average slowly at first, as an early game is often a poor
    guide: by 4% of the way after one game, 26% after three, and 94% after twenty.
    """
    return newcomer + (shown - newcomer) * games**2 / (games**2 + _GAMES_TO_HALFWAY**2)


def even_gap(stronger: Sequence[int], weaker: Sequence[int]) -> float:
    """Returns the points with which the weaker wins half of the games, from sampled totals.

    That is the median of their differences. The gap between the averages misses it where a rare
    prize lifts an average but seldom decides a game.
    """
    ranked = sorted(stronger)

    def share(points: int) -> float:
        halves = (
            bisect_left(ranked, t + points) + bisect_right(ranked, t + points) for t in weaker
        )
        return sum(halves) / (2 * len(ranked) * len(weaker))

    gaps = range(ranked[0] - max(weaker) - 1, ranked[-1] - min(weaker) + 2)
    enough = gaps[bisect_left(gaps, 0.5, key=share)]
    above, below = share(enough), share(enough - 1)
    return enough - (above - 0.5) / (above - below)

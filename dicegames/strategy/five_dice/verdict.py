"""What a review is made of. For each player, score = par + luck - lost."""

from typing import NamedTuple

from dicegames.rules.core import Move
from dicegames.strategy.advice import Reason


class Mistake(NamedTuple):
    event: int
    """Its number, from 1."""
    played: Move
    best: Move
    cost: float
    to_win: bool = False
    """Whether it gave up the points for a better chance to win."""
    reason: Reason | None = None


class Account(NamedTuple):
    total: float
    """The score; in an unfinished game, the expected final total."""
    luck: float
    lost: float
    mistakes: tuple[Mistake, ...]
    """The costliest first."""


class Review(NamedTuple):
    par: float
    accounts: tuple[Account, ...]
    """By seat."""
    line: tuple[tuple[float, ...], ...] = ()
    """Before the first event and after each: the seats' chances, or alone the expected total."""

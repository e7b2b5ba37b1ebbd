"""Doubles for rounds or chips: each seat's chance to win the match.

Nobody has a choice in these modes, so the rest of a match is a tree of rounds. It is summed
exactly, with equal positions merged, unless it is too large to sum at once. Then it is sampled.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicegames.core.advice import Advice
from dicegames.games.doubles.rules.options import Options
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.strategy.odds import order_chances, roll_off_chances, round_chances

Array = NDArray[Any]

MOST_BRANCHES = 1_000_000
SAMPLES = 5_000
"""So many matches are sampled for each seat that may take the present round."""
_GONE = -1


class _Positions(NamedTuple):
    """Positions between two rounds, with a row for each."""

    scores: Array
    """Rounds taken or antes in hand, by seat; `_GONE` for a seat that has left."""
    leader: Array
    """The first seat from here that is still in the game leads."""
    weights: Array
    """The chance to get here, with a column for each seat that may take the present round."""

    def rows(self, picked: Array) -> "_Positions":
        return _Positions(*(field[picked] for field in self))

    def merged(self) -> "_Positions":
        scores, leader, weights = self.rows(np.lexsort([*self.scores.T, self.leader]))
        differs = (scores[1:] != scores[:-1]).any(axis=1) | (leader[1:] != leader[:-1])
        firsts = np.flatnonzero(np.concatenate([[True], differs]))
        return _Positions(scores[firsts], leader[firsts], np.add.reduceat(weights, firsts))


@lru_cache(maxsize=2)
def _rounds_by_table(seats: int) -> tuple[Array, Array]:
    """Returns each seat's chance and the next lead, by the seats (as bits) and the leader."""
    chances = np.zeros((2**seats, seats, seats))
    onward = np.zeros((2**seats, seats), np.int8)
    for bits in range(2**seats):
        for leader in range(seats) if bits.bit_count() > 1 else ():
            order = [s for s in (*range(leader, seats), *range(leader)) if bits >> s & 1]
            chances[bits, leader, order] = order_chances(len(order))
            onward[bits, leader] = (order[0] + 1) % seats
    return chances, onward


class _Match:
    """The rest of one match. It applies a round to many positions at once."""

    def __init__(self, options: Options, scores: tuple[int, ...], leader: int, played: int) -> None:
        self._options, self._played, self._seats = options, played, len(scores)
        self._stake = int(options.mode == "chips")
        self._chances, self._onward = _rounds_by_table(self._seats)
        self._wins = np.zeros((self._seats, self._seats))
        start = np.tile(np.array(scores, np.int16), (self._seats, 1))
        takers = np.flatnonzero(start[0] >= self._stake)
        each = _Positions(start, np.full(self._seats, leader), np.eye(self._seats))
        self._open = self._play(each.rows(takers), takers)

    def summed(self) -> Array | None:
        """Returns the exact chances, or None if summing them would take too long."""
        branches = 0
        while len(self._open.leader):
            now = self._open.merged()
            chances = self._chances[self._in_game(now), now.leader]
            rows, takers = np.nonzero(chances)
            if (branches := branches + len(rows)) > MOST_BRANCHES:
                return None
            now = now.rows(rows)
            weights = now.weights * chances[rows, takers, None]
            self._open = self._play(now._replace(weights=weights), takers)
        return self._wins

    def sampled(self) -> Array:
        """Samples the chances from a fixed seed, so that a position's figures never change."""
        draw, bounds = np.random.default_rng(0), self._chances.cumsum(axis=2)
        copies = self._open.rows(np.arange(len(self._open.leader)).repeat(SAMPLES))
        self._open = copies._replace(weights=copies.weights / SAMPLES)
        while count := len((now := self._open).leader):
            rising = bounds[self._in_game(now), now.leader]
            takers = (rising > draw.random((count, 1)) * rising[:, -1:]).argmax(axis=1)
            self._open = self._play(now, takers)
        return self._wins

    def _in_game(self, now: _Positions) -> Array:
        return np.packbits(now.scores >= self._stake, axis=1, bitorder="little")[:, 0]

    def _play(self, now: _Positions, takers: Array) -> _Positions:
        """Counts the matches that this round ends, and gives the others."""
        self._played += 1
        rows, scores = np.arange(len(takers)), now.scores.copy()
        if self._stake:
            paying = scores > 0
            scores -= paying
            scores[rows, takers] += paying.sum(axis=1)
            over = ((scores > 0).sum(axis=1) == 1) | (self._played == self._options.rounds)
        else:
            scores[rows, takers] += 1
            over = scores[rows, takers] == self._options.wins
        after = _Positions(scores, self._onward[self._in_game(now), now.leader], now.weights)
        ended = after.rows(over)
        winners = ended.scores == ended.scores.max(axis=1, keepdims=True)
        self._wins += ended.weights.T @ (winners / winners.sum(axis=1, keepdims=True))
        return after.rows(~over) if over.any() else after


@lru_cache(maxsize=8)
def _by_taker(
    options: Options, scores: tuple[int, ...], leader: int, played: int
) -> tuple[Array, bool]:
    """Returns each seat's chance by who takes this round, and whether that is an estimate."""
    exact = _Match(options, scores, leader, played).summed()
    if exact is not None:
        return exact, False
    return _Match(options, scores, leader, played).sampled(), True


def _before_the_round(game: Doubles) -> tuple[int, ...]:
    """Returns the scores before the round.

    Chips count in antes: all stacks began equal, so what is left over decides nothing.
    """
    ante = game.options.ante if game.options.mode == "chips" else 1
    paid = game.round.seats if game.pot else ()
    return tuple(
        _GONE if seat in game.left else score // ante + (seat in paid)
        for seat, score in enumerate(game.scores)
    )


def advise(game: Doubles) -> Advice:
    """A shared win is split among those who share it, so the chances add up to 1."""
    seats = len(game.scores)
    if game.finished:
        shares = ((seat in game.winners) / len(game.winners) for seat in range(seats))
        return Advice(chances=tuple(shares))
    leader = game.round.seats[0] if game.round.seats else 0
    wins, estimated = _by_taker(game.options, _before_the_round(game), leader, game.rounds_played)
    if game.roll_off and game.for_lead:
        by_order = np.array(order_chances(seats)) @ wins
        leads = roll_off_chances(game.roll_off)
        chances = np.sum([leads[seat] * np.roll(by_order, seat) for seat in leads], axis=0)
    else:
        chances = np.array(round_chances(game)) @ wins
    return Advice(chances=tuple(chances.tolist()), estimated=estimated)

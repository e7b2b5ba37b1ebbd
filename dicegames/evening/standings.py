"""An evening: the games whose records name it, the tally that they add up to, and its champion."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.people.results import Outcome, Who, results
from dicegames.storage.people import People
from dicegames.storage.summary import Summary

BREAK = 8 * 3600
"""An evening is over when no game of it has begun for this many seconds."""


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    shared: int = 0
    """Draws and shared wins."""

    @property
    def merit(self) -> tuple[int, int]:
        """Shared wins decide only between those with as many wins of their own."""
        return self.wins, self.shared


class Entrant(NamedTuple):
    """Somebody who has played in an evening."""

    who: Who
    player: Player
    """The player has the name and look of today."""
    tally: Tally


def began(id: str) -> int:
    """Returns when an evening began, in seconds since the epoch, or 0 if its id does not say."""
    seconds = id.partition("-")[0]
    return int(seconds) if seconds.isdecimal() else 0


def who_tonight(player: Player, people: People) -> Who:
    """A computer keeps its tally when the other game lacks its level."""
    return Who.of(player, people)._replace(computer="any" if player.computer else "")


def is_company(players: Iterable[Player]) -> bool:
    """Says whether there are several people, and not one person with computers."""
    return sum(not player.computer for player in players) > 1


def leaders(entrants: Sequence[Entrant]) -> list[Entrant]:
    """Returns the entrants who lead. At the evening's end they are its champions."""
    best = max((entrant.tally.merit for entrant in entrants), default=None)
    return [entrant for entrant in entrants if entrant.tally.merit == best]


def by_merit(entrants: Iterable[Entrant]) -> list[Entrant]:
    return sorted(entrants, key=lambda entrant: entrant.tally.merit, reverse=True)


class Evening:
    def __init__(self, id: str, games: Iterable[Summary] = ()) -> None:
        self.id = id
        """The evening's games have this id in `Record.evening`."""
        self.begun = sorted(games, key=lambda game: game.time)
        """These are all of the evening's games, oldest first. A paused one keeps the evening open.
        """
        self.games = [game for game in self.begun if game.winners]
        """These are the evening's finished games, oldest first."""

    @classmethod
    def new(cls) -> "Evening":
        return cls(f"{int(time.time())}-{os.urandom(4).hex()}")

    @property
    def has_company(self) -> bool:
        return any(is_company(game.players) for game in self.begun)

    @property
    def is_fresh(self) -> bool:
        """Says whether one of its games began so lately that the next could join it."""
        return bool(self.begun) and time.time() - self.begun[-1].time < BREAK

    def entrants(self, people: People) -> list[Entrant]:
        """Lists everybody, guests and computers too, in the order in which they first sat down."""
        players: dict[Who, Player] = {}
        counts: dict[Who, Counter[Outcome]] = defaultdict(Counter)
        for game in self.games:
            seats = [who_tonight(player, people) for player in game.players]
            for who, player in zip(seats, game.players, strict=True):
                players.setdefault(who, player)
            for who, (_, result) in results(game, seats).items():
                counts[who][result] += 1
        return [
            Entrant(who, people.current(player), _tally(counts[who]))
            for who, player in players.items()
        ]


def _tally(own: Counter[Outcome]) -> Tally:
    return Tally(own.total(), own[Outcome.WON], own[Outcome.SHARED] + own[Outcome.DRAWN])


def evenings_of(games: Iterable[Summary]) -> list[Evening]:
    grouped = defaultdict(list)
    for game in games:
        if game.evening:
            grouped[game.evening].append(game)
    return [Evening(id, own) for id, own in grouped.items()]

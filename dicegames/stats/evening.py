"""An evening: the games whose records name it, and the tally that they add up to."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.stats.results import Result, Who, results
from dicegames.storage.people import People
from dicegames.storage.summary import Summary


class Tally(NamedTuple):
    games: int = 0
    wins: int = 0
    shared: int = 0
    """Draws and shared wins."""


def began(id: str) -> int:
    """When the evening of this id began, in seconds since the epoch; 0 if the id does not say."""
    seconds = id.partition("-")[0]
    return int(seconds) if seconds.isdecimal() else 0


class Evening:
    def __init__(self, id: str, games: Iterable[Summary] = ()) -> None:
        self.id = id
        """For `Record.evening`."""
        self.games = sorted((game for game in games if game.winners), key=lambda game: game.time)
        """The finished ones, oldest first."""

    @classmethod
    def new(cls) -> "Evening":
        return cls(f"{int(time.time())}-{os.urandom(4).hex()}")

    def tallies(self, players: Sequence[Player], people: People) -> list[Tally]:
        """For each of these players, guests too, wherever they sat in each game."""

        def who(player: Player) -> Who:
            # A computer keeps its tally when the other game lacks its level.
            return Who.of(player, people)._replace(computer="any" if player.computer else "")

        counts: dict[Who, Counter[Result]] = defaultdict(Counter)
        for game in self.games:
            for one, (_, result) in results(game, [who(p) for p in game.players]).items():
                counts[one][result] += 1
        return [
            Tally(own.total(), own[Result.WON], own[Result.SHARED] + own[Result.DRAWN])
            for own in (counts[who(player)] for player in players)
        ]

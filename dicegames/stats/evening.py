"""An evening: the games whose records name it, and the tally that they add up to."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.games.catalog import State
from dicegames.records.record import Record
from dicegames.stats.results import Result, Who, results
from dicegames.storage.folders import games_folder, stored_files
from dicegames.storage.people import People
from dicegames.storage.summary import Summary, summarise, summary_of

_CLOCK_ERROR = 24 * 3600
"""How much older than its evening a file may look, after a copy or a change of the clock."""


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
        self._games = {game.name: game for game in games}

    @classmethod
    def new(cls) -> "Evening":
        return cls(f"{int(time.time())}-{os.urandom(4).hex()}")

    @classmethod
    def load(cls, id: str) -> "Evening":
        """From the stored games. Only files as new as the evening are opened."""
        since = began(id) - _CLOCK_ERROR
        games = []
        for entry, stat in stored_files(games_folder()) if id else ():
            with suppress(OSError):
                if stat.st_mtime >= since and id.encode() in Path(entry).read_bytes():
                    games.append(summarise(Path(entry)))
        return cls(id, [game for game in games if game.evening == id])

    def note(self, record: Record, state: State) -> None:
        """Takes a game as it stands now, saved or not, in place of what was known of it."""
        if state.finished and record.evening == self.id:
            self._games[record.id] = summary_of(record, state)
        else:
            self._games.pop(record.id, None)

    @property
    def games(self) -> list[Summary]:
        """The finished ones, oldest first."""
        return sorted((g for g in self._games.values() if g.winners), key=lambda game: game.time)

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

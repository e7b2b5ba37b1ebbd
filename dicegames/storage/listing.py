"""Many games' summaries, each as a line of text that is read only when its game is asked for.

So ten thousand of them come out of the index, and pass to the window, in a moment.
"""

import json
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from dicegames.core.players import Player
from dicegames.core.state import GameOptions
from dicegames.games.catalog import GAMES
from dicegames.storage.summary import Summary

_PLAIN = Summary._fields.index("scores")
"""From this field on, a summary goes into JSON as it is."""


def line_of(game: Summary) -> bytes:
    """Returns a summary as a line. The players stand apart, as many games have the same."""
    options = game.options and game.options.as_options()
    columns = game.players, (game.time, game.damage, game.game, options, *game[_PLAIN:])
    return "\t".join(json.dumps(column, separators=(",", ":")) for column in columns).encode()


class Listing:
    """A list of games' summaries, the newest first."""

    def __init__(self, lines: Iterable[tuple[str, bytes]] = ()) -> None:
        """Each line comes with its game's name."""
        self._lines = dict(lines)
        self.names = list(self._lines)

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, row: int) -> Summary:
        name = self.names[row]
        players, rest = self._lines[name].split(b"\t")
        time, damage, game, options, *others = json.loads(rest)
        plain: list[Any] = [tuple(value) if isinstance(value, list) else value for value in others]
        options = None if damage else _options(game, json.dumps(options))
        return Summary(name, time, damage, game, options, _players(players), *plain)

    def __iter__(self) -> Iterator[Summary]:
        return map(self.__getitem__, range(len(self)))

    def without(self, name: str) -> "Listing":
        return Listing((other, line) for other, line in self._lines.items() if other != name)

    def seated(self) -> list[Player]:
        """Lists everyone in these games, once each and in their order."""
        tables = dict.fromkeys(line.partition(b"\t")[0] for line in self._lines.values())
        return list(dict.fromkeys(player for table in tables for player in _players(table)))


class Listings(NamedTuple):
    games: Listing
    deleted: Listing


@lru_cache(maxsize=1024)
def _players(column: bytes) -> tuple[Player, ...]:
    return tuple(Player(*player) for player in json.loads(column))


@lru_cache(maxsize=256)
def _options(game: str, options: str) -> GameOptions:
    return GAMES[game].defaults.checked(json.loads(options))

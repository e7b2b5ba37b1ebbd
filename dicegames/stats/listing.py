"""Many games' summaries, each as a line of text that is read only when its game is asked for.

So ten thousand of them load from the cache, and pass to the window, in a moment.
"""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from dicegames.core.players import Player
from dicegames.games.catalog import GAMES, GameOptions
from dicegames.storage.summary import Summary

_PLAIN = Summary._fields.index("scores")
"""From this field on, a summary goes into JSON as it is."""
_TIME, _UNFINISHED, _PLAYERS = range(3)
"""What every game is asked for has a column of its own, and the rest share the last."""


def line_of(game: Summary) -> str:
    rest = game.damage, game.game, game.options and game.options.as_options(), *game[_PLAIN:]
    columns = game.time, not (game.winners or game.damage), game.players, rest
    return "\t".join(json.dumps(column, separators=(",", ":")) for column in columns)


def is_unfinished(line: str) -> bool:
    return _column(line, _UNFINISHED) == "true"


class Listing:
    """Newest first."""

    def __init__(self, lines: Mapping[str, str]) -> None:
        """By the games' names. Of two that began together, the later one here comes first."""
        self._lines = lines
        self.names = sorted(lines, key=lambda name: float(_column(lines[name], _TIME)))[::-1]

    def __len__(self) -> int:
        return len(self.names)

    def __getitem__(self, row: int) -> Summary:
        name = self.names[row]
        time, _, players, rest = self._lines[name].split("\t")
        damage, game, options, *others = json.loads(rest)
        plain: list[Any] = [tuple(value) if isinstance(value, list) else value for value in others]
        options = None if damage else _options(game, **options)
        return Summary(name, float(time), damage, game, options, _players(players), *plain)

    def __iter__(self) -> Iterator[Summary]:
        return map(self.__getitem__, range(len(self)))

    def without(self, name: str) -> "Listing":
        return Listing({other: self._lines[other] for other in self.names[::-1] if other != name})

    def seated(self) -> list[Player]:
        """Everyone in these games, once each and in their order."""
        tables = dict.fromkeys(_column(self._lines[name], _PLAYERS) for name in self.names)
        return list(dict.fromkeys(player for table in tables for player in _players(table)))


class History(NamedTuple):
    games: Listing
    deleted: Listing
    players: list[Player]
    """For the list of people to adopt."""


def _column(line: str, number: int) -> str:
    return line.split("\t", number + 1)[number]


@lru_cache(maxsize=1024)
def _players(column: str) -> tuple[Player, ...]:
    return tuple(Player(*player) for player in json.loads(column))


@lru_cache(maxsize=256)
def _options(game: str, /, **options: object) -> GameOptions:
    return GAMES[game].checked(options)

"""A person's first tries at the daily game, and their streak."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.records.record import Origin, Record
from dicegames.stats.results import Who
from dicegames.storage.people import People
from dicegames.storage.summary import Summary


class Yardstick(NamedTuple):
    game: Record
    """The expert's, on the same dice."""
    score: int
    best_moves: int
    """How many of the player's own `moves` were the best."""
    moves: int

    @property
    def is_perfect(self) -> bool:
        return 0 < self.best_moves == self.moves


class Diary(NamedTuple):
    tries: dict[int | None, Summary]
    """By seed, so that a day's dice are found even if they were played on a later day."""
    streak: int
    """It stands until a whole day has been missed."""
    longest: int
    played: int


def diary(games: Iterable[Summary], player: Player, people: People, today: date) -> Diary:
    """Of two tries that both count as first, as after a merge, the later in `games` stands."""
    who = Who.of(player, people)
    tries = [
        game
        for game in games
        if game.origin == Origin.CODE and game.options == STANDARD and not game.repeat
        if Who.of(game.players[0], people) == who
    ]
    days = set()
    for game in tries:
        with suppress(ValueError):
            if game.winners:
                days.add(date.fromisoformat(game.daily).toordinal())
    now = today.toordinal()
    return Diary(
        {game.seed: game for game in tries},
        _run_to(now, days) or _run_to(now - 1, days),
        max((_run_to(day, days) for day in days if day + 1 not in days), default=0),
        len(days),
    )


def _run_to(last: int, days: Collection[int]) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length

"""A person's first tries at the daily game, and their streak."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.people.results import Who
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.people import People
from dicegames.storage.summary import Summary


class Diary(NamedTuple):
    longest: int
    """The longest streak."""
    played: int


def diary(player: Player, people: People, progress: Progress = unwatched) -> Diary:
    days = days_finished(index.games(progress), player, people)
    longest = max((run_to(day, days) for day in days if day + 1 not in days), default=0)
    return Diary(longest, len(days))


def days_finished(games: Iterable[Summary], player: Player, people: People) -> set[int]:
    """The ordinals of the days whose game this player began in time, and finished."""
    who, days = Who.of(player, people), set()
    for game in games:
        first_try = game.origin == Origin.CODE and game.options == STANDARD and not game.repeat
        if first_try and game.winners and Who.of(game.players[0], people) == who:
            with suppress(ValueError):
                days.add(date.fromisoformat(game.daily).toordinal())
    return days


def run_to(last: int, days: Collection[int]) -> int:
    length = 0
    while last - length in days:
        length += 1
    return length

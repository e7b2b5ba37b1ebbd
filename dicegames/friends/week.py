"""Everybody's results on the same dice, and a week of daily games ranked by days won."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.friends.result_line import SharedResult
from dicegames.people.results import Who

WEEK = 7


class Entry(NamedTuple):
    """One finished game on a code: a first try made here, or a friend's line."""

    who: Who
    player: Player
    """With the name and the look to show."""
    result: SharedResult
    file: str = ""
    """The name of its file, for a game that was played here."""
    sender: str = ""
    """The name in a friend's line, with a number if an earlier line on this code has it too."""

    @property
    def has_moves(self) -> bool:
        """Without them, the score has not been checked."""
        return bool(self.file or self.result.packed)

    @property
    def competes(self) -> bool:
        """Whether it can win its day."""
        return bool(self.result.daily) and not (self.result.helped or self.result.repeat)


class Place(NamedTuple):
    who: Who
    player: Player
    won: int
    played: int
    today: Entry | None


def week_of(day: date, first_weekday: int) -> list[date]:
    """`first_weekday` is from 0 for Monday."""
    first = day - timedelta((day.weekday() - first_weekday) % WEEK)
    return [first + timedelta(n) for n in range(WEEK)]


def first_tries(entries: Iterable[Entry]) -> list[Entry]:
    """One for each player, the best first. A later try does not count."""
    firsts: dict[Who, Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.result.repeat):
        firsts.setdefault(entry.who, entry)
    return sorted(firsts.values(), key=lambda entry: -entry.result.score)


def winners(entries: Iterable[Entry]) -> list[Entry]:
    """Of one day. Those who share the best score have all won it."""
    competing = [entry for entry in first_tries(entries) if entry.competes]
    return [entry for entry in competing if entry.result.score == competing[0].result.score]


def ranking(days: Mapping[date, Sequence[Entry]], today: date) -> list[Place]:
    """By days won, then by today's score, then by days played."""
    places: dict[Who, Place] = {}
    for day, entries in days.items():
        best = winners(entries)
        for entry in first_tries(entries):
            was = places.get(entry.who, Place(entry.who, entry.player, 0, 0, None))
            places[entry.who] = was._replace(
                won=was.won + (entry in best),
                played=was.played + 1,
                today=entry if day == today else was.today,
            )

    def merit(place: Place) -> tuple[int, int, int]:
        return place.won, place.today.result.score if place.today else -1, place.played

    return sorted(places.values(), key=merit, reverse=True)

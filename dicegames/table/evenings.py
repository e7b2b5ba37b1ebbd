"""Which evening a game belongs to, and how that evening stands."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.games.catalog import State
from dicegames.records.record import Record
from dicegames.stats.evening import Evening, Tally, began
from dicegames.stats.results import Who
from dicegames.storage import index
from dicegames.storage.games import Library
from dicegames.storage.people import People
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.storage.summary import time_of

BREAK = 8 * 3600
"""An evening is over when no game of it has begun for this many seconds."""
_LONGEST = 3 * 24 * 3600
_REMEMBERED = 3


class Tonight(NamedTuple):
    number: int
    """This game's, from 1."""
    games: int
    """Those that are finished."""
    tallies: Sequence[Tally]
    """By seat."""


class Evenings:
    """The settings name the last few evenings. Everything else comes from their records."""

    def __init__(self, library: Library, settings: SettingsStore, people: PeopleFile) -> None:
        self._library, self._settings, self._people = library, settings, people
        self._known: dict[str, Evening] = {}

    def for_table(self, players: Sequence[Player], after: Record | None = None) -> str:
        """The evening that a new game joins: that of the game before it, or of the same company."""
        if len(players) < 2:
            return ""
        self.forget()
        if after and self._goes_on(after):
            return after.evening
        for id in self._settings.current.evenings:
            games = self._get(id).games if self._is_recent(id) else []
            lately = [game for game in games if time.time() - game.time < BREAK]
            if lately and _same_company(players, lately[-1].players, self._people.people):
                return id
        evening = Evening.new()
        self._known[evening.id] = evening
        return evening.id

    def note(self, record: Record, state: State) -> None:
        """After a game has gone to the library."""
        counted = self._known.get(record.evening, Evening("")).games
        if state.finished or any(game.id == record.id for game in counted):
            self.forget()
        if record.evening and state.finished:
            ids = dict.fromkeys((record.evening, *self._settings.current.evenings))
            self._settings.change(evenings=tuple(ids)[:_REMEMBERED])

    def tonight(self, record: Record) -> Tonight | None:
        if not self._goes_on(record):
            return None
        evening = self._get(record.evening)
        ids = [game.id for game in evening.games]
        tallies = evening.tallies(record.players, self._people.people)
        return Tonight([*ids, record.id].index(record.id) + 1, len(ids), tallies)

    def forget(self) -> None:
        """Finished games have changed, so the evenings are looked up again when wanted."""
        self._known.clear()

    def _goes_on(self, record: Record) -> bool:
        if not record.evening:
            return False
        if time.time() - time_of(record.started) < BREAK:
            return True
        games = self._get(record.evening).games if self._is_recent(record.evening) else []
        return any(time.time() - game.time < BREAK for game in games)

    def _is_recent(self, id: str) -> bool:
        """It spares a search for an evening that is long past."""
        return time.time() - began(id) < _LONGEST

    def _get(self, id: str) -> Evening:
        if id not in self._known:
            index.catch_up(id)
            self._known[id] = Evening(id, self._library.search("evening", id))
        return self._known[id]


def _same_company(one: Iterable[Player], other: Iterable[Player], people: People) -> bool:
    """The same players, or the same two people at least, as others come and go."""
    first, second = ({Who.of(player, people) for player in table} for table in (one, other))
    ours, theirs = ({(who.person, who.name) for who in table} for table in (first, second))
    return ours == theirs or sum(not who.computer for who in first & second) > 1

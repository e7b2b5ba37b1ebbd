"""Which evening a game belongs to, how that evening stands, and ending it."""

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.state import GameState
from dicegames.evening.standings import (
    BREAK,
    Entrant,
    Evening,
    Tally,
    began,
    is_company,
    who_tonight,
)
from dicegames.evening.tonight import TonightView, tonight_view
from dicegames.records.record import Record
from dicegames.storage import index
from dicegames.storage.games import Library
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.storage.summary import time_of

_LONGEST = 3 * 24 * 3600
_REMEMBERED = 5


class Tonight(NamedTuple):
    """The evening as one of its games sees it."""

    number: int
    """This game has this number in the evening, from 1."""
    games: int
    """So many of the evening's games are finished."""
    entrants: Sequence[Entrant]
    seated: Sequence[Entrant]
    """Each seat has an entrant, even if they have not finished a game yet."""


class Evenings:
    """The settings name the last few evenings, and those that were ended by hand. Everything else
    comes from the records."""

    def __init__(self, library: Library, settings: SettingsStore, people: PeopleFile) -> None:
        self._library, self._settings, self._people = library, settings, people
        self._known: dict[str, Evening] = {}

    def for_table(self, players: Sequence[Player], after: Record | None = None) -> str:
        """Returns the evening for these players' game: the one under way, or the last game's.

        It takes several people, so a game against computers has none. Deleted games keep their
        evening open, as they may be restored.
        """
        if not is_company(players):
            return ""
        self.forget()
        for id in filter(_is_recent, self._latest()):
            index.catch_up(id)
            evening = Evening(id, self._library.search("evening", id, deleted_too=True))
            if self._is_under_way(evening) and evening.has_company:
                return evening.id
        if after and self.goes_on(after):
            return after.evening
        evening = Evening.new()
        self._known[evening.id] = evening
        return evening.id

    def for_paused(self, record: Record) -> str:
        """Returns the evening in which a paused game goes on, unless that has had a champion."""
        return self.for_table(record.players, record) if self.goes_on(record) else ""

    def note(self, record: Record, state: GameState) -> None:
        """Takes note of a game that has gone to the library."""
        counted = self._known.get(record.evening, Evening("")).games
        if state.finished or any(game.id == record.id for game in counted):
            self.forget()
        if record.evening and state.finished:
            self._settings.change(evenings=_with(record.evening, self._settings.current.evenings))

    def tonight(self, record: Record) -> Tonight | None:
        if not self.goes_on(record):
            return None
        evening, people = self._get(record.evening), self._people.people
        ids, entrants = [game.id for game in evening.games], evening.entrants(people)
        tallies = {entrant.who: entrant.tally for entrant in entrants}
        seats = [(who_tonight(player, people), player) for player in record.players]
        seated = [Entrant(who, player, tallies.get(who, Tally())) for who, player in seats]
        return Tonight([*ids, record.id].index(record.id) + 1, len(ids), entrants, seated)

    def view(self, id: str = "") -> TonightView | None:
        """Returns the view of this evening, or else of the one under way or the last, if any.

        It reads no file, only a few rows of the index.
        """
        return self._view_of(map(self._look_up, [id] if id else self._latest()))

    def remembered_view(self, id: str) -> TonightView | None:
        """Returns `view` as of the last finished game, so that a phone's tap needs no search."""
        return self._view_of([self._get(id)])

    def _view_of(self, found: Iterable[Evening]) -> TonightView | None:
        played = [evening for evening in found if evening.games and evening.has_company]
        evening = max(played, key=self._interest, default=None)
        if evening is None:
            return None
        return tonight_view(evening, self._people.people, over=not self._is_under_way(evening))

    def records(self, id: str) -> list[Record]:
        """Returns the evening's finished games, the oldest first, with the names of today."""
        saved = (self._library.find(game.name) for game in self._look_up(id).games)
        return [self._people.people.shown(game.record) for game in saved if game]

    def end(self, id: str) -> None:
        """Ends the evening, so that the next game starts a new one."""
        self._settings.change(ended_evenings=_with(id, self._settings.current.ended_evenings))

    def can_carry_on(self, id: str) -> bool:
        """Says whether the evening was ended by hand, and would otherwise be the one under way."""
        ended = id in self._settings.current.ended_evenings
        return ended and self._look_up(id).is_fresh and self._latest()[:1] == [id]

    def carry_on(self, id: str) -> None:
        ended = self._settings.current.ended_evenings
        self._settings.change(ended_evenings=tuple(other for other in ended if other != id))

    def forget(self) -> None:
        """Finished games have changed, so the evenings are looked up again when wanted."""
        self._known.clear()

    def goes_on(self, record: Record) -> bool:
        """Says whether the game has an evening that is not over."""
        ended = self._settings.current.ended_evenings
        if not (record.evening and is_company(record.players)) or record.evening in ended:
            return False
        if time.time() - time_of(record.started) < BREAK:
            return True
        return _is_recent(record.evening) and self._get(record.evening).is_fresh

    def _is_under_way(self, evening: Evening) -> bool:
        return evening.is_fresh and evening.id not in self._settings.current.ended_evenings

    def _interest(self, evening: Evening) -> tuple[bool, float]:
        return self._is_under_way(evening), evening.games[-1].time

    def _latest(self) -> list[str]:
        """Lists the latest evenings' ids, from the settings too, as a stale index may lack some."""
        unsaved = [save.record.evening for save in self._library.unsaved()]
        ids = (*self._settings.current.evenings, *index.last_evenings(_REMEMBERED), *unsaved)
        return list(filter(None, dict.fromkeys(ids)))

    def _get(self, id: str) -> Evening:
        if id not in self._known:
            index.catch_up(id)
            self._known[id] = self._look_up(id)
        return self._known[id]

    def _look_up(self, id: str) -> Evening:
        return Evening(id, self._library.search("evening", id))


def _is_recent(id: str) -> bool:
    """Says whether the evening began lately, which spares a search for one that is long past."""
    return time.time() - began(id) < _LONGEST


def _with(id: str, others: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((id, *others)))[:_REMEMBERED]

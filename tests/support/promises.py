"""What must hold after any play at all. Both random tests check it after every step."""

import logging
import re
from collections import defaultdict
from functools import lru_cache

from dicegames.records.identity import id_of
from dicegames.records.reader import from_bytes
from dicegames.storage.folders import deleted_folder, games_folder

_replayed = lru_cache(maxsize=256)(from_bytes)


def stored_games(folder):
    """Each game in this folder by its file's name, as a record and the state that it replays to."""
    return {path.stem: _replayed(path.read_bytes()) for path in sorted(folder.glob("[!.]*.json"))}


class Promises:
    def __init__(self, caplog):
        self._caplog = caplog
        self._seen, self._begun = set(), {}
        """The ids of all games, and for those that are begun the events that they last had."""

    def note(self, table):
        """Takes each table on show, from its first moment. A game is begun with its first event."""
        record = table.record
        if record.id not in self._seen and not record.events:
            assert not any(player.late for player in record.players), "a new game has a latecomer"
        self._seen.add(record.id)
        hinted = {state.seat for state in record.hinted_in().values()}
        assert hinted <= set(record.helped), "a hint is not marked as help"
        if not table.is_practice and (record.events or record.id in self._begun):
            self._begun[record.id] = record.events

    def check(self, saves, games):
        assert saves.wait(), f"a save fails: {saves.failure}"
        self._nothing_is_logged()
        self._every_game_is_on_disk()
        self._the_tally_equals_the_records(games.evenings, games.roster.people)

    def _nothing_is_logged(self):
        logged = [entry for entry in self._caplog.records if entry.levelno > logging.INFO]
        assert [entry.getMessage() for entry in logged] == []

    def _every_game_is_on_disk(self):
        stored = [*stored_games(games_folder()).values(), *stored_games(deleted_folder()).values()]
        on_disk = {(id_of(record), record.events) for record, _ in stored}
        assert [id for id, events in self._begun.items() if (id, events) not in on_disk] == []

    def _the_tally_equals_the_records(self, evenings, people):
        finished = defaultdict(list)
        for record, state in stored_games(games_folder()).values():
            if record.evening and state.finished:
                finished[record.evening].append((record, state))
        for evening, games in finished.items():
            view = evenings.view(evening)
            assert len(view.games) == len(games)
            shown = [(line.name, _as_read(line.won)) for line in view.tallies]
            counted = [(name, wins) for (_, name), wins in _count_wins(games, people).items()]
            assert sorted(shown) == sorted(counted)


def _as_read(won):
    """The figures of "2 wins, 1 shared", or of "2 wins"."""
    return [*map(int, re.findall(r"(\d+) (?:win|shared)", won)), 0][:2]


def _count_wins(games, people):
    """Everybody's wins and shared wins, counted from the replayed games."""
    labels, wins = {}, {}

    def who(player):
        person = people.of(player)
        key = person.id if person else (bool(player.computer), player.name.casefold())
        return key, labels.setdefault(key, people.current(player).label)

    for record, state in sorted(games, key=lambda game: game[0].started):
        seats = [who(player) for player in record.players]
        winners = {seats[seat] for seat in state.winners} if len(set(seats)) > 1 else set()
        for each in set(seats):
            wins.setdefault(each, [0, 0])[len(winners) > 1] += each in winners
    return wins

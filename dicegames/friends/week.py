"""Ranks results on the same dice: for one day, for a week, and over all time."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.result_line import SharedResult
from dicegames.friends.senders import Sender
from dicegames.i18n.text import tr
from dicegames.learning.verdict import Verdict
from dicegames.people.results import Who

WEEK = 7


class ScoreEntry(NamedTuple):
    """An entry is one finished game on a code: a first try made here, or a pasted line."""

    who: Who
    player: Player
    """The player has the name and the look to show."""
    result: SharedResult
    file: str = ""
    """A game that was played here has the name of its file, and a pasted one has a sender."""
    sender: Sender | None = None
    verdict: Verdict | None = None
    """A game that was played here has a verdict, once it has been graded."""

    @property
    def has_moves(self) -> bool:
        return bool(self.file or self.result.packed)

    @property
    def counts(self) -> bool:
        """Says whether it can beat another game."""
        return self.has_moves and not (self.result.helped or self.result.repeat)

    @property
    def remarks(self) -> str:
        """Says why it does not count."""
        return self.result.remarks if self.has_moves else tr("no moves, so it does not count")


class WeekRow(NamedTuple):
    who: Who
    player: Player
    entries: Mapping[date, ScoreEntry]
    won: Sequence[date]


class HeadToHead(NamedTuple):
    """This counts the dice on which both players' first tries count."""

    player: Player
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def text(self) -> str:
        drawn = tr("{n} drawn", n=self.drawn) if self.drawn else ""
        return joined(tr("{n} won", n=self.won), tr("{n} lost", n=self.lost), drawn)


def week_of(day: date, first_weekday: int) -> list[date]:
    """Returns the seven days around this one. `first_weekday` counts from 0 for Monday."""
    first = day - timedelta((day.weekday() - first_weekday) % WEEK)
    return [first + timedelta(n) for n in range(WEEK)]


def run_to(last: date, days: Collection[date]) -> int:
    """Returns how many of the days stand in a row that ends with this one."""
    length = 0
    while last - timedelta(length) in days:
        length += 1
    return length


def first_tries(entries: Iterable[ScoreEntry]) -> list[ScoreEntry]:
    """Returns one for each player. The best comes first, and any without moves come last."""
    firsts: dict[Who, ScoreEntry] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.has_moves, entry.result.repeat)):
        firsts.setdefault(entry.who, entry)
    return sorted(firsts.values(), key=lambda entry: (not entry.has_moves, -entry.result.score))


def entry_of(who: Who, entries: Iterable[ScoreEntry]) -> ScoreEntry | None:
    """Returns this player's first try."""
    firsts = (entry for entry in first_tries(entries) if entry.has_moves)
    return next((entry for entry in firsts if entry.who == who and not entry.result.repeat), None)


def winners(entries: Iterable[ScoreEntry]) -> list[ScoreEntry]:
    """Those who share a day's best score have all won it, if they played in time."""
    competing = [entry for entry in first_tries(entries) if entry.counts and entry.result.daily]
    return [entry for entry in competing if entry.result.score == competing[0].result.score]


def week_table(days: Mapping[date, Sequence[ScoreEntry]], today: date) -> list[WeekRow]:
    """Ranks by days won, then by today's score, then by days played."""
    rows: dict[Who, WeekRow] = {}
    for day, entries in days.items():
        best = winners(entries)
        for entry in first_tries(entries):
            row = rows.get(entry.who, WeekRow(entry.who, entry.player, {}, []))
            won = [*row.won, day] if entry in best else row.won
            rows[entry.who] = row._replace(entries={**row.entries, day: entry}, won=won)

    def merit(row: WeekRow) -> tuple[int, int, int]:
        scores = {day: entry.result.score for day, entry in row.entries.items() if entry.counts}
        return len(row.won), scores.get(today, -1), len(scores)

    return sorted(rows.values(), key=merit, reverse=True)


def head_to_heads(own: Who, games: Iterable[Sequence[ScoreEntry]]) -> list[HeadToHead]:
    """`games` has the entries of each code. Whoever was met most often comes first."""
    records: dict[Who, HeadToHead] = {}
    for entries in games:
        counting = {entry.who: entry for entry in first_tries(entries) if entry.counts}
        if not (mine := counting.pop(own, None)):
            continue
        for who, theirs in counting.items():
            _, won, lost, drawn = records.get(who, HeadToHead(theirs.player))
            lead = mine.result.score - theirs.result.score
            records[who] = HeadToHead(
                theirs.player, won + (lead > 0), lost + (lead < 0), drawn + (lead == 0)
            )
    return sorted(records.values(), key=lambda record: -(record.won + record.lost + record.drawn))

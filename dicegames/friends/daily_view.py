"""What the daily page shows one player: a day, its week and month, challenges and records."""

from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.codes import Code, daily_code
from dicegames.friends.daily import DAYS_AHEAD, longest_streak, streak_text, whom_you_play
from dicegames.friends.scoreboard import Namesake, Scoreboard
from dicegames.friends.week import (
    HeadToHead,
    ScoreEntry,
    WeekRow,
    entry_of,
    first_tries,
    head_to_heads,
    week_table,
    winners,
)
from dicegames.i18n.text import listed, tr
from dicegames.learning.verdict_words import medal_name

_MOST_CHALLENGES = 14
_DAYS_KNOWN = 366
"""A daily game that was played late says no date, so its code is looked for in these last days."""


class EntryLine(NamedTuple):
    entry: ScoreEntry
    note: str
    offer: str
    """This is the label of the button that leads to this game's dice, if it has such a button."""


class DiceView(NamedTuple):
    """These are the results on one code, and what the player can do with its dice."""

    code: Code
    lines: list[EntryLine]
    own: ScoreEntry | None
    """This is the player's first try, once it is finished."""
    offer: str = ""
    about: str = ""


class CalendarDay(NamedTuple):
    own: ScoreEntry | None = None
    winners: Sequence[Player] = ()
    """Days have no winner for somebody who has never had company."""
    has_results: bool = False

    @property
    def spoken(self) -> str:
        names = listed([winner.label for winner in self.winners])
        return joined(
            tr("You scored {n}", n=score_text(self.own)) if self.own else tr("Not played"),
            tr("won by {names}", names=names) if names else "",
        )


def score_text(entry: ScoreEntry) -> str:
    medal = entry.result.medal
    return joined(
        str(entry.result.score), medal_name(medal) if medal else "", entry.remarks, by=", "
    )


class DailyView:
    """The view reads every result once, when it is made."""

    def __init__(self, board: Scoreboard, player: Player, today: date) -> None:
        self._board, self._player, self.today = board, player, today
        self._who, self._entries = board.who(player), board.of_all_time()
        everybody = {entry.who for entries in self._entries.values() for entry in entries}
        self._has_company = bool(everybody - {self._who})

    def on(self, day: date) -> list[ScoreEntry]:
        return self._entries.get(daily_code(day), [])

    @property
    def streak(self) -> str:
        return streak_text(self._board.streak(self._player, self.today, DAYS_AHEAD))

    @property
    def totals(self) -> str:
        firsts = filter(None, (entry_of(self._who, each) for each in self._entries.values()))
        days = {date.fromisoformat(entry.result.daily) for entry in firsts if entry.result.daily}
        if not days:
            return tr("Finish today's game to start a streak.")
        return tr("Longest streak: {n} · Days played: {m}", n=longest_streak(days), m=len(days))

    @property
    def records(self) -> list[HeadToHead]:
        return head_to_heads(self._who, self._entries.values())

    @property
    def namesakes(self) -> list[Namesake]:
        return self._board.namesakes(e for each in reversed(self._entries.values()) for e in each)

    def week(self, days: Sequence[date]) -> list[WeekRow]:
        """Returns no table while nobody but the player has played in that week."""
        rows = week_table({day: self.on(day) for day in days}, self.today)
        if all(row.who == self._who for row in rows):
            return []
        if all(row.who != self._who for row in rows):
            rows.append(WeekRow(self._who, self._player, {}, []))
        return rows

    def calendar_day(self, day: date) -> CalendarDay:
        entries = self.on(day)
        best = [entry.player for entry in self._winners(entries)]
        return CalendarDay(entry_of(self._who, entries), best, bool(entries))

    def _winners(self, entries: list[ScoreEntry]) -> list[ScoreEntry]:
        return winners(entries) if self._has_company else []

    def day(self, day: date) -> DiceView:
        code, entries = daily_code(day), self.on(day)
        best = self._winners(entries)
        won = tr("won the day") if day < self.today else tr("in the lead")
        view, lines = self._dice(code), []
        for line in view.lines:
            which_day = "" if line.entry.result.daily else tr("played on a later day")
            note = joined(won if line.entry in best else "", line.note, which_day)
            lines.append(line._replace(note=note))
        if view.own:
            return view._replace(lines=lines)
        offer = tr("Play today's dice") if day == self.today else tr("Play these dice")
        about = ""
        if day == self.today:
            about = tr("Everyone gets the same dice today. Only the first try counts.")
        elif day < self.today:
            about = tr("You can still play this day's dice, but not for the streak.")
        return view._replace(
            lines=lines,
            offer=tr("Continue") if self._board.first_try_here(self._player, code) else offer,
            about=joined(about, whom_you_play(self._board.rival(code, self._player)), by=" "),
        )

    @property
    def challenges(self) -> list[DiceView]:
        """Returns the latest codes that are no day's, as far as their results show."""
        dailies = {daily_code(self.today - timedelta(back)) for back in range(_DAYS_KNOWN)}
        codes = [
            code
            for code, entries in self._entries.items()
            if entries and code not in dailies and not any(entry.result.daily for entry in entries)
        ]
        return [self._dice(code) for code in codes[:_MOST_CHALLENGES]]

    def _dice(self, code: Code) -> DiceView:
        entries = self._entries.get(code, [])
        own, firsts = entry_of(self._who, entries), first_tries(entries)
        offer = tr("Compare") if own else tr("Play against it")
        lines = []
        for entry in [*firsts, *(e for e in entries if e.sender and e not in firsts)]:
            later = tr("not the first try") if entry.counts and entry not in firsts else ""
            is_rival = entry.has_moves and entry.who != self._who
            lines.append(EntryLine(entry, entry.remarks or later, offer if is_rival else ""))
        return DiceView(code, lines, own)

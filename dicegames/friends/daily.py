"""The daily game for one player: their streak, and what Home says of it."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.friends.codes import Code, daily_code
from dicegames.friends.scoreboard import Scoreboard
from dicegames.friends.week import ScoreEntry, entry_of, first_tries, run_to, week_of
from dicegames.i18n.text import tr, trn
from dicegames.learning.verdict import Medal

DAYS_AHEAD = 2
"""The earliest time zone and the latest are 26 hours apart."""
_ONE_DAY = timedelta(1)


class DayScore(NamedTuple):
    day: date
    score: int | None = None
    medal: Medal | None = None


class DailySummary(NamedTuple):
    week: list[DayScore]
    today: date
    streak: str
    """This is empty while there is no streak."""
    offer: str
    """This is the label of the button."""
    done: bool
    """Once today's game is over, the button leads to the results and not to the dice."""
    news: str
    news_from: Player | None


def daily_summary(
    board: Scoreboard, player: Player, today: date, first_weekday: int
) -> DailySummary:
    """Returns Home's summary. It needs no worker and lists no folder, so it can show at launch."""
    who, yesterday, days = board.who(player), today - _ONE_DAY, week_of(today, first_weekday)
    entries = board.on_days([yesterday, *days])
    own = {day: entry.result for day in days if (entry := entry_of(who, entries[day]))}
    week = [DayScore(d, own[d].score, own[d].medal) if d in own else DayScore(d) for d in days]
    if today in own:
        offer = tr("See today's results")
    elif board.first_try_here(player, daily_code(today)):
        offer = tr("Continue today's dice")
    else:
        offer = tr("Play today's dice")
    news, news_from = tr("Everyone gets the same dice today."), None
    for day in (yesterday, today):
        firsts = first_tries(entries[day])
        for entry in entries[day]:
            if entry in firsts and entry.who != who and entry.counts:
                news, news_from = _news(entry, is_old=day < today), entry.player
    in_a_row = streak_text(board.streak(player, today, DAYS_AHEAD))
    return DailySummary(week, today, in_a_row, offer, today in own, news, news_from)


def _news(entry: ScoreEntry, *, is_old: bool) -> str:
    values = {"name": entry.player.label, "n": entry.result.score}
    if is_old:
        return tr("{name} scored {n} yesterday.", **values)
    return {
        Medal.GOLD: tr("{name} scored {n}, with gold.", **values),
        Medal.SILVER: tr("{name} scored {n}, with silver.", **values),
        Medal.BRONZE: tr("{name} scored {n}, with bronze.", **values),
        None: tr("{name} scored {n}.", **values),
    }[entry.result.medal]


def whom_you_play(rival: ScoreEntry | None) -> str:
    if rival is None:
        return tr("You play against the Expert, until you paste a friend's result for these dice.")
    return tr(
        "You play against {name}, who scored {n} with these dice.",
        name=rival.player.label,
        n=rival.result.score,
    )


def day_in_time(code: Code, today: date) -> date | None:
    """Returns the day whose game this code is, if that is today or has begun somewhere else."""
    days = (today + timedelta(ahead) for ahead in range(DAYS_AHEAD + 1))
    return next((day for day in days if code == daily_code(day)), None)


def longest_streak(days: Collection[date]) -> int:
    return max((run_to(day, days) for day in days if day + _ONE_DAY not in days), default=0)


def streak_text(days: int) -> str:
    return trn("{n} day in a row", "{n} days in a row", days) if days else ""

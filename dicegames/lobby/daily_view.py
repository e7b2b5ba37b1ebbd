"""The daily game as Home and its own page show it: the week's ranking, and what to do today."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.scoreboard import DAYS_AHEAD, remarks
from dicegames.friends.week import Entry, Place, first_tries, ranking, week_of, winners
from dicegames.games.five_dice.codes import daily_code
from dicegames.i18n.text import tr, trn
from dicegames.lobby.lobby import Lobby
from dicegames.people.results import Who


class Rank(NamedTuple):
    """A row of a ranking."""

    player: Player
    merit: str
    score: str
    own: bool

    @property
    def text(self) -> str:
        return joined(f"{self.player.label}: {self.merit or self.score}", self.merit and self.score)


class DailyView(NamedTuple):
    streak: int
    week: list[Rank]
    """Empty until somebody has played this week."""
    offer: str
    """The label of the button."""
    done: bool
    """Whether today's game is over, so that the button leads to the results."""


def daily_view(lobby: Lobby, today: date, first_weekday: int) -> DailyView:
    player, scoreboard = lobby.roster.playing, lobby.scoreboard
    days = scoreboard.on_days(week_of(today, first_weekday))
    week = _week(days, today, player, scoreboard.who(player))
    streak, code = scoreboard.streak(player, today, DAYS_AHEAD), daily_code(today)
    if first := lobby.first_try(player, code):
        done = first.state.finished
        offer = tr("You scored {n}", n=first.state.scores[0]) if done else tr("Continue today's")
        return DailyView(streak, week, offer, done)
    rival = scoreboard.rival(code, player)
    return DailyView(streak, week, challenge(rival) if rival else tr("Play today's game"), False)


def challenge(rival: Entry) -> str:
    if not rival.result.name:
        return tr("Beat {n}", n=rival.result.score)
    return tr("Beat {name}'s {n}", name=rival.player.label, n=rival.result.score)


def day_ranks(entries: Sequence[Entry], own: Who, *, over: bool) -> list[Rank]:
    """Everybody's score on one day."""
    firsts = first_tries(entries)
    best = winners(entries) if len(firsts) > 1 else []

    won = tr("won the day") if over else tr("in the lead")

    def merit(entry: Entry) -> str:
        return joined(
            won if entry in best else "",
            remarks(entry.result, has_moves=entry.has_moves),
            "" if entry.result.daily else tr("played on a later day"),
        )

    return [Rank(e.player, merit(e), str(e.result.score), e.who == own) for e in firsts]


def _week(days: Mapping[date, list[Entry]], today: date, player: Player, own: Who) -> list[Rank]:
    places = ranking(days, today)
    alone = len(places) == 1 and places[0].who == own
    if places and all(place.who != own for place in places):
        places.append(Place(own, player, 0, 0, None))

    def merit(place: Place) -> str:
        if alone:
            return trn("{n} day played", "{n} days played", place.played)
        return trn("{n} day won", "{n} days won", place.won)

    return [Rank(p.player, merit(p), _today(p.today), p.who == own) for p in places]


def _today(entry: Entry | None) -> str:
    if entry is None:
        return tr("not played yet")
    if entry.result.helped:
        return tr("{n} with help", n=entry.result.score)
    if entry.result.repeat:
        return tr("{n} on a later try", n=entry.result.score)
    if not entry.has_moves:
        return joined(str(entry.result.score), tr("score only"))
    return tr("{n} today", n=entry.result.score)

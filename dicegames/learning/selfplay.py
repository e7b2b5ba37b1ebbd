"""Computers playing a game out, with no window."""

import hashlib
from statistics import fmean

from dicegames import __version__
from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.disk import cache
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.records.record import Record
from dicegames.records.session import Session

_GAMES_AVERAGED = 500
"""So many games give an average that is good to two or three points, in about a second."""


def play_out(record: Record) -> Session:
    """Every seat of the record must be a computer."""
    session = Session(record)
    history = session.history
    while computer := history.computer:
        if history.state.deciding:
            history.play(computers.move(computer, history.state))
        else:
            history.roll()
    return session


def average(computer: str, rules: RuleSet) -> float:
    """Returns a computer's average at Five Dice. Under house rules it is measured once, and
    cached."""
    if rules == STANDARD:
        return AVERAGES[computer]
    return fmean(totals(computer, rules, _GAMES_AVERAGED, unwatched))


def totals(computer: str, rules: RuleSet, games: int, progress: Progress) -> list[int]:
    """Returns the totals of so many games played alone, in which the champion plays as the
    expert."""
    if not computers.is_quick(computer):
        return slow.expert_totals(rules, games, progress)
    name = f"totals-{computer}-{games}-{hashlib.sha256(rules.key.encode()).hexdigest()[:16]}.bin"
    if stored := cache.load(name, __version__):
        return [int(total) for total in bytes(stored).split()]
    alone, found = Record(FIVE_DICE, (Player(computer, computer),), rules), []
    for seed in range(games):
        progress(seed / games)
        found.append(play_out(alone._replace(seed=seed)).state.scores[0])
    cache.store(name, __version__, " ".join(map(str, found)).encode())
    return found

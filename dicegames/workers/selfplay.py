"""Computers playing a game out, with no window."""

from typing import Any

from dicegames import __version__
from dicegames.core.players import Player
from dicegames.disk import cache
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.codes import code_of
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.games.five_dice.strategy.averages import AVERAGES
from dicegames.records.record import Record
from dicegames.records.session import Session, session_of

_GAMES_AVERAGED = 500
"""Good to two or three points, in about a second."""


def play_out(record: Record) -> Session[Any]:
    """Every seat of the record must be a computer."""
    session = session_of(record)
    while computer := session.computer:
        if session.state.deciding:
            session.play(computers.move(computer, session.state))
        else:
            session.roll()
    return session


def average(computer: str, rules: RuleSet) -> float:
    """At Five Dice. Under other rules than the standard ones it is measured once, and cached."""
    if rules == STANDARD:
        return AVERAGES[computer]
    name = f"average-{computer}-{code_of(0, rules)}.bin"
    if stored := cache.load(name, __version__):
        return float(bytes(stored))
    alone = Record(FIVE_DICE, (Player(computer, computer),), rules)
    games = (play_out(alone._replace(seed=seed)) for seed in range(_GAMES_AVERAGED))
    found: float = sum(game.state.scores[0] for game in games) / _GAMES_AVERAGED
    cache.store(name, __version__, str(found).encode())
    return found

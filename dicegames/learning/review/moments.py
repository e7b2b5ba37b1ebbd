"""The few moments of a game that a story tells of."""

from typing import NamedTuple

from dicegames.games.five_dice.coach.played import played_text, when_text
from dicegames.i18n.text import percent, tr, trn
from dicegames.learning.review.walkthrough import Moment, Walkthrough
from dicegames.learning.verdict_words import turn_cost

SHOWN = 3
_MANY_WINS = 0.05
"""A loss of this much in the chance to win is worth a sentence."""


class KeyMoment(NamedTuple):
    moment: Moment
    when: str
    cost: int
    """The cost is in whole points, and is 0 for a move that was well played."""
    grade: str
    played: str


def key_moments(walk: Walkthrough) -> list[KeyMoment]:
    """Returns at most one moment of a turn, in the game's order. Good moves fill spare places."""
    by_turn: dict[int, Moment] = {}
    by_event = {moment.events + 1: moment for moment in walk.moments}
    for moment in [*walk.slips, *(by_event[event] for event in walk.review.feats[walk.seat])]:
        by_turn.setdefault(moment.game.turn, moment)
    chosen = sorted([*by_turn.values()][:SHOWN], key=lambda moment: moment.events)
    return [_told(walk, moment) for moment in chosen]


def _told(walk: Walkthrough, moment: Moment) -> KeyMoment:
    decision = moment.decision
    assert decision
    when, played = when_text(moment.game), played_text(moment.game, decision.played)
    if not decision.slipped:
        return KeyMoment(moment, when, 0, tr("well played"), played)
    if decision.wins_lost >= _MANY_WINS:
        before = walk.review.line[moment.events][walk.seat]
        played += " " + tr(
            "Your chance to win fell from {before} to {after}.",
            before=percent(before),
            after=percent(max(0, before - decision.wins_lost)),
        )
    cost = turn_cost(decision.cost)
    return KeyMoment(moment, when, cost, trn("cost {n} point", "cost {n} points", cost), played)

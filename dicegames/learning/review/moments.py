"""The few moments of a game that a story tells of."""

from typing import NamedTuple

from dicegames.games.five_dice.strategy.temptation import broken_pattern
from dicegames.games.five_dice.strategy.verdict import Feat
from dicegames.games.five_dice.words.played import played_text, when_text
from dicegames.games.five_dice.words.sentences import pattern_name, rival_name
from dicegames.i18n.text import percent, tr, trn
from dicegames.learning.review.walkthrough import Moment, Walkthrough

SHOWN = 3
_MANY_WINS = 0.05
"""A loss in the chance to win that is worth a sentence."""


class KeyMoment(NamedTuple):
    moment: Moment
    when: str
    cost: int
    """In whole points. It is 0 for a move that was well played."""
    grade: str
    played: str


def key_moments(walk: Walkthrough) -> list[KeyMoment]:
    """In the order of the game, and at most one of a turn. Good moves fill the spare places."""
    by_turn: dict[int, Moment] = {}
    for moment in [*walk.slips, *(_moment_of(walk, feat) for feat in walk.review.feats[walk.seat])]:
        by_turn.setdefault(moment.game.turn, moment)
    chosen = sorted([*by_turn.values()][:SHOWN], key=lambda moment: moment.events)
    return [_told(walk, moment) for moment in chosen]


def _moment_of(walk: Walkthrough, feat: Feat) -> Moment:
    return next(moment for moment in walk.moments if moment.events == feat.event - 1)


def _told(walk: Walkthrough, moment: Moment) -> KeyMoment:
    decision = moment.decision
    assert decision
    when, played = when_text(moment.game), played_text(moment.game, decision.played)
    if not decision.slipped:
        return KeyMoment(moment, when, 0, tr("well played"), played)
    if decision.wins_lost >= _MANY_WINS:
        before = walk.review.line[moment.events][walk.seat]
        played += " " + tr(
            "Your chance fell from {before} to {after}.",
            before=percent(before),
            after=percent(max(0, before - decision.wins_lost)),
        )
    cost = max(1, round(decision.cost))
    return KeyMoment(moment, when, cost, trn("cost {n} point", "cost {n} points", cost), played)


def best_moment_text(walk: Walkthrough) -> str:
    """Nothing, if no move has earned it."""
    if not (feats := walk.review.feats[walk.seat]):
        return ""
    _, game, _, decision = _moment_of(walk, feats[0])
    assert decision
    opening = tr("Your best moment came in turn {n}.", n=game.turn + 1)
    if broken := broken_pattern(game, decision.played):
        pattern = pattern_name(broken, game.rules)
        why = tr("That gave up {pattern}, and it was right.", pattern=pattern)
    else:
        why = trn(
            "{move} was tempting, but {n} point worse.",
            "{move} was tempting, but {n} points worse.",
            round(feats[0].gain),
            move=rival_name(feats[0].tempting, game),
        )
    return f"{opening} {played_text(game, decision.played)} {why}"

"""Picks the one computed fact that best explains why a move beats a rival."""

import numpy as np

from dicegames.rules.boxes import DICE, BoxRule, Need, Pay
from dicegames.rules.core import Box, Keep, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.advice import NEGLIGIBLE, TIE, Advice, Option, Reason, Why
from dicegames.strategy.five_dice import coach, ends, tables
from dicegames.strategy.five_dice.lattice import Array
from dicegames.strategy.five_dice.positions import Endings
from dicegames.strategy.five_dice.turn import Turn

_CLEAR_GAP = 0.05
"""The least difference in the chance of the bonus that is worth a sentence."""
_FAIR_SHARE = 1 / 3
"""The least part of a move's gain that the bonus must make up, to count as its reason."""
_GROUP = 3
_LEAST_CHANCE = 0.02


def _prize(rule: BoxRule) -> int:
    """Roughly what hitting a box brings, to weigh one aim against another."""
    if rule.box.face:
        return 3 * rule.box.face + 8
    if rule.need == Need.NOTHING or rule.pay == Pay.FIXED:
        return rule.points
    return 4 * (DICE if rule.pay == Pay.ALL_DICE else len(rule.needed_dice(rule.example) or ()))


def explained(game: FiveDice) -> Advice:
    """Advice, with the reason for its best move."""
    advice = ends.with_ends(game, coach.advise(game))
    if len(advice.options) < 2:
        return advice._replace(reason=Reason(Why.FORCED) if advice.options else None)
    best, rival = advice.options[:2]
    to_win = advice.cost(best.move) > NEGLIGIBLE
    return advice._replace(reason=reason(game, best, advice.for_points if to_win else rival))


def reason(game: FiveDice, best: Option, rival: Option) -> Reason:
    assert isinstance(best.move, Keep | Score) and isinstance(rival.move, Keep | Score)
    gain = (best.expected or 0) - (rival.expected or 0)
    for_wins = gain < NEGLIGIBLE and (best.win or 0) > (rival.win or 0) + TIE
    turn = _aims(game, for_wins)
    *hits, bonus = turn.after(game, best.move).tolist()
    *rival_hits, rival_bonus = turn.after(game, rival.move).tolist()
    rules = game.rules

    in_hand: list[Box] = []
    if isinstance(best.move, Keep):
        held = best.move.faces
        prize = {rule.box: _prize(rule) for rule in rules.box_rules}
        likely = [box for box in rules.boxes if prize[box] and hits[box] > _LEAST_CHANCE]
        in_hand = [
            box for box in likely if held and not box.face and rules.rule(box).needed_dice(held)
        ]
        prospects = [
            (prize[box] * (hits[box] - rival_hits[box] / 2), box)
            for box in likely
            if hits[box] > rival_hits[box] and box not in in_hand
        ]
        worth, box = max(prospects, default=(0, Box.CHANCE))
        if worth > max(0, rules.bonus * (bonus - rival_bonus)):
            return _aiming_at(game, best.move, box)
    elif game.sheet.written(best.move.box, game.dice).bonus > game.sheet.bonus:
        return Reason(Why.EARNS_BONUS, rules.bonus)
    if bonus - rival_bonus >= max(_CLEAR_GAP, _FAIR_SHARE * gain / max(1, rules.bonus)):
        return Reason(Why.KEEPS_BONUS, bonus, rival_bonus)
    if for_wins:
        return Reason(Why.MORE_WINS, best.win or 0, rival.win or 0, rival=rival.move)
    if in_hand and gain >= NEGLIGIBLE:
        return Reason(Why.HOLDS, gain, box=max(in_hand, key=hits.__getitem__))
    if isinstance(best.move, Score) and gain >= NEGLIGIBLE:
        previews = game.previews()
        written = previews[best.move.box]
        if isinstance(rival.move, Keep):
            return Reason(Why.BETTER_THAN_ROLLING, gain)
        if written == 0 == previews[rival.move.box]:
            return Reason(Why.CHEAPEST_ZERO, gain, box=rival.move.box)
        if written <= previews[rival.move.box]:
            return Reason(Why.SAVES_BOX, gain, box=rival.move.box)
    return Reason(Why.MORE_POINTS, best.expected or 0, rival.expected or 0, rival=rival.move)


def _hit(endings: Endings, box: Box, alike: int = _GROUP) -> Array:
    """Which endings score in this box; in an upper box, with at least this many of its face."""
    least = max(1, alike * box.face)
    hit: Array = (endings.layout.box == box) & (endings.written[:, 0] >= least)
    return hit


def _aiming_at(game: FiveDice, keep: Keep, box: Box) -> Reason:
    """The chance of making this box with these dice held, for a player who goes for it."""
    endings, _ = coach.endings_of(game.sheet)
    alike = max(_GROUP, keep.faces.count(box.face) + 1)
    hit = _hit(endings, box, alike).astype(float)
    chance = Turn(endings, hit, hit[:, None]).after(game, keep).item()
    return Reason(Why.AIMS_AT, chance, box=box, alike=alike)


def _aims(game: FiveDice, for_wins: bool) -> Turn:
    """Its figures: the chance that the turn ends with a hit in each `Box`, then the bonus."""
    endings, totals = coach.endings_of(game.sheet)
    hit = [_hit(endings, box) for box in Box]
    figures = np.column_stack([*hit, tables.spread(game.rules).bonus_chance(endings)])
    aim = coach.own_chances(game) if for_wins else totals
    return Turn(endings, aim, figures)

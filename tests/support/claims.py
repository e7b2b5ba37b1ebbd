"""Works out again each thing that the coach can say, from the rules and the turn's endings."""

from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from pytest import approx

from dicegames.core.dice import FACES, without
from dicegames.core.events import Keep
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.strategy import lattice
from dicegames.games.five_dice.strategy.facts import Says

STRAIGHTS = (Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT)


@cache
def made_in_a_turn(rules, box):
    """By the solver's passes, where the coach has a search of its own."""
    made = [[rules.rule(box).needed_dice(dice) is not None] for dice in lattice.ROLLS]
    return lattice.turn_value(rules.rolls, np.array(made, np.float32), None).item()


def chance(ends, wanted):
    return sum(end.chance for end in ends if wanted(end))


def makes(ends, *boxes):
    def hit(end):
        return Box.FIVE_OF_A_KIND in boxes if end.five_again else end.points and end.box in boxes

    return chance(ends, hit)


def zeros(ends):
    return chance(ends, lambda end: not end.points)


class Claim:
    """One fact about `best`. `ends` are those of the play that the hint describes."""

    def __init__(self, game, advice, fact, goal, to_win):
        self.game, self.sheet, self.rules, self.advice = game, game.sheet, game.rules, advice
        self.fact, self.goal, self.box, self.best = fact, goal, fact.box, advice.options[0]
        self.ends = self.best.ends_to_win if to_win else self.best.ends
        self.held = getattr(self.best.move, "faces", ())
        self.pays = game.previews()
        self.rival = advice.option(fact.rival) if fact.rival else None
        self.others = [seat for seat in game.playing if seat != game.seat]

    def is_true(self):
        return bool(CHECKS[self.fact.says](self))

    def states(self, figure):
        """A fact may leave its chance out."""
        return figure > 0 and self.fact.chances in ((), (approx(figure),))

    def has(self, box):
        throws = combinations_with_replacement(FACES, 5 - len(self.held))
        return all(self.rules.points(self.held + thrown)[box] for thrown in throws)

    def after(self, count):
        return self.sheet.holding(self.box, self.box.face * count, False)

    def at_least(self):
        least = sum(self.fact.dice)
        return chance(self.ends, lambda end: end.box == self.box and end.points >= least)

    def fewest_for_bonus(self):
        count = len(self.fact.dice)
        return self.after(count).bonus and not self.after(count - 1).bonus

    def goes_for_box(self):
        return self.box in self.sheet.writable and self.states(makes(self.ends, self.box))

    def for_bonus(self):
        return not self.sheet.bonus and self.sheet.bonus_in_reach and makes(self.ends, self.box)

    def zero_is_most_misses(self):
        aims = {Says.FOR_STRAIGHT: STRAIGHTS, Says.FOR_TOTAL: [Box.CHANCE]}
        hit = makes(self.ends, *aims.get(self.goal.says, [self.goal.box]))
        if self.goal.dice:
            least = sum(self.goal.dice)
            hit = chance(self.ends, lambda end: end.box == self.goal.box and end.points >= least)
        return chance(self.ends, lambda e: e.box == self.box and not e.points) > (1 - hit) / 2

    def can_wait(self):
        return made_in_a_turn(self.rules, self.box) > 0.5 and len(self.sheet.writable) > 3

    def breaks(self):
        return self.pays[self.box] and not self.has(self.box)

    def either(self, ends):
        return makes(ends, *(STRAIGHTS if self.box is None else [self.box]))

    def added(self, option):
        """To the total, by this turn."""
        if isinstance(option.move, Score):
            return self.game.apply(option.move).scores[self.game.seat] - self.sheet.total
        return sum(
            end.chance * (self.sheet.holding(end.box, end.points, extra).total - self.sheet.total)
            for end in option.ends
            for extra in [end.five_again and self.sheet.pays_extra]
        )

    def pace(self, option):
        return sum(e.chance * self.sheet.holding(e.box, e.points, False).pace for e in option.ends)

    def fills(self, option):
        return chance(option.ends, lambda end: end.box == self.box)

    @property
    def own(self):
        return self.held.count(self.box.face)

    @property
    def written(self):
        return self.game.apply(self.best.move).sheets[self.game.seat]

    @property
    def gain(self):
        return self.best.expected - self.rival.expected

    @property
    def now(self):
        return self.added(self.best) - self.added(self.rival)

    @property
    def lead(self):
        return self.sheet.total - max(self.game.scores[seat] for seat in self.others)

    @property
    def odds(self):
        """Against the strongest of the others."""
        chances = self.advice.chances
        return chances[self.game.seat] / max(1e-12, *(chances[seat] for seat in self.others))

    @property
    def is_last_turn(self):
        return self.game.movers == (self.game.seat,)

    def reaches(self, points):
        def total(end):
            return self.sheet.holding(end.box, end.points, end.five_again and self.sheet.pays_extra)

        return chance(self.ends, lambda end: total(end).total >= self.sheet.total + points)

    @property
    def pays_more_but_saves(self):
        more = self.pays[self.box] > self.pays[self.best.move.box]
        return more and self.fact.rival == Score(self.box) and self.gain > 0


CHECKS = {
    Says.FOR_PATTERN: lambda c: c.goes_for_box() and c.box != Box.CHANCE and not c.has(c.box),
    Says.FOR_STRAIGHT: lambda c: c.states(makes(c.ends, *STRAIGHTS)) and not c.has(c.box),
    Says.FOR_FIVE_AGAIN: lambda c: (
        c.states(chance(c.ends, lambda end: end.five_again))
        and c.box in c.sheet.filled
        and c.fact.n == c.sheet.pays_extra * c.rules.extra_five
    ),
    Says.FRESH_START: lambda c: not c.held,
    Says.SAFE_AND_FOR: lambda c: c.has(c.fact.other) and c.goes_for_box() and not c.has(c.box),
    Says.SAFE: lambda c: (
        c.has(c.box) and max(end.worth for end in c.ends) > min(end.worth for end in c.ends)
    ),
    Says.FOR_BONUS: lambda c: c.fewest_for_bonus() and c.states(c.at_least()),
    Says.BONUS_HELD: lambda c: c.for_bonus() and c.after(c.own).bonus,
    Says.ONE_FOR_PACE: lambda c: c.for_bonus() and min(c.sheet.pace, c.after(c.own + 1).pace) >= 0,
    Says.FOR_PACE: lambda c: (
        c.for_bonus()
        and min(c.sheet.pace, c.after(len(c.fact.dice)).pace) >= 0
        and c.own < len(c.fact.dice) <= c.own + 5 - len(c.held)
    ),
    Says.PACE_HELD: lambda c: c.for_bonus() and c.after(c.own).pace >= 0,
    Says.PACE_AND_FIVE: lambda c: (
        c.for_bonus() and c.after(c.own).pace >= 0 and c.states(makes(c.ends, Box.FIVE_OF_A_KIND))
    ),
    Says.ONE_TO_CATCH_UP: lambda c: c.for_bonus() and c.sheet.pace < 0 <= c.after(c.own + 1).pace,
    Says.CATCH_UP: lambda c: c.for_bonus() and c.sheet.pace < 0,
    Says.FOR_FACE: lambda c: c.goes_for_box() and c.box.face,
    Says.FOR_DICE: lambda c: c.states(c.at_least()) and len(c.fact.dice) > c.own,
    Says.FOR_EITHER: lambda c: all(makes(c.ends, UPPER[face - 1]) > 0.1 for face in c.held),
    Says.FOR_TOTAL: lambda c: makes(c.ends, Box.CHANCE) > 0,
    Says.NO_SCORE: lambda c: zeros(c.ends) == approx(1),
    Says.ZERO: lambda c: zeros(c.ends) > 0.5,
    Says.ZERO_OR_GOAL: lambda c: zeros(c.ends) > 0.5 and c.sheet.turns_left == 1,
    Says.ZERO_IN: lambda c: zeros(c.ends) > 0.5 and c.zero_is_most_misses(),
    Says.ZERO_SAVES: lambda c: (
        c.zero_is_most_misses()
        and c.box == c.goal.box
        and {c.box, *c.fact.saved} == set(c.sheet.writable)
    ),
    Says.ONLY_BOX: lambda c: len(c.pays) == 1,
    Says.JOKER_FORCED: lambda c: len(c.pays) == 1 < len(c.sheet.writable),
    Says.EXTRA_FIVE: lambda c: c.written.extra_points - c.sheet.extra_points == c.fact.n > 0,
    Says.EARNS_BONUS: lambda c: c.written.bonus > c.sheet.bonus,
    Says.ON_PACE: lambda c: c.written.pace >= max(0, c.sheet.pace - 1) and c.written.bonus_in_reach,
    Says.HELPS_BONUS: lambda c: 0 > c.written.pace >= c.sheet.pace - 1,
    Says.SERVED: lambda c: (
        c.pays[c.best.move.box] - c.game._replace(rolls=2).previews()[c.best.move.box] == c.fact.n
    ),
    Says.HARD_TO_GET: lambda c: c.pays[c.box] and made_in_a_turn(c.rules, c.box) < 0.5,
    Says.MOST_POINTS: lambda c: c.pays[c.best.move.box] == max(c.pays.values()) > 0,
    Says.NOTHING_FITS: lambda c: not any(c.pays.values()) and c.advice.cost(c.best.move) <= 0.05,
    Says.SELDOM_FILLED: lambda c: not c.pays[c.box] and made_in_a_turn(c.rules, c.box) < 1 / 3,
    Says.AHEAD: lambda c: c.lead > 0 and c.odds > 1,
    Says.BEHIND: lambda c: c.lead < 0 and c.odds < 1,
    Says.CLOSE: lambda c: 0.66 < c.odds < 1.51,
    Says.FAVOURITE: lambda c: c.odds > 1,
    Says.OUTSIDER: lambda c: c.odds < 1,
    Says.NEEDS: lambda c: (
        c.is_last_turn and c.fact.n == 1 - c.lead and c.states(c.reaches(c.fact.n))
    ),
    Says.NEEDS_TO_DRAW: lambda c: c.is_last_turn and c.fact.n == -c.lead and c.reaches(c.fact.n),
    Says.WINS_NOW: lambda c: c.game.apply(c.best.move).winners == (c.game.seat,),
    Says.AHEAD_FOR_BONUS: lambda c: c.lead > 0 and c.odds > 1 and c.fewest_for_bonus(),
    Says.BEHIND_AND_NEEDS: lambda c: (
        c.lead < 0
        and c.goes_for_box()
        and sum(e.chance * e.worth for e in c.ends if e.box == c.box) > c.best.win / 2
    ),
    Says.BREAKS: lambda c: c.breaks() and c.advice.is_sound(c.best.move),
    Says.BREAKS_EASY: lambda c: c.breaks() and c.can_wait(),
    Says.BREAKS_CHEAP: lambda c: (
        c.breaks() and c.fact.n == c.pays[c.box] < max(end.points for end in c.best.ends)
    ),
    Says.BREAKS_EARLY: lambda c: (
        c.breaks() and c.fact.n == c.sheet.turns_left - 1 == len(c.sheet.writable) - 1
    ),
    Says.BREAKS_TO_WIN: lambda c: c.breaks() and c.advice.option(Score(c.box)).win < c.best.win,
    Says.AS_GOOD: lambda c: abs(c.gain) <= 0.05 and (c.best.win or 0) - (c.rival.win or 0) < 0.001,
    Says.NEARLY_AS_GOOD: lambda c: 0 < c.gain < 1,
    Says.WINS_LESS: lambda c: c.rival.win < c.best.win,
    Says.CANNOT_WIN: lambda c: c.rival.win == 0 < c.best.win and not c.advice.estimated,
    Says.POINTS_NOT_WINS: lambda c: c.gain < 0 and c.rival.win < c.best.win,
    Says.SPENDS_HOPE: lambda c: c.box in c.written.open_boxes and c.rival.win < c.best.win,
    Says.ONLY_BOX_COUNTS: lambda c: c.sheet.writable == (UPPER[c.fact.dice[0] - 1],),
    Says.FACE_FILLED: lambda c: (
        set(c.fact.rival.faces) == {c.box.face} and c.box in c.sheet.filled and c.gain > 0
    ),
    Says.LONG_SHOT: lambda c: c.states(c.either(c.rival.ends)) and c.fact.chances[0] < 0.5,
    Says.CAN_WAIT: lambda c: (
        c.can_wait() and makes(c.rival.ends, c.box) > makes(c.best.ends, c.box)
    ),
    Says.IN_THE_WAY: lambda c: (
        without(c.fact.rival.faces, c.held) == c.fact.dice
        and c.either(c.rival.ends) < c.either(c.best.ends)
    ),
    Says.LESS_LIKELY: lambda c: c.either(c.rival.ends) < c.either(c.best.ends),
    Says.NO_HELP: lambda c: c.rival.bonus < c.best.bonus or c.pace(c.rival) < c.pace(c.best),
    Says.LOW_DICE: lambda c: max(c.fact.rival.faces) < min(c.held) and c.now > 0,
    Says.MORE_ZEROS: lambda c: (
        c.states(zeros(c.rival.ends)) and zeros(c.rival.ends) > zeros(c.best.ends)
    ),
    Says.USES_UP: lambda c: c.fills(c.rival) > c.fills(c.best) and c.gain > c.now,
    Says.FREE_ROLL: lambda c: (
        c.fact.n == c.pays[c.fact.rival.box] <= min(end.points for end in c.best.ends)
    ),
    Says.RISKS_POINTS: lambda c: c.states(
        chance(c.rival.ends, lambda end: end.points < c.pays[c.best.move.box])
    ),
    Says.NO_GAIN: lambda c: (
        isinstance(c.fact.rival, Keep)
        and max(end.worth for end in c.rival.ends) <= c.best.expected + 1e-4
    ),
    Says.LOSES_BONUS: lambda c: c.sheet.bonus_in_reach and not c.game.written(c.box).bonus_in_reach,
    Says.BEHIND_PACE: lambda c: c.game.written(c.box).pace < min(0, c.sheet.pace),
    Says.EASIER_LATER: lambda c: (
        made_in_a_turn(c.rules, c.box) > made_in_a_turn(c.rules, c.best.move.box)
    ),
    Says.FEW_BUT_SAVES: lambda c: c.pays_more_but_saves and c.pays[c.best.move.box] < 10,
    Says.SAVES: lambda c: c.pays_more_but_saves,
    Says.WORTH_KEEPING: lambda c: c.fact.rival == Score(c.box) and c.gain > c.now,
    Says.PAYS_LESS: lambda c: (
        c.fact.n == c.pays[c.best.move.box] - c.pays[c.fact.rival.box] and c.gain > 0
    ),
    Says.BRINGS_LESS: lambda c: abs(c.fact.n - c.now) <= 0.501,
    Says.COSTS: lambda c: abs(c.fact.n - c.gain) <= 0.501,
}

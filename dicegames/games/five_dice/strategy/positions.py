"""Positions between turns, and every way in which a turn can end. All read from the rule set.

A position is one integer: its lower part times the number of upper states, plus its upper state.
The lower part has a bit for each filled lower box, and above those one for whether five alike
earns extra. Sets of boxes are bits too, by place on the sheet.
"""

import hashlib
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from dicegames.core.dice import FACES, Dice
from dicegames.core.events import Box
from dicegames.games.five_dice.rules.boxes import UPPER, all_alike
from dicegames.games.five_dice.rules.ruleset import Joker, RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.strategy import upper
from dicegames.games.five_dice.strategy.lattice import ROLLS, Array

RULE_SETS_HELD = 3
"""What was worked out for more rule sets than this is let go, so that a worker never grows."""
START = 0

_ALL = slice(None)
_UNKNOWN = -1
_MOST_KINDS = 110
"""A few boxes at a time see this many kinds of roll, not 252, so their best is quicker to find."""


class _Ending(NamedTuple):
    place: int
    points: int
    joker_points: int
    alike: int
    """The face, if the dice are five alike and the rules may make something of that; else 0."""


def _endings(rules: RuleSet, dice: Dice) -> list[_Ending]:
    alike = all_alike(dice) and bool(rules.extra_five or rules.joker != Joker.NONE)
    plain, as_joker = rules.points(dice), rules.points(dice, joker=alike)
    return [
        _Ending(place, plain[box], as_joker[box], dice[0] * alike)
        for place, box in enumerate(rules.boxes)
    ]


def _groups(row_of: Array) -> list[tuple[range, Array, Array]]:
    """Runs of places: each with a roll of every kind that it tells apart, and each roll's kind."""
    groups: list[tuple[range, Array, Array]] = []
    for place, rows in enumerate(row_of):
        if groups:
            places, _, kind = groups[-1]
            if len(np.unique(both := kind * (row_of.max() + 1) + rows)) <= _MOST_KINDS:
                groups[-1] = (range(places.start, place + 1), *_kinds(both))
                continue
        groups.append((range(place, place + 1), *_kinds(rows)))
    return groups


def _kinds(values: Array) -> tuple[Array, Array]:
    _, one_each, kind = np.unique(values, return_index=True, return_inverse=True)
    return one_each, kind


class Positions:
    """What the solver knows of one rule set."""

    def __init__(self, rules: RuleSet) -> None:
        self.rules, self.boxes = rules, rules.boxes
        self.upper = upper.UpperStates(rules)
        self.all_filled = (1 << rules.turns) - 1

        by_roll = np.array([_endings(rules, dice) for dice in ROLLS], np.int32)
        self.endings, row_of = np.unique(by_roll.reshape(-1, 4), axis=0, return_inverse=True)
        """The distinct ones, each an `_Ending`."""
        self.row_of = row_of.reshape(len(ROLLS), rules.turns).T.copy()
        """By place and roll."""
        written = [(self.boxes[place], points) for place, points, _, _ in self.endings.tolist()]
        self.step = np.array([upper.step_of(box.face, points) for box, points in written])
        self.opens_extra = np.array([Sheet.of(rules, dict([pair])).pays_extra for pair in written])
        self.groups = _groups(self.row_of)
        self.count = len(self.upper) << len(rules.lower) + int(self.opens_extra.any())
        self._bit = {box: 1 << place for place, box in enumerate(self.boxes)}
        at_first = 0 if rules.joker == Joker.NONE else _UNKNOWN
        self._jokers = np.full((self.all_filled + 1, len(FACES)), at_first, np.int32)

    def _bits(self, boxes: Iterable[Box]) -> int:
        return sum(map(self._bit.__getitem__, boxes))

    def of(self, sheet: Sheet) -> int:
        filled = self._bits(sheet.filled)
        lower, uppers = divmod(filled | sheet.pays_extra << self.rules.turns, upper.SETS)
        return lower * len(self.upper) + int(self.upper.of[uppers, sheet.upper])

    def split(self, positions: Array) -> tuple[Array, Array]:
        """The filled boxes with the bit for the extra above them, and the upper states."""
        lower, state = np.divmod(positions, len(self.upper))
        return lower << len(UPPER) | self.upper.filled[state], state

    def turns_left(self, positions: Array) -> Array:
        left: Array = np.bitwise_count(~self.split(positions)[0] & self.all_filled)
        return left

    def levels(self) -> list[Array]:
        """The positions that can occur, in rising order, by the number of turns left."""
        lowers = np.arange(self.count // len(self.upper), dtype=np.int32)
        needed = sum(1 << place for place in set(self.endings[self.opens_extra, 0].tolist()))
        heads = lowers << len(UPPER)
        lowers = lowers[(heads <= self.all_filled) | (heads & needed > 0)] * len(self.upper)
        states = np.arange(len(self.upper), dtype=np.int32)
        upper_left = self.turns_left(states) - len(self.rules.lower)
        left = (self.turns_left(lowers) - len(UPPER))[:, None] + upper_left
        found = lowers[:, None] + states
        return [found[left == turns] for turns in range(self.rules.turns + 1)]

    def joker_boxes(self, filled: Array) -> Array:
        """For each set of filled boxes and each face, the boxes that a joker may take, if any."""
        for bits in filled[self._jokers[filled, 0] == _UNKNOWN].tolist():
            open_boxes = tuple([box for box, bit in self._bit.items() if not bits & bit])
            allowed = [self.rules.joker_boxes(open_boxes, face) for face in FACES]
            self._jokers[bits] = [self._bits(boxes) if boxes else 0 for boxes in allowed]
        found: Array = self._jokers[filled]
        return found

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the rules, and with what they are seen to do, so that no table is stale."""
        jokers = self.joker_boxes(np.arange(0, self.all_filled, self.all_filled // 200 | 1))
        seen = (self.endings, self.row_of, self.opens_extra, self.upper.bonus, jokers)
        digest = hashlib.sha256(repr(self.rules).encode())
        for array in seen:
            digest.update(array.astype("<i2").tobytes())
        return digest.hexdigest()[:16]


positions_of = lru_cache(maxsize=RULE_SETS_HELD)(Positions)


def position_of(sheet: Sheet) -> int:
    return positions_of(sheet.rules).of(sheet)


class Layout:
    """The distinct endings (a box and its points) of a set of boxes, one to a row."""

    def __init__(self, rules: RuleSet, boxes: int) -> None:
        known = positions_of(rules)
        places = [place for place in range(rules.turns) if boxes >> place & 1]
        wanted = boxes >> known.endings[:, 0] & 1 > 0
        self.boxes = [known.boxes[place] for place in places]
        self.row = (wanted.cumsum() - 1)[known.row_of[places]]
        """By box (its place in `boxes`) and roll."""
        place, self.points, self.joker_points, self.alike = known.endings[wanted].T
        self.box = np.array(known.boxes)[place]
        self.bit = 1 << place
        self.sets = self.bit | known.opens_extra[wanted].astype(np.int32) << rules.turns
        self.upper_step = known.step[wanted]
        self.groups = [
            (self.row[some][:, one_each], kind)
            for group, one_each, kind in known.groups
            if (some := [n for n, place in enumerate(places) if place in group])
        ]
        """For each group of boxes: the rows by box and kind of roll, and the kind of each roll."""


_layout = lru_cache(maxsize=128)(Layout)


def _runs(values: Array) -> tuple[Array, Array]:
    """The value of each run of equal neighbours, and its length."""
    is_edge = np.ones(len(values) + 1, bool)
    is_edge[1:-1] = values[1:] != values[:-1]
    [edges] = is_edge.nonzero()
    return values[edges[:-1]], edges[1:] - edges[:-1]


class Endings:
    """How a turn can end from each of some positions: a row an ending, a column a position."""

    def __init__(self, rules: RuleSet, positions: Array) -> None:
        self.rules, known = rules, positions_of(rules)
        # Most of the work depends on the boxes alone, and neighbours mostly have the same ones.
        each_head, state = known.split(positions)
        heads, runs = _runs(each_head)
        filled, pays_extra = heads & known.all_filled, heads > known.all_filled
        self.layout = layout = _layout(
            rules, known.all_filled & ~int(np.bitwise_and.reduce(filled))
        )
        alike = layout.alike[:, None] > 0
        as_joker = known.joker_boxes(filled).T.take(layout.alike - 1, axis=0) * alike
        legal = np.where(as_joker, as_joker, ~filled) & layout.bit[:, None] > 0
        written = np.where(as_joker, layout.joker_points[:, None], layout.points[:, None])
        points = written + rules.extra_five * (alike & pays_extra)
        after = ((heads | layout.sets[:, None]) >> len(UPPER)) * len(known.upper)

        state_after, bonus = (
            steps.take(state, axis=0).T.take(layout.upper_step, axis=0)
            for steps in (known.upper.after, known.upper.bonus)
        )
        self.legal: Array = legal.repeat(runs, axis=1)
        self.written: Array = written
        """The points in the box itself, with one column for neighbours that share their boxes."""
        self.bonus: Array = bonus
        self.points: Array = points.astype(np.int16).repeat(runs, axis=1) + self.bonus
        """With both bonuses."""
        self.after: Array = after.astype(np.int32).repeat(runs, axis=1) + state_after

    def best_box(self, values: Array, columns: Array | slice = _ALL) -> Array:
        """What each roll is worth in its best box, from what each ending is worth (0 or more)."""
        allowed = values[:, columns] * self.legal[:, columns]
        best, *others = (
            np.maximum.reduce(allowed.take(rows, axis=0)).take(kind, axis=0)
            for rows, kind in self.layout.groups
        )
        for other in others:
            np.maximum(best, other, out=best)
        return np.asarray(best)

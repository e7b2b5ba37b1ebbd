"""Positions between turns, and every way in which a turn can end. All read from the rule set.

A position is one integer: its lower part times the number of upper states, plus its upper state.
The lower part has a bit for each filled lower box, and above those one for whether Five of a
kind has scored, where the rules reward a second one. Sets of boxes are bits too, by place on the
sheet.
"""

import hashlib
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from dicegames.core.dice import FACES, Dice
from dicegames.games.five_dice.rules.boxes import UPPER, Box, all_alike
from dicegames.games.five_dice.rules.options import Joker, Order
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.strategy import lattice, upper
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
    second_points: int
    """The points as a joker, or on a sheet with no joker once Five of a kind has scored."""
    alike: int
    """The face, if the dice are five alike and the rules may make something of that; else 0."""


def _endings(rules: RuleSet, dice: Dice, *, first_roll: bool) -> list[_Ending]:
    alike = all_alike(dice) and bool(rules.extra_five or rules.joker != Joker.NONE)
    plain = rules.points(dice, first_roll=first_roll, five_scored=False)
    second = rules.points(dice, joker=alike and rules.joker != Joker.NONE, first_roll=first_roll)
    return [
        _Ending(place, plain[box], second[box], dice[0] * alike)
        for place, box in enumerate(rules.boxes)
    ]


def _awaits_second(sheet: Sheet) -> bool:
    return sheet.five_scored and sheet.rules.rewards_second_five


class _Group(NamedTuple):
    """A few boxes, and the kinds of roll that they tell apart."""

    places: list[int]
    one_each: Array
    """A roll of each kind."""
    kind: Array
    """Each roll has the number of its kind."""


def _groups(row_of: Array, places: Iterable[int]) -> list[_Group]:
    groups: list[_Group] = []
    for place in places:
        rows = row_of[place]
        if groups:
            both = groups[-1].kind * (row_of.max() + 1) + rows
            if len(np.unique(both)) <= _MOST_KINDS:
                groups[-1] = _Group([*groups[-1].places, place], *_kinds(both))
                continue
        groups.append(_Group([place], *_kinds(rows)))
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

        firsts = (False, True) if rules.served else (False,)
        by_roll = [_endings(rules, dice, first_roll=first) for first in firsts for dice in ROLLS]
        every = np.array(by_roll, np.int32).reshape(-1, 4)
        self.endings, row_of = np.unique(every, axis=0, return_inverse=True)
        """These are the distinct endings, each an `_Ending`."""
        rows = row_of.reshape(len(firsts), len(ROLLS), rules.turns).mT.copy()
        self.row_of, self.first_row_of = rows[0], rows[-1]
        """These give an ending's row by place and roll, for a later and for a first roll.
        """
        self.box = np.array(self.boxes)[self.endings[:, 0]]
        written = [(self.boxes[place], points) for place, points, _, _ in self.endings.tolist()]
        self.step = np.array([upper.step_of(box.face, points) for box, points in written])
        self.scores_five = np.array([_awaits_second(Sheet.of(rules, dict([w]))) for w in written])
        fives = [(self.boxes[place], face) for place, _, _, face in self.endings.tolist()]
        self.extra = np.array([face and rules.extra_for(box, face) for box, face in fives])
        """What each ending earns besides its points, once Five of a kind has scored."""
        self.groups = _groups(self.row_of, range(rules.turns))
        served = np.flatnonzero((self.first_row_of != self.row_of).any(axis=1))
        self.served_groups = _groups(self.first_row_of, served.tolist())
        """These groups have the boxes that pay more on a first roll."""
        self.count = len(self.upper) << len(rules.lower) + int(self.scores_five.any())
        self._bit = {box: 1 << place for place, box in enumerate(self.boxes)}
        self.writable = self._writable()
        """These are the boxes that an ordinary roll may take, by the filled boxes.

        Sets that no game reaches have none.
        """
        at_first = 0 if rules.joker == Joker.NONE else _UNKNOWN
        self._jokers = np.full((self.all_filled + 1, len(FACES)), at_first, np.int32)

    def _bits(self, boxes: Iterable[Box]) -> int:
        return sum(map(self._bit.__getitem__, boxes))

    def _writable(self) -> Array:
        if self.rules.order == Order.FREE:
            return np.arange(self.all_filled, -1, -1, dtype=np.int32)
        writable = np.zeros(self.all_filled + 1, np.int32)
        for turn in range(self.rules.turns):
            filled, open_boxes = self.boxes[:turn], self.boxes[turn:]
            writable[self._bits(filled)] = self._bits(self.rules.writable(open_boxes))
        return writable

    def of(self, sheet: Sheet) -> int:
        filled = self._bits(sheet.filled)
        lower, uppers = divmod(filled | _awaits_second(sheet) << self.rules.turns, upper.SETS)
        return lower * len(self.upper) + int(self.upper.of[uppers, sheet.upper])

    def split(self, positions: Array) -> tuple[Array, Array]:
        """Returns the filled boxes with Five of a kind's bit above them, and the upper states."""
        lower, state = np.divmod(positions, len(self.upper))
        return lower << len(UPPER) | self.upper.filled[state], state

    def turns_left(self, positions: Array) -> Array:
        left: Array = np.bitwise_count(~self.split(positions)[0] & self.all_filled)
        return left

    def levels(self) -> list[Array]:
        """Lists the positions that can occur, in rising order, by the number of turns left."""
        lowers = np.arange(self.count // len(self.upper), dtype=np.int32)
        needed = sum(1 << place for place in set(self.endings[self.scores_five, 0].tolist()))
        heads = lowers << len(UPPER)
        lowers = lowers[(heads <= self.all_filled) | (heads & needed > 0)] * len(self.upper)
        states = np.arange(len(self.upper), dtype=np.int32)
        upper_left = self.turns_left(states) - len(self.rules.lower)
        left = (self.turns_left(lowers) - len(UPPER))[:, None] + upper_left
        found = lowers[:, None] + states
        levels = [found[left == turns] for turns in range(self.rules.turns + 1)]
        if self.writable[:-1].all():
            return levels
        return [levels[0], *(level[self._can_occur(level)] for level in levels[1:])]

    def _can_occur(self, positions: Array) -> Array:
        occurs: Array = self.writable[self.split(positions)[0] & self.all_filled] > 0
        return occurs

    def joker_boxes(self, filled: Array) -> Array:
        """Returns the boxes that a joker may take, for each set of filled boxes and each face."""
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
        seen = (
            self.endings,
            self.row_of,
            self.first_row_of,
            self.scores_five,
            self.extra,
            self.upper.bonus,
            jokers,
        )
        # No choice changes the chance of a served five, so the tables ignore it.
        digest = hashlib.sha256(repr(self.rules._replace(served_five_wins=False)).encode())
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
        renumbered = wanted.cumsum() - 1
        self.row = renumbered[known.row_of[places]]
        """This gives an ending's row by its box (as a place in `boxes`) and its roll."""
        self.first_row = renumbered[known.first_row_of[places]] if rules.served else self.row
        """This gives the rows in the same way for a turn's first roll."""
        place, self.points, self.second_points, self.alike = known.endings[wanted].T
        self.box, self.extra = known.box[wanted], known.extra[wanted]
        self.bit = 1 << place
        self.sets = self.bit | known.scores_five[wanted].astype(np.int32) << rules.turns
        self.upper_step = known.step[wanted]
        self.groups = _among(known.groups, places, self.row)
        self.served_groups = _among(known.served_groups, places, self.first_row)

    def row_of(self, box: Box, dice: Dice, rolls: int) -> int:
        """Returns the ending of these dice in this box, after so many rolls."""
        rows = self.first_row if rolls == 1 else self.row
        return int(rows.item(self.boxes.index(box), lattice.roll_of(dice)))


def _among(groups: list[_Group], places: list[int], row: Array) -> list[tuple[Array, Array]]:
    """Returns the rows by box and kind, and each roll's kind, for each group with these places."""
    return [
        (row[some][:, group.one_each], group.kind)
        for group in groups
        if (some := [n for n, place in enumerate(places) if place in group.places])
    ]


_layout = lru_cache(maxsize=128)(Layout)


def _runs(values: Array) -> tuple[Array, Array]:
    """Returns the value of each run of equal neighbours, and its length."""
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
        filled, five_scored = heads & known.all_filled, heads > known.all_filled
        writable = known.writable[filled]
        self.layout = layout = _layout(rules, int(np.bitwise_or.reduce(writable)))
        alike = layout.alike[:, None] > 0
        as_joker = known.joker_boxes(filled).T.take(layout.alike - 1, axis=0) * alike
        legal = np.where(as_joker, as_joker, writable) & layout.bit[:, None] > 0
        second = five_scored if rules.joker == Joker.NONE else as_joker
        written = np.where(second, layout.second_points[:, None], layout.points[:, None])
        points = written + layout.extra[:, None] * five_scored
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
        """These points include both bonuses."""
        self.after: Array = after.astype(np.int32).repeat(runs, axis=1) + state_after

    def best_boxes(
        self, values: Array, columns: Array | slice = _ALL
    ) -> tuple[Array, Array | None]:
        """Returns what each roll is worth in its best box, from the endings' worth (0 or more).

        The second array is for a first roll, among the boxes that pay more for one, if any do.
        """
        allowed, layout = values[:, columns] * self.legal[:, columns], self.layout
        served = _best(allowed, layout.served_groups) if layout.served_groups else None
        return _best(allowed, layout.groups), served

    def turn_value(
        self, values: Array, columns: Array | slice = _ALL, served_five: float | None = None
    ) -> Array:
        """Returns what the whole turn is worth in each position, from what each ending is worth."""
        return lattice.turn_value(self.rules.rolls, *self.best_boxes(values, columns), served_five)


def _best(values: Array, groups: list[tuple[Array, Array]]) -> Array:
    best, *others = (
        np.maximum.reduce(values.take(rows, axis=0)).take(kind, axis=0) for rows, kind in groups
    )
    for other in others:
        np.maximum(best, other, out=best)
    return np.asarray(best)

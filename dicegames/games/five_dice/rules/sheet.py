"""Five Dice: one player's column."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from dicegames.core.dice import FACES, Dice
from dicegames.games.five_dice.rules.boxes import DICE, FIVE_ALIKE, UPPER, Box, all_alike
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet


class Sheet(NamedTuple):
    rules: RuleSet = STANDARD
    boxes: tuple[int | None, ...] = (None,) * len(Box)
    """The points in each box, by `Box`; None while it is open, or if these rules lack it."""
    extra_fives: int = 0
    last: Box | None = None
    head_start: int = 0

    @classmethod
    def of(cls, rules: RuleSet, filled: dict[Box, int], extra_fives: int = 0) -> "Sheet":
        return cls(rules, tuple(map(filled.get, Box)), extra_fives)

    @property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple([box for box in self.rules.boxes if self.boxes[box] is None])

    @property
    def writable(self) -> tuple[Box, ...]:
        """Returns the open boxes that the order of the sheet lets the next turn go in."""
        return self.rules.writable(self.open_boxes)

    @property
    def filled(self) -> dict[Box, int]:
        return {box: p for box in self.rules.boxes if (p := self.boxes[box]) is not None}

    @property
    def turns_played(self) -> int:
        return len(self.boxes) - self.boxes.count(None)

    @property
    def turns_left(self) -> int:
        return self.rules.turns - self.turns_played

    @property
    def upper(self) -> int:
        return sum(filter(None, self.boxes[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return self.rules.bonus_for(self.upper)

    @property
    def bonus_in_reach(self) -> bool:
        most = self.upper + DICE * sum([box.face for box in UPPER if self.boxes[box] is None])
        return self.rules.bonus_for(most) > 0

    @property
    def pace(self) -> int:
        """Points above or below the filled upper boxes' share of the bonus: at 63, three each."""
        faces = sum(box.face for box in self.filled)
        return self.upper - round(self.rules.bonus_at * faces / sum(FACES))

    @property
    def extra_points(self) -> int:
        return self.rules.extra_five * self.extra_fives

    @property
    def total(self) -> int:
        return sum(filter(None, self.boxes)) + self.bonus + self.extra_points + self.head_start

    @property
    def five_scored(self) -> bool:
        return bool(self.boxes[Box.FIVE_OF_A_KIND])

    @property
    def pays_extra(self) -> bool:
        """Says whether five alike can earn `extra_five` now. Some rules bar some faces."""
        return self.five_scored and self.rules.extra_five > 0

    def earns_extra(self, dice: Dice) -> bool:
        """Says whether these dice earn `extra_five` in the boxes that may take them."""
        if not (self.pays_extra and all_alike(dice)):
            return False
        return any(self.rules.extra_for(box, dice[0]) for box in self.previews(dice))

    def joker_boxes(self, dice: Dice) -> tuple[Box, ...]:
        """Returns where these dice may go as a joker, if they are one."""
        return self.rules.joker_boxes(self.open_boxes, dice[0]) if all_alike(dice) else ()

    def is_joker(self, dice: Dice) -> bool:
        return bool(self.joker_boxes(dice))

    def previews(self, dice: Dice, *, first_roll: bool = False) -> dict[Box, int]:
        """Returns the points that each box which may take these dice would hold."""
        worth = self._points(dice, first_roll)
        return {box: worth[box] for box in self.joker_boxes(dice) or self.writable}

    def _points(self, dice: Dice, first_roll: bool) -> Mapping[Box, int]:
        return self.rules.points(
            dice, joker=self.is_joker(dice), first_roll=first_roll, five_scored=self.five_scored
        )

    def entries(self, box: Box) -> list[Write]:
        """Lists all that five dice could put in this box now, lowest first, and extras last."""
        if box not in self.writable:
            return []
        by_five = self._entries_of_five(box)
        plain = _ordinary(self.rules, box) | {entry.points for entry in by_five}
        extras = sorted(entry for entry in by_five if entry.extra)
        return [*(Write(box, points) for points in sorted(plain)), *extras]

    def _entries_of_five(self, box: Box) -> set[Write]:
        """Returns all that five alike could put in this box now."""
        return {
            Write(box, previews[box], self.earns_extra(dice))
            for dice in FIVE_ALIKE
            for first in {False, self.rules.served > 0}
            if box in (previews := self.previews(dice, first_roll=first))
        }

    def takes_five_alike(self, entry: Write) -> bool:
        """Says whether no other dice could have made this entry."""
        return entry.extra or entry.points not in _ordinary(self.rules, entry.box)

    def written(self, box: Box, dice: Dice, *, first_roll: bool = False) -> "Sheet":
        return self.holding(box, self._points(dice, first_roll)[box], self.earns_extra(dice))

    def holding(self, box: Box, points: int, extra: bool) -> "Sheet":
        boxes = (*self.boxes[:box], points, *self.boxes[box + 1 :])
        return Sheet(self.rules, boxes, self.extra_fives + extra, box, self.head_start)


@lru_cache(maxsize=256)
def _ordinary(rules: RuleSet, box: Box) -> frozenset[int]:
    """Returns what dice that are not all alike can be worth in this box, on any sheet."""
    throws = [dice for dice in combinations_with_replacement(FACES, DICE) if not all_alike(dice)]
    return frozenset(
        rules.points(dice, first_roll=first)[box] for dice in throws for first in (False, True)
    )


@lru_cache(maxsize=64)
def possible_points(rules: RuleSet, box: Box) -> tuple[int, ...]:
    """Returns all that the box can hold in some game, in rising order."""
    may_be_joker = rules.joker != Joker.NONE and box != Box.FIVE_OF_A_KIND
    by_five = {
        rules.points(dice, joker=joker, first_roll=first)[box]
        for dice in FIVE_ALIKE
        for joker in (False, may_be_joker)
        for first in (False, True)
    }
    return tuple(sorted(_ordinary(rules, box) | by_five))

"""Five Dice: the three sheets and the house rules. Whatever scores dice reads a `RuleSet`."""

from collections.abc import Mapping
from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.errors import GameError, checked_number, quoted
from dicegames.core.events import Box
from dicegames.games.five_dice.rules.boxes import UPPER, BoxRule, Need, Pay, all_alike
from dicegames.i18n.text import tr

LIMITS = {"bonus": (0, 100), "bonus_at": (42, 84), "extra_five": (0, 200)}
HOUSE_RULES = (*LIMITS, "five_is_full_house", "joker")
NAMES = ("rules", *HOUSE_RULES)


class Joker(StrEnum):
    """What five alike may do once Five of a kind is filled."""

    FORCED = auto()
    FREE = auto()
    NONE = auto()


class RuleSet(NamedTuple):
    id: str
    """The sheet, which the house rules below may have changed."""
    box_rules: tuple[BoxRule, ...]
    """From the top of the sheet down."""
    bonus: int
    bonus_at: int
    extra_five: int
    five_is_full_house: bool
    joker: Joker

    @classmethod
    def checked(cls, given: Mapping[str, object]) -> "RuleSet":
        """Fills in the sheet's defaults. Refuses, by name, an option out of range."""
        sheet = SHEETS[_checked_word("rules", given.get("rules", STANDARD.id), tuple(SHEETS))]
        values = sheet._asdict() | dict(given)
        bonus, bonus_at, extra_five = (checked_number(n, values[n], *LIMITS[n]) for n in LIMITS)
        if not isinstance(full_house := values["five_is_full_house"], bool):
            raise GameError(
                tr(
                    "option 'five_is_full_house' is true or false, not {got}",
                    got=quoted(full_house),
                )
            )
        if len(sheet.jokers) == 1 and values["joker"] not in sheet.jokers:
            raise GameError(
                tr(
                    "the {sheet} sheet has no joker, so option 'joker' can only be none, not {got}",
                    sheet=sheet.id,
                    got=quoted(values["joker"]),
                )
            )
        joker = Joker(_checked_word("joker", values["joker"], sheet.jokers))
        return cls(sheet.id, sheet.box_rules, bonus, bonus_at, extra_five, full_house, joker)

    @property
    def house_rules(self) -> dict[str, str | int]:
        """The options that differ from the sheet's own."""
        plain = SHEETS[self.id]
        values = self._asdict() | {"joker": self.joker.value}
        return {name: values[name] for name in HOUSE_RULES if values[name] != getattr(plain, name)}

    def as_options(self) -> dict[str, str | int]:
        """The least that `checked` needs to give these rules back."""
        sheet: dict[str, str | int] = {} if self.id == STANDARD.id else {"rules": self.id}
        return sheet | self.house_rules

    @property
    def key(self) -> str:
        """Equal for equal rules, in every release: `yatzy`, or `standard,bonus=50,joker=free`."""
        return ",".join([self.id, *(f"{n}={v}".lower() for n, v in self.house_rules.items())])

    @property
    def jokers(self) -> tuple[Joker, ...]:
        """The jokers that this sheet allows."""
        return (Joker.NONE,) if SHEETS[self.id].joker == Joker.NONE else tuple(Joker)

    @property
    def boxes(self) -> tuple[Box, ...]:
        return tuple([rule.box for rule in self.box_rules])

    @property
    def lower(self) -> tuple[Box, ...]:
        return self.boxes[len(UPPER) :]

    @property
    def turns(self) -> int:
        return len(self.box_rules)

    def rule(self, box: Box) -> BoxRule:
        return self.box_rules[self.boxes.index(box)]

    def points(self, dice: Dice, *, joker: bool = False) -> Mapping[Box, int]:
        """What these dice are worth in every box."""
        return _points(self, tuple(sorted(dice)), joker)

    def joker_boxes(self, open_boxes: tuple[Box, ...], face: int) -> tuple[Box, ...]:
        """Where five of this face may go as a joker; nowhere if they are an ordinary roll."""
        if self.joker == Joker.NONE or Box.FIVE_OF_A_KIND in open_boxes:
            return ()
        own = UPPER[face - 1]
        if self.joker == Joker.FREE:
            return () if own in open_boxes else open_boxes
        if own in open_boxes:
            return (own,)
        return tuple([box for box in open_boxes if not box.face]) or open_boxes

    def bonus_for(self, upper: int) -> int:
        return self.bonus if upper >= self.bonus_at else 0


@lru_cache(maxsize=2048)
def _points(rules: RuleSet, dice: Dice, joker: bool) -> Mapping[Box, int]:
    house = rules.five_is_full_house and all_alike(dice)
    return {
        rule.box: rule.worth(dice, counts_anyway=joker or (house and rule.need == Need.FULL_HOUSE))
        for rule in rules.box_rules
    }


def _checked_word(name: str, value: object, allowed: tuple[str, ...]) -> str:
    if value not in allowed:
        raise GameError(
            tr(
                "option '{name}' is one of {allowed}, not {got}",
                name=name,
                allowed=", ".join(allowed),
                got=quoted(value),
            )
        )
    return str(value)


_UPPER = tuple(BoxRule(box, Need.NOTHING, Pay.FACE) for box in UPPER)
_CHANCE = BoxRule(Box.CHANCE, Need.NOTHING, Pay.ALL_DICE)
_FIVE = BoxRule(Box.FIVE_OF_A_KIND, Need.ALIKE, Pay.FIXED, size=5, points=50)

STANDARD = RuleSet(
    "standard",
    (
        *_UPPER,
        BoxRule(Box.THREE_OF_A_KIND, Need.ALIKE, Pay.ALL_DICE, size=3),
        BoxRule(Box.FOUR_OF_A_KIND, Need.ALIKE, Pay.ALL_DICE, size=4),
        BoxRule(Box.FULL_HOUSE, Need.FULL_HOUSE, Pay.FIXED, points=25),
        BoxRule(Box.SMALL_STRAIGHT, Need.ROW, Pay.FIXED, size=4, points=30),
        BoxRule(Box.LARGE_STRAIGHT, Need.ROW, Pay.FIXED, size=5, points=40),
        _FIVE,
        _CHANCE,
    ),
    bonus=35,
    bonus_at=63,
    extra_five=100,
    five_is_full_house=False,
    joker=Joker.FORCED,
)
YATZY = RuleSet(
    "yatzy",
    (
        *_UPPER,
        BoxRule(Box.ONE_PAIR, Need.ALIKE, Pay.NEEDED_DICE, size=2),
        BoxRule(Box.TWO_PAIRS, Need.TWO_PAIRS, Pay.NEEDED_DICE),
        BoxRule(Box.THREE_OF_A_KIND, Need.ALIKE, Pay.NEEDED_DICE, size=3),
        BoxRule(Box.FOUR_OF_A_KIND, Need.ALIKE, Pay.NEEDED_DICE, size=4),
        BoxRule(Box.SMALL_STRAIGHT, Need.FACES, Pay.FIXED, faces=(1, 2, 3, 4, 5), points=15),
        BoxRule(Box.LARGE_STRAIGHT, Need.FACES, Pay.FIXED, faces=(2, 3, 4, 5, 6), points=20),
        BoxRule(Box.FULL_HOUSE, Need.FULL_HOUSE, Pay.ALL_DICE),
        _CHANCE,
        _FIVE,
    ),
    bonus=50,
    bonus_at=63,
    extra_five=0,
    five_is_full_house=False,
    joker=Joker.NONE,
)
YACHT = RuleSet(
    "yacht",
    (
        *_UPPER,
        _CHANCE,
        BoxRule(Box.FOUR_OF_A_KIND, Need.ALIKE, Pay.ALL_DICE, size=4),
        BoxRule(Box.FULL_HOUSE, Need.FULL_HOUSE, Pay.ALL_DICE),
        BoxRule(Box.SMALL_STRAIGHT, Need.ROW, Pay.FIXED, size=4, points=15),
        BoxRule(Box.LARGE_STRAIGHT, Need.ROW, Pay.FIXED, size=5, points=30),
        _FIVE,
    ),
    bonus=35,
    bonus_at=63,
    extra_five=0,
    five_is_full_house=True,
    joker=Joker.NONE,
)
SHEETS = {rules.id: rules for rules in (STANDARD, YATZY, YACHT)}

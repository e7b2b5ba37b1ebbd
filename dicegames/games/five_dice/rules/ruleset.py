"""Five Dice: the sheets, and the house rules that change them. All scoring reads a `RuleSet`."""

from collections.abc import Mapping
from enum import Enum, StrEnum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.errors import GameError, quoted
from dicegames.games.five_dice.rules.boxes import (
    ALL,
    LOWER,
    MOST_LOWER,
    NEEDED,
    OFF,
    UPPER,
    Box,
    BoxRule,
    Need,
    Pay,
    Pays,
    Straights,
    all_alike,
)
from dicegames.games.five_dice.rules.options import (
    HOUSE_RULES,
    Joker,
    Order,
    checked_boxes,
    checked_value,
    checked_word,
)
from dicegames.i18n.text import tr

_SWITCHED_OFF = {"joker": Joker.NONE, "extra_five": 0}
"""The options that another rule can rule out, and what they are then."""


class Clash(Enum):
    """What rules an option out."""

    SHEET = auto()
    """Only the standard sheet has a joker."""
    ORDER = auto()
    NO_FIVE_OF_A_KIND = auto()
    DOUBLE_FIVE = auto()
    """A second five alike has a box of its own, and so is no joker."""


class RuleSet(NamedTuple):
    id: str
    """The sheet, which the house rules below may have changed."""
    box_rules: tuple[BoxRule, ...]
    """The boxes are in order from the top of the sheet down."""
    bonus: int = 0
    bonus_at: int = 63
    extra_five: int = 0
    five_is_full_house: bool = False
    joker: Joker = Joker.NONE
    straights: Straights = Straights.RUNS
    rolls: int = 3
    order: Order = Order.FREE
    served: int = 0
    """More points for a box that scores on a turn's first roll."""
    served_five_wins: bool = False
    """Whether five alike on a turn's first roll win a game of two or more at once."""

    @classmethod
    def checked(cls, given: Mapping[str, object]) -> "RuleSet":
        """Fills in the sheet's defaults. Refuses, by name, an option that cannot be."""
        sheet = SHEETS[checked_word("rules", given.get("rules", STANDARD.id), tuple(SHEETS))]
        values: dict[str, Any] = {
            name: checked_value(name, given[name]) for name in cls._fields if name in given
        }
        rules = sheet._replace(**values)._with_lower(checked_boxes(given.get("boxes", {})), sheet)
        for name, value in rules._ruled_out().items():
            if values.get(name, value) != value:
                raise GameError(rules._refusal(name, given[name]))
        return rules._replace(**rules._ruled_out())

    def _with_lower(self, changes: Mapping[Box, Pays], sheet: "RuleSet") -> "RuleSet":
        pays = sheet.pays | dict(changes)
        in_order = dict.fromkeys([*sheet.lower, *LOWER])
        lower = {box: pays[box] for box in in_order if pays[box] != OFF}
        if Box.DOUBLE_FIVE in lower and Box.FIVE_OF_A_KIND not in lower:
            raise GameError(tr("in option 'boxes', double_five needs five_of_a_kind"))
        if len(lower) > MOST_LOWER:
            raise GameError(
                tr("option 'boxes' allows {n} lower boxes at most; switch one off", n=MOST_LOWER)
            )
        return self._replace(box_rules=_box_rules(lower, self.straights))

    def clash(self, name: str) -> Clash | None:
        """Returns why this option cannot be chosen under these rules, if it cannot."""
        if name not in _SWITCHED_OFF:
            return None
        if name == "joker" and SHEETS[self.id].joker == Joker.NONE:
            return Clash.SHEET
        if Box.FIVE_OF_A_KIND not in self.boxes:
            return Clash.NO_FIVE_OF_A_KIND
        if name == "joker" and Box.DOUBLE_FIVE in self.boxes:
            return Clash.DOUBLE_FIVE
        return Clash.ORDER if name == "joker" and self.order == Order.DOWN else None

    def _ruled_out(self) -> dict[str, Any]:
        return {name: value for name, value in _SWITCHED_OFF.items() if self.clash(name)}

    def _refusal(self, name: str, value: object) -> str:
        got = quoted(value)
        if self.clash(name) == Clash.SHEET:
            return tr(
                "the {sheet} sheet has no joker, so option 'joker' can only be none, not {got}",
                sheet=self.id,
                got=got,
            )
        if self.clash(name) == Clash.DOUBLE_FIVE:
            return tr("with double_five, option 'joker' can only be none, not {got}", got=got)
        if self.clash(name) == Clash.ORDER:
            return tr("with 'order' down, option 'joker' can only be none, not {got}", got=got)
        return tr(
            "without five_of_a_kind, option '{name}' can only be {only}, not {got}",
            name=name,
            only=_SWITCHED_OFF[name],
            got=got,
        )

    def changed(self, name: str, value: object) -> "RuleSet":
        """Returns the rules with one house rule set anew. Choices that it rules out give way."""
        options = self.as_options() | {name: value}
        unbound = self.checked({n: v for n, v in options.items() if n not in _SWITCHED_OFF})
        return self.checked({n: v for n, v in options.items() if n == name or not unbound.clash(n)})

    def with_box(self, box: Box, pays: Pays) -> "RuleSet":
        """Returns the rules with a new pay for one lower box. Choices that clash give way."""
        boxes = self.pays | {box: pays}
        if box == Box.FIVE_OF_A_KIND and pays == OFF:
            boxes[Box.DOUBLE_FIVE] = OFF
        return self.changed("boxes", {box.id: pays for box, pays in boxes.items()})

    @property
    def pays(self) -> dict[Box, Pays]:
        """Returns what each lower box pays; `OFF` for those that are not on the sheet."""
        own = {rule.box: rule.pays for rule in self.box_rules}
        return {box: own.get(box, OFF) for box in LOWER}

    def changes_to(self, sheet: "RuleSet") -> dict[str | Box, Any]:
        """Lists the options and lower boxes that differ from the sheet's, but none implied."""
        if self == sheet:
            return {}
        theirs = sheet._asdict() | self._ruled_out()
        own, their_pays = self._asdict(), sheet.pays
        options = {n: _plain(own[n]) for n in HOUSE_RULES if own.get(n) != theirs.get(n)}
        boxes = {box: pays for box, pays in self.pays.items() if pays != their_pays[box]}
        return dict([*options.items(), *boxes.items()])

    @property
    def house_rules(self) -> dict[str, Any]:
        """Returns the options that differ from the sheet's own, as a record holds them."""
        changes = self.changes_to(SHEETS[self.id])
        if boxes := {box.id: changes[box] for box in LOWER if box in changes}:
            changes["boxes"] = boxes
        return {name: changes[name] for name in HOUSE_RULES if name in changes}

    def as_options(self) -> dict[str, Any]:
        """Returns the least that `checked` needs to give these rules back."""
        sheet = {} if self.id == STANDARD.id else {"rules": self.id}
        return sheet | self.house_rules

    @property
    def key(self) -> str:
        """Returns a key such as `yatzy` or `standard,bonus=50`, the same in every release."""
        changes = self.house_rules
        boxes = changes.pop("boxes", {})
        return ",".join([self.id, *(f"{n}={v}".lower() for n, v in (changes | boxes).items())])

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

    def points(
        self, dice: Dice, *, joker: bool = False, first_roll: bool = False, five_scored: bool = True
    ) -> Mapping[Box, int]:
        """Returns what these dice are worth in every box. Double five waits until `five_scored`."""
        served = self.served if first_roll else 0
        return _points(self, tuple(sorted(dice)), joker, served, five_scored)

    @property
    def rewards_second_five(self) -> bool:
        """Says whether five alike are worth more once Five of a kind has scored."""
        return bool(self.extra_five) or Box.DOUBLE_FIVE in self.boxes

    def extra_for(self, box: Box, face: int) -> int:
        """Returns the extra for five of this face in this box, once Five of a kind has scored."""
        return 0 if self.joker == Joker.EITHER and box.face != face else self.extra_five

    def writable(self, open_boxes: tuple[Box, ...]) -> tuple[Box, ...]:
        """Returns those of the open boxes that an ordinary roll may go in."""
        return open_boxes[:1] if self.order == Order.DOWN else open_boxes

    def joker_boxes(self, open_boxes: tuple[Box, ...], face: int) -> tuple[Box, ...]:
        """Returns where five of this face may go as a joker, if they are one."""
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
def _points(
    rules: RuleSet, dice: Dice, joker: bool, served: int, five_scored: bool
) -> Mapping[Box, int]:
    house = rules.five_is_full_house and all_alike(dice)
    found = {}
    for rule in rules.box_rules:
        worth = rule.worth(dice, counts_anyway=joker or (house and rule.need == Need.FULL_HOUSE))
        if rule.box == Box.DOUBLE_FIVE and not five_scored:
            worth = 0
        found[rule.box] = worth + served if worth and rule.can_be_served else worth
    return found


def _plain(value: object) -> object:
    return value.value if isinstance(value, StrEnum) else value


def _box_rules(lower: Mapping[Box, Pays], straights: Straights) -> tuple[BoxRule, ...]:
    return (
        *[BoxRule(box, Need.NOTHING, Pay.FACE) for box in UPPER],
        *[BoxRule.lower(box, pays, straights) for box, pays in lower.items()],
    )


def _sheet(id: str, lower: Mapping[Box, Pays], **options: Any) -> RuleSet:
    rules = RuleSet(id, (), **options)
    return rules._replace(box_rules=_box_rules(lower, rules.straights))


STANDARD = _sheet(
    "standard",
    {
        Box.THREE_OF_A_KIND: ALL,
        Box.FOUR_OF_A_KIND: ALL,
        Box.FULL_HOUSE: 25,
        Box.SMALL_STRAIGHT: 30,
        Box.LARGE_STRAIGHT: 40,
        Box.FIVE_OF_A_KIND: 50,
        Box.CHANCE: ALL,
    },
    bonus=35,
    extra_five=100,
    joker=Joker.FORCED,
)
YATZY = _sheet(
    "yatzy",
    {
        Box.ONE_PAIR: NEEDED,
        Box.TWO_PAIRS: NEEDED,
        Box.THREE_OF_A_KIND: NEEDED,
        Box.FOUR_OF_A_KIND: NEEDED,
        Box.SMALL_STRAIGHT: 15,
        Box.LARGE_STRAIGHT: 20,
        Box.FULL_HOUSE: ALL,
        Box.CHANCE: ALL,
        Box.FIVE_OF_A_KIND: 50,
    },
    bonus=50,
    straights=Straights.EXACT,
)
YACHT = _sheet(
    "yacht",
    {
        Box.CHANCE: ALL,
        Box.FOUR_OF_A_KIND: ALL,
        Box.FULL_HOUSE: ALL,
        Box.SMALL_STRAIGHT: 15,
        Box.LARGE_STRAIGHT: 30,
        Box.FIVE_OF_A_KIND: 50,
    },
    bonus=35,
    five_is_full_house=True,
)
OLD_YACHT = _sheet(
    "old_yacht",
    {
        Box.FULL_HOUSE: ALL,
        Box.FOUR_OF_A_KIND: NEEDED,
        Box.SMALL_STRAIGHT: 30,
        Box.LARGE_STRAIGHT: 30,
        Box.CHANCE: ALL,
        Box.FIVE_OF_A_KIND: 50,
    },
    straights=Straights.EXACT,
)
SIMPLE_GENERALA = _sheet(
    "generala",
    {Box.LARGE_STRAIGHT: 20, Box.FULL_HOUSE: 30, Box.FOUR_OF_A_KIND: 40, Box.FIVE_OF_A_KIND: 50},
    served=5,
)
SHORT = _sheet("short", {})
SHEETS = {rules.id: rules for rules in (STANDARD, YATZY, YACHT, OLD_YACHT, SIMPLE_GENERALA, SHORT)}
"""The values of the option `rules`. Records and codes name them, so none may ever change."""

"""The boxes of any rule set, in words and pictures."""

from collections.abc import Iterator

from dicegames.core.dice import Dice
from dicegames.games.five_dice.rules.boxes import DICE, Box, BoxRule, Need, Pay
from dicegames.games.five_dice.rules.options import Joker
from dicegames.games.five_dice.rules.ready import FRENCH, GENERALA, made_from
from dicegames.games.five_dice.rules.ruleset import (
    OLD_YACHT,
    SIMPLE_GENERALA,
    YACHT,
    YATZY,
    RuleSet,
)
from dicegames.i18n.text import tr, trc, trn


def box_name(box: Box, rules: RuleSet) -> str:
    """Returns the name that the box has on this sheet's paper."""
    return _own_names(rules).get(box) or _usual_name(box)


def _own_names(rules: RuleSet) -> dict[Box, str]:
    sheet, five = made_from(rules), Box.FIVE_OF_A_KIND
    if sheet in (GENERALA, SIMPLE_GENERALA):
        names = {
            Box.FOUR_OF_A_KIND: trc("on the Generala sheet", "Four of a kind"),
            five: tr("Generala"),
            Box.DOUBLE_FIVE: tr("Double Generala"),
        }
        if Box.SMALL_STRAIGHT not in rules.boxes:
            names[Box.LARGE_STRAIGHT] = trc("on the Generala sheet", "Straight")
        return names
    fives = {YATZY: tr("Yatzy"), YACHT: tr("Yacht"), OLD_YACHT: tr("Yacht"), FRENCH: tr("Yams")}
    return {five: fives[sheet]} if sheet in fives else {}


def _usual_name(box: Box) -> str:
    return {
        Box.ONES: tr("Ones"),
        Box.TWOS: tr("Twos"),
        Box.THREES: tr("Threes"),
        Box.FOURS: tr("Fours"),
        Box.FIVES: tr("Fives"),
        Box.SIXES: tr("Sixes"),
        Box.ONE_PAIR: tr("One pair"),
        Box.TWO_PAIRS: tr("Two pairs"),
        Box.THREE_OF_A_KIND: tr("Three of a kind"),
        Box.FOUR_OF_A_KIND: tr("Four of a kind"),
        Box.FULL_HOUSE: tr("Full house"),
        Box.SMALL_STRAIGHT: tr("Small straight"),
        Box.LARGE_STRAIGHT: tr("Large straight"),
        Box.FIVE_OF_A_KIND: tr("Five of a kind"),
        Box.DOUBLE_FIVE: tr("Double five"),
        Box.CHANCE: tr("Chance"),
    }[box]


def picture(rule: BoxRule) -> Dice:
    """Returns the dice that the box needs, with a blank for each that may be anything."""
    if rule.box.face:
        return (rule.box.face,)
    needed = rule.needed_dice(rule.example) or ()
    return (*needed, *[0] * (DICE - len(needed)))


def pays(rule: BoxRule, rules: RuleSet) -> str:
    """Says in a few words what the box pays, to stand under its name."""
    if rule.pay == Pay.ALL_DICE and rule.points:
        return tr("{n} + all five", n=rule.points)
    if rule.box == Box.FIVE_OF_A_KIND and rules.extra_five and rules.joker != Joker.EITHER:
        return tr("{n}, then {extra} each", n=rule.points, extra=rules.extra_five)
    return {
        Pay.FACE: tr("add the {face}s", face=rule.box.face),
        Pay.ALL_DICE: tr("add all five"),
        Pay.NEEDED_DICE: tr("add those dice"),
        Pay.FIXED: trn("{n} point", "{n} points", rule.points),
    }[rule.pay]


def explanation(rule: BoxRule, rules: RuleSet) -> str:
    if rule.pay == Pay.FACE:
        return tr("Add up the dice that show a {face}.", face=rule.box.face)
    alike = tr("All five dice alike.")
    if rule.size < DICE:
        alike = tr("{n} or more dice alike.", n=rule.size)
    if rule.box == Box.DOUBLE_FIVE:
        alike = tr(
            "Five alike again, once {box} has scored.", box=box_name(Box.FIVE_OF_A_KIND, rules)
        )
    row = tr("{n} faces in a row.", n=rule.size)
    if rule.wraps:
        row = tr("Five faces in a row, or 3-4-5-6-1.")
    house = tr("Three of one face and two of another.")
    if rules.five_is_full_house:
        house = tr("Three of one face and two of another, or five alike.")
    needs = {
        Need.NOTHING: tr("Any dice will do."),
        Need.ALIKE: alike,
        Need.TWO_PAIRS: tr("Two pairs of different faces."),
        Need.FULL_HOUSE: house,
        Need.ROW: row,
        Need.FACES: tr("Exactly {faces}.", faces="-".join(map(str, rule.faces))),
    }[rule.need]
    return " ".join([needs, _what_it_pays(rule), *_what_it_adds(rule, rules)])


def _what_it_pays(rule: BoxRule) -> str:
    if rule.pay == Pay.ALL_DICE and rule.points:
        return tr("Add up all five dice, and {n} more.", n=rule.points)
    return {
        Pay.ALL_DICE: tr("Add up all five dice."),
        Pay.NEEDED_DICE: tr("Add up only the {n} that count.", n=rule.size_needed),
        Pay.FIXED: trn("It scores {n} point.", "It scores {n} points.", rule.points),
    }[rule.pay]


def _what_it_adds(rule: BoxRule, rules: RuleSet) -> Iterator[str]:
    if rules.served and rule.can_be_served:
        yield tr("On a turn's first roll it scores {n} more.", n=rules.served)
    if rule.size == DICE and rule.need == Need.ALIKE and rules.served_five_wins:
        yield tr("Against others, a first roll like this wins the game.")
    if rule.box != Box.FIVE_OF_A_KIND or not rules.extra_five:
        return
    if rules.joker == Joker.EITHER:
        yield tr("After that, five alike earn {n} more in their upper box.", n=rules.extra_five)
    else:
        yield tr("After that, each further five alike earns {n} more.", n=rules.extra_five)


def bonus_explanation(rules: RuleSet) -> str:
    if not rules.bonus:
        return tr("These rules have no bonus.")
    return trn(
        "{n} more point once the six upper boxes add up to {sum}.",
        "{n} more points once the six upper boxes add up to {sum}.",
        rules.bonus,
        sum=rules.bonus_at,
    )

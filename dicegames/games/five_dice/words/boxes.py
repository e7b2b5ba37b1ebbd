"""The boxes of any rule set, in words and pictures."""

from dicegames.core.dice import Dice
from dicegames.games.five_dice.rules.boxes import DICE, Box, BoxRule, Need, Pay
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import tr, trn


def box_name(box: Box, rules: RuleSet) -> str:
    five = {
        "yatzy": tr("Yatzy"),
        "yacht": tr("Yacht"),
        "old_yacht": tr("Yacht"),
        "generala": tr("Generala"),
    }.get(rules.id, tr("Five of a kind"))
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
        Box.FIVE_OF_A_KIND: five,
        Box.CHANCE: tr("Chance"),
    }[box]


def picture(rule: BoxRule) -> Dice:
    """The dice that it needs, with a blank for each that may be anything."""
    if rule.box.face:
        return (rule.box.face,)
    needed = rule.needed_dice(rule.example) or ()
    return (*needed, *[0] * (DICE - len(needed)))


def pays(rule: BoxRule, rules: RuleSet) -> str:
    """In a few words, for under the box's name."""
    if rule.box == Box.FIVE_OF_A_KIND and rules.extra_five:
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
    house = tr("Three of one face and two of another.")
    if rules.five_is_full_house:
        house = tr("Three of one face and two of another, or five alike.")
    needs = {
        Need.NOTHING: tr("Any dice will do."),
        Need.ALIKE: alike,
        Need.TWO_PAIRS: tr("Two pairs of different faces."),
        Need.FULL_HOUSE: house,
        Need.ROW: tr("{n} faces in a row.", n=rule.size),
        Need.FACES: tr("Exactly {faces}.", faces="-".join(map(str, rule.faces))),
    }[rule.need]
    scores = {
        Pay.ALL_DICE: tr("Add up all five dice."),
        Pay.NEEDED_DICE: tr("Add up only the {n} that count.", n=rule.size_needed),
        Pay.FIXED: trn("It scores {n} point.", "It scores {n} points.", rule.points),
    }[rule.pay]
    served = extra = ""
    if rules.served and rule.can_be_served:
        served = tr("On a turn's first roll it scores {n} more.", n=rules.served)
    if rule.box == Box.FIVE_OF_A_KIND and rules.extra_five:
        extra = tr("After that, each further five alike earns {n} more.", n=rules.extra_five)
    return " ".join(filter(None, (needs, scores, served, extra)))


def bonus_explanation(rules: RuleSet) -> str:
    if not rules.bonus:
        return tr("These rules have no bonus.")
    return trn(
        "{n} more point once the six upper boxes add up to {sum}.",
        "{n} more points once the six upper boxes add up to {sum}.",
        rules.bonus,
        sum=rules.bonus_at,
    )

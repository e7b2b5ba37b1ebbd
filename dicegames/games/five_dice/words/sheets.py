"""What a set of rules is called, and how it differs from its sheet."""

from dicegames.games.five_dice.rules.boxes import (
    ALL,
    MOST_LOWER,
    NEEDED,
    Box,
    BoxRule,
    Pay,
    Pays,
    may_pay_points,
    points_and_all,
    words_for,
)
from dicegames.games.five_dice.rules.ready import FRENCH, GENERALA, GERMAN, made_from
from dicegames.games.five_dice.rules.ruleset import (
    OLD_YACHT,
    SHORT,
    SIMPLE_GENERALA,
    STANDARD,
    YACHT,
    YATZY,
    Clash,
    RuleSet,
)
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trc, trn


def _sheet_title(sheet: RuleSet) -> str:
    return {
        STANDARD: tr("Standard"),
        YATZY: tr("Yatzy"),
        GERMAN: trc("a sheet", "German"),
        FRENCH: trc("a sheet", "French"),
        GENERALA: tr("Generala"),
        SIMPLE_GENERALA: tr("Simple Generala"),
        YACHT: tr("Yacht"),
        OLD_YACHT: tr("Old Yacht"),
        SHORT: tr("Short game"),
    }[sheet]


def _about_sheet(sheet: RuleSet) -> str:
    return {
        STANDARD: tr("As in North America: 13 boxes, a bonus and jokers"),
        YATZY: tr("As in the Nordic countries: 15 boxes, with pairs"),
        GERMAN: tr("As in Germany: five alike again earn 50, or are a joker"),
        FRENCH: tr("As in France: exact straights, and no Chance"),
        GENERALA: tr("As in Argentina: five alike on a first roll win"),
        SIMPLE_GENERALA: tr("10 boxes, and five alike never end the game"),
        YACHT: tr("As in video games: 12 boxes, no Three of a kind"),
        OLD_YACHT: tr("As in old books of games: 12 boxes, no bonus"),
        SHORT: tr("For children anywhere: 6 boxes, one for each face"),
    }[sheet]


def about_rules(rules: RuleSet) -> str:
    """Says where a ready sheet is played and what sets it apart, or how rules differ."""
    sheet = made_from(rules)
    if rules == sheet:
        return _about_sheet(sheet)
    changes = house_rules_text(rules)
    return tr("{sheet}, with changes: {changes}", sheet=_sheet_title(sheet), changes=changes)


def rules_title(rules: RuleSet) -> str:
    sheet = made_from(rules)
    if rules == sheet:
        return _sheet_title(sheet)
    if sheet == STANDARD:
        return tr("House rules")
    return tr("{sheet} with house rules", sheet=_sheet_title(sheet))


def house_rules_text(rules: RuleSet) -> str:
    """Says how these rules differ from the sheet that they were made from, if they do."""
    jokers = {
        "forced": tr("forced joker"),
        "free": tr("free joker"),
        "either": tr("German joker"),
        "none": tr("no joker"),
    }
    straights = {
        "runs": tr("straights of any faces in a row"),
        "exact": tr("exact straights"),
        "wrap": tr("3-4-5-6-1 is a straight"),
    }
    house = tr("five alike are a full house"), tr("five alike are no full house")
    wins = tr("five alike on a first roll win"), tr("five alike on a first roll do not win")
    words = {
        "bonus": tr("bonus of {n}", n=rules.bonus),
        "bonus_at": tr("bonus at {n}", n=rules.bonus_at),
        "extra_five": tr("{n} for a second five of a kind", n=rules.extra_five),
        "five_is_full_house": house[not rules.five_is_full_house],
        "joker": jokers[rules.joker],
        "straights": straights[rules.straights],
        "rolls": trn("{n} roll in a turn", "{n} rolls in a turn", rules.rolls),
        "order": tr("filled from the top down"),
        "served": tr("{n} more on a first roll", n=rules.served),
        "served_five_wins": wins[not rules.served_five_wins],
    }
    return " · ".join(
        _box_text(change, rules) if isinstance(change, Box) else words[change]
        for change in rules.changes_to(made_from(rules))
    )


def _box_text(box: Box, rules: RuleSet) -> str:
    name = box_name(box, rules)
    if box not in rules.boxes:
        return tr("without {box}", box=name)
    rule = rules.rule(box)
    if rule.pay == Pay.FIXED:
        return tr("{box} pays {n}", box=name, n=rule.points)
    if rule.pay == Pay.NEEDED_DICE:
        return tr("{box} pays its own dice", box=name)
    if rule.points:
        return tr("{box} pays {n} and all five dice", box=name, n=rule.points)
    return tr("{box} pays all five dice", box=name)


def roll_names(rules: RuleSet) -> dict[int, str]:
    """Names each roll of a turn by its number, from 1."""
    earlier = [tr("First roll"), tr("Second roll"), tr("Third roll")][: rules.rolls - 1]
    return dict(enumerate([*earlier, tr("Last roll")], 1))


def ways_to_pay(rule: BoxRule) -> dict[Pays, str]:
    """Names each way in which this lower box may pay, with its present or starting points."""
    points = rule.points or rule.worth(rule.example)
    ways: dict[Pays, str] = {ALL: tr("all five dice"), NEEDED: tr("its own dice")}
    ways = {way: words for way, words in ways.items() if way in words_for(rule.box)}
    if may_pay_points(rule.box):
        ways |= {points: tr("points"), points_and_all(points): tr("points + dice")}
    return ways


def choice_titles(name: str) -> dict[str, str]:
    """Names each value of a house rule that is one of a few words."""
    return {
        "order": {"free": tr("In any order"), "down": tr("From the top down")},
        "straights": {"runs": tr("In a row"), "wrap": tr("Wrap round"), "exact": tr("Exact")},
        "joker": {
            "forced": tr("Forced"),
            "either": trc("a joker", "German"),
            "free": tr("Free"),
            "none": trc("a joker", "None"),
        },
    }[name]


def about_choice(name: str, rules: RuleSet) -> str:
    """Explains the value that such a rule has, unless its title says it all."""
    return {
        "straights": {
            "runs": tr("Small is any four in a row, and large any five."),
            "wrap": tr("Small is any four in a row, and large any five or 3-4-5-6-1."),
            "exact": tr("Small is 1-2-3-4-5, and large is 2-3-4-5-6."),
        },
        "joker": {
            "forced": tr(
                "They must go in their upper box. If that is filled, any lower box pays in full."
            ),
            "either": tr("As Forced, but they earn the extra points only in their upper box."),
            "free": tr(
                "They go in any box. Once their upper box is filled, a lower one pays in full."
            ),
            "none": tr("They are an ordinary roll, and never count as a straight."),
        },
    }.get(name, {}).get(getattr(rules, name), "")


def why_not(name: str, rules: RuleSet) -> str:
    """Says why this house rule cannot be chosen or would change nothing, if that is so."""
    boxes = set(rules.boxes)
    if name == "five_is_full_house" and Box.FULL_HOUSE not in boxes:
        return tr("This needs the {box} box.", box=box_name(Box.FULL_HOUSE, rules))
    if name == "straights" and not boxes & {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}:
        return tr("This needs a box for a straight.")
    if name == "served" and not any(rule.can_be_served for rule in rules.box_rules):
        return tr("This needs a lower box other than Chance.")
    return why_ruled_out(name, rules)


def why_no_box(box: Box, rules: RuleSet) -> str:
    """Says why this lower box cannot be added to the sheet, if it cannot."""
    if box == Box.DOUBLE_FIVE and Box.FIVE_OF_A_KIND not in rules.boxes:
        return tr("This needs the {box} box.", box=box_name(Box.FIVE_OF_A_KIND, rules))
    if box not in rules.boxes and len(rules.lower) == MOST_LOWER:
        return tr("A sheet has room for {n} lower boxes.", n=MOST_LOWER)
    return ""


def why_ruled_out(name: str, rules: RuleSet) -> str:
    """Says why this house rule cannot be chosen with the others, if it cannot."""
    five, double = box_name(Box.FIVE_OF_A_KIND, rules), box_name(Box.DOUBLE_FIVE, rules)
    return {
        None: "",
        Clash.SHEET: tr("Only a sheet that starts from Standard can have a joker."),
        Clash.ORDER: tr("A joker chooses its box, so it cannot go with a fixed order."),
        Clash.DOUBLE_FIVE: tr("They have a box of their own: {box}.", box=double),
        Clash.NO_FIVE_OF_A_KIND: tr("This needs the {box} box.", box=five),
    }[rules.clash(name)]

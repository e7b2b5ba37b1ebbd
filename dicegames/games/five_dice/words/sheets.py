"""What a set of rules is called, and how it differs from its sheet."""

from dicegames.games.five_dice.rules.boxes import ALL, NEEDED, OFF, Box, Pays
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, Clash, RuleSet
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import tr, trn


def sheet_titles() -> dict[str, str]:
    return {
        "standard": tr("Standard"),
        "yatzy": tr("Yatzy"),
        "yacht": tr("Yacht"),
        "old_yacht": tr("Old Yacht"),
        "generala": tr("Generala"),
        "short": tr("Short game"),
    }


def about_sheet(sheet: str) -> str:
    """What sets a ready sheet apart, in a line."""
    return {
        "standard": tr("13 boxes. Full house pays 25, and the straights 30 and 40."),
        "yatzy": tr("15 boxes, as in the Nordic countries: with One pair and Two pairs."),
        "yacht": tr("12 boxes, for a quicker game: without Three of a kind."),
        "old_yacht": tr("12 boxes and no bonus. Each straight needs its five exact faces."),
        "generala": tr("10 boxes and no bonus. A lower box scores 5 more on the first roll."),
        "short": tr("6 boxes, one for each face: a short game for children."),
    }[sheet]


def about_rules(rules: RuleSet) -> str:
    if not rules.house_rules:
        return about_sheet(rules.id)
    changes = house_rules_text(rules)
    return tr("{sheet}, with changes: {changes}", sheet=sheet_titles()[rules.id], changes=changes)


def rules_title(rules: RuleSet) -> str:
    if not rules.house_rules:
        return sheet_titles()[rules.id]
    if rules.id == STANDARD.id:
        return tr("House rules")
    return tr("{sheet} with house rules", sheet=sheet_titles()[rules.id])


def house_rules_text(rules: RuleSet) -> str:
    """How these rules differ from their sheet's own."""
    jokers = {"forced": tr("forced joker"), "free": tr("free joker"), "none": tr("no joker")}
    house = tr("five alike are a full house"), tr("five alike are no full house")
    straights = {"runs": tr("straights of any faces in a row"), "exact": tr("exact straights")}
    words = {
        "bonus": tr("bonus of {n}", n=rules.bonus),
        "bonus_at": tr("bonus at {n}", n=rules.bonus_at),
        "extra_five": tr("{n} for a second five of a kind", n=rules.extra_five),
        "five_is_full_house": house[not rules.five_is_full_house],
        "joker": jokers[rules.joker],
        "boxes": " · ".join(_changed_boxes(rules)),
        "straights": straights[rules.straights],
        "rolls": trn("{n} roll in a turn", "{n} rolls in a turn", rules.rolls),
        "order": tr("filled from the top down"),
        "served": tr("{n} more on a first roll", n=rules.served),
    }
    return " · ".join(words[name] for name in rules.house_rules)


def _changed_boxes(rules: RuleSet) -> list[str]:
    own = SHEETS[rules.id].pays
    return [
        _box_text(box_name(box, rules), pays)
        for box, pays in rules.pays.items()
        if pays != own[box]
    ]


def _box_text(box: str, pays: Pays) -> str:
    if isinstance(pays, int):
        return tr("{box} pays {n}", box=box, n=pays)
    return {
        ALL: tr("{box} pays all five dice", box=box),
        NEEDED: tr("{box} pays its own dice", box=box),
        OFF: tr("without {box}", box=box),
    }[pays]


def roll_names(rules: RuleSet) -> dict[int, str]:
    """By the roll's number, from 1."""
    earlier = [tr("First roll"), tr("Second roll"), tr("Third roll")][: rules.rolls - 1]
    return dict(enumerate([*earlier, tr("Last roll")], 1))


def ways_to_pay() -> dict[str, str]:
    """Other than fixed points."""
    return {ALL: tr("all five dice"), NEEDED: tr("its own dice")}


def choice_titles(name: str) -> dict[str, str]:
    """For each value of a house rule that is one of a few words."""
    return {
        "order": {"free": tr("In any order"), "down": tr("From the top down")},
        "straights": {"runs": tr("Any in a row"), "exact": tr("Exact faces")},
        "joker": {"forced": tr("Forced"), "free": tr("Free"), "none": tr("No joker")},
    }[name]


def about_choice(name: str, rules: RuleSet) -> str:
    """What the value that such a rule has means."""
    return {
        "order": {
            "free": tr("Each turn goes in any open box."),
            "down": tr("Each turn goes in the topmost open box."),
        },
        "straights": {
            "runs": tr("Small is any four in a row, and large any five."),
            "exact": tr("Small is 1-2-3-4-5, and large is 2-3-4-5-6."),
        },
        "joker": {
            "forced": tr(
                "They must go in their upper box. If that is filled, any lower box pays in full."
            ),
            "free": tr(
                "They go in any box. Once their upper box is filled, a lower one pays in full."
            ),
            "none": tr("They are an ordinary roll, and never count as a straight."),
        },
    }[name][getattr(rules, name)]


def why_not(name: str, rules: RuleSet) -> str:
    """Why this house rule cannot be chosen, or would change nothing; nothing if it can."""
    boxes = set(rules.boxes)
    if name == "five_is_full_house" and Box.FULL_HOUSE not in boxes:
        return tr("This needs the {box} box.", box=box_name(Box.FULL_HOUSE, rules))
    if name == "straights" and not boxes & {Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT}:
        return tr("This needs a box for a straight.")
    if name == "served" and not any(rule.can_be_served for rule in rules.box_rules):
        return tr("This needs a lower box other than Chance.")
    return why_ruled_out(name, rules)


def why_ruled_out(name: str, rules: RuleSet) -> str:
    """Why this house rule cannot be chosen with the others; nothing if it can."""
    five = box_name(Box.FIVE_OF_A_KIND, rules)
    return {
        None: "",
        Clash.SHEET: tr("Only a sheet that starts from Standard can have a joker."),
        Clash.ORDER: tr("A joker chooses its box, so it cannot go with a fixed order."),
        Clash.NO_FIVE_OF_A_KIND: tr("This needs the {box} box.", box=five),
    }[rules.clash(name)]

"""What a set of rules is called."""

from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.text import tr


def sheet_titles() -> dict[str, str]:
    return {"standard": tr("Standard"), "yatzy": tr("Yatzy"), "yacht": tr("Yacht")}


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
    words = {
        "bonus": tr("bonus of {n}", n=rules.bonus),
        "bonus_at": tr("bonus at {n}", n=rules.bonus_at),
        "extra_five": tr("{n} for a second five of a kind", n=rules.extra_five),
        "five_is_full_house": house[not rules.five_is_full_house],
        "joker": jokers[rules.joker],
    }
    return " · ".join(words[name] for name in rules.house_rules)

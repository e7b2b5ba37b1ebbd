"""A person's level and habits in words."""

from dicegames.core.words import joined
from dicegames.games.five_dice.coach.played import played_text, when_text
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.words.sheets import house_rules_text
from dicegames.i18n.text import decimal, tr, trn
from dicegames.learning.skill import Habit, Level, Mistake
from dicegames.storage.sheets import Sheets

_SURE_FROM = 5


def rules_name(rules: RuleSet, sheets: Sheets) -> str:
    """Two sets of house rules must not read alike."""
    title = sheets.title(rules)
    return title if rules in sheets.choices else f"{title}: {house_rules_text(rules)}"


def level_text(level: Level) -> tuple[str, str]:
    """Returns a headline, and what it means."""
    about = trn(
        "That is the score which the choices of your last game would average, with ordinary luck.",
        "That is the score which the choices of your last {n} games would average, "
        "with ordinary luck.",
        level.games,
    )
    if level.games < _SURE_FROM:
        about += " " + tr("It is rough until you have played a few more.")
    elif level.before is not None:
        about += " " + tr("In the games before, it was {n}.", n=round(level.before))
    return tr("Your level is {n}", n=round(level.now)), about


def left_out_text(games: int) -> str:
    if not games:
        return ""
    return trn(
        "{n} game is left out: it had help, was a second try, or had no move of your own.",
        "{n} games are left out: they had help, were second tries, or had no move of your own.",
        games,
    )


def habit_cost_text(habit: Habit) -> str:
    values = {"cost": decimal(habit.cost), "before": decimal(habit.before or 0)}
    if habit.before is None:
        cost = tr("Costs {cost} points a game", **values)
    elif habit.cost < habit.before:
        cost = tr("Costs {cost} points a game, down from {before}", **values)
    else:
        cost = tr("Costs {cost} points a game, up from {before}", **values)
    return joined(cost, trn("seen once", "seen {n} times", habit.times))


def example_text(example: Mistake) -> str:
    cost = trn("That cost {n} point.", "That cost {n} points.", max(1, round(example.cost)))
    return f"{when_text(example.game)}. {played_text(example.game, example.played)} {cost}"

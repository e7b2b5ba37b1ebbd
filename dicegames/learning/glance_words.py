"""A person's level, its trend and the puzzles due, in the few words that Home has room for."""

from datetime import date

from dicegames.core.names import computer_titles
from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import habits
from dicegames.i18n.text import tr, trn
from dicegames.learning.agenda import Agenda, agenda
from dicegames.learning.glance import Glance
from dicegames.learning.skill import Level, Strength, strength
from dicegames.storage.people import People

_DAYS_SHOWN = 30
_ROUGH_BELOW = 5


def glance_at(
    player: Player, people: People, rules: RuleSet, today: date, progress: Progress
) -> Glance:
    found = strength(player, people, None, rules, progress)
    return _in_words(found, agenda(player, people, rules, today, (), progress), today)


def _in_words(strength: Strength, agenda: Agenda, today: date) -> Glance:
    due = Glance(due=len(agenda.due), holds_on=today.isoformat() if agenda.later else "")
    if not (level := strength.skill.level):
        return due._replace(left_out=strength.skill.left_out)
    worst = [habits.name(habit.kind) for habit in strength.skill.habits]
    days = level.days[-_DAYS_SHOWN:] if level.has_trend else []
    return due._replace(
        level=round(level.now),
        trend=_trend(level),
        rank=_rank(level, strength.computers),
        course=[round(day.level, 1) for day in days],
        habit=tr("To work on: {habit}", habit=worst[0]) if worst else "",
    )


def _trend(level: Level) -> str:
    """A change is named only if luck cannot explain it."""
    change = 0 if level.before is None else round(level.now) - round(level.before)
    if change > 0:
        return tr("Up {n} on your earlier games.", n=change)
    if change < 0:
        return tr("Down {n} on your earlier games.", n=-change)
    if level.games < _ROUGH_BELOW:
        return trn("Rough, after {n} game.", "Rough, after {n} games.", level.games)
    return trn("Steady over {n} game.", "Steady over {n} games.", level.games)


def _rank(level: Level, computers: list[tuple[str, float]]) -> str:
    titles, now = computer_titles(), round(level.now)
    reached = [(name, round(average)) for name, average in computers if round(average) <= now]
    if not reached:
        return tr("Next goal: the {level} computer.", level=titles[computers[0][0]])
    name, average = reached[-1]
    if average == now:
        return tr("As good as the {level} computer.", level=titles[name])
    return tr("Better than the {level} computer.", level=titles[name])

"""The start of training, in words."""

from collections.abc import Sequence

from dicegames.core.words import joined
from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.rules.ruleset import STANDARD, RuleSet
from dicegames.i18n.text import listed, tr, trc, trn
from dicegames.learning.agenda import Agenda
from dicegames.learning.puzzles import Difficulty
from dicegames.learning.round import LENGTH
from dicegames.storage.sheets import Sheets


def difficulty_names() -> dict[str, str]:
    return {
        Difficulty.EASY: trc("puzzles", "Easy"),
        Difficulty.MEDIUM: trc("puzzles", "Medium"),
        Difficulty.HARD: trc("puzzles", "Hard"),
    }


def about_difficulty(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: tr("One move is far better than the others."),
        Difficulty.MEDIUM: tr("Another move is tempting, and clearly worse."),
        Difficulty.HARD: tr("Close calls, which good players miss too."),
    }[difficulty]


def round_text(
    name: str, results: Sequence[bool], rules: RuleSet, sheets: Sheets
) -> tuple[str, str]:
    """Returns a headline and a line about the round that was just played, or the one to come."""
    headline = tr("A round for {name}", name=name)
    about = tr("Find the best move in {n} positions.", n=LENGTH)
    if results:
        headline = tr("{n} of {total} right", n=sum(results), total=len(results))
        about = tr("Not one miss.") if all(results) else tr("Each miss comes back tomorrow.")
    sheet = "" if rules == STANDARD else tr("Rules: {rules}.", rules=sheets.title(rules))
    return headline, joined(about, sheet, by=" ")


def agenda_lines(agenda: Agenda) -> list[str]:
    lines = []
    if agenda.due:
        lines.append(trn("{n} miss is back today", "{n} misses are back today", len(agenda.due)))
    if own := agenda.own_count:
        lines.append(trn("{n} mistake from your games", "{n} mistakes from your games", own))
    if aims := listed([tr("“{habit}”", habit=habits.name(kind)) for kind in agenda.habits]):
        lines.append(tr("Fresh puzzles on your habits: {habits}", habits=aims))
    else:
        lines.append(tr("Fresh puzzles on every theme"))
    if later := agenda.later:
        lines.append(
            trn("{n} miss waits for a later day", "{n} misses wait for a later day", later)
        )
    return lines


def tally_text(right: int, answered: int) -> str:
    return tr("{n} of {total} right", n=right, total=answered) if answered else tr("Not tried")

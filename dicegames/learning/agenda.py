"""What a person has to train: the misses that are due, their own mistakes, and their habits."""

import heapq
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.core.progress import Progress
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.coach.themes import KINDS, THEME_OF, Theme, themes_under
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.learning import skill
from dicegames.people.results import Who
from dicegames.storage import training_log
from dicegames.storage.people import People
from dicegames.storage.training_log import Answer, Puzzle, Source

WORTH_PRACTISING = 1.0
WAITS = (1, 3, 7)
"""These are the days until a miss comes back, and then until it does again after each right
answer."""
_LISTED = 200


class Agenda(NamedTuple):
    due: tuple[Puzzle, ...] = ()
    """The puzzle that is longest overdue comes first."""
    later: int = 0
    """So many misses come back on another day."""
    own: tuple[tuple[Puzzle, MistakeKind], ...] = ()
    """These are the costliest of the mistakes that were never answered."""
    own_count: int = 0
    habits: tuple[MistakeKind, ...] = ()
    tallies: tuple[tuple[str, int, int], ...] = ()
    """Each theme comes with the number of its right answers and of all its answers."""
    notice: str = ""
    """This tells the player that some stored answers could not be read."""
    themes: tuple[Theme, ...] = tuple(KINDS)
    """These are the themes that arise under the rules."""


def agenda(
    player: Player,
    people: People,
    rules: RuleSet,
    today: date,
    unsaved: Iterable[Answer],
    progress: Progress,
) -> Agenda:
    sittings = [s for s in skill.sittings(player, people) if s.game.options == rules]
    played = skill.with_grades(sittings, progress)
    mistakes = {
        f"{sitting.game.name} {event}": (cost, kind)
        for sitting, graded in played
        for event, cost, kind in graded.errors
        if cost >= WORTH_PRACTISING
    }
    stored = training_log.load()
    answers = _first_answers([*stored.answers, *unsaved], Who.of(player, people), people)
    # A mistake whose game was deleted or corrected cannot be set up again.
    coming = {
        puzzle: day
        for puzzle, day in _returns(answers).items()
        if puzzle.source != Source.GAME or puzzle.text in mistakes
    }
    due = sorted((r for r in coming if coming[r] <= today.toordinal()), key=coming.__getitem__)
    done = {answer.puzzle.text for answer in answers}
    left = [(cost, text, kind) for text, (cost, kind) in mistakes.items() if text not in done]
    own = [(text, MistakeKind(kind)) for _, text, kind in heapq.nlargest(_LISTED, left)]
    habits = skill.habits([each for each in played if each[0].counts], rules)
    met = Counter(answer.puzzle.theme for answer in answers)
    right = Counter(answer.puzzle.theme for answer in answers if answer.right)
    return Agenda(
        tuple(due),
        len(coming) - len(due),
        tuple((Puzzle(Source.GAME, text, THEME_OF[kind]), kind) for text, kind in own),
        len(left),
        tuple(habit.kind for habit in habits),
        tuple((theme, right[theme], count) for theme, count in met.items()),
        stored.notice,
        tuple(themes_under(rules)),
    )


def _first_answers(answers: Iterable[Answer], who: Who, people: People) -> list[Answer]:
    """Returns the person's first answer to each puzzle on each day, as only that one counts."""
    first: dict[tuple[str, date], Answer] = {}
    for answer in answers:
        if Who.of(answer.player, people) == who and answer.puzzle.source != Source.RACE:
            first.setdefault((answer.puzzle.text, answer.day), answer)
    return list(first.values())


def _returns(answers: Iterable[Answer]) -> dict[Puzzle, int]:
    """Returns the ordinal of the day on which each miss comes back."""
    waiting: dict[str, tuple[Answer, int]] = {}
    for answer in answers:
        before = waiting.pop(answer.puzzle.text, None)
        if not answer.right:
            waiting[answer.puzzle.text] = answer, 0
        elif before and before[1] + 1 < len(WAITS):
            waiting[answer.puzzle.text] = answer, before[1] + 1
    return {last.puzzle: last.day.toordinal() + WAITS[step] for last, step in waiting.values()}

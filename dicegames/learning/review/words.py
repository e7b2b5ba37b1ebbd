"""A review's list of every move, in words."""

from dicegames.core.events import Move
from dicegames.core.words import joined
from dicegames.games.five_dice.coach import habits
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.strategy.accounts import Decision, Grade, MistakeTotal, Review
from dicegames.i18n.text import decimal, percent, tr, trc, trn
from dicegames.learning.review.walkthrough import Moment, Walkthrough

_WORTH_NAMING = 2
"""A habit is named if it cost at least so many points."""


def _costliest_habit(review: Review, seat: int) -> MistakeTotal | None:
    found = (h for h in review.accounts[seat].own.habits if h.kind not in habits.CATCH_ALLS)
    return next((habit for habit in found if habit.cost >= _WORTH_NAMING), None)


def lesson_for_next_time(review: Review, seat: int) -> str:
    habit = _costliest_habit(review, seat)
    return tr("For next time: {lesson}", lesson=habits.lesson(habit.kind)) if habit else ""


def habit_text(review: Review, seat: int) -> str:
    if not (habit := _costliest_habit(review, seat)):
        return ""
    kind, times, cost = habit
    return trn(
        "Costliest habit: {habit} (once, for {cost} points).",
        "Costliest habit: {habit} ({n} times, for {cost} points in all).",
        times,
        habit=habits.name(kind),
        cost=round(cost),
    )


def _graded_text(moment: Moment) -> str:
    _, game, played, decision = moment
    if isinstance(played, Write):
        return tr(
            "“{move}” was written without its dice, so it counts as luck.",
            move=move_text(played, game),
        )
    assert decision
    values = {"move": move_text(played, game), "n": decimal(decision.cost)}
    text = {
        Grade.BEST: tr("“{move}” was best for points.", **values),
        Grade.TO_WIN: tr("“{move}” gave up {n} points for a better chance to win.", **values),
        Grade.CLOSE: tr("“{move}” was close: it cost {n} points.", **values),
        Grade.SLIP: tr("“{move}” was a small mistake: it cost {n} points.", **values),
        Grade.MISTAKE: tr("“{move}” was a mistake: it cost {n} points.", **values),
        Grade.BLUNDER: tr("“{move}” was a blunder: it cost {n} points.", **values),
    }[decision.grade]
    return joined(
        text,
        tr("It did not change who wins.") if decision.slipped and decision.best_to_win else "",
        tr("The computer stood in for this move.") if decision.stand_in else "",
        by=" ",
    )


def moment_text(moment: Moment) -> str:
    return tr("Turn {turn}: {what}", turn=moment.game.turn + 1, what=_graded_text(moment))


def cost_text(decision: Decision) -> str:
    return tr("cost {n}", n=decimal(decision.cost))


def remark(walk: Walkthrough, moment: Moment) -> str:
    """Returns the grade, and the habit behind a slip once its answer may be seen."""
    lesson = "" if walk.is_hidden(moment) else _lesson_text(moment)
    return joined(_graded_text(moment), lesson, by=" ")


def _lesson_text(moment: Moment) -> str:
    if not (moment.slipped and moment.decision and (kind := moment.decision.kind)):
        return ""
    if kind in habits.CATCH_ALLS:
        return habits.lesson(kind)
    return tr("The habit: {habit}. {lesson}", habit=habits.name(kind), lesson=habits.lesson(kind))


def tags(walk: Walkthrough, moment: Moment) -> dict[Move, str]:
    """Returns the tags that stand beside the moment's moves in their list."""
    found: dict[Move, str] = {}
    if moment.decision:
        found[moment.decision.played] = trc("a move", "played")
    if (attempt := walk.attempt(moment)) and attempt.tried:
        found.setdefault(attempt.tried, tr("tried"))
    return found


def chart_title(figures: tuple[float, ...], seat: int) -> str:
    if len(figures) == 1:
        return tr("On course for a total of {n}", n=round(figures[0]))
    return tr("Chance to win: {chance}", chance=percent(figures[seat]))

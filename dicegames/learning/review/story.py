"""One person's game as a story: the verdict, the margin, and the moments that mattered."""

from math import floor
from typing import NamedTuple

from dicegames.core.view import Figures, VerdictView
from dicegames.i18n.text import percent, tr, trn
from dicegames.learning.review.duel import Duel
from dicegames.learning.review.moments import KeyMoment, key_moments
from dicegames.learning.review.walkthrough import Walkthrough
from dicegames.learning.review.words import lesson_for_next_time
from dicegames.learning.verdict_words import WholePoints, verdict_view

_MUCH_LUCK = 30
_SOME_ERROR = 10
_ROUND = 20
"""These are points."""


class Course(NamedTuple):
    title: str
    figures: list[float]
    """There is a figure before each of the seat's turns, and one at the end."""
    lines: list[tuple[float, str]]
    """These levels are ruled across the chart, with their names."""
    span: tuple[float, float]


class Story(NamedTuple):
    headline: str
    verdict: VerdictView
    margin: Figures
    """Against an opponent, this table has both sides' luck and choices."""
    course: Course
    moments: list[KeyMoment]
    no_moments: str
    """This says why there are no moments."""
    lesson: str


def story(walk: Walkthrough, duel: Duel | None) -> Story:
    moments = key_moments(walk)
    return Story(
        headline(walk, duel),
        verdict_view(walk.verdict, walk.seat, walk.games[0].rules.turns),
        duel.figures if duel else (),
        _course(walk),
        moments,
        "" if moments else _no_moments_text(walk),
        lesson_for_next_time(walk.review, walk.seat),
    )


def headline(walk: Walkthrough, duel: Duel | None) -> str:
    last, points = walk.games[-1], WholePoints.of(walk.verdict)
    sheet = last.sheets[walk.seat]
    if last.served_five:
        return tr("Five alike on a first roll ended the game.")
    if duel:
        return _cause_text(duel) or _margin_text(duel.margin, duel.other.name)
    if (rival := walk.rival) is not None:
        return _margin_text(sheet.total - last.scores[rival], walk.record.names[rival])
    if not sheet.turns_left and walk.verdict.has_all_dice:
        return _result_alone(points)
    if not sheet.turns_left:
        return tr("You scored {n}.", n=sheet.total)
    if not sheet.turns_played:
        return tr("You have not finished a turn in this game.")
    if walk.seat in last.left:
        return trn(
            "You left after {n} turn, on course for {total}.",
            "You left after {n} turns, on course for {total}.",
            sheet.turns_played,
            total=points.total,
        )
    return trn(
        "After {n} turn, you are on course for {total}.",
        "After {n} turns, you are on course for {total}.",
        sheet.turns_played,
        total=points.total,
    )


def _result_alone(points: WholePoints) -> str:
    if points.luck >= max(points.given_up, _MUCH_LUCK):
        return tr("You scored {n}, with help from the dice.", n=points.total)
    if -points.luck >= max(points.given_up, _MUCH_LUCK):
        return tr("You scored {n}, and the dice were against you.", n=points.total)
    if points.given_up >= _SOME_ERROR:
        return tr("You scored {n}, and there was more in it.", n=points.total)
    return tr("You scored {n}.", n=points.total)


def _margin_text(margin: int, rival: str) -> str:
    if not margin:
        return tr("You drew with {name}.", name=rival)
    return tr("You won by {n}.", n=margin) if margin > 0 else tr("You lost by {n}.", n=-margin)


def _cause_text(duel: Duel) -> str:
    """Names the dice or the choices, if the larger of the two is as large as the margin."""
    own, other, margin = duel.own.points, duel.other.points, duel.margin
    by_dice = own.luck - other.luck
    by_choices = other.given_up + other.stand_in - own.given_up - own.stand_in
    if margin > 0 and by_choices >= max(margin, by_dice):
        return tr("You won by {n}, and your choices did it.", n=margin)
    if margin > 0 and by_dice >= margin:
        return tr("You won by {n}, with help from the dice.", n=margin)
    if margin < 0 and by_choices <= min(margin, by_dice):
        return tr("You lost by {n}, and the choices decided it.", n=-margin)
    if margin < 0 and by_dice <= margin:
        return tr("You lost by {n}, and the dice decided it.", n=-margin)
    return ""


def _course(walk: Walkthrough) -> Course:
    line, seat, seats = walk.review.line, walk.seat, len(walk.record.players)
    played = (
        n for n, game in enumerate(walk.games) if seat in game.playing and not game.served_five
    )
    end = max(played, default=0)
    figures = [line[events][seat] for events in sorted({*walk.turn_starts, end})]
    if seats > 1:
        lines = [(0, percent(0)), (1 / seats, tr("even")), (1, percent(1))]
        return Course(tr("Your chance to win, turn by turn"), figures, lines, (0, 1))
    title = tr("The total that you were on course for, turn by turn")
    low, high = _ROUND * floor(min(figures) / _ROUND), _ROUND * (floor(max(figures) / _ROUND) + 1)
    lines = [(total, str(total)) for total in (low, (low + high) // 2, high)]
    return Course(title, figures, lines, (low, high))


def _no_moments_text(walk: Walkthrough) -> str:
    if walk.review.accounts[walk.seat].own.decisions:
        return tr("No move of yours stood out, for better or for worse.")
    if not walk.verdict.has_all_dice:
        return tr("Enter the dice on the score pad, and the coach can go through your moves too.")
    return tr("There is no move to review.")

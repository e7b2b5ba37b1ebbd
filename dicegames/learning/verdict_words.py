"""A verdict in words, as the result, a phone and the review show it."""

from math import floor
from typing import NamedTuple

from dicegames.core.advice import NEGLIGIBLE
from dicegames.core.view import Term, TurnSquare, VerdictView
from dicegames.i18n.text import tr, trc, trn
from dicegames.learning.verdict import Medal, NoMedal, Square, Verdict, square_for

_SOME_LUCK = 5
"""Dice that were worth fewer points than this, either way, are called average."""


class WholePoints(NamedTuple):
    """A verdict's figures as they are shown. They still add up, as luck takes up the rounding."""

    total: int
    head_start: int
    par: int
    luck: int
    given_up: int
    to_win: int
    stand_in: int

    @classmethod
    def of(cls, verdict: Verdict) -> "WholePoints":
        total, head_start, par = round(verdict.total), verdict.head_start, round(verdict.par)
        costs = round(verdict.given_up), round(verdict.to_win), round(verdict.stand_in)
        return cls(total, head_start, par, total - head_start - par + sum(costs), *costs)


def medal_name(medal: Medal) -> str:
    return {
        Medal.GOLD: trc("a medal", "Gold"),
        Medal.SILVER: trc("a medal", "Silver"),
        Medal.BRONZE: trc("a medal", "Bronze"),
    }[medal]


def verdict_view(verdict: Verdict, seat: int, turns: int) -> VerdictView:
    """The sheet has that many `turns`, of which the person may not have played all."""
    return VerdictView(
        seat,
        _headline(verdict),
        _no_medal_text(verdict.no_medal) if verdict.no_medal else _next_medal_text(verdict),
        tuple(square_view(turn, cost) for turn, cost in enumerate(verdict.costs, 1)),
        verdict.medal or "",
        terms(verdict, is_final=len(verdict.costs) == turns),
    )


def awaited_view(seat: int, turns: int, *, is_slow: bool, has_failed: bool) -> VerdictView:
    """Returns what holds the verdict's place while there is none."""
    headline = tr("The coach is going through your choices…")
    note = tr("The first time on a sheet, that takes a few seconds.") if is_slow else ""
    if has_failed:
        headline, note = tr("The coach could not go through your choices just now."), ""
    return VerdictView(seat, headline, note, (TurnSquare(Square.BLANK, "", ""),) * turns)


def whole_cost(cost: float) -> int:
    """A cost that is worth naming is never shown as nothing."""
    return max(1, round(cost))


def turn_cost(cost: float) -> int:
    """Returns the cost of a turn or a move, which is never rounded up into the next colour."""
    points = whole_cost(cost)
    return points - 1 if square_for(points) == Square.RED != square_for(cost) else points


def square_view(turn: int, cost: float | None) -> TurnSquare:
    square = square_for(cost)
    if cost is None:
        return TurnSquare(square, "?", tr("Turn {turn} cannot be judged.", turn=turn))
    if square == Square.BLUE:
        return TurnSquare(square, "✓", tr("Turn {turn} was well played.", turn=turn))
    points = turn_cost(cost)
    spoken = trn("Turn {turn} cost {n} point.", "Turn {turn} cost {n} points.", points, turn=turn)
    return TurnSquare(square, f"−{points}", spoken)


def terms(verdict: Verdict, *, is_final: bool) -> tuple[Term, ...]:
    """Returns the sum that leads from the sheet's best average to the person's score."""
    points = WholePoints.of(verdict)
    found = [Term("", str(points.par), tr("the best average"))]
    if points.head_start:
        found.append(Term("+", str(points.head_start), tr("your head start")))
    luck = _luck_label(points.luck, is_known=verdict.has_all_dice)
    found.append(Term("−" if points.luck < 0 else "+", str(abs(points.luck)), luck))
    if points.given_up or verdict.has_all_dice:
        found.append(Term("−", str(points.given_up), tr("your choices")))
    if points.to_win:
        found.append(Term("−", str(points.to_win), tr("playing to win")))
    if points.stand_in:
        found.append(Term("−", str(points.stand_in), tr("the computer's choices")))
    total = tr("your score") if is_final else tr("on course for")
    return (*found, Term("=", str(points.total), total))


def _luck_label(luck: int, *, is_known: bool) -> str:
    if not is_known:
        return tr("dice, and choices not entered")
    if abs(luck) < _SOME_LUCK:
        return tr("average dice")
    return tr("lucky dice") if luck > 0 else tr("unlucky dice")


def _headline(verdict: Verdict) -> str:
    points = whole_cost(verdict.given_up)
    if all(cost is None for cost in verdict.costs) and not verdict.given_up:
        return tr("There is no move to review.")
    if verdict.medal is None:
        if verdict.given_up < 0.5:
            return tr("Your choices gave up next to nothing.")
        return trn("Your choices gave up {n} point.", "Your choices gave up {n} points.", points)
    medal = medal_name(verdict.medal)
    if verdict.given_up <= NEGLIGIBLE:
        return tr("{medal}: you played a perfect game!", medal=medal)
    if verdict.given_up < 0.5:
        return tr("{medal}: your choices gave up next to nothing.", medal=medal)
    return trn(
        "{medal}: your choices gave up only {n} point.",
        "{medal}: your choices gave up only {n} points.",
        points,
        medal=medal,
    )


def _next_medal_text(verdict: Verdict) -> str:
    """Says what stood between the person and a better medal."""
    if verdict.medal == Medal.GOLD:
        return tr("There is no better medal, whatever the dice did.")
    costs = [cost or 0 for cost in verdict.costs]
    better = verdict.medal_for(verdict.given_up - max(costs))
    if better and better != verdict.medal:
        turn = costs.index(max(costs)) + 1
        return {
            Medal.GOLD: tr("Without turn {n}, it would have been gold.", n=turn),
            Medal.SILVER: tr("Without turn {n}, it would have been silver.", n=turn),
            Medal.BRONZE: tr("Without turn {n}, it would have been bronze.", n=turn),
        }[better]
    goal = [medal for medal in Medal if verdict.allowance(medal) < verdict.given_up][-1]
    return trn(
        "{medal} allows about {n} point.",
        "{medal} allows about {n} points.",
        max(1, floor(verdict.allowance(goal))),
        medal=medal_name(goal),
    )


def _no_medal_text(reason: NoMedal) -> str:
    return {
        NoMedal.COMPUTER: tr("A computer gets no medal."),
        NoMedal.UNFINISHED: tr("A medal takes a game that is played to the last box."),
        NoMedal.STAND_IN: tr("There is no medal, as a computer made some of your moves."),
        NoMedal.UNKNOWN_DICE: tr("There is no medal, as some of your dice were not entered."),
        NoMedal.HELPED: tr("There is no medal, as you had help."),
        NoMedal.REPEAT: tr("There is no medal, as you had played these dice before."),
    }[reason]

"""The coach's advice in words."""

from dicegames.rules.core import Box, Keep, Move, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import RuleSet
from dicegames.strategy.advice import NEGLIGIBLE, TIE, Advice, Option, Reason, Why
from dicegames.text import percent, signed, tr
from dicegames.ui.five_dice.boxes import box_name
from dicegames.ui.widgets.die import faces_text


def move_text(move: Move, rules: RuleSet) -> str:
    if isinstance(move, Score):
        return tr("Score {box}", box=box_name(move.box, rules))
    if isinstance(move, Keep) and move.faces:
        return tr("Hold {faces}", faces=faces_text(move.faces))
    return tr("Roll all five")


def reason_text(reason: Reason, rules: RuleSet) -> str:
    why, figure, against, box, alike, other = reason
    instead, digits = move_text(other, rules) if other else "", _digits_to_show(figure - against)
    points, rival = f"{figure:.1f}", "" if box is None else box_name(box, rules)
    chances = {"a": percent(figure), "b": percent(against)}
    if why == Why.AIMS_AT and box is not None:
        values = {"aim": _aim(box, alike), **chances}
        if chances["a"].startswith(("8", "11%", "18%")):
            return tr("Keeps an {a} chance of {aim}.", **values)
        return tr("Keeps a {a} chance of {aim}.", **values)
    if why == Why.HOLDS and box is not None:
        return tr(
            "Keeps {aim}, and a free throw: {n} points better.", aim=_aim(box, alike), n=points
        )
    if why == Why.MORE_POINTS and figure - against < NEGLIGIBLE:
        return tr("It is as good as any: a final total of {n} on average.", n=points)
    return {
        Why.KEEPS_BONUS: tr("Keeps the bonus within reach: {a} against {b}.", **chances),
        Why.EARNS_BONUS: tr("Earns the upper bonus of {n}.", n=rules.bonus),
        Why.BETTER_THAN_ROLLING: tr("Rolling on would lose {n} points on average.", n=points),
        Why.CHEAPEST_ZERO: tr("A zero in {box} would cost {n} points more.", box=rival, n=points),
        Why.SAVES_BOX: tr("Saves {box} for better dice: worth {n} points.", box=rival, n=points),
        Why.MORE_WINS: tr(
            "Wins {a} of games, against {b} for “{move}”.",
            a=f"{figure:.{digits}%}",
            b=f"{against:.{digits}%}",
            move=instead,
        ),
        Why.FORCED: tr("It is the only move."),
        Why.MORE_POINTS: tr(
            "Ends the game on {n} points on average, against {m} for “{move}”.",
            n=points,
            m=f"{against:.1f}",
            move=instead,
        ),
    }[why]


def _digits_to_show(gap: float) -> int:
    """The decimals that a percentage needs, for two chances this far apart to look different."""
    return next((digits for digits in (1, 2, 3) if 100 * abs(gap) >= 10**-digits), 4)


def _aim(box: Box, alike: int) -> str:
    if box.face:
        groups = (
            tr("three or more {face}s", face=box.face),
            tr("four or more {face}s", face=box.face),
        )
        return (*groups, tr("five {face}s", face=box.face))[alike - 3]
    return {
        Box.ONE_PAIR: tr("a pair"),
        Box.TWO_PAIRS: tr("two pairs"),
        Box.THREE_OF_A_KIND: tr("three of a kind"),
        Box.FOUR_OF_A_KIND: tr("four of a kind"),
        Box.FULL_HOUSE: tr("a full house"),
        Box.SMALL_STRAIGHT: tr("a small straight"),
        Box.LARGE_STRAIGHT: tr("a large straight"),
        Box.FIVE_OF_A_KIND: tr("five of a kind"),
    }[box]


def hint_text(advice: Advice, game: FiveDice) -> tuple[str, str]:
    """The best move with its reason, and the next best with their costs."""
    best, reason, rules = advice.options[0], advice.reason, game.rules
    move, cost = move_text(best.move, rules), advice.cost(best.move)
    if isinstance(best.move, Score) and not game.previews()[best.move.box]:
        move = tr("Write a zero in {box}", box=box_name(best.move.box, rules))
    head = f"★ {move}. {reason_text(reason, rules) if reason else ''}"
    if cost > NEGLIGIBLE and reason and reason.rival == advice.for_points.move:
        head += " " + tr("This plays to win, and gives up {n} points.", n=f"{cost:.1f}")
    elif cost > NEGLIGIBLE:
        head += " " + tr(
            "This plays to win; for points alone, “{move}” is {n} better.",
            move=move_text(advice.for_points.move, rules),
            n=f"{cost:.1f}",
        )
    return head, "\n".join(_runner_up(best, option, rules) for option in advice.options[1:4])


def _runner_up(best: Option, other: Option, rules: RuleSet) -> str:
    points = signed((other.expected or 0) - (best.expected or 0), 1)
    gap = (other.win or 0) - (best.win or 0)
    if abs(gap) <= TIE:
        return tr("{move}: {n} points", move=move_text(other.move, rules), n=points)
    wins = signed(100 * gap, _digits_to_show(gap))
    return tr(
        "{move}: {n} points, {w}% to win", move=move_text(other.move, rules), n=points, w=wins
    )

"""The coach's advice in words."""

from dicegames.core.advice import NEGLIGIBLE, TIE, Advice, Option
from dicegames.core.dice import faces_text
from dicegames.core.events import Keep, Move, Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.reasons import Why, goals, reason, rival_of
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import decimal, percent, signed, tr

_RUNNERS_UP = 2


def move_text(move: Move | Write, game: FiveDice) -> str:
    if isinstance(move, Score | Write):
        points = move.points if isinstance(move, Write) else game.previews()[move.box]
        box = box_name(move.box, game.rules)
        return tr("{n} in {box}", n=points, box=box) if points else tr("A zero in {box}", box=box)
    if isinstance(move, Keep) and move.faces:
        return tr("Hold {faces}", faces=faces_text(move.faces))
    return tr("Roll all five")


def goal_text(game: FiveDice, option: Option) -> str:
    """The move as a sentence, with what a hold goes for."""
    move = move_text(option.move, game)
    aims = [
        tr("{box} ({chance})", box=box_name(goal.box, game.rules), chance=percent(goal.chance))
        for goal in goals(game, option)
    ]
    if aims and option.move == Keep(()):
        return tr("Roll all five, for {aim}.", aim=aims[0])
    if len(aims) == 2:
        return tr("{move} goes for {first} or {second}.", move=move, first=aims[0], second=aims[1])
    if aims:
        return tr("{move} goes for {aim}.", move=move, aim=aims[0])
    if isinstance(option.move, Score):
        points, box = option.ends[0].points, box_name(option.move.box, game.rules)
        if points:
            return tr("Score {n} in {box}.", n=points, box=box)
        return tr("Write a zero in {box}.", box=box)
    return tr("{move} cannot score.", move=move)


def reason_text(game: FiveDice, advice: Advice, move: Move, rival: Move) -> str:
    """What a move has over one that is no better."""
    why, figure, against, box = reason(game, advice, move, rival)
    words = {
        "rival": move_text(rival, game),
        "box": "" if box is None else box_name(box, game.rules),
        "own": box_name(move.box, game.rules) if isinstance(move, Score) else "",
        "a": percent(figure),
        "b": percent(against),
        "n": decimal(figure),
        "m": decimal(against),
        "whole_n": round(figure),
        "whole_m": round(against),
    }
    if why == Why.MORE_WINS:
        digits = _digits_to_show(figure - against)
        words |= {"a": percent(figure, digits), "b": percent(against, digits)}
    if why == Why.SAVES_BOX and against > 0:
        return tr(
            "It takes {whole_m} less now, but keeping {box} open, rather than {own}, "
            "is worth {n} later.",
            **words,
        )
    if why == Why.SAVES_BOX and against < 0:
        return tr(
            "It takes {more} more now, and keeping {box} open, rather than {own}, "
            "is worth {n} later.",
            more=round(-against),
            **words,
        )
    if why == Why.SPARES_BOX and isinstance(rival, Score):
        return tr("It saves {box} for later {p} of the time.", p=percent(1 - figure), **words)
    if why == Why.TAKES_MORE and against < NEGLIGIBLE:
        return tr("It takes {whole_n} more than “{rival}”, and costs nothing later.", **words)
    if why == Why.FEWER_ZEROS and not figure:
        return tr("It risks no zero, where “{rival}” ends in one {b} of the time.", **words)
    return {
        Why.TIE: tr("It is a tie: “{rival}” is as good.", **words),
        Why.MORE_WINS: tr("It wins {a} of games, against {b} for “{rival}”.", **words),
        Why.EARNS_BONUS: tr("It earns the bonus now. After “{rival}” the chance is {b}.", **words),
        Why.LIKELIER_BONUS: tr("The bonus is likelier: {a}, against {b} after “{rival}”.", **words),
        Why.LIKELIER_BOX: tr(
            "It scores in {box} more often: {a}, against {b} for “{rival}”.", **words
        ),
        Why.RICHER_BOX: tr(
            "It makes more of {box}: {n} on average, against {m} for “{rival}”.", **words
        ),
        Why.FEWER_ZEROS: tr(
            "It ends in a zero less often: {a}, against {b} for “{rival}”.", **words
        ),
        Why.SPARES_BOX: tr("It uses up {box} less often: {a}, against {b} for “{rival}”.", **words),
        Why.FREE_ROLL: tr(
            "The roll is free: it never scores under {whole_m}, and beats that {a} of the time.",
            **words,
        ),
        Why.SURE_POINTS: tr(
            "Those points are sure, and “{rival}” ends with fewer {a} of the time.", **words
        ),
        Why.SAVES_BOX: tr(
            "Keeping {box} open, rather than {own}, is worth {n} points later.", **words
        ),
        Why.TAKES_MORE: tr(
            "It takes {whole_n} more than “{rival}”, and keeping {box} open "
            "would win back only {m}.",
            **words,
        ),
        Why.MORE_NOW: tr("This turn brings {n} on average, against {m} for “{rival}”.", **words),
        Why.MORE_LATER: tr(
            "It leaves a better sheet than “{rival}”, worth {n} more in later turns.", **words
        ),
    }[why]


def why_text(game: FiveDice, advice: Advice, own: Move | None = None) -> str:
    """The advised move, what it goes for, and what it has over the player's own."""
    return " ".join(_advised(game, advice, own))


def _advised(game: FiveDice, advice: Advice, own: Move | None) -> tuple[str, str]:
    best, rival = advice.options[0], rival_of(advice, own)
    head = goal_text(game, best)
    if (cost := advice.cost(best.move)) > NEGLIGIBLE:
        # Its ends are those of play for points, which this move is not.
        move = move_text(best.move, game)
        head = tr("{move} plays to win, and gives up {n} points.", move=move, n=decimal(cost))
    if rival is None:
        return head, tr("It is the only move.")
    return head, reason_text(game, advice, best.move, rival)


def hint_text(advice: Advice, game: FiveDice, own: Move | None) -> tuple[str, str]:
    """The advised move; then its reason, and the cost of the player's own or of the next best."""
    head, why = _advised(game, advice, own)
    best, *others = advice.options
    mine = [option for option in others if option.move == own]
    costs = " · ".join(_cost_text(move_text(o.move, game), best, o) for o in others[:_RUNNERS_UP])
    if mine:
        costs = _cost_text(tr("Your choice"), best, mine[0])
    elif own == best.move:
        costs = tr("You have chosen the best move.")
    return f"★ {head}", f"{why}\n{costs}".strip()


def _cost_text(move: str, best: Option, other: Option) -> str:
    points = (other.expected or 0) - (best.expected or 0)
    gap = (other.win or 0) - (best.win or 0)
    if abs(gap) > TIE:
        values = {
            "move": move,
            "n": signed(points, 1),
            "w": chance_gap_text(gap, _digits_to_show(gap)),
        }
        return tr("{move}: {n} points, {w} to win", **values)
    if abs(points) <= NEGLIGIBLE:
        return tr("{move}: as good", move=move)
    return tr("{move}: {n} points", move=move, n=signed(points, 1))


def chance_gap_text(gap: float, digits: int) -> str:
    sign = "" if round(100 * gap, digits) == 0 else "+" if gap > 0 else "−"
    return sign + percent(gap, digits)


def _digits_to_show(gap: float) -> int:
    """The decimals that a percentage needs, for two chances this far apart to look different."""
    return next((digits for digits in (1, 2, 3) if 100 * abs(gap) >= 10**-digits), 4)


def verdict_text(game: FiveDice, advice: Advice, first: Option, second: Option) -> str:
    """Of any two moves: which is better, and why."""
    if first == second:
        only = len(advice.options) == 1
        return tr("It is the only move.") if only else tr("Pick another move to compare with it.")
    ahead, behind = sorted((first, second), key=advice.options.index)
    gain = (ahead.expected or 0) - (behind.expected or 0)
    words = {"move": move_text(ahead.move, game), "n": decimal(abs(gain))}
    if reason(game, advice, ahead.move, behind.move).why == Why.TIE:
        return tr("It is a tie: the two are as good as each other.")
    if gain > NEGLIGIBLE:
        verdict = tr("“{move}” is {n} points better.", **words)
    elif gain < -NEGLIGIBLE:
        verdict = tr("“{move}” gives up {n} points, to win more often.", **words)
    else:
        verdict = tr("“{move}” makes as many points.", **words)
    return f"{verdict} {reason_text(game, advice, ahead.move, behind.move)}"

"""The coach's word on the two choices at which two games parted."""

from dicegames.core.advice import NEGLIGIBLE, Advice, Option
from dicegames.core.events import Move
from dicegames.games.five_dice.parting import Parting
from dicegames.games.five_dice.words.advice import goal_text, move_text, verdict_text
from dicegames.games.five_dice.words.hints import hint
from dicegames.i18n.text import decimal, tr


def when_text(parting: Parting | None) -> str:
    if parting is None:
        return tr("You both made the same moves, from the first to the last.")
    return tr("The games parted on turn {n}.", n=parting.game.turn + 1)


def choice_text(name: str, move: Move, parting: Parting, advice: Advice | None) -> str:
    """Without advice, it only names the move."""
    words = {"name": name, "move": move_text(move, parting.game)}
    if advice is None:
        return tr("{name} chose “{move}”.", **words)
    if (cost := _cost(move, advice)) <= NEGLIGIBLE:
        return tr("{name} chose “{move}”, the best move.", **words)
    # The smallest cost that one decimal can show.
    n = decimal(max(cost, 0.1))
    return tr("{name} chose “{move}”, {n} points worse on average.", n=n, **words)


def plan_text(move: Move, parting: Parting, advice: Advice) -> str:
    return goal_text(parting.game, _option(move, advice))


def verdict(parting: Parting, advice: Advice) -> str:
    """Which of the two was better and why, and the best move if neither was."""
    options = [_option(move, advice) for move in parting.moves]
    text = verdict_text(parting.game, advice, *options)
    if all(_cost(move, advice) > NEGLIGIBLE for move in parting.moves):
        best = hint(parting.game, advice).text
        return text + "\n" + tr("Better than both: {hint}", hint=best)
    return text


def _option(move: Move, advice: Advice) -> Option:
    return next(option for option in advice.options if option.move == move)


def _cost(move: Move, advice: Advice) -> float:
    return (advice.options[0].expected or 0) - (_option(move, advice).expected or 0)

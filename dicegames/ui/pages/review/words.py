"""A review in words. The rounded figures of each sentence add up."""

from typing import NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Move, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import habits
from dicegames.games.five_dice.strategy.verdict import Grade, Review
from dicegames.games.five_dice.words.advice import move_text
from dicegames.i18n.text import decimal, percent, tr, trn
from dicegames.records.record import Record
from dicegames.table.walkthrough import Moment


class Rounded(NamedTuple):
    par: int
    luck: int
    error: int
    to_win: int
    """What was given up by moves that were the best for winning."""
    total: int


def rounded(review: Review, seat: int) -> Rounded:
    account = review.accounts[seat]
    par, error, total = round(review.par), round(account.error), round(account.total)
    to_win = round(account.lost - account.error)
    return Rounded(par, total - par + error + to_win, error, to_win, total)


def headline(record: Record, game: FiveDice, review: Review, seat: int) -> tuple[str, str]:
    """The outcome and its causes: against the best of the others, or else against par."""
    mine, name = rounded(review, seat), record.names[seat]
    others = [other for other in game.playing if other != seat]
    choices = tr("{name}'s mistakes cost {n}.", name=name, n=mine.error)
    if not mine.error:
        choices = tr("{name} lost nothing to mistakes.", name=name)
    unseen = tr("Without the dice, luck and choices cannot be told apart.")
    blind = not review.accounts[seat].decisions and game.turn > 0
    if not others or not game.finished or seat in game.left:
        values = {"name": name, "total": mine.total, "n": abs(mine.luck)}
        outcome = tr("{name} was on course for {total}.", **values)
        if game.finished and seat not in game.left:
            outcome = tr("{name} scored {total}.", **values)
        dice = (
            tr("The dice gave {n}.", **values)
            if mine.luck >= 0
            else tr("The dice cost {n}.", **values)
        )
        return outcome, unseen if blind else f"{dice}\n{choices}"
    rival = max(others, key=game.scores.__getitem__)
    theirs = rounded(review, rival)
    margin, luck_gap = mine.total - theirs.total, mine.luck - theirs.luck
    if margin:
        won = tr("{name} won by {n}.", name=name, n=margin)
        outcome = won if margin > 0 else tr("{name} lost by {n}.", name=name, n=-margin)
    else:
        outcome = tr("{name} drew.", name=name)
    lucky = record.names[seat if luck_gap >= 0 else rival]
    dice = tr("The dice favoured {name} by {n}.", name=lucky, n=abs(luck_gap))
    if mine.error and theirs.error:
        values = {"name": name, "n": mine.error, "rival": record.names[rival], "m": theirs.error}
        choices = tr("Mistakes cost {n} for {name}, and {m} for {rival}.", **values)
    return outcome, unseen if blind else f"{dice}\n{choices}"


def habit_text(review: Review, seat: int) -> str:
    found = [h for h in review.accounts[seat].own.habits if h.kind not in habits.CATCH_ALLS]
    if not found or found[0].cost < 1:
        return ""
    kind, times, cost = found[0]
    return trn(
        "Costliest habit: {habit} (once, −{cost}).",
        "Costliest habit: {habit} ({n} times, −{cost}).",
        times,
        habit=habits.name(kind),
        cost=round(cost),
    )


def graded_text(moment: Moment) -> str:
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
        Grade.TO_WIN: tr("“{move}” played to win, and gave up {n} points for it.", **values),
        Grade.HARMLESS: tr("“{move}” gave up {n} points, but no chance to win.", **values),
        Grade.CLOSE: tr("“{move}” was close: it cost {n} points.", **values),
        Grade.SLIP: tr("“{move}” was a slip: it cost {n} points.", **values),
        Grade.MISTAKE: tr("“{move}” was a mistake: it cost {n} points.", **values),
        Grade.BLUNDER: tr("“{move}” was a blunder: it cost {n} points.", **values),
    }[decision.grade]
    return f"{text} {tr('The computer stood in for this move.')}" if decision.stand_in else text


def moment_text(moment: Moment) -> str:
    return tr("Turn {turn}: {what}", turn=moment.game.turn + 1, what=graded_text(moment))


def lesson_text(moment: Moment, *, tried: bool) -> str:
    if not (moment.slipped and moment.decision and (kind := moment.decision.kind)):
        return ""
    values = {"habit": habits.name(kind), "lesson": habits.lesson(kind)}
    if kind in habits.CATCH_ALLS:
        return values["lesson"]
    if tried:
        return tr("The slip in the game: {habit}. {lesson}", **values)
    return tr("The habit: {habit}. {lesson}", **values)


def second_try_text(game: FiveDice, advice: Advice, move: Move) -> str:
    values = {"move": move_text(move, game), "n": decimal(advice.cost(move))}
    if advice.is_sound(move):
        return tr("Right! No move beats “{move}”.", **values)
    return tr("Not quite: “{move}” costs {n} points.", **values)


def chart_title(figures: tuple[float, ...], seat: int) -> str:
    if len(figures) == 1:
        return tr("Expected total: {n}", n=round(figures[0]))
    return tr("Chance to win: {chance}", chance=percent(figures[seat]))

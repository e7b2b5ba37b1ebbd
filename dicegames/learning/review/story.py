"""One person's game as a story: the result, luck against choices, and the moments that mattered."""

from collections.abc import Sequence
from math import floor
from typing import NamedTuple

from dicegames.core.events import UnseenKeep
from dicegames.core.words import joined
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.strategy.verdict import Grade
from dicegames.i18n.text import percent, signed, tr, trn
from dicegames.learning.review.moments import KeyMoment, best_moment_text, key_moments
from dicegames.learning.review.walkthrough import Walkthrough
from dicegames.learning.review.words import lesson_for_next_time

_SOME_LUCK, _MUCH_LUCK = 8, 30
_SOME_ERROR = 10
_ROUND = 20
"""These are points."""


class Ledger(NamedTuple):
    """In whole points: head start + par + luck - mistakes - harmless - stand-in = total."""

    head_start: int
    par: int
    luck: int
    mistakes: int
    harmless: int
    """Given up by moves that were the best for winning."""
    stand_in: int
    """Lost by a computer in this seat."""
    total: int


class Figure(NamedTuple):
    number: str
    label: str
    ink: str = ""


class Course(NamedTuple):
    title: str
    figures: list[float]
    """Before each of the seat's turns, and at the end."""
    lines: list[tuple[float, str]]
    """The levels that are ruled across it, with their names."""
    span: tuple[float, float]


class Story(NamedTuple):
    headline: str
    summary: str
    figures: list[Figure]
    """The others add up to the last."""
    course: Course
    moments: list[KeyMoment]
    no_moments: str
    """Why there are none."""
    closing: str
    """The best moment, or where none has earned praise, what to work on."""


def story(walk: Walkthrough) -> Story:
    moments = key_moments(walk)
    costs = [moment.cost for moment in moments if moment.cost]
    mine = ledger(walk, walk.seat, moments)
    return Story(
        _headline(walk, mine),
        joined(_choices_text(walk, mine, costs), _dice_text(walk, mine), by=" "),
        _figures(walk, mine),
        _course(walk),
        moments,
        "" if moments else _no_moments_text(walk),
        best_moment_text(walk) or lesson_for_next_time(walk.review, walk.seat),
    )


def ledger(walk: Walkthrough, seat: int, shown: Sequence[KeyMoment] = ()) -> Ledger:
    """The costs that are `shown` count as they are rounded, and luck takes up all the rounding."""
    account, costs = walk.review.accounts[seat], {m.moment.decision: m.cost for m in shown}
    own = account.own
    others = [d.error for d in own.decisions if d.grade >= Grade.CLOSE and d not in costs]
    mistakes = sum(costs.values()) + round(sum(others))
    harmless, stand_in = round(own.lost - own.error), round(account.lost - own.lost)
    head_start, par = walk.record.players[seat].head_start, round(walk.review.par)
    total = round(account.total)
    luck = total - head_start - par + mistakes + harmless + stand_in
    return Ledger(head_start, par, luck, mistakes, harmless, stand_in, total)


def _has_unseen_choices(walk: Walkthrough, seat: int) -> bool:
    """As on the score pad. What those cost cannot be told from luck."""
    steps = zip(walk.games, walk.record.events, strict=False)
    return any(isinstance(event, Write | UnseenKeep) and game.seat == seat for game, event in steps)


def _has_finished(walk: Walkthrough) -> bool:
    return not walk.games[-1].sheets[walk.seat].turns_left


def _is_perfect(walk: Walkthrough) -> bool:
    account = walk.review.accounts[walk.seat]
    whole = _has_finished(walk) and not _has_unseen_choices(walk, walk.seat)
    return whole and all(d.grade < Grade.CLOSE and not d.stand_in for d in account.decisions)


def _rival(walk: Walkthrough) -> int | None:
    """The best of the others, once the game has a result that this seat has a part in."""
    last = walk.games[-1]
    others = [seat for seat in last.playing if seat != walk.seat]
    if not last.played_out or walk.seat in last.left:
        return None
    return max(others, key=last.scores.__getitem__, default=None)


def _headline(walk: Walkthrough, mine: Ledger) -> str:
    last = walk.games[-1]
    turns = last.sheets[walk.seat].turns_played
    if (rival := _rival(walk)) is not None:
        return _result_against(walk, mine, rival)
    if _has_finished(walk):
        return _result_alone(walk, mine)
    if not turns:
        return tr("You have not finished a turn in this game.")
    if walk.seat in last.left:
        return trn(
            "You left after {n} turn, on course for {total}.",
            "You left after {n} turns, on course for {total}.",
            turns,
            total=mine.total,
        )
    return trn(
        "After {n} turn, you are on course for {total}.",
        "After {n} turns, you are on course for {total}.",
        turns,
        total=mine.total,
    )


def _result_alone(walk: Walkthrough, mine: Ledger) -> str:
    if not _has_unseen_choices(walk, walk.seat):
        if mine.luck >= max(mine.mistakes, _MUCH_LUCK):
            return tr("You scored {n}, with help from the dice.", n=mine.total)
        if -mine.luck >= max(mine.mistakes, _MUCH_LUCK):
            return tr("You scored {n}, and the dice were against you.", n=mine.total)
    if mine.mistakes >= _SOME_ERROR:
        return tr("You scored {n}, and there was more in it.", n=mine.total)
    return tr("You scored {n}.", n=mine.total)


def _result_against(walk: Walkthrough, mine: Ledger, rival: int) -> str:
    """It names a cause only if that is as large as the margin."""
    theirs = ledger(walk, rival)
    margin, by_dice = abs(mine.total - theirs.total), mine.luck - theirs.luck
    by_choices = theirs.mistakes + theirs.stand_in - mine.mistakes - mine.stand_in
    if _has_unseen_choices(walk, walk.seat) or _has_unseen_choices(walk, rival):
        by_dice = by_choices = 0
    if not margin:
        return tr("You drew with {name}.", name=walk.record.names[rival])
    if mine.total < theirs.total:
        if mine.mistakes > margin:
            return tr("You lost by {n}, and it was in your hands.", n=margin)
        if -by_dice >= margin:
            return tr("You lost by {n}, and the dice decided it.", n=margin)
        return tr("You lost by {n}.", n=margin)
    if by_choices >= max(margin, by_dice):
        return tr("You won by {n}, and your choices did it.", n=margin)
    if by_dice >= margin:
        return tr("You won by {n}, with help from the dice.", n=margin)
    return tr("You won by {n}.", n=margin)


def _choices_text(walk: Walkthrough, mine: Ledger, costs: Sequence[int]) -> str:
    if not walk.review.accounts[walk.seat].own.decisions:
        return ""
    if _is_perfect(walk):
        return tr("Every move was the best: a perfect game.")
    if not costs:
        return tr("You made no mistake worth a second look.")
    cost, rest = sum(costs), mine.mistakes - sum(costs)
    shown = [
        trn("One choice cost you {n} point.", "One choice cost you {n} points.", cost),
        trn("Two choices cost you {n} point.", "Two choices cost you {n} points.", cost),
        trn("Three choices cost you {n} point.", "Three choices cost you {n} points.", cost),
    ][len(costs) - 1]
    others = tr("The others cost {n} in all.", n=rest) if rest else tr("The others were good.")
    return f"{shown} {others}"


def _dice_text(walk: Walkthrough, mine: Ledger) -> str:
    if _has_unseen_choices(walk, walk.seat):
        return tr("Where the dice were not entered, luck and choices cannot be told apart.")
    rival = _rival(walk)
    if rival is None or _has_unseen_choices(walk, rival):
        return ""
    gap, name = mine.luck - ledger(walk, rival).luck, walk.record.names[rival]
    if gap >= _SOME_LUCK:
        return tr("You had better dice than {name}.", name=name)
    if -gap >= _SOME_LUCK:
        return tr("{name} had better dice than you.", name=name)
    return tr("{name}'s dice were about as good as yours.", name=name)


def _figures(walk: Walkthrough, mine: Ledger) -> list[Figure]:
    unseen = _has_unseen_choices(walk, walk.seat)
    luck = tr("dice, and choices not entered") if unseen else _luck_label(mine.luck)
    figures = [Figure(str(mine.par), tr("perfect play averages"))]
    if mine.head_start:
        figures.append(Figure(signed(mine.head_start), tr("your head start")))
    figures.append(Figure(signed(mine.luck), luck))
    if walk.review.accounts[walk.seat].own.decisions:
        figures.append(
            Figure(signed(-mine.mistakes), tr("your choices"), "bad" if mine.mistakes else "")
        )
    if mine.harmless:
        figures.append(Figure(signed(-mine.harmless), tr("harmless choices")))
    if mine.stand_in:
        figures.append(Figure(signed(-mine.stand_in), tr("the computer, playing for you")))
    total = tr("your score") if _has_finished(walk) else tr("on course for")
    return [*figures, Figure(str(mine.total), total)]


def _luck_label(luck: int) -> str:
    if abs(luck) < _SOME_LUCK:
        return tr("your dice were about average")
    if abs(luck) < _MUCH_LUCK:
        return tr("your dice were a little lucky") if luck > 0 else tr("your dice were a bit poor")
    return tr("your dice were lucky") if luck > 0 else tr("your dice were unlucky")


def _course(walk: Walkthrough) -> Course:
    line, seat, seats = walk.review.line, walk.seat, len(walk.record.players)
    end = max((n for n, game in enumerate(walk.games) if seat in game.playing), default=0)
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
    if _has_unseen_choices(walk, walk.seat):
        return tr("Enter the dice on the score pad, and the coach can go through your moves too.")
    return tr("There is no move to review.")

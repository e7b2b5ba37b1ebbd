"""Splits each player's score into luck and skill."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from dicegames.rules.core import Event, Keep, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.strategy.advice import TIE
from dicegames.strategy.five_dice import coach, reasons
from dicegames.strategy.five_dice.verdict import Account, Mistake, Review
from dicegames.strategy.progress import Progress, unwatched


def _games(start: FiveDice, events: Sequence[Event]) -> list[FiveDice]:
    return list(accumulate(events, FiveDice.apply, initial=start))


def _expected(game: FiveDice, seat: int) -> float:
    sheet = game.sheets[seat]
    if not sheet.turns_left:
        return sheet.total
    view = game if seat == game.seat else FiveDice((sheet,))
    return float(coach.for_points(sheet).at(view)[0])


def _account(games: list[FiveDice], events: Sequence[Event], seat: int) -> Account:
    luck = 0.0
    mistakes = []
    last = games[-1].sheets[seat]
    for number, (event, game) in enumerate(zip(events, games, strict=False), 1):
        if seat in games[-1].left and game.sheets[seat] == last:
            break
        if game.seat != seat:
            continue
        before = _expected(game, seat)
        if not isinstance(event, Keep | Score):
            luck += _expected(games[number], seat) - before
        elif (cost := before - coach.for_points(game.sheet).after(game, event).item()) > TIE:
            mistakes.append(Mistake(number, event, coach.expert(game), cost))
    mistakes.sort(key=lambda mistake: -mistake.cost)
    lost = sum((mistake.cost for mistake in mistakes), 0.0)
    return Account(_expected(games[-1], seat), luck, lost, tuple(mistakes))


def accounts(start: FiveDice, events: Sequence[Event], wanted: Iterable[int]) -> list[Account]:
    """The figures alone, for some seats. They need only the expected-score table."""
    games = _games(start, events)
    return [_account(games, events, seat) for seat in wanted]


def review(start: FiveDice, events: Sequence[Event], progress: Progress = unwatched) -> Review:
    games = _games(start, events)

    def explained(mistake: Mistake) -> Mistake:
        game = games[mistake.event - 1]
        advice = coach.advise(game)
        reason = reasons.reason(game, advice.option(mistake.best), advice.option(mistake.played))
        return mistake._replace(to_win=advice.plays_to_win(mistake.played), reason=reason)

    line = []
    for number, game in enumerate(games, 1):
        line.append(coach.chances_now(game) or (_expected(game, 0),))
        progress(number / len(games))
    figures = [_account(games, events, seat) for seat in range(len(start.sheets))]
    return Review(
        _expected(start, 0),
        tuple(a._replace(mistakes=tuple(map(explained, a.mistakes))) for a in figures),
        tuple(line),
    )

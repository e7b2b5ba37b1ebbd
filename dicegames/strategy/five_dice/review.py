"""Splits each player's score into luck and skill."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from dicegames.rules.core import Event, Keep, Score
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.sheet import Sheet
from dicegames.strategy.advice import TIE
from dicegames.strategy.five_dice import coach, reasons
from dicegames.strategy.five_dice.verdict import Account, Mistake, Review


def _games(seats: int, events: Sequence[Event]) -> list[FiveDice]:
    return list(accumulate(events, FiveDice.apply, initial=FiveDice.start(seats)))


def _expected(game: FiveDice, seat: int) -> float:
    sheet = game.sheets[seat]
    if not sheet.turns_left:
        return sheet.total
    view = game if seat == game.seat else FiveDice((sheet,))
    return float(coach.for_points(sheet).at(view)[0])


def _account(games: list[FiveDice], events: Sequence[Event], seat: int) -> Account:
    luck = 0.0
    mistakes = []
    for number, (event, game) in enumerate(zip(events, games, strict=False), 1):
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


def accounts(seats: int, events: Sequence[Event], wanted: Iterable[int]) -> list[Account]:
    """The figures alone, for some seats. They need only the expected-score table."""
    games = _games(seats, events)
    return [_account(games, events, seat) for seat in wanted]


def review(seats: int, events: Sequence[Event]) -> Review:
    games = _games(seats, events)

    def explained(mistake: Mistake) -> Mistake:
        game = games[mistake.event - 1]
        advice = coach.advise(game)
        reason = reasons.reason(game, advice.option(mistake.best), advice.option(mistake.played))
        return mistake._replace(to_win=advice.plays_to_win(mistake.played), reason=reason)

    figures = [_account(games, events, seat) for seat in range(seats)]
    return Review(
        _expected(FiveDice((Sheet(),)), 0),
        tuple(a._replace(mistakes=tuple(map(explained, a.mistakes))) for a in figures),
        tuple(coach.chances_now(game) or (_expected(game, 0),) for game in games),
    )

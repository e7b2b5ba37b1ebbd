"""The verdict on one person's choices in one game of Five Dice: a square a turn, and a medal."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.accounts import Account
from dicegames.records.record import Record


class Medal(StrEnum):
    GOLD = auto()
    SILVER = auto()
    BRONZE = auto()


class NoMedal(StrEnum):
    """Why a game cannot earn a medal, however well it was played."""

    COMPUTER = auto()
    UNFINISHED = auto()
    """The person has open boxes, or somebody who still plays has."""
    STAND_IN = auto()
    UNKNOWN_DICE = auto()
    HELPED = auto()
    REPEAT = auto()


class Square(StrEnum):
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    BLANK = auto()
    """The turn's dice are not all known, or a computer played it."""


_MOST_GIVEN_UP = {Medal.GOLD: 0.02, Medal.SILVER: 0.06, Medal.BRONZE: 0.12}
"""These are shares of the sheet's best average."""
_YELLOW_FROM, _RED_FROM = 0.5, 3.0
"""These are points."""


class Verdict(NamedTuple):
    """The figures add up: total = head_start + par + luck - given_up - to_win - stand_in."""

    total: float
    """This is the score, or with boxes still open the score that the player is on course for."""
    head_start: int
    par: float
    luck: float
    given_up: float
    """These are the points that the person's choices cost, which decide the medal."""
    to_win: float
    """These are the points that they gave up for a better chance to win, which do not count against
    them."""
    stand_in: float
    """These are the points that a computer lost in their seat."""
    costs: Sequence[float | None]
    """This is each turn's part of `given_up`, or None where the turn's square is blank."""
    no_medal: NoMedal | None
    has_all_dice: bool = True
    """Where dice are not known, `luck` also holds what the choices cost."""

    @property
    def medal(self) -> Medal | None:
        """There is no medal for a reason in `no_medal`, or else because too much was given up."""
        return None if self.no_medal else self.medal_for(self.given_up)

    @property
    def squares(self) -> list[Square]:
        return [square_for(cost) for cost in self.costs]

    def allowance(self, medal: Medal) -> float:
        """Returns the most points that may be given up for this medal, on this sheet."""
        return _MOST_GIVEN_UP[medal] * self.par

    def medal_for(self, given_up: float) -> Medal | None:
        return next((medal for medal in Medal if given_up <= self.allowance(medal)), None)


def square_for(cost: float | None) -> Square:
    if cost is None:
        return Square.BLANK
    if cost < _YELLOW_FROM:
        return Square.BLUE
    return Square.YELLOW if cost < _RED_FROM else Square.RED


def verdicts(record: Record, progress: Progress = unwatched) -> tuple[Verdict, ...]:
    """Returns the verdict on every seat. It is slow work, which builds any missing tables."""
    start = record.states_of(FiveDice)[0]
    seats = range(len(record.players))
    slow.prepare(start.rules, len(seats) > 1, progress)
    par = slow.best_average(start.rules, progress)
    accounts = slow.accounts(start, record.events, seats)
    return tuple(verdict_on(record, seat, accounts[seat], par) for seat in seats)


def verdict_on(record: Record, seat: int, account: Account, par: float) -> Verdict:
    """Returns the verdict on a seat whose moves the coach has already gone through."""
    games = record.states_of(FiveDice)
    own, costs = account.own, [0.0] * games[-1].sheets[seat].turns_played
    stood_in = set()
    for decision in account.decisions:
        turn = games[decision.event - 1].turn
        if turn == len(costs):
            costs.append(0.0)
        costs[turn] += decision.given_up
        if decision.stand_in:
            stood_in.add(turn)
    unknown = _turns_with_unknown_dice(record, games, seat)
    given_up = sum([decision.given_up for decision in own.decisions], 0.0)
    obstacles = {
        NoMedal.COMPUTER: record.players[seat].computer,
        NoMedal.UNFINISHED: not _is_played_out(games[-1], seat),
        NoMedal.STAND_IN: stood_in,
        NoMedal.UNKNOWN_DICE: unknown,
        NoMedal.HELPED: seat in record.helped,
        NoMedal.REPEAT: record.repeat,
    }
    return Verdict(
        account.total,
        record.players[seat].head_start,
        par,
        account.luck,
        given_up,
        to_win=own.lost - given_up,
        stand_in=account.lost - own.lost,
        costs=tuple(None if n in unknown | stood_in else cost for n, cost in enumerate(costs)),
        no_medal=next((reason for reason, applies in obstacles.items() if applies), None),
        has_all_dice=not unknown,
    )


def _is_played_out(last: FiveDice, seat: int) -> bool:
    return last.played_out and not last.sheets[seat].turns_left


def _turns_with_unknown_dice(record: Record, games: Sequence[FiveDice], seat: int) -> set[int]:
    steps = zip(games, record.events, strict=False)
    return {
        game.turn
        for game, event in steps
        if game.seat == seat and (game.unseen or isinstance(event, Write))
    }

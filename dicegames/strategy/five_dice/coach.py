"""The value of every move, and the two computers that play by it."""

from functools import lru_cache

import numpy as np

from dicegames.rules.core import Move
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.sheet import Sheet
from dicegames.strategy.advice import Advice, Option, ranked
from dicegames.strategy.five_dice import chances, tables
from dicegames.strategy.five_dice.lattice import Array
from dicegames.strategy.five_dice.positions import Endings, position_of
from dicegames.strategy.five_dice.turn import Turn

_DIGITS = 7
"""Beyond these lies the processor's own rounding, which must not choose between equal moves."""


@lru_cache(maxsize=32)
def endings_of(sheet: Sheet) -> tuple[Endings, Array]:
    """How this sheet's next turn can end, and the expected final total after each ending."""
    endings = Endings(np.array([position_of(sheet)]))
    to_come = tables.expected()[endings.after[:, 0]].astype(np.float64)
    return endings, to_come + endings.points[:, 0] + sheet.total


@lru_cache(maxsize=32)
def for_points(sheet: Sheet) -> Turn:
    """Its one figure is the expected final total."""
    endings, totals = endings_of(sheet)
    return Turn(endings, totals, totals[:, None])


def to_win(game: FiveDice) -> Turn:
    """Its figures are the seats' chances."""
    return _to_win(FiveDice(game.sheets, game.turns_played))[1]


def own_chances(game: FiveDice) -> Array:
    """The mover's chance after each ending of this turn."""
    return _to_win(FiveDice(game.sheets, game.turns_played))[0]


@lru_cache(maxsize=96)
def _to_win(game: FiveDice) -> tuple[Array, Turn]:
    endings, _ = endings_of(game.sheet)
    wins = np.clip(chances.after_endings(game, endings), 0, 1)
    return wins[:, game.seat], Turn(endings, wins[:, game.seat], wins)


def chances_now(game: FiveDice) -> tuple[float, ...]:
    """By seat; nothing in a game of one."""
    seats = len(game.sheets)
    if seats == 1:
        return ()
    if game.finished:
        share = 1 if len(game.winners) == 1 else 0.5
        return tuple(share * float(seat in game.winners) for seat in range(seats))
    return tuple(np.minimum(to_win(game).at(game), 1).tolist())


def _options(game: FiveDice, *, with_wins: bool) -> tuple[Option, ...]:
    if not game.deciding:
        return ()
    points = for_points(game.sheet)
    wins = to_win(game) if with_wins and len(game.sheets) > 1 else None
    return ranked(
        [
            Option(
                move,
                round(points.after(game, move).item(), _DIGITS),
                min(wins.after(game, move).item(game.seat), 1.0) if wins else None,
            )
            for move in game.moves()
        ]
    )


def advise(game: FiveDice) -> Advice:
    estimated = len(game.sheets) > 1 and not game.finished and not chances.is_exact(game)
    return Advice(_options(game, with_wins=True), chances_now(game), estimated)


def expert(game: FiveDice) -> Move:
    return _options(game, with_wins=False)[0].move


def champion(game: FiveDice) -> Move:
    return _options(game, with_wins=True)[0].move

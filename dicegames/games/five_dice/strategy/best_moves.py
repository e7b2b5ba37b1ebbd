"""The value of every move, and the two computers that play by it."""

from functools import lru_cache

import numpy as np

from dicegames.core.advice import Advice, Option, ranked
from dicegames.core.events import Move
from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import chances, tables
from dicegames.games.five_dice.strategy.lattice import Array
from dicegames.games.five_dice.strategy.positions import Endings, position_of
from dicegames.games.five_dice.strategy.solved_turn import SolvedTurn

_DIGITS = 7
"""Beyond these lies the processor's own rounding, which must not choose between equal moves."""


@lru_cache(maxsize=32)
def endings_of(sheet: Sheet) -> tuple[Endings, Array]:
    """Returns how this sheet's next turn can end, and each ending's expected final total."""
    endings = Endings(sheet.rules, np.array([position_of(sheet)]))
    to_come = tables.expected(sheet.rules)[endings.after[:, 0]].astype(np.float64)
    return endings, to_come + endings.points[:, 0] + sheet.total


@lru_cache(maxsize=32)
def for_points(sheet: Sheet) -> SolvedTurn:
    """Solves the sheet's next turn for points. Its one figure is the expected final total."""
    endings, totals = endings_of(sheet)
    return SolvedTurn(endings, totals, totals[:, None])


def _contest(game: FiveDice) -> FiveDice:
    """Returns the start of this turn, between those who still play."""
    return FiveDice.of(game.without_leavers().sheets)


def to_win(game: FiveDice) -> SolvedTurn:
    """Solves this turn for winning. Its figures are the chances of the seats that still play."""
    return _to_win(_contest(game))


def wins_after_endings(game: FiveDice) -> Array:
    """Returns the mover's chance to win after each ending of this turn."""
    wins: Array = to_win(game).figures[:, game.playing.index(game.seat)]
    return wins


@lru_cache(maxsize=96)
def _to_win(game: FiveDice) -> SolvedTurn:
    endings, _ = endings_of(game.sheet)
    wins = np.clip(chances.after_endings(game, endings), 0, 1)
    outright = np.eye(len(game.sheets))[game.seat] if game.served_five_wins else None
    return SolvedTurn(endings, wins[:, game.seat], wins, outright)


def chances_now(game: FiveDice) -> tuple[float, ...]:
    """Returns each seat's chance to win, or nothing in a game of one."""
    seats = len(game.sheets)
    if seats == 1:
        return ()
    found = np.zeros(seats)
    if game.finished:
        found[list(game.winners)] = 1 if len(game.winners) == 1 else 0.5
    elif len(game.playing) == 1:
        found[game.seat] = 1
    else:
        found[list(game.playing)] = np.minimum(to_win(game).at(game), 1)
    return tuple(found.tolist())


def _options(game: FiveDice, *, with_wins: bool) -> tuple[Option, ...]:
    if not game.deciding:
        return ()
    points = for_points(game.sheet)
    wins = to_win(game) if with_wins and len(game.playing) > 1 else None
    place = game.playing.index(game.seat)
    return ranked(
        [
            Option(
                move,
                round(points.after(game, move).item(), _DIGITS),
                min(wins.after(game, move).item(place), 1.0) if wins else None,
            )
            for move in game.moves()
        ]
    )


def advise(game: FiveDice) -> Advice:
    estimated = len(game.playing) > 1 and not (game.finished or chances.is_exact(_contest(game)))
    return Advice(_options(game, with_wins=True), chances_now(game), estimated)


def advise_for_points(game: FiveDice) -> Advice:
    """Advises without any chance to win, and so needs the points table alone."""
    return Advice(_options(game, with_wins=False))


def expert(game: FiveDice) -> Move:
    return _options(game, with_wins=False)[0].move


def champion(game: FiveDice) -> Move:
    return _options(game, with_wins=True)[0].move

"""Every seat's chance to win after each ending of the mover's turn. A draw counts half."""

import numpy as np

from dicegames.games.five_dice.rules.sheet import Sheet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import endgame, lookahead, tables
from dicegames.games.five_dice.strategy.lattice import SERVED_FIVE, Array
from dicegames.games.five_dice.strategy.positions import Endings, position_of


def is_exact(game: FiveDice) -> bool:
    return len(game.sheets) == 2 and all(s.turns_left <= endgame.TURNS for s in game.sheets)


def after_endings(game: FiveDice, endings: Endings) -> Array:
    """Returns the chances to win, with a row for each ending and a column for each seat."""
    if is_exact(game):
        other = game.sheets[1 - game.seat]
        lead = np.array([game.sheet.total - other.total])
        wins = endgame.after_endings(endings, np.array([position_of(other)]), lead, game.movers)
        return np.roll(np.hstack([wins, 1 - wins]), game.seat, axis=1)
    chances = _estimated(game, endings)
    return _with_served_fives(chances, game.movers[1:]) if game.served_five_wins else chances


def _with_served_fives(chances: Array, movers: tuple[int, ...]) -> Array:
    """Each of the later turns may end the game with its first roll."""
    for seat in reversed(movers):
        chances = chances * (1 - SERVED_FIVE)
        chances[:, seat] += SERVED_FIVE
    return chances


def _estimated(game: FiveDice, endings: Endings) -> Array:
    spread, left = tables.spread(game.rules), game.sheet.turns_left - 1
    step = spread.steps[left]
    by_total = _by_final_total(game)
    by_step = np.mean([np.roll(by_total, -shift, axis=0) for shift in range(step)], axis=0)
    masses = spread.masses(endings.after[:, 0] * endings.legal[:, 0], left)
    totals = game.sheet.total + endings.points + step * np.arange(masses.shape[1])
    chances: Array = (masses[:, None, :] @ by_step.take(totals, axis=0))[:, 0]
    if 1 < game.sheet.turns_left <= lookahead.TURNS:
        so_far, mine = np.array([game.sheet.total]), by_total[:, game.seat]
        searched = lookahead.after_endings(endings, so_far, game.sheet.turns_left, mine)
        return _with_own(chances, game.seat, searched[:, 0])
    return chances


def _with_own(chances: Array, seat: int, own: Array) -> Array:
    """Sets this seat's chance. What it gains, the others lose in proportion."""
    others = np.delete(chances, seat, axis=1).sum(axis=1)
    left = np.maximum(0, others - (own - chances[:, seat]))
    shared: Array = chances * np.divide(left, others, where=others > 0, out=left)[:, None]
    shared[:, seat] = own
    return shared


def _final_totals(sheet: Sheet, size: int) -> Array:
    """Returns the chance of each final total, if this player plays for points."""
    spread, left = tables.spread(sheet.rules), sheet.turns_left
    step = spread.steps[left]
    masses = np.repeat(spread.masses(np.array([position_of(sheet)]), left) / step, step)
    totals = np.zeros(size)
    totals[sheet.total : sheet.total + len(masses)] = masses
    return totals


def _by_final_total(game: FiveDice) -> Array:
    """Returns each seat's chance by the mover's final total, taking the players as independent."""
    spread = tables.spread(game.rules)
    reach = max(map(spread.reach, range(game.sheet.turns_left + 1)))
    size = max(game.scores) + spread.most_in_a_turn + reach + spread.steps[-1]
    others = [seat for seat in range(len(game.sheets)) if seat != game.seat]
    exactly = np.array([_final_totals(game.sheets[seat], size) for seat in others])
    at_most = exactly.cumsum(axis=1)
    below = at_most - exactly
    chances = np.empty((size, len(game.sheets)))
    chances[:, game.seat] = (below.prod(axis=0) + at_most.prod(axis=0)) / 2
    for n, seat in enumerate(others):
        rest = np.arange(len(others)) != n
        alone, shared = (exactly[n] * beaten[rest].prod(axis=0) for beaten in (below, at_most))
        chances[:, seat] = ((alone + shared)[::-1].cumsum()[::-1] - alone) / 2
    return chances

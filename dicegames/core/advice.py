"""What advice is made of, for both games."""

from typing import Any, NamedTuple

from dicegames.core.events import Move
from dicegames.core.view import Figures

TIE = 1e-6
"""Chances closer than this count as equal."""
NEGLIGIBLE = 0.05
"""Expected points that are not worth telling a player about."""


class Option(NamedTuple):
    move: Move
    expected: float | None
    """In Five Dice, this is the mover's final total when playing for points after this move."""
    win: float | None
    """The chance to win is None in a game of one."""
    ends: tuple[Any, ...] = ()
    """These are the ways in which the turn can end, in the game's own type.

    This field and those below assume play for points, and are set only in advice that explains
    itself.
    This and the rest are for play for points, and only in advice that explains itself.
    """
    bonus: float = 0.0
    """The chance of the upper bonus. Advice from the points table alone leaves it at 0."""
    now: float = 0.0
    """What this turn adds to the total on average, with any bonus."""
    ends_to_win: tuple[Any, ...] = ()
    """Where the turn ends for a player who goes on for the best chance to win."""

    @property
    def played_to_win(self) -> "Option":
        return self._replace(ends=self.ends_to_win)


class Advice(NamedTuple):
    options: tuple[Option, ...] = ()
    """Every legal move, best first."""
    chances: tuple[float, ...] = ()
    """Each seat has its chance to win."""
    estimated: bool = False
    """Whether the chances are estimates."""

    def option(self, move: Move) -> Option:
        return next(option for option in self.options if option.move == move)

    @property
    def for_points(self) -> Option:
        return max(self.options, key=lambda option: option.expected or 0)

    def cost(self, move: Move) -> float:
        """Returns the expected points that a move gives up against the best move for points."""
        return (self.for_points.expected or 0) - (self.option(move).expected or 0)

    def gains_wins(self, move: Move) -> bool:
        """Says whether a move has a better chance to win than the best move for points."""
        return (self.option(move).win or 0) > (self.for_points.win or 0) + TIE

    def best_to_win(self, move: Move) -> bool:
        """Says whether no move wins more often. In a game of one, that is never so."""
        win = self.option(move).win
        return win is not None and win >= max(option.win or 0 for option in self.options) - TIE

    def is_sound(self, move: Move, allowance: float = NEGLIGIBLE) -> bool:
        """Says whether a move costs little, or is the best for winning."""
        return self.cost(move) <= allowance or self.best_to_win(move)


class Hint(NamedTuple):
    """What the coach says. `move` and `why` read as one text, with a space between them."""

    move: str
    """The opening, which is shown in bold."""
    why: str
    figures: Figures
    """The detail, for those who ask for it."""

    @property
    def text(self) -> str:
        return f"{self.move} {self.why}".strip()


def ranked(options: list[Option]) -> tuple[Option, ...]:
    """Sorts the options by chance to win, then by expected points, then as given."""
    place = {option.move: number for number, option in enumerate(options)}
    rest = sorted(options, key=lambda option: -(option.win or 0))
    order: list[Option] = []
    while rest:
        tied = [option for option in rest if (rest[0].win or 0) - (option.win or 0) <= TIE]
        order += sorted(tied, key=lambda option: (-(option.expected or 0), place[option.move]))
        rest = rest[len(tied) :]
    return tuple(order)

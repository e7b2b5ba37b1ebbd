"""What a review is made of. For each player, score = head start + par + luck - lost."""

from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from dicegames.core.advice import NEGLIGIBLE
from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.habits import MistakeKind
from dicegames.games.five_dice.rules.events import Score


class Grade(IntEnum):
    BEST = auto()
    TO_WIN = auto()
    """The move gave up points, but was the best for winning, and raised that chance."""
    CLOSE = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


LEAST_MISTAKE = 0.5
"""A move that gives up fewer points than this is not worth putting right."""
_FROM_COST = ((8.0, Grade.BLUNDER), (3.0, Grade.MISTAKE), (LEAST_MISTAKE, Grade.SLIP))


class Decision(NamedTuple):
    event: int
    """The move's event has this number, from 1."""
    played: Keep | Score
    best: Keep | Score
    """This is the best move for points."""
    cost: float = 0.0
    kind: MistakeKind | None = None
    """This field and the next three are set only if the move cost anything."""
    to_win: bool = False
    """Whether the move's chance to win was above that of the best move for points."""
    best_to_win: bool = False
    wins_lost: float = 0.0
    """The move gave up this much of the chance to win."""
    stand_in: bool = False
    """Whether a computer made the move in a person's seat."""

    @property
    def error(self) -> float:
        """Returns the cost, unless the move was the best for winning."""
        return 0.0 if self.best_to_win else self.cost

    @property
    def given_up(self) -> float:
        """Returns the cost, unless the move was the best for winning and raised that chance."""
        return 0.0 if self.best_to_win and self.to_win else self.cost

    @property
    def grade(self) -> Grade:
        if self.cost <= NEGLIGIBLE:
            return Grade.BEST
        if not self.given_up:
            return Grade.TO_WIN
        return next((grade for least, grade in _FROM_COST if self.cost >= least), Grade.CLOSE)

    @property
    def slipped(self) -> bool:
        """Says whether the move is worth putting right."""
        return self.grade >= Grade.SLIP


class MistakeTotal(NamedTuple):
    kind: MistakeKind
    times: int
    cost: float


def habits_of(decisions: Iterable[Decision]) -> list[MistakeTotal]:
    """Sums up the errors among the decisions by kind, costliest first."""
    costs: dict[MistakeKind, list[float]] = {}
    for decision in decisions:
        if decision.kind and decision.error:
            costs.setdefault(decision.kind, []).append(decision.error)
    found = [MistakeTotal(kind, len(each), sum(each)) for kind, each in costs.items()]
    return sorted(found, key=lambda habit: -habit.cost)


class Account(NamedTuple):
    total: float
    """The score; in an unfinished game, or for one who left, the expected final total."""
    lucks: tuple[tuple[int, float], ...]
    """Each roll or written turn has its event, and what it did to the expected total."""
    decisions: tuple[Decision, ...]
    """Every hold and box of this seat, in order. A written turn has none."""

    @property
    def luck(self) -> float:
        return sum([luck for _, luck in self.lucks], 0.0)

    @property
    def mistakes(self) -> list[Decision]:
        """Lists the decisions that cost points, the costliest first."""
        return sorted([d for d in self.decisions if d.cost], key=lambda d: -d.cost)

    @property
    def lost(self) -> float:
        return sum([decision.cost for decision in self.decisions], 0.0)

    @property
    def error(self) -> float:
        return sum([decision.error for decision in self.decisions], 0.0)

    @property
    def habits(self) -> list[MistakeTotal]:
        return habits_of(self.decisions)

    @property
    def own(self) -> "Account":
        """Returns the account without the moves of a computer that stood in."""
        return self._replace(decisions=tuple([d for d in self.decisions if not d.stand_in]))


class Review(NamedTuple):
    par: float
    accounts: tuple[Account, ...]
    """Each seat has an account."""
    line: tuple[tuple[float, ...], ...] = ()
    """The line has the seats' chances, or alone the expected total, before and after each event."""
    feats: tuple[tuple[int, ...], ...] = ()
    """Each seat has the events of its well-played moves, the finest first."""

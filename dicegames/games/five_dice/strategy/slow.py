"""The way in to all that needs NumPy. Each function imports when it is called.

So the window and `dicegames replay` can import their callers, and never load NumPy.
"""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from dicegames.core.advice import Advice
from dicegames.core.events import Event, Keep, Move
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice

if TYPE_CHECKING:
    from dicegames.games.five_dice.coach.habits import MistakeKind
    from dicegames.games.five_dice.strategy.accounts import Account, Review


def prepare(rules: RuleSet, chances: bool, progress: Progress = unwatched) -> None:
    """Loads or builds the Five Dice tables: for points, and if asked for chances too."""
    from dicegames.games.five_dice.strategy import tables

    if chances:
        tables.spread(rules, progress)
    tables.expected(rules, progress)


def is_prepared(rules: RuleSet, *, chances: bool) -> bool:
    """Says whether `prepare` would find its tables in the cache."""
    from dicegames.games.five_dice.strategy import tables

    return tables.are_stored(rules, chances=chances)


def best_average(rules: RuleSet, progress: Progress = unwatched, *, cached: bool = True) -> float:
    """Returns what the best play for points averages, solved from nothing unless `cached`."""
    from dicegames.games.five_dice.strategy import positions, solver, tables

    return float((tables.expected if cached else solver.solve)(rules, progress)[positions.START])


def expert_totals(rules: RuleSet, games: int, progress: Progress) -> list[int]:
    from dicegames.games.five_dice.strategy import sampling

    return sampling.expert_totals(rules, games, progress)


def expert(game: FiveDice) -> Move:
    from dicegames.games.five_dice.strategy import best_moves

    return best_moves.expert(game)


def champion(game: FiveDice) -> Move:
    from dicegames.games.five_dice.strategy import best_moves

    return best_moves.champion(game)


def advise(game: FiveDice) -> Advice:
    from dicegames.games.five_dice.strategy import best_moves

    return best_moves.advise(game)


def explain(game: FiveDice, progress: Progress = unwatched) -> Advice:
    """Gives the advice, with where the turn ends after each move."""
    from dicegames.games.five_dice.strategy import ends

    prepare(game.rules, True, progress)
    return ends.explained(game)


def explain_for_points(game: FiveDice, progress: Progress = unwatched) -> Advice:
    """Explains without any chances to win, so that it never waits for the slow table."""
    from dicegames.games.five_dice.strategy import ends

    prepare(game.rules, False, progress)
    return ends.explained_for_points(game)


def review(start: FiveDice, events: Sequence[Event], progress: Progress) -> "Review":
    from dicegames.games.five_dice.strategy import review

    return review.review(start, events, progress)


def possible_kinds(game: FiveDice, played: Keep | Score, best: Keep | Score) -> "list[MistakeKind]":
    """Lists all that a review might call this mistake. The first is what it shows by itself."""
    from dicegames.games.five_dice.strategy import causes, review

    return [review.kind_alone(game, played, best), *causes.possible_causes(game, played, best)]


def accounts(start: FiveDice, events: Sequence[Event], seats: Iterable[int]) -> "list[Account]":
    from dicegames.games.five_dice.strategy import review

    return review.accounts(start, events, seats)

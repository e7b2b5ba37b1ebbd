"""Each finished game of Five Dice, graded once and kept in the index."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.core.advice import NEGLIGIBLE
from dicegames.core.errors import GameError
from dicegames.core.progress import Progress
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.themes import THEME_OF, called_for
from dicegames.games.five_dice.strategy.verdict import Account
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.summary import Summary, summarise

_MEANING = b"2 "
"""Stands before each game's grades. Raise it when their meaning changes, to have them made anew."""


class Graded(NamedTuple):
    """The choices that one person made in one game, as JSON holds them."""

    par: float
    turns: int
    """Those that they played themselves, with dice that are known."""
    lost: float
    """All that the choices gave up, even where that was no worse for winning."""
    errors: Sequence[tuple[int, float, str]]
    """The event, the cost and the kind."""
    met: Mapping[str, int]
    """How many decisions had each theme."""
    missed: Mapping[str, int]


def can_be_graded(game: Summary) -> bool:
    """Not a game in progress, whose grades would be help, nor one with no dice."""
    return isinstance(game.options, RuleSet) and bool(game.winners) and any(game.faces)


def graded(names: Collection[str], progress: Progress) -> dict[tuple[str, int], Graded]:
    """By game and seat. It builds tables only if one of these games is still to be graded."""
    known = index.grades(names)
    texts = {
        name: grades.text.removeprefix(_MEANING)
        for name, grades in known.items()
        if grades.text and grades.text.startswith(_MEANING)
    }
    missing = [name for name in names if name not in texts]
    for done, name in enumerate(missing, 1):
        texts[name] = json.dumps(_grade(progress, path_of(name)), separators=(",", ":")).encode()
        index.keep_grades(name, known[name]._replace(text=_MEANING + texts[name]))
        progress(done / len(missing))
    return {(name, seat): Graded(*row) for name in names for seat, *row in json.loads(texts[name])}


def grade_if_cheap(names: Iterable[str], progress: Progress) -> None:
    """Builds no tables: whoever has never asked for the coach should not pay for one."""

    def is_cheap(game: Summary) -> bool:
        rules, chances = game.options, len(game.players) > 1
        return isinstance(rules, RuleSet) and late.is_prepared(rules, chances=chances)

    games = [summarise(path_of(name)) for name in names]
    graded({game.name for game in games if can_be_graded(game) and is_cheap(game)}, progress)


def _grade(progress: Progress, path: Path) -> list[Any]:
    try:
        record, _ = read_file(path)
    except GameError:
        return []
    games = [game for game in record.states() if isinstance(game, FiveDice)]
    if not games or not record.people:
        return []
    late.prepare(games[0].rules, len(record.players) > 1, progress)
    par = late.best_average(games[0].rules, progress)
    accounts = late.accounts(games[0], record.events, record.people)
    return [
        [seat, *_summed(_seen(account.own, games), games, par)]
        for seat, account in zip(record.people, accounts, strict=True)
    ]


def _seen(account: Account, games: Sequence[FiveDice]) -> Account:
    """Without the turns in which a keep is not known, as they would seem better played."""
    unseen = {(game.seat, game.turn) for game in games if game.unseen}
    made_in = ((decision, games[decision.event - 1]) for decision in account.decisions)
    seen = [decision for decision, game in made_in if (game.seat, game.turn) not in unseen]
    return account._replace(decisions=tuple(seen))


def _summed(account: Account, games: Sequence[FiveDice], par: float) -> Graded:
    met, missed = Counter[str](), Counter[str]()
    for decision in account.decisions:
        game = games[decision.event - 1]
        if game.can_keep or len(game.previews()) > 1:
            themes = {called_for(game, decision.best)}
            if decision.kind and decision.slipped:
                themes.add(THEME_OF[decision.kind])
                missed.update(themes)
            met.update(themes)
    return Graded(
        round(par, 2),
        sum(isinstance(decision.played, Score) for decision in account.decisions),
        round(account.lost, 2),
        [
            (decision.event, round(decision.error, 2), decision.kind)
            for decision in account.decisions
            if decision.kind and decision.error > NEGLIGIBLE
        ],
        met,
        missed,
    )

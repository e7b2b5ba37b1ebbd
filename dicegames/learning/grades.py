"""Each finished game of Five Dice, graded once and kept in the index."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.core.advice import NEGLIGIBLE
from dicegames.core.errors import GameError
from dicegames.core.progress import Progress
from dicegames.games.five_dice.coach.themes import THEME_OF, called_for
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.accounts import Account
from dicegames.learning.verdict import NoMedal, Verdict, verdict_on
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.summary import Summary, summarise

_MEANING = b"5 "
"""This stands before each game's grades. Raise it when their meaning changes, to grade anew."""


class Graded(NamedTuple):
    """The choices that one person made in one game."""

    verdict: Verdict
    turns: int
    """These are the turns that they played themselves, with known dice and no hint."""
    lost: float
    """This is all that the choices gave up, even where that was no worse for winning."""
    errors: Sequence[tuple[int, float, str]]
    """Each error has its event, its cost and its kind."""
    met: Mapping[str, int]
    """This counts the decisions on each theme."""
    missed: Mapping[str, int]


Verdicts = dict[tuple[str, int], Verdict]
"""The key is a stored game's name and a person's seat in it."""


def can_be_graded(game: Summary) -> bool:
    """Says whether the game had dice and ran to its last box. Earlier, grades would be help."""
    played_out = bool(game.winners) and not game.served_five
    return game.rules is not None and played_out and any(game.faces)


def graded(names: Collection[str], progress: Progress) -> dict[tuple[str, int], Graded]:
    """Returns the grades by game and seat. It builds tables only for games not yet graded."""
    known = index.grades(names)
    texts = _current(known)
    missing = [name for name in names if name not in texts]
    for done, name in enumerate(missing, 1):
        texts[name] = json.dumps(_grade(progress, path_of(name)), separators=(",", ":")).encode()
        index.keep_grades(name, known[name]._replace(text=_MEANING + texts[name]))
        progress(done / len(missing))
    return _decoded(texts)


def stored_verdicts(games: Iterable[Summary], progress: Progress) -> Verdicts:
    """Returns the verdicts on the people in these games. It grades what is missing, so is a job."""
    found = graded([game.name for game in games if can_be_graded(game)], progress)
    return {sitting: each.verdict for sitting, each in found.items()}


def known_verdicts(games: Iterable[Summary]) -> Verdicts:
    """Returns those of `stored_verdicts` that the index holds, quickly enough for the window."""
    known = index.grades([game.name for game in games if can_be_graded(game)])
    return {sitting: each.verdict for sitting, each in _decoded(_current(known)).items()}


def _current(known: Mapping[str, index.Grades]) -> dict[str, bytes]:
    return {
        name: grades.text.removeprefix(_MEANING)
        for name, grades in known.items()
        if grades.text and grades.text.startswith(_MEANING)
    }


def _decoded(texts: Mapping[str, bytes]) -> dict[tuple[str, int], Graded]:
    return {
        (name, seat): Graded(_verdict_from(verdict), *rest)
        for name, text in texts.items()
        for seat, verdict, *rest in json.loads(text)
    }


def _verdict_from(fields: list[Any]) -> Verdict:
    stored = Verdict(*fields)
    reason = NoMedal(stored.no_medal) if stored.no_medal else None
    return stored._replace(costs=tuple(stored.costs), no_medal=reason)


def grade_if_cheap(names: Iterable[str], progress: Progress) -> None:
    """Grades the games whose tables are ready. A game that has just ended may be building its
    own."""

    def is_cheap(game: Summary) -> bool:
        rules, chances = game.rules, len(game.players) > 1
        return rules is not None and slow.is_prepared(rules, chances=chances)

    games = [summarise(path_of(name)) for name in names]
    graded({game.name for game in games if can_be_graded(game) and is_cheap(game)}, progress)


def _grade(progress: Progress, path: Path) -> list[Any]:
    try:
        record, _ = read_file(path)
    except GameError:
        return []
    games = record.states_of(FiveDice)
    if not games or not record.people:
        return []
    slow.prepare(games[0].rules, len(record.players) > 1, progress)
    par = slow.best_average(games[0].rules, progress)
    accounts = slow.accounts(games[0], record.events, record.people)
    return [
        [
            seat,
            *_summed(
                _judged(account.own, games, record.hinted),
                games,
                verdict_on(record, seat, account, par),
            ),
        ]
        for seat, account in zip(record.people, accounts, strict=True)
    ]


def _judged(account: Account, games: Sequence[FiveDice], hinted: Iterable[int]) -> Account:
    """Leaves out the turns with a hint or an unknown hold, as they would seem better played."""
    doubtful = [*(game for game in games if game.unseen), *(games[event - 1] for event in hinted)]
    unseen = {(game.seat, game.turn) for game in doubtful}
    made_in = ((decision, games[decision.event - 1]) for decision in account.decisions)
    seen = [decision for decision, game in made_in if (game.seat, game.turn) not in unseen]
    return account._replace(decisions=tuple(seen))


def _summed(account: Account, games: Sequence[FiveDice], verdict: Verdict) -> Graded:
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
        verdict,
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

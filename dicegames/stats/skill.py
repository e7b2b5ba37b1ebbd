"""Points lost in each game, and the mistakes that are left to practise."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from dicegames.record.reader import read_file
from dicegames.rules.core import GameError
from dicegames.rules.five_dice import FiveDice
from dicegames.stats import index
from dicegames.stats.index import Progress
from dicegames.storage import practice
from dicegames.storage.folders import games_folder
from dicegames.strategy import late

WORTH_PRACTISING = 1.0
_QUEUE = 500


class Slip(NamedTuple):
    cost: float
    game: str
    event: int


class Skill(NamedTuple):
    lost: list[float]
    """In each finished Five Dice game, oldest first."""
    to_practise: int
    costliest: list[Slip]
    """The head of the practice queue."""
    solved: int


def _grade(path: Path) -> list[Any]:
    """For each person: the seat, the points lost, and the mistakes."""
    try:
        record, _ = read_file(path)
    except GameError:
        return []
    start = record.start()
    if not isinstance(start, FiveDice) or not record.people:
        return []
    accounts = late.accounts(start, record.events, record.people)
    return [
        [
            seat,
            round(account.lost, 2),
            [[m.event, round(m.cost, 2)] for m in account.mistakes if m.cost >= WORTH_PRACTISING],
        ]
        for seat, account in zip(record.people, accounts, strict=True)
    ]


def skills(progress: Progress) -> dict[str, Skill]:
    """By the person's name."""
    games = list(index.games(lambda _: None))
    grades = index.indexed("grades.bin", games_folder(), _grade, progress)
    solved = practice.solved()
    lost: dict[str, list[float]] = defaultdict(list)
    slips: dict[str, list[Slip]] = defaultdict(list)
    done: dict[str, int] = defaultdict(int)
    for game in reversed(games):
        # A game in progress is left out: practising it would be help.
        for seat, points, mistakes in grades.get(game.name, ()) if game.winners else ():
            name = game.names[seat]
            lost[name].append(points)
            for event, cost in mistakes:
                if practice.key(game.name, event) in solved:
                    done[name] += 1
                else:
                    slips[name].append(Slip(cost, game.name, event))
    return {
        name: Skill(
            points, len(slips[name]), sorted(slips[name], reverse=True)[:_QUEUE], done[name]
        )
        for name, points in lost.items()
    }

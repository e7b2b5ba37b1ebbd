"""Slow work that the window and the commands ask for. The window has a worker process run it.

Each job takes a progress callback first. Arguments and results are plain data, and NumPy loads
only when a job needs it, so importing this module is cheap.
"""

from contextlib import suppress
from typing import NamedTuple

from dicegames.record import FIVE_DICE, Player, Record, State
from dicegames.record.reader import read_file
from dicegames.rules.core import GameError, Move
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import STANDARD, RuleSet
from dicegames.selfplay import play_out
from dicegames.stats import export, fairness, index, players, skill
from dicegames.stats.index import Progress
from dicegames.stats.summary import Summary, summary_of
from dicegames.storage import practice
from dicegames.storage.folders import path_of
from dicegames.storage.people import People
from dicegames.strategy import computers, late
from dicegames.strategy.advice import Advice
from dicegames.strategy.doubles import odds
from dicegames.strategy.five_dice.verdict import Review
from dicegames.strategy.progress import part

_TABLES_SHARE = 0.9
"""Of a review's time, when its tables are still to be built."""


class History(NamedTuple):
    games: list[Summary]
    deleted: list[Summary]


class Figures(NamedTuple):
    careers: list[players.Career]
    tallies: tuple[fairness.Tally, fairness.Tally]


def prepare(progress: Progress, rules: RuleSet, chances: bool) -> None:
    """Loads or builds the Five Dice tables: for points, and if asked for chances too."""
    late.prepare(rules, progress, chances=chances)


def best_average(progress: Progress, rules: RuleSet) -> float:
    """What the best play for points averages under these rules."""
    return late.best_average(rules, progress)


def computer_move(progress: Progress, computer: str, game: State) -> Move:
    computers.prepare(computer, game, progress)
    return computers.move(computer, game)


def advise(progress: Progress, game: State) -> Advice:
    if isinstance(game, FiveDice):
        if not game.finished:
            prepare(progress, game.rules, len(game.playing) > 1)
        return late.advise(game)
    if not game.for_points:
        return Advice(chances=odds.round_chances(game))
    return late.advise_for_points(game)


def explain(progress: Progress, game: FiveDice) -> Advice:
    """As `advise`, with where the turn ends after each move."""
    prepare(progress, game.rules, True)
    return late.explained(game)


def review(progress: Progress, record: Record) -> Review:
    start = record.start()
    assert isinstance(start, FiveDice)
    prepare(part(progress, 0, _TABLES_SHARE), start.rules, len(start.sheets) > 1)
    return late.review(start, record.events, part(progress, _TABLES_SHARE, 1))


def expert_score(progress: Progress, seed: int, rules: RuleSet = STANDARD) -> int:
    """What the expert scores alone with these dice."""
    prepare(progress, rules, False)
    alone = Record(FIVE_DICE, (Player("expert", "expert"),), rules, seed=seed)
    return int(play_out(alone).state.scores[0])


def history(progress: Progress) -> History:
    return History(index.games(progress), index.deleted(progress))


def figures(progress: Progress, people: People) -> Figures:
    games = index.games(progress)
    return Figures(players.careers(games, people), fairness.tallies(games))


def known_players(progress: Progress) -> list[Player]:
    """For the list of people to adopt."""
    return players.seated(index.games(progress))


def new_bests(progress: Progress, record: Record, people: People) -> dict[int, int]:
    """The seats that set a personal best in this game, each with the best that it beat."""
    return players.new_bests(summary_of(record, record.state()), index.games(progress), people)


def history_csv(progress: Progress, people: People, separator: str) -> bytes:
    return export.to_csv(index.games(progress), people, separator)


def next_puzzle(progress: Progress, queue: list[skill.Slip]) -> tuple[skill.Slip, Record] | None:
    """The first real mistake in the queue. A move that played to win is struck off instead."""
    for slip in queue:
        with suppress(GameError, OSError, IndexError):
            record, _ = read_file(path_of(slip.game))
            game, played = list(record.states())[slip.event - 1], record.events[slip.event - 1]
            if isinstance(played, Move) and not advise(progress, game).is_sound(played):
                return slip, record
            practice.mark_solved(slip.game, slip.event)
    return None


def find_unfinished(progress: Progress) -> list[str]:
    return index.unfinished_games(progress)


def skills(progress: Progress) -> dict[str, skill.Skill]:
    return skill.skills(progress)

"""Slow work that the window and the commands ask for. The window has a worker process run it.

Each job takes a progress callback first. Arguments and results are plain data, and NumPy loads
only when a job needs it.
"""

from datetime import date

from dicegames import posing
from dicegames.record import FIVE_DICE, Player, Record, State
from dicegames.record.names import computer_name
from dicegames.rules.core import Move
from dicegames.rules.five_dice import FiveDice
from dicegames.rules.ruleset import RuleSet
from dicegames.selfplay import average, play_out
from dicegames.stats import agenda, daily, export, fairness, grades, index, players, skill
from dicegames.stats.listing import History
from dicegames.stats.summary import summary_of
from dicegames.storage import practice
from dicegames.storage.people import People
from dicegames.strategy import computers, late
from dicegames.strategy.advice import Advice
from dicegames.strategy.five_dice.verdict import Review
from dicegames.strategy.progress import Progress, part

_TABLES_SHARE = 0.9
"""Of a review's time, when its tables are still to be built."""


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
    return computers.advise(game, progress)


def explain(progress: Progress, game: FiveDice) -> Advice:
    """As `advise`, with where the turn ends after each move."""
    prepare(progress, game.rules, True)
    return late.explained(game)


def review(progress: Progress, record: Record) -> Review:
    start = record.start()
    assert isinstance(start, FiveDice)
    prepare(part(progress, 0, _TABLES_SHARE), start.rules, len(start.sheets) > 1)
    return late.review(start, record.events, part(progress, _TABLES_SHARE, 1))


def yardstick(progress: Progress, record: Record) -> daily.Yardstick:
    """For a finished game of one."""
    start = record.start()
    assert isinstance(start, FiveDice)
    prepare(progress, start.rules, False)
    expert = Player(computer_name("expert"), "expert")
    same = play_out(Record(FIVE_DICE, (expert,), start.rules, seed=record.seed))
    [account] = late.accounts(start, record.events, [0])
    return daily.Yardstick(same.record, same.state.scores[0], account.own.lost)


def history(progress: Progress) -> History:
    games = index.games(progress)
    return History(games, index.deleted(progress), games.seated())


def figures(progress: Progress, people: People) -> players.Figures:
    games = list(index.games(progress))
    return players.Figures(players.careers(games, people), fairness.tallies(games))


def known_players(progress: Progress) -> list[Player]:
    """For the list of people to adopt."""
    return index.games(progress).seated()


def new_bests(progress: Progress, record: Record, people: People) -> dict[int, int]:
    """The seats that set a personal best in this game, each with the best that it beat."""
    games = list(index.games(progress))
    return players.new_bests(summary_of(record, record.state()), games, people)


def history_csv(progress: Progress, people: People, separator: str) -> bytes:
    return export.to_csv(list(index.games(progress)), people, separator)


def find_unfinished(progress: Progress) -> list[str]:
    return index.unfinished_games(progress)


def diary(
    progress: Progress, player: Player, people: People, today: date, ended: Record | None = None
) -> daily.Diary:
    """A game that has just `ended` may not be on disk yet."""
    games = [*index.games(progress), *([summary_of(ended, ended.state())] if ended else [])]
    return daily.diary(games, player, people, today)


def grade(progress: Progress, names: tuple[str, ...]) -> None:
    grades.grade_if_cheap(names, progress)


def strength(
    progress: Progress, player: Player, people: People, rules: RuleSet | None, usual: RuleSet
) -> skill.Strength:
    found = skill.skill(player, people, rules, usual, progress)
    if not found.level:
        return skill.Strength(found, [])
    weaker = [(computer, average(computer, found.rules)) for computer in ("beginner", "classic")]
    return skill.Strength(
        found, [*sorted(weaker, key=lambda rung: rung[1]), ("expert", found.level.par)]
    )


def training_agenda(
    progress: Progress,
    player: Player,
    people: People,
    rules: RuleSet,
    today: date,
    unsaved: tuple[practice.Answer, ...],
) -> agenda.Agenda:
    return agenda.agenda(player, people, rules, today, unsaved, progress)


def puzzle(progress: Progress, wish: posing.Wish, player: Player, rules: RuleSet) -> posing.Posed:
    return posing.pose(wish, player, rules, progress)

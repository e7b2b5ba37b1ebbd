"""Slow work that the window and the commands ask for. The window has a worker process run it.

Each job takes a progress callback first. Arguments and results are plain data, and NumPy loads
only when a job needs it.
"""

from datetime import date

from dicegames.core.advice import Advice
from dicegames.core.events import Move
from dicegames.core.names import computer_name
from dicegames.core.players import Player
from dicegames.core.progress import Progress, part
from dicegames.friends import daily
from dicegames.games import computers
from dicegames.games.catalog import FIVE_DICE, State
from dicegames.games.five_dice.codes import Code
from dicegames.games.five_dice.head_starts import Proposal
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import late
from dicegames.games.five_dice.strategy.verdict import Review
from dicegames.learning import agenda, grades, puzzles, skill
from dicegames.learning.glance import Glance
from dicegames.learning.glance_words import glance_at
from dicegames.learning.head_starts import propose
from dicegames.people import export, fairness, players
from dicegames.records.record import Record
from dicegames.storage import index, practice
from dicegames.storage.listing import Survey
from dicegames.storage.people import People, Person
from dicegames.storage.summary import Summary, summary_of
from dicegames.workers.selfplay import average, play_out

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


def explain_for_points(progress: Progress, game: FiveDice) -> Advice:
    """As `explain` without any chances, so that it never waits for the slow table."""
    prepare(progress, game.rules, False)
    return late.explained_for_points(game)


def review(progress: Progress, record: Record) -> Review:
    start = record.start()
    assert isinstance(start, FiveDice)
    prepare(part(progress, 0, _TABLES_SHARE), start.rules, len(start.sheets) > 1)
    return late.review(start, record.events, part(progress, _TABLES_SHARE, 1))


def expert_game(progress: Progress, code: Code) -> Record:
    prepare(progress, code.rules, False)
    expert = Player(computer_name("expert"), "expert")
    return play_out(Record(FIVE_DICE, (expert,), code.rules, seed=code.seed)).record


def yardstick(progress: Progress, record: Record) -> daily.Yardstick:
    """For a finished game of one."""
    start = record.start()
    assert isinstance(start, FiveDice)
    expert = expert_game(progress, Code(record.seed or 0, start.rules))
    [account] = late.accounts(start, record.events, [0])
    own = account.own
    return daily.Yardstick(expert.state().scores[0], own.best_moves, len(own.decisions))


def yardsticks(progress: Progress, records: tuple[Record, ...]) -> list[daily.Yardstick]:
    return [yardstick(progress, record) for record in records]


def history(progress: Progress) -> Survey:
    found = index.current_history(progress)
    return Survey(found, found.games.seated(), index.database.hand_over())


def figures(progress: Progress, people: People, ended: tuple[str, ...] = ()) -> players.Figures:
    """`ended` are the evenings that were ended by hand."""
    games = list(index.games(progress))
    careers = players.careers(games, people)
    players.count_evenings(careers, games, people, ended)
    return players.Figures(careers, fairness.tallies(games))


def last_meeting(progress: Progress, one: Person, other: Person, people: People) -> Summary | None:
    """The latest game, finished or not, in which both have a seat."""
    games = index.games(progress)
    return next((game for game in games if {one, other} <= set(map(people.of, game.players))), None)


def new_bests(progress: Progress, record: Record, people: People) -> dict[int, int]:
    """The seats that set a personal best in this game, each with the best that it beat."""
    games = list(index.games(progress))
    return players.new_bests(summary_of(record, record.state()), games, people)


def history_csv(progress: Progress, people: People, separator: str) -> bytes:
    return export.to_csv(list(index.games(progress)), people, separator)


def refresh_index(progress: Progress) -> bytes | None:
    """For `index.database.take_over`."""
    index.refresh(progress)
    return index.database.hand_over()


def diary(progress: Progress, player: Player, people: People) -> daily.Diary:
    return daily.diary(index.games(progress), player, people)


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


def glance(
    progress: Progress, player: Player, people: People, rules: RuleSet, today: date
) -> Glance:
    found = strength(progress, player, people, None, rules)
    return glance_at(found, training_agenda(progress, player, people, rules, today, ()), today)


def head_starts(
    progress: Progress,
    seats: tuple[Player, ...],
    people: People,
    rules: RuleSet,
    children: tuple[int, ...] = (),
) -> list[Proposal]:
    """What would make this table fair. `children` are seats, for those who have no games yet."""
    return propose(seats, people, rules, children, progress)


def training_agenda(
    progress: Progress,
    player: Player,
    people: People,
    rules: RuleSet,
    today: date,
    unsaved: tuple[practice.Answer, ...],
) -> agenda.Agenda:
    return agenda.agenda(player, people, rules, today, unsaved, progress)


def puzzle(progress: Progress, wish: puzzles.Wish, player: Player, rules: RuleSet) -> puzzles.Setup:
    return puzzles.set_up(wish, player, rules, progress)

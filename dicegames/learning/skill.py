"""One person's strength, habits and merits under one rule set."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from math import sqrt
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.events import Keep, Move
from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.coach.habits import CATCH_ALLS, MistakeKind
from dicegames.games.five_dice.coach.themes import THEME_OF, Theme
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.learning import grades
from dicegames.learning.grades import Graded
from dicegames.learning.selfplay import average
from dicegames.learning.verdict import Medal
from dicegames.people.results import Who
from dicegames.records.dates import local_time
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.people import People
from dicegames.storage.summary import Summary

RECENT = 20
"""So many games make up today's habits, so that a habit which is broken fades."""
_MOST_GAMES = 640
"""The level of somebody whose play does not change rests on at most so many games."""
SHOWN = 3
_LEAST_COST = 1.0
"""A habit that costs fewer points a game is not worth naming."""
_SIDE_SHARE, _SIDE_COST = 1 / 3, 5.0
"""Below this share of the costliest habit and this cost, a kind is most likely a side of that."""
MOST_HINTED_TURNS = 3
ENOUGH_GAMES = 10
"""It takes so many games to show a trend."""
_REAL_CHANGE = 3
"""A difference between two runs of games of fewer standard errors than this may well be chance."""
_ENOUGH_DECISIONS = 5
_WELL = 2 / 3


class Sitting(NamedTuple):
    game: Summary
    seat: int

    @property
    def counts(self) -> bool:
        """A game with a few hints counts for the level, without the turns that had them."""
        has_few_hints = 0 < self.game.hinted.count(self.seat) <= MOST_HINTED_TURNS
        return (has_few_hints or self.seat not in self.game.helped) and not self.game.repeat


Played = tuple[Sitting, Graded]


class Mistake(NamedTuple):
    game: FiveDice
    played: Move
    cost: float


class Habit(NamedTuple):
    kind: MistakeKind
    times: int
    cost: float
    """The habit costs so many points in a game's worth of turns."""
    before: float | None
    """This was its cost before the recent games, if there are enough to show a real change."""
    example: Mistake | None = None
    """The example is the costliest slip of this kind."""


class Merit(NamedTuple):
    theme: Theme
    right: int
    met: int


class Day(NamedTuple):
    day: date
    own: float
    """This is the level of that day's games alone."""
    level: float
    """This is the level up to that day, over as many games as today's, so that the days compare."""


class Level(NamedTuple):
    now: float
    """This is what the person's choices would average."""
    before: float | None
    """This was the level in the games before, if there are enough to show a real change."""
    par: float
    games: int
    """`now` rests on so many games."""
    days: list[Day]

    @property
    def has_trend(self) -> bool:
        return self.games >= ENOUGH_GAMES and len(self.days) > 1


class Skill(NamedTuple):
    rules: RuleSet
    rule_sets: list[RuleSet]
    """These are all the rules that the person has played under, the latest first."""
    left_out: int
    level: Level | None
    habits: list[Habit]
    merits: list[Merit]
    medals: list[Medal]


def sittings(player: Player, people: People) -> list[Sitting]:
    """Lists the person's seats in finished games of Five Dice, the oldest first."""
    who = Who.of(player, people)
    return [
        Sitting(game, seat)
        for game in reversed(list(index.games(unwatched)))
        if game.rules and game.winners and not game.served_five
        for seat, sitter in enumerate(game.players)
        if not sitter.computer and Who.of(sitter, people) == who
    ]


def with_grades(wanted: Sequence[Sitting], progress: Progress) -> list[Played]:
    """Returns the sittings in which the person played a turn, each with its grades."""
    found = grades.graded({s.game.name for s in wanted if grades.can_be_graded(s.game)}, progress)
    pairs = ((sitting, found.get((sitting.game.name, sitting.seat))) for sitting in wanted)
    return [(sitting, graded) for sitting, graded in pairs if graded and graded.turns]


class SkillReport(NamedTuple):
    skill: Skill
    computers: list[tuple[str, float]]
    """The computers come with their averages under the same rules, the weakest first."""


def skill(
    player: Player, people: People, rules: RuleSet | None, usual: RuleSet, progress: Progress
) -> Skill:
    """Returns the person's skill under `rules`. Without them it takes the `usual` rules if the
    person has played those, or else their latest."""
    everything = sittings(player, people)
    latest_first = dict.fromkeys(sitting.game.rules for sitting in reversed(everything))
    rule_sets = list(filter(None, latest_first))
    rules = rules or (usual if usual in rule_sets or not rule_sets else rule_sets[0])
    under_these = [sitting for sitting in everything if sitting.game.options == rules]
    played = with_grades([sitting for sitting in under_these if sitting.counts], progress)
    left_out = len(under_these) - len(played)
    if not played:
        return Skill(rules, rule_sets, left_out, None, [], [], [])
    recent = played[-RECENT:]
    costliest = [h._replace(example=_example(recent, h.kind)) for h in habits(played, rules)]
    merits = _merits(recent, costliest)
    medals = [medal for _, graded in played if (medal := graded.verdict.medal)]
    return Skill(rules, rule_sets, left_out, _level(played, rules), costliest, merits, medals)


def habits(played: Sequence[Played], rules: RuleSet) -> list[Habit]:
    """Returns the few costliest habits, without examples."""
    recent, earlier = played[-RECENT:], played[-2 * RECENT : -RECENT]
    times = Counter(MistakeKind(kind) for _, graded in recent for _, _, kind in graded.errors)

    def habit(kind: MistakeKind) -> Habit:
        def costs(games: Sequence[Played]) -> list[_Cost]:
            return [
                _Cost(sum(cost for _, cost, its in g.errors if its == kind), g.turns / rules.turns)
                for _, g in games
            ]

        now, before = costs(recent), costs(earlier)
        return Habit(kind, times[kind], _in_a_game(now), _trend(now, before))

    found = [habit(kind) for kind in times if kind not in CATCH_ALLS]
    costliest = max([habit.cost for habit in found], default=0)
    least = max(_LEAST_COST, min(costliest * _SIDE_SHARE, _SIDE_COST))
    return sorted([h for h in found if h.cost >= least], key=lambda habit: -habit.cost)[:SHOWN]


class _Cost(NamedTuple):
    points: float
    games: float
    """A game that was partly written in, or played by a stand-in, counts by its own turns."""


def _in_a_game(costs: Sequence[_Cost]) -> float:
    return sum([cost.points for cost in costs]) / sum([cost.games for cost in costs])


def _differ(first: Sequence[_Cost], second: Sequence[_Cost]) -> bool:
    """Says whether two runs' averages are further apart than the scatter of the games explains."""
    means = _in_a_game(first), _in_a_game(second)
    scatter = sum(
        (cost.points - mean * cost.games) ** 2 / cost.games
        for costs, mean in zip((first, second), means, strict=True)
        for cost in costs
    )
    variance = scatter / (len(first) + len(second) - 2)
    weight = sum(1 / sum([cost.games for cost in costs]) for costs in (first, second))
    return abs(means[0] - means[1]) > _REAL_CHANGE * sqrt(variance * weight)


def _trend(now: Sequence[_Cost], before: Sequence[_Cost]) -> float | None:
    return _in_a_game(before) if len(before) >= ENOUGH_GAMES and _differ(now, before) else None


def _steady(costs: Sequence[_Cost]) -> int:
    """Returns how many of the latest games a level rests on. The count doubles while they agree."""
    count = RECENT
    while count < min(len(costs), _MOST_GAMES):
        if _differ(costs[-count:], costs[-2 * count : -count]):
            break
        count *= 2
    return min(count, len(costs))


def _level(played: Sequence[Played], rules: RuleSet) -> Level:
    par = played[-1][1].verdict.par
    costs = [_Cost(graded.lost, graded.turns / rules.turns) for _, graded in played]

    def level(some: Sequence[_Cost]) -> float:
        return max(0, par - _in_a_game(some))

    count = _steady(costs[-_MOST_GAMES:])
    days, end = [], 0
    for day, group in groupby(played, lambda each: local_time(each[0].game.time).date()):
        start, end = end, end + len(list(group))
        days.append(Day(day, level(costs[start:end]), level(costs[max(0, end - count) : end])))
    before = _trend(costs[-count:], costs[-2 * count : -count])
    return Level(days[-1].level, None if before is None else max(0, par - before), par, count, days)


def _example(played: Sequence[Played], kind: MistakeKind) -> Mistake | None:
    errors = [
        (cost, sitting.game.name, event)
        for sitting, graded in played
        for event, cost, its in graded.errors
        if its == kind
    ]
    for cost, name, event in sorted(errors, reverse=True):
        # The game may have changed since it was graded a moment ago.
        with suppress(GameError, IndexError):
            game, move, _ = list(read_file(path_of(name))[0].steps())[event - 1]
            if isinstance(game, FiveDice) and isinstance(move, Keep | Score):
                return Mistake(game, move, cost)
    return None


def _merits(played: Sequence[Played], costliest: Sequence[Habit]) -> list[Merit]:
    met, missed = Counter[str](), Counter[str]()
    for _, graded in played:
        met.update(graded.met)
        missed.update(graded.missed)
    weak = {THEME_OF[habit.kind] for habit in costliest}
    found = [
        Merit(Theme(theme), count - missed[theme], count)
        for theme, count in met.items()
        if theme not in weak and count >= _ENOUGH_DECISIONS and missed[theme] <= count * (1 - _WELL)
    ]
    return sorted(found, key=lambda merit: (-merit.right / merit.met, -merit.met))[:SHOWN]


def strength(
    player: Player, people: People, rules: RuleSet | None, usual: RuleSet, progress: Progress
) -> SkillReport:
    found = skill(player, people, rules, usual, progress)
    if not found.level:
        return SkillReport(found, [])
    weaker = [(computer, average(computer, found.rules)) for computer in ("beginner", "classic")]
    return SkillReport(
        found, [*sorted(weaker, key=lambda rung: rung[1]), ("expert", found.level.par)]
    )

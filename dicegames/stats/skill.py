"""One person's strength, habits and merits under one rule set."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import groupby
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.events import Move
from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.habits import CATCH_ALLS, MistakeKind
from dicegames.games.five_dice.strategy.themes import THEME_OF, Theme
from dicegames.stats import grades
from dicegames.stats.grades import Graded
from dicegames.stats.results import Who
from dicegames.storage import index
from dicegames.storage.folders import path_of
from dicegames.storage.migrations import read_file
from dicegames.storage.people import People
from dicegames.storage.summary import Summary

RECENT = 20
"""The games that make up today's level and habits, so that a habit which is broken fades."""
SHOWN = 3
_EXAMPLES = 2
_ENOUGH_GAMES = 5
"""To compare with."""
_ENOUGH_DECISIONS = 5
_WELL = 2 / 3


class Sitting(NamedTuple):
    game: Summary
    seat: int

    @property
    def counts(self) -> bool:
        return self.seat not in self.game.helped and not self.game.repeat


Played = tuple[Sitting, Graded]


class Example(NamedTuple):
    game: FiveDice
    played: Move
    cost: float


class Habit(NamedTuple):
    kind: MistakeKind
    times: int
    cost: float
    """In a game's worth of turns, like the next."""
    before: float | None
    """In the games before the recent ones, if there are enough."""
    examples: tuple[Example, ...] = ()


class Merit(NamedTuple):
    theme: Theme
    right: int
    met: int


class Day(NamedTuple):
    day: date
    own: float
    """The level of that day's games alone."""
    level: float
    """As it stood that evening."""


class Level(NamedTuple):
    now: float
    """What the person's choices would average."""
    before: float | None
    par: float
    games: int
    """How many `now` rests on."""
    days: list[Day]


class Skill(NamedTuple):
    rules: RuleSet
    rule_sets: list[RuleSet]
    """All that the person has played, the latest first."""
    left_out: int
    level: Level | None
    habits: list[Habit]
    merits: list[Merit]


def sittings(player: Player, people: People) -> list[Sitting]:
    """Oldest first."""
    who = Who.of(player, people)
    return [
        Sitting(game, seat)
        for game in reversed(list(index.games(unwatched)))
        if isinstance(game.options, RuleSet) and game.winners
        for seat, sitter in enumerate(game.players)
        if not sitter.computer and Who.of(sitter, people) == who
    ]


def with_grades(wanted: Sequence[Sitting], progress: Progress) -> list[Played]:
    """Those in which the person played a turn."""
    found = grades.graded({s.game.name for s in wanted if grades.can_be_graded(s.game)}, progress)
    pairs = ((sitting, found.get((sitting.game.name, sitting.seat))) for sitting in wanted)
    return [(sitting, graded) for sitting, graded in pairs if graded and graded.turns]


class Strength(NamedTuple):
    skill: Skill
    computers: list[tuple[str, float]]
    """With their averages under the same rules, weakest first."""


def skill(
    player: Player, people: People, rules: RuleSet | None, usual: RuleSet, progress: Progress
) -> Skill:
    """Without `rules`, under the `usual` ones if they have played those, or else their latest."""
    everything = sittings(player, people)
    latest_first = dict.fromkeys(sitting.game.options for sitting in reversed(everything))
    rule_sets = [options for options in latest_first if isinstance(options, RuleSet)]
    rules = rules or (usual if usual in rule_sets or not rule_sets else rule_sets[0])
    under_these = [sitting for sitting in everything if sitting.game.options == rules]
    played = with_grades([sitting for sitting in under_these if sitting.counts], progress)
    left_out = len(under_these) - len(played)
    if not played:
        return Skill(rules, rule_sets, left_out, None, [], [])
    recent = played[-RECENT:]
    costliest = [h._replace(examples=_examples(recent, h.kind)) for h in habits(played, rules)]
    merits = _merits(recent, costliest)
    return Skill(rules, rule_sets, left_out, _level(played, rules), costliest, merits)


def habits(played: Sequence[Played], rules: RuleSet) -> list[Habit]:
    """The costliest few, without examples."""
    recent, earlier = played[-RECENT:], _earlier(played)
    times = Counter(MistakeKind(kind) for _, graded in recent for _, _, kind in graded.errors)

    def cost(kind: MistakeKind, games: Sequence[Played]) -> float:
        total = sum(cost for _, graded in games for _, cost, its in graded.errors if its == kind)
        return total / _whole_games(games, rules)

    found = [
        Habit(kind, count, cost(kind, recent), cost(kind, earlier) if earlier else None)
        for kind, count in times.items()
        if kind not in CATCH_ALLS
    ]
    return sorted(found, key=lambda habit: -habit.cost)[:SHOWN]


def _earlier(played: Sequence[Played]) -> Sequence[Played]:
    earlier = played[-2 * RECENT : -RECENT]
    return earlier if len(earlier) >= _ENOUGH_GAMES else ()


def _whole_games(played: Sequence[Played], rules: RuleSet) -> float:
    """A game that was partly written in, or played by a stand-in, counts by its own turns."""
    return sum(graded.turns for _, graded in played) / rules.turns


def _level(played: Sequence[Played], rules: RuleSet) -> Level:
    par, earlier = played[-1][1].par, _earlier(played)

    def level(games: Sequence[Played]) -> float:
        return max(0, par - sum(graded.error for _, graded in games) / _whole_games(games, rules))

    days, end = [], 0
    for day, group in groupby(played, lambda each: date.fromtimestamp(each[0].game.time)):
        games = list(group)
        end += len(games)
        days.append(Day(day, level(games), level(played[max(0, end - RECENT) : end])))
    before = level(earlier) if earlier else None
    return Level(days[-1].level, before, par, len(played[-RECENT:]), days)


def _examples(played: Sequence[Played], kind: MistakeKind) -> tuple[Example, ...]:
    errors = [
        (cost, sitting.game.name, event)
        for sitting, graded in played
        for event, cost, its in graded.errors
        if its == kind
    ]
    found = []
    for cost, name, event in sorted(errors, reverse=True)[:_EXAMPLES]:
        # The game may have changed since it was graded a moment ago.
        with suppress(GameError, IndexError):
            game, move, _ = list(read_file(path_of(name))[0].steps())[event - 1]
            if isinstance(game, FiveDice) and isinstance(move, Move):
                found.append(Example(game, move, cost))
    return tuple(found)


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

"""Make it fair: reads each player's strength, and proposes the head starts that even them out."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import TypeVar

from dicegames.core.players import Player
from dicegames.core.progress import Progress, part, unwatched
from dicegames.games import computers
from dicegames.games.five_dice.head_starts import Basis, Proposal, Strength, estimate, even_gap
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import slow
from dicegames.learning import selfplay, skill
from dicegames.people.results import Who
from dicegames.storage.people import People

T = TypeVar("T")

_CHAMPIONS_EDGE = 0.0015
"""Playing to win is worth this share of the best average: once for the upper boxes, and once for
each lower box, where the gambles are."""
_GAMES_SAMPLED = 3000
"""Each computer plays so many games. Their chances against each other are then good to a point."""
_SCORES_TO_A_GRADE = 10
"""A graded game has no luck in it, and tells about as much as this many scores."""


def propose(
    players: Sequence[Player],
    people: People,
    rules: RuleSet,
    children: Collection[int],
    progress: Progress,
) -> list[Proposal]:
    """Returns a proposal for each seat. The strongest gets nothing, and each other player what
    evens their chances against the strongest."""
    strengths = [
        _strength(player, people, rules, seat in children, step)
        for seat, (player, step) in enumerate(_steps(players, part(progress, 0, 0.5)))
    ]
    best = max(strengths, key=lambda strength: strength.average)
    return [
        Proposal.of(_gap(best, strength, rules, step), strength)
        for strength, step in _steps(strengths, part(progress, 0.5, 1))
    ]


def _steps(items: Sequence[T], progress: Progress) -> list[tuple[T, Progress]]:
    """Pairs each item with its equal part of the progress."""
    share = 1 / len(items)
    return [(item, part(progress, n * share, (n + 1) * share)) for n, item in enumerate(items)]


def _strength(
    player: Player, people: People, rules: RuleSet, child: bool, progress: Progress
) -> Strength:
    if player.computer:
        return _computer(player.computer, rules, progress)
    newcomer = _computer("beginner" if child else "classic", rules, progress)
    if shown := _person(player, people, rules, progress):
        return shown._replace(average=estimate(newcomer.average, shown.average, shown.games))
    return newcomer._replace(basis=Basis.NEWCOMER)


def _computer(name: str, rules: RuleSet, progress: Progress) -> Strength:
    if computers.is_quick(name):
        average = selfplay.average(name, rules)
    else:
        average = slow.best_average(rules, progress) + _edge(name, rules)
    return Strength(average, Basis.COMPUTER, computer=name)


def _edge(computer: str, rules: RuleSet) -> float:
    """Returns the points by which a computer is better than its totals show."""
    if computer != "champion":
        return 0
    return _CHAMPIONS_EDGE * (1 + len(rules.lower)) * slow.best_average(rules, unwatched)


def _person(player: Player, people: People, rules: RuleSet, progress: Progress) -> Strength | None:
    """Returns a person's strength from these rules if they have played them, or else their
    latest."""
    if Who.of(player, people).is_guest:
        return None
    whole = [s for s in skill.sittings(player, people) if s.game.played_through(s.seat)]
    if not whole:
        return None
    played = [sitting.game.rules for sitting in whole if sitting.game.rules]
    their_rules = rules if rules in played else played[-1]
    scores = [s.game.earned(s.seat) for s in whole if s.game.options == their_rules]
    scores = scores[-skill.RECENT :]
    level = skill.skill(player, people, their_rules, their_rules, progress).level
    if level and level.games * _SCORES_TO_A_GRADE >= len(scores):
        found = Strength(level.now, Basis.LEVEL, level.games)
    else:
        found = Strength(fmean(scores), Basis.SCORES, len(scores))
    if their_rules == rules:
        return found
    share = found.average / slow.best_average(their_rules, unwatched)
    return Strength(share * slow.best_average(rules, unwatched), Basis.OTHER_SHEET, found.games)


def _gap(best: Strength, other: Strength, rules: RuleSet, progress: Progress) -> float:
    """Returns the points between two players. Of a person only the average is known, but two
    computers can be played against each other."""
    pair = best.computer, other.computer
    sampled = {best.basis, other.basis} == {Basis.COMPUTER} and any(map(computers.is_quick, pair))
    if not sampled or best.computer == other.computer:
        return best.average - other.average
    stronger, weaker = (
        selfplay.totals(name, rules, _GAMES_SAMPLED, step) for name, step in _steps(pair, progress)
    )
    return even_gap(stronger, weaker) + _edge(best.computer, rules)

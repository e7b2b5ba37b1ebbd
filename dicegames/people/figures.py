"""Each player's figures over the finished games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum, auto

from dicegames.core.players import Player
from dicegames.core.progress import Progress, unwatched
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.people.results import Outcome, Who, results
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.storage.people import People, Person
from dicegames.storage.summary import Summary, summary_of


@dataclass
class Meetings:
    """The results against one opponent, by who did better, whoever won the game."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


class SheetKind(IntEnum):
    """The kinds of Five Dice sheet whose scores are never mixed."""

    UNAIDED = auto()
    """First tries with the app's dice and no help. The personal best is one of these."""
    REAL_DICE = auto()
    OTHER = auto()

    @classmethod
    def of(cls, game: Summary, seat: int) -> "SheetKind":
        if game.counts_for_best(seat):
            return cls.UNAIDED
        # An opened file stays a pad's, so that it can be corrected, but is not stored under its id.
        begun_here = game.name.startswith(game.id)
        return cls.REAL_DICE if game.origin == Origin.REAL and begun_here else cls.OTHER


@dataclass
class Scores:
    """Five Dice sheets of one kind and rule set, that the player filled to the end."""

    games: int = 0
    points: int = 0
    bonuses: int = 0
    best: int = 0

    @property
    def average(self) -> float:
        return self.points / self.games

    @property
    def bonus_rate(self) -> float:
        return self.bonuses / self.games


@dataclass
class Career:
    who: Who
    player: Player
    """The player has the name and look of today."""
    results: dict[str, Counter[Outcome]] = field(default_factory=lambda: defaultdict(Counter))
    """The results are kept by game."""
    meetings: dict[tuple[str, Who], Meetings] = field(default_factory=lambda: defaultdict(Meetings))
    """The meetings are kept by game and opponent, who has a career too."""
    scores: dict[tuple[RuleSet, SheetKind], Scores] = field(
        default_factory=lambda: defaultdict(Scores)
    )
    evenings: Counter[Outcome] = field(default_factory=Counter)
    """This counts the evenings with several people that are over, as won, shared or lost."""

    @property
    def games(self) -> int:
        return sum(counts.total() for counts in self.results.values())

    def add(self, game: Summary, seat: int, result: Outcome, others: dict[Who, int]) -> None:
        if all(
            _is_practice(game, seat, other) for other in range(len(game.players)) if other != seat
        ):
            result = Outcome.ALONE
        self.results[game.game][result] += 1
        mine = game.standing(seat)
        for other, other_seat in others.items():
            both_left = seat in game.left and other_seat in game.left
            if other != self.who and not both_left and not _is_practice(game, seat, other_seat):
                met, theirs = self.meetings[game.game, other], game.standing(other_seat)
                met.ahead += mine > theirs
                met.level += mine == theirs
                met.behind += mine < theirs
        if isinstance(game.options, RuleSet) and game.played_through(seat):
            scores = self.scores[game.options, SheetKind.of(game, seat)]
            scores.games += 1
            scores.points += game.earned(seat)
            scores.bonuses += seat in game.bonuses
            scores.best = max(scores.best, game.earned(seat))


def _is_practice(game: Summary, seat: int, other: int) -> bool:
    """Says whether one of the two is a computer and the other had help, which is no contest."""
    pairs = (seat, other), (other, seat)
    return any(game.players[first].computer and second in game.helped for first, second in pairs)


def seated(games: Iterable[Summary]) -> list[Player]:
    """Lists everyone in these games once, in their order, for the list of people to adopt."""
    return list(dict.fromkeys(player for game in games for player in game.players))


def careers(games: Sequence[Summary], people: People) -> list[Career]:
    """Lists the careers, people and the busiest first. Guests and removed people have none."""
    players = seated(games)
    people = people.adopting(players)
    whos = {player: Who.of(player, people) for player in players}
    found: dict[Who, Career] = {}
    for game in games:
        if not game.winners:
            continue
        outcome = results(game, [whos[player] for player in game.players])
        counted = {who: seat for who, (seat, _) in outcome.items() if not who.is_guest}
        for who, seat in counted.items():
            if who not in found:
                found[who] = Career(who, people.current(game.players[seat]))
            found[who].add(game, seat, outcome[who][1], counted)
    return sorted(found.values(), key=lambda career: (not career.who.person, -career.games))


def last_meeting(one: Person, other: Person, people: People, progress: Progress) -> Summary | None:
    """Returns the latest game, finished or not, in which both have a seat."""
    games = index.games(progress)
    return next((game for game in games if {one, other} <= set(map(people.of, game.players))), None)


def new_bests(record: Record, people: People, progress: Progress = unwatched) -> dict[int, int]:
    """Returns the old best of each seat whose person has beaten it under these rules."""
    game, games = summary_of(record, record.state()), list(index.games(progress))
    others = [g for g in games if g.options == game.options and g.id != game.id]
    people = people.adopting(seated([game, *games]))
    before = {career.who: career.scores for career in careers(others, people)}
    beaten = {}
    if isinstance(game.options, RuleSet) and game.winners:
        for seat, player in enumerate(game.players):
            who = Who.of(player, people)
            scores = before.get(who, {}).get((game.options, SheetKind.UNAIDED))
            counts = who.person and game.counts_for_best(seat)
            if counts and scores and game.earned(seat) > scores.best:
                beaten[seat] = scores.best
    return beaten

"""Each name's figures over the finished games."""

from collections import Counter
from collections.abc import Iterable

from dicegames.record import FIVE_DICE
from dicegames.stats.summary import Summary


class Career:
    def __init__(self, name: str) -> None:
        self.name = name
        self.person = False
        self.games: Counter[str] = Counter()
        self.wins: Counter[str] = Counter()
        self.met: Counter[tuple[str, str]] = Counter()
        """By opponent and game; so is `beat`."""
        self.beat: Counter[tuple[str, str]] = Counter()
        self.best: int | None = None
        self.points = 0
        self.bonuses = 0

    @property
    def average(self) -> float | None:
        return self.points / self.games[FIVE_DICE] if self.games[FIVE_DICE] else None

    @property
    def bonus_rate(self) -> float | None:
        return self.bonuses / self.games[FIVE_DICE] if self.games[FIVE_DICE] else None

    def add(self, game: Summary, seat: int) -> None:
        won = len(game.names) > 1 and len(game.winners) == 1 and game.winners[0] == seat
        self.person |= seat in game.people
        self.games[game.game] += 1
        self.wins[game.game] += won
        for other in set(game.names) - {self.name}:
            self.met[other, game.game] += 1
            self.beat[other, game.game] += won
        if game.game == FIVE_DICE:
            self.points += game.scores[seat]
            self.bonuses += seat in game.bonuses
            if game.counts_for_best(seat):
                self.best = max(self.best or 0, game.scores[seat])


def careers(games: Iterable[Summary]) -> list[Career]:
    """People first, and the busiest first."""
    found: dict[str, Career] = {}
    for game in games:
        for seat, name in enumerate(game.names if game.winners else ()):
            if name not in found:
                found[name] = Career(name)
            found[name].add(game, seat)
    return sorted(found.values(), key=lambda career: (not career.person, -career.games.total()))

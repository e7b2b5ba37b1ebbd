"""Who a seat is from game to game, and how one game went for each of them."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from dicegames.core.players import Mark, Player, marks_of
from dicegames.core.words import standings
from dicegames.storage.people import People, folded
from dicegames.storage.summary import Summary


class Who(NamedTuple):
    """One and the same player from game to game: a person by id, and anyone else by name."""

    person: str = ""
    name: str = ""
    computer: str = ""

    @classmethod
    def of(cls, player: Player, people: People) -> "Who":
        if person := people.of(player):
            return cls(person.id)
        return cls("", folded(player.name), player.computer or "")

    @property
    def is_guest(self) -> bool:
        return not self.person and not self.computer


class Outcome(Enum):
    WON = auto()
    SHARED = auto()
    """The player is level at the top, with somebody behind."""
    DRAWN = auto()
    """Everybody is level."""
    LOST = auto()
    LEFT = auto()
    ALONE = auto()
    """The player finished with nobody else to beat, or with help against computers alone."""


def results(game: Summary, seats: Sequence[Who]) -> dict[Who, tuple[int, Outcome]]:
    """Returns each player's seat and result. Of somebody's two seats, the better counts."""
    best: dict[Who, int] = {}
    for seat in sorted(range(len(seats)), key=game.standing, reverse=True):
        best.setdefault(seats[seat], seat)
    winners = {seats[seat] for seat in game.winners}

    def result(who: Who) -> Outcome:
        if len(best) == 1:
            return Outcome.ALONE
        if who not in winners:
            return Outcome.LEFT if best[who] in game.left else Outcome.LOST
        if len(winners) == 1:
            return Outcome.WON
        return Outcome.DRAWN if len(winners) == len(best) else Outcome.SHARED

    return {who: (seat, result(who)) for who, seat in best.items()}


class SeatScore(NamedTuple):
    name: str
    mark: Mark
    score: int
    won: bool


def seat_scores(game: Summary) -> list[SeatScore]:
    marks = marks_of(game.players)
    return [
        SeatScore(name, marks[seat], game.scores[seat], seat in game.winners)
        for seat, name in enumerate(game.names)
    ]


def scores_text(seats: Sequence[SeatScore]) -> str:
    return standings([seat.name for seat in seats], [seat.score for seat in seats])

"""Are the dice fair? Each face's count against the range that chance allows."""

from collections.abc import Iterable
from math import ceil, floor, sqrt
from typing import NamedTuple

from dicegames.core.dice import FACES
from dicegames.core.progress import Progress
from dicegames.records.record import Origin
from dicegames.storage import index
from dicegames.storage.summary import Summary

ENOUGH = 120
"""With fewer dice, the range is too wide to mean much."""
FALSE_ALARMS = 100
"""Fair dice put a face outside the range about once in this many checks."""
_DEVIATIONS = 3.144
"""A normal variable lies this far out, either way, once in 600: one in 100 over the six faces."""


class FaceCounts(NamedTuple):
    counts: tuple[int, ...]

    @property
    def dice(self) -> int:
        return sum(self.counts)

    @property
    def allowed(self) -> range:
        chance = 1 / len(FACES)
        mean, spread = self.dice * chance, _DEVIATIONS * sqrt(self.dice * chance * (1 - chance))
        return range(max(0, ceil(mean - spread)), floor(mean + spread) + 1)

    @property
    def odd_faces(self) -> list[int]:
        if self.dice < ENOUGH:
            return []
        return [face for face in FACES if self.counts[face - 1] not in self.allowed]


def stored_tallies(progress: Progress) -> tuple[FaceCounts, FaceCounts]:
    return tallies(index.games(progress))


def tallies(games: Iterable[Summary]) -> tuple[FaceCounts, FaceCounts]:
    """Counts the faces for people and for computers. Games with one seed count once."""
    longest: dict[object, Summary] = {}
    for game in games:
        if game.origin == Origin.APP:
            other = longest.setdefault(game.seed, game)
            if other is not game and sum(game.faces) > sum(other.faces):
                longest[game.seed] = game
    rows = ([0] * 2 * len(FACES), *(game.faces for game in longest.values()))
    counts = tuple(map(sum, zip(*rows, strict=True)))
    return FaceCounts(counts[: len(FACES)]), FaceCounts(counts[len(FACES) :])

"""The timing of a throw, in milliseconds. The clatter in `resources/sounds` is made from it too."""

from itertools import pairwise

from dicegames.core.view import Throw

FLIGHT = 480
STAGGER = 25
"""Each die starts this long after the one before."""
LINGER = 650
"""How much longer a die takes that keeps the table waiting."""
KNOCK = 80
"""The length of the sound `land`."""
BOUNCES = ((0.36, 1.0), (0.68, 0.3), (0.89, 0.1), (1.0, 0.025))
"""When in its flight a die strikes the felt, and how high it came from."""


def flights(dice: int, lingers: bool = False) -> list[tuple[int, int]]:
    """Returns when each die starts, and for how long it moves."""
    return [(n * STAGGER, FLIGHT + LINGER * (lingers and n == dice - 1)) for n in range(dice)]


def duration(dice: int, lingers: bool = False) -> int:
    return max((start + length for start, length in flights(dice, lingers)), default=0)


def sound_name(dice: int, lingers: bool = False) -> str:
    return f"throw-{dice}-late" if lingers else f"throw-{dice}"


def sound_of(throw: Throw) -> str:
    """A hurried throw has no time for its clatter, and the quickest none for a knock."""
    if throw.time == 1:
        return sound_name(len(throw.places), throw.lingers)
    return "land" if time_of(throw) >= KNOCK else ""


def time_of(throw: Throw) -> int:
    return round(duration(len(throw.places), throw.lingers) * throw.time)


def height(done: float) -> float:
    """Returns a die's height, from 1 as it leaves the hand to 0 on the felt."""
    first = BOUNCES[0][0]
    if done < first:
        return 1 - (done / first) ** 2
    for (start, _), (end, top) in pairwise(BOUNCES):
        if done < end:
            part = (done - start) / (end - start)
            return top * 4 * part * (1 - part)
    return 0

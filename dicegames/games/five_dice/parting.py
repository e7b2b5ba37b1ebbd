"""Where two games on the same dice first went different ways."""

from collections.abc import Iterable
from typing import NamedTuple

from dicegames.core.events import Event, Keep
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice


class Parting(NamedTuple):
    """Up to here both games were the same, so both choices were made in one position."""

    game: FiveDice
    moves: tuple[Keep | Score, Keep | Score]


def parting(start: FiveDice, one: Iterable[Event], other: Iterable[Event]) -> Parting | None:
    """None if both made the same moves throughout."""
    game, theirs = start, (event for event in other if isinstance(event, Keep | Score))
    for event in one:
        if isinstance(event, Keep | Score) and (move := next(theirs, event)) != event:
            return Parting(game, (event, move))
        game = game.apply(event)
    return None

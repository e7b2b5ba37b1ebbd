import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin


@pytest.fixture
def pad(room):
    """Starts a score pad at which these events have been entered."""

    def start(*texts, seats=2, game=FIVE_DICE, options=None):
        players = tuple(map(Player, ("Ana", "Ben", "Cy")[:seats]))
        return room.start(players, game, options, Origin.REAL, tuple(map(parse_event, texts)))

    return start

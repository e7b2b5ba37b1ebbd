import re

from dicegames.core.players import Player
from dicegames.records.record import Origin
from tests.support.games import by_computers, shelve
from tests.support.tables import answer


def ended(room, level):
    """A code's game, in which Ana made this computer's moves."""
    record = by_computers(level, seed=5)._replace(players=(Player("Ana"),), origin=Origin.CODE)
    shelve("game", record)
    table = room.games.resume("game")
    answer(table)
    return table


def test_the_figures_at_the_end_of_a_code_add_up(room, tables):
    table = ended(room, "beginner")
    found = re.search(r"scored (\d+) with the same dice, (\d+) more", table.view().result.detail)
    assert int(found[1]) - int(found[2]) == table.state.scores[0]


def test_a_game_with_no_mistake_is_called_perfect(room, tables):
    table = ended(room, "expert")
    assert "just as you did. You played a perfect game!" in table.view().result.detail

from dicegames.core.players import Player
from dicegames.records.record import Origin
from tests.support.games import by_computers, shelve
from tests.support.tables import answer


def test_the_result_of_a_code_has_the_experts_score_on_the_same_dice(room, tables):
    record = by_computers("beginner", seed=5)._replace(players=(Player("Ana"),), origin=Origin.CODE)
    shelve("game", record)
    answer(table := room.games.tables.resume("game"))
    score = by_computers("expert", seed=5).state().scores[0]
    assert table.view().result.detail == f"The expert scored {score} with the same dice."

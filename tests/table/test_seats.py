from dicegames.games.catalog import DOUBLES
from tests.support.games import lead


def test_taking_the_seat_back_withdraws_a_leave_that_waits_for_the_rounds_end(room, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy"])
    table = room.games.opener.open_file(path)
    room.play(table, "leave 2", "control 2 person")
    assert room.finish(table).state.left == ()

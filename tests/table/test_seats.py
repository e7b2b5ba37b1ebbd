"""Leaving, coming back, stand-ins and help for one seat."""

import pytest

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.records.record import Origin
from dicegames.table.companion import Saver
from tests.support.games import lead
from tests.support.tables import answer, reseat


def test_taking_the_seat_back_withdraws_a_leave_that_waits_for_the_rounds_end(room, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy"])
    table = room.games.opener.open_file(path)
    room.play(table, "leave 2", "control 2 person")
    assert room.finish(table).state.left == ()


@pytest.fixture
def ana_has_left(room):
    game = room.rolled(*room.people("Ana", "Ben", "Cy"))
    game.do("hold 0")
    game.do("leave 0")
    return game


def test_a_leaver_drops_the_turn_in_hand(room, ana_has_left):
    assert ana_has_left.state.seat == 1
    assert ana_has_left.state.dice == ()
    assert room.saved(ana_has_left).held == ()


def test_a_leaver_can_come_back_at_once(ana_has_left):
    ana_has_left.do("come_back 0")
    assert ana_has_left.state.seat == 0
    assert ana_has_left.state.rolls == 1


def test_a_leaver_misses_the_rematch(room, ana_has_left):
    room.now += 1
    ana_has_left.do("roll")
    assert room.games.starter.rematch(ana_has_left.record).record.names == ["Ben", "Cy"]


def test_the_last_player_cannot_leave(ana_has_left):
    ana_has_left.do("leave 1")
    ana_has_left.do("leave 2")
    assert ana_has_left.state.playing == (2,)


def test_a_computer_plays_a_seat_until_it_is_taken_back(room):
    game = room.rolled(*room.people("Ana"))
    game.do("control 0 classic")
    game.do("skip")
    assert game.state.turns_played == 1
    assert game.view().automatic
    game.do("control 0 person")
    assert not game.view().automatic
    assert not game.allows("undo")
    assert str(room.saved(game).events[-1]) == "control 0 person"


def test_in_doubles_a_leaver_goes_only_once_the_rounds_result_has_shown(room, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy:classic"])
    game = room.games.opener.open_file(path)
    game.do("leave 1")
    assert game.state.left == ()
    assert game.seats.leaving == {1}
    assert game.view().automatic
    room.play(game, "skip")
    assert game.view().board.taker is not None
    assert game.state.left == ()
    game.do("skip")
    assert room.saved(game).state().left == (1,)
    assert game.seats.leaving == set()


def test_a_leave_that_waits_for_the_rounds_end_outlasts_a_restart(restart, record):
    path = record(*lead(3), "roll 2 2 1", game=DOUBLES, players=["Ana", "Ben", "Cy"])
    (game := restart().games.opener.open_file(path)).do("leave 0")
    room = restart()
    game = room.finish(room.games.tables.resume(game.companion(Saver).file.name))
    assert game.state.left == (0,)
    assert 0 not in game.state.winners


def test_with_real_dice_a_leaver_throws_to_the_end_of_the_round(room):
    game = room.start(room.people("Ana", "Ben", "Cy"), DOUBLES, origin=Origin.REAL)
    for face in (6, 1, 1, 2, 2, 1):
        game.do(f"enter {face}")
    game.do("leave 1")
    assert game.seats.stand_ins(1) == ()
    assert not game.view().automatic
    for face in (3, 3, 1, 4, 4, 1):
        game.do(f"enter {face}")
    assert game.state.left == (1,)
    assert game.state.scores == (0, 0, 1)


def test_help_for_one_seat_marks_only_that_seat(room, tables):
    ana, kid = room.people("Ana", "Kid")
    game = room.rolled(ana, kid._replace(help=True))
    game.do("score five_of_a_kind")
    assert game.state.seat == 1
    assert game.record.helped == ()
    room.now += 1
    game.do("roll")
    game.do("score five_of_a_kind")
    answer(game)
    assert game.view().answers
    assert room.saved(game).helped == (1,)


@pytest.mark.parametrize("seat", [0, 1])
def test_help_in_doubles_is_a_hint_on_that_seats_turn(room, record, seat):
    options = Options("points", target=20).as_options()
    game = room.games.opener.open_file(record(*lead(), game=DOUBLES, options=options))
    reseat(room.games, game, seat, game.record.players[seat]._replace(help=True))
    answer(game)
    assert (game.view().guide.ink != "hint") == bool(seat)
    assert game.record.helped == (0,) * (not seat)

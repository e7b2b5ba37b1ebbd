"""To have come late is a fact of one game, which no later game may inherit."""

import shutil

import pytest

from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.lobby.naming import SeatNaming
from dicegames.storage.settings import settings_path
from tests.support.fixtures import FIXTURES

FIXTURE = FIXTURES / "late-in-settings"


def with_friends(room, game):
    room.play(table := room.starter.with_friends(game), "roll")
    return table


@pytest.fixture
def after_a_latecomer(room):
    table = with_friends(room, FIVE_DICE)
    room.joining.add_named(table, "Cy")
    SeatNaming(room.joining, table, table.record.players[0]).enter("Ana")
    return room


def test_doubles_is_saved_after_a_latecomer_at_five_dice(after_a_latecomer):
    table = with_friends(after_a_latecomer, DOUBLES)
    assert after_a_latecomer.saved(table).names == ["Ana", "Player 2", "Cy"]


def test_a_latecomer_is_in_time_for_the_next_game(after_a_latecomer):
    assert with_friends(after_a_latecomer, FIVE_DICE).state.playing == (0, 1, 2)


def test_the_settings_do_not_say_who_came_late(after_a_latecomer):
    assert after_a_latecomer.saves.wait()
    assert '"late"' not in settings_path().read_text(encoding="utf-8")


@pytest.mark.parametrize("game", GAMES)
def test_settings_that_say_who_came_late_seat_everybody_from_the_start(restart, home, game):
    shutil.copytree(FIXTURE, home)
    room = restart()
    saved = room.saved(with_friends(room, game))
    assert saved.names == ["Ana", "Player 2", "Cy"]
    assert saved.state().left == ()


def test_settings_that_say_who_came_late_are_not_taken_for_damaged(restart, home):
    shutil.copytree(FIXTURE, home)
    restart()
    assert list(home.glob("*damaged*")) == []

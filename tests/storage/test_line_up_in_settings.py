"""The line-up, the computer and head starts, as each format of the settings has stored them."""

import json
import shutil

import pytest

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.storage.members import Member
from dicegames.storage.settings import load, read_settings, settings_path
from tests.support.fixtures import FIXTURES


@pytest.fixture(params=["settings-1", "settings-2"])
def stored(request, restart, home):
    """Sam has set up Yatzy with the Champion, a child with help, and a guest."""
    shutil.copytree(FIXTURES / request.param, home)
    return restart()


def write(home, **fields):
    home.mkdir()
    settings_path().write_text(json.dumps(fields), encoding="utf-8")


def test_the_players_are_as_they_were_set_up(stored):
    players = stored.next_game.with_friends(FIVE_DICE).players
    assert [(one.name, one.help, one.head_start) for one in players] == [
        ("Sam", False, 0),
        ("Champion", False, 0),
        ("Mia", True, 60),
        ("Gran", False, 15),
    ]


def test_the_person_at_this_computer_keeps_their_opponent(stored):
    assert stored.next_game.against_computer(FIVE_DICE).names == ["Sam", "Champion"]


def test_nothing_is_taken_for_damaged(stored, home):
    assert list(home.glob("*damaged*")) == []


def test_a_save_leaves_no_table_of_format_1_behind(stored):
    stored.settings.change(theme="dark")
    assert stored.saves.wait()
    assert load().settings == stored.settings.current
    assert load().others == ()


@pytest.fixture
def format_2(home):
    shutil.copytree(FIXTURES / "settings-2", home)
    return load().settings


def test_format_2_has_the_game(format_2):
    assert format_2.game == DOUBLES


def test_format_2_has_the_choice_of_dice(format_2):
    assert format_2.real_dice is True


def test_format_2_has_who_sits_out(format_2):
    assert [member.name for member in format_2.line_up if member.sits_out] == ["Gran"]


def test_without_a_table_of_friends_the_last_set_up_is_the_line_up(home):
    write(home, format=1, doubles_seats=[{"name": "Ana"}, {"name": "Bot", "computer": "expert"}])
    assert load().settings.line_up == (Member("Ana"), Member("Bot", "expert"))


@pytest.mark.parametrize("field", ["line_up", "last_table"])
def test_one_damaged_player_costs_no_other(home, field):
    write(home, **{field: [{"name": "Ana"}, {"name": 5}, {"name": "Ben"}]})
    assert load().settings.line_up == (Member("Ana"), Member("Ben"))
    assert read_settings().damage

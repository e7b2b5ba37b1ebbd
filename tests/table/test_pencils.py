"""Several screens at the score pad at once, each with its own pencil."""

import random

import pytest

from dicegames.games.catalog import DOUBLES
from dicegames.games.doubles.rules.options import Options
from dicegames.table.commands import Command, Role
from tests.support.games import turns
from tests.support.pencils import OthersEntries
from tests.support.tables import events, send

ANA, BEN, CY = range(3)
POINTS = {"game": DOUBLES, "options": Options("points")}
ANA_LEADS = "roll 6", "roll 1"


def play(table, seat, *actions):
    for action in actions:
        assert send(table, seat, action) is None, action


def enter(table, seat, faces):
    play(table, seat, *(f"enter {face}" for face in faces))


@pytest.fixture
def changed(pad):
    """Ana has changed her Chance from 22 to 25, and it is her turn."""
    table = pad("write chance 22", "write ones 2")
    play(table, ANA, "tap 0 chance", "write chance 25")
    return table


def test_correct_takes_back_only_a_players_own_step(changed):
    play(changed, BEN, "undo")
    assert events(changed) == ["write chance 25"]


def test_a_player_takes_back_their_own_change(changed):
    play(changed, ANA, "undo")
    assert events(changed) == ["write chance 22", "write ones 2"]


def test_a_change_can_be_taken_back_after_the_next_player_has_rolled(pad):
    table = pad("roll 6 6 5 4 1", "score chance")
    play(table, ANA, "tap 0 chance", "write chance 25")
    enter(table, BEN, "11234")
    play(table, ANA, "undo")
    assert events(table) == ["roll 6 6 5 4 1", "score chance", "roll 1 1 2 3 4"]


def test_the_window_goes_back_through_all_that_anybody_did_in_order(changed):
    play(changed, ANA, "tap 0 twos", "write twos 4")
    play(changed, Role.HOST, "undo", "undo")
    assert events(changed) == ["write chance 22", "write ones 2"]


def test_correct_does_not_seat_another_player_who_has_left(pad):
    table = pad("write chance 22", "write ones 2", seats=3)
    play(table, ANA, "leave 0")
    play(table, BEN, "undo")
    assert events(table) == ["write chance 22", "leave 0"]


def test_correct_is_not_offered_once_the_next_player_has_begun(pad):
    table = pad("write chance 22")
    enter(table, BEN, "4")
    assert "undo" not in table.view(ANA).actions


@pytest.mark.parametrize(
    "meanwhile",
    [
        ["tap 0 chance"],
        ["tap 0 chance", "cancel"],
        ["tap 0 chance", "write chance 25"],
        ["tap 0 chance", "write chance 25", "undo"],
        ["leave 0"],
    ],
)
def test_a_half_entered_turn_goes_on_whatever_another_phone_does(pad, meanwhile):
    table = pad("roll 6 6 5 4 1", "score chance", seats=3)
    enter(table, BEN, "443")
    on_its_way = Command(BEN, table.revision, "enter 2")
    play(table, ANA, *meanwhile)
    table.submit(on_its_way)
    assert table.view(BEN).tray.faces == (4, 4, 3, 2, 0)


def test_a_player_who_comes_back_waits_for_a_half_entered_turn(pad):
    table = pad("leave 0", seats=3)
    enter(table, BEN, "443")
    play(table, ANA, "come_back 0")
    assert table.view(BEN).tray.faces == (4, 4, 3, 0, 0)
    play(table, BEN, "enter 1", "enter 1", "score chance")
    assert table.state.seat == ANA


def test_a_half_entered_turn_does_not_keep_its_own_player_from_leaving(pad):
    table = pad()
    enter(table, ANA, "443")
    play(table, ANA, "leave 0")
    assert table.view(BEN).tray.faces == (0,) * 5
    assert table.state.left == (ANA,)


def test_a_phones_correction_does_not_show_in_the_window(pad):
    table = pad("write chance 22")
    play(table, ANA, "tap 0 chance")
    assert table.view().board.pick is None


def test_two_corrections_that_are_open_at_once_both_reach_their_entries(pad):
    table = pad("roll 6 6 5 4 1", "score chance", "write ones 2")
    play(table, ANA, "tap 0 chance")
    play(table, BEN, "tap 1 ones")
    play(table, ANA, "write chance 25")
    play(table, BEN, "write ones 3")
    assert events(table) == ["write chance 25", "write ones 3"]


def test_a_correction_closes_when_the_window_takes_its_entry_back(pad):
    table = pad("write chance 22")
    play(table, ANA, "tap 0 chance")
    play(table, Role.HOST, "undo")
    assert table.view(ANA).board.pick is None


def test_an_early_box_is_changed_after_the_game(pad):
    table = pad(*turns(seats=2))
    play(table, ANA, "correct", "tap 0 ones", "write ones 3")
    assert events(table)[0] == "write ones 3"


def chosen_dice(table, seat):
    return [option.dice for option in table.view(seat).board.options if option.chosen]


def test_the_number_of_dice_of_a_correction_shows_only_to_its_player(pad):
    table = pad(*ANA_LEADS, "use 3", "roll 2 2 1", **POINTS)
    play(table, ANA, "correct", "choose 2")
    assert chosen_dice(table, ANA) == [2]
    assert chosen_dice(table, BEN) == [3]


def test_a_change_that_would_end_the_round_under_another_players_pencil_is_refused(pad):
    table = pad(*ANA_LEADS, "roll 2 2 1", game=DOUBLES)
    enter(table, BEN, "55")
    play(table, ANA, "correct")
    enter(table, ANA, "456")
    assert table.view(ANA).guide.text.startswith("Not changed")
    assert table.view(BEN).tray.faces == (5, 5, 0)


@pytest.mark.parametrize("kind", [{}, {"game": DOUBLES}, POINTS])
def test_no_run_of_taps_changes_what_another_seat_has_entered(room, pad, kind):
    chance, table = random.Random(5), pad(seats=3, **kind)
    weights = {"enter": 14, "write": 8, "score": 4, "cancel": 2, "leave": 0.05, "undo": 2}
    for _ in range(150):
        seat = chance.choice([ANA, BEN, CY, table.state.seat])
        before = OthersEntries(table, seat)
        actions = sorted(table.view(seat).actions) or [""]
        words = sorted({action.partition(" ")[0] for action in actions})
        [word] = chance.choices(words, [weights.get(word, 1) for word in words])
        send(table, seat, chance.choice([a for a in actions if a.partition(" ")[0] == word]))
        before.assert_untouched()
    assert room.saved(table).state() == table.state

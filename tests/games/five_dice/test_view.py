"""What the Five Dice table says, and what its large button does."""

import pytest

from dicegames.core.players import Player
from dicegames.core.view import hold_action
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import SIMPLE_GENERALA, STANDARD, YATZY
from dicegames.records.notation import parse_event
from tests.support.games import last_roll
from tests.support.tables import answer


def at(room, *events, players=None, options=STANDARD):
    events = tuple(map(parse_event, events))
    return room.start(players or room.people("Ana"), options=options, events=events)


def all_but(box, seats=1):
    others = [other for other in STANDARD.boxes if other not in (box, Box.CHANCE)]
    return [f"write {other.id} 0" for other in others for _ in range(seats)]


@pytest.mark.parametrize(
    ("rules", "faces", "banner", "caption"),
    [
        (STANDARD, "1 2 3 4 6", "Small straight!", "2 rolls left"),
        (STANDARD, "3 3 3 5 5", "Full house!", "Also Three of a kind · 2 rolls left"),
        (YATZY, "3 3 1 5 5", "Two pairs!", "Also One pair · 2 rolls left"),
        (STANDARD, "3 3 1 5 5", "Ana's turn", "2 rolls left"),
    ],
)
def test_every_made_pattern_is_named_on_the_felt(room, rules, faces, banner, caption):
    tray = at(room, f"roll {faces}", options=rules).view().tray
    assert tray.banner.text == banner
    assert tray.caption.text == caption


def test_a_pattern_whose_box_is_filled_is_not_named(room):
    tray = at(room, "write full_house 25", "roll 3 3 3 5 5").view().tray
    assert tray.banner.text == "Three of a kind!"


def test_the_large_button_writes_a_full_house(room):
    assert at(room, "roll 6 6 6 5 5").view().main.label == "Write 25 in Full house"


@pytest.mark.parametrize(
    ("rules", "filled", "faces", "label"),
    [
        (STANDARD, "large_straight", "1 2 3 4 4", "Write 30 in Small straight"),
        (STANDARD, "large_straight", "4 5 2 3 1", "Write 30 in Small straight"),
        (STANDARD, "ones", "1 2 3 4 4", "Roll 5 dice"),
        (STANDARD, "five_of_a_kind", "2 2 2 2 1", "Roll 5 dice"),
        (SIMPLE_GENERALA, "five_of_a_kind", "2 2 2 2 1", "Write 45 in Four of a kind"),
        (SIMPLE_GENERALA, "ones", "2 2 2 2 1", "Roll 5 dice"),
    ],
)
def test_it_writes_a_fixed_sum_that_no_roll_can_better(room, rules, filled, faces, label):
    table = at(room, f"write {filled} 0", f"roll {faces}", options=rules)
    assert table.view().main.label == label


def test_it_rolls_once_the_player_holds_part_of_a_pattern(room):
    table = at(room, "roll 6 6 6 5 5")
    room.play(table, "hold 0 1 2")
    assert table.view().main.label == "Roll 2 dice"


def test_it_writes_the_only_box_when_no_roll_is_left(room):
    table = at(room, *all_but(Box.TWOS), "write chance 20", *last_roll("2 2 3 5 6"))
    assert table.view().main.label == "Write 4 in Twos"
    room.play(table, table.view().main.action)
    assert table.state.finished


def test_it_offers_no_roll_when_none_is_left(room):
    view = at(room, *last_roll("2 2 3 5 6")).view()
    assert view.main.label == "Pick a box"
    assert view.main.action not in view.actions


def test_it_writes_the_box_of_a_hint(room, tables):
    table = at(room, *last_roll("2 2 3 5 6"))
    room.play(table, "hint")
    answer(table)
    assert table.view().main.label == "Write 4 in Twos"


def test_the_banner_is_about_my_turn_rather_than_the_computers_last(room):
    players = Player("Bot", "classic"), *room.people("Ana")
    tray = at(room, "roll 2 2 3 5 6", "score twos", players=players).view().tray
    assert tray.banner.text == "Ana's turn"
    assert tray.caption.text == "Bot wrote 4 in Twos."


@pytest.mark.parametrize(
    ("rolls", "banner"),
    [(["roll 1 1 2 3 5"], "Sam needs 21 to win"), (last_roll("1 1 2 3 5"), "Last turn for Sam")],
)
def test_what_is_needed_is_said_only_while_a_roll_is_left(room, rolls, banner):
    events = *all_but(Box.CHANCE, 2), "write chance 20", *rolls
    assert at(room, *events, players=room.people("Ana", "Sam")).view().tray.banner.text == banner


@pytest.fixture
def hinted(room, tables):
    """The hint is to hold the three 6s."""
    room.play(table := at(room, "roll 6 2 6 6 1"), "hint")
    answer(table)
    return table


def test_after_a_hint_the_large_button_holds_the_marked_dice(room, hinted):
    room.play(hinted, hinted.view().main.action)
    assert hinted.view().tray.held == {0, 2, 3}


def test_once_the_marked_dice_are_held_the_large_button_rolls(room, hinted):
    room.play(hinted, hinted.view().main.action)
    assert hinted.view().main.label == "Roll 2 dice"


def test_a_hold_against_the_hint_can_be_rolled_with_the_large_button(room, hinted):
    room.play(hinted, hold_action(frozenset({1})))
    assert hinted.view().main.label == "Roll 4 dice"

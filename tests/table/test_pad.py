"""The score pad's policy, with no window."""

import random

import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import STANDARD, YACHT, YATZY, RuleSet
from dicegames.learning.review.walkthrough import review_of
from dicegames.table.commands import Refusal
from dicegames.table.companion import Saver
from tests.support.games import lead, turns
from tests.support.tables import events, send

ANA, BEN = Player("Ana"), Player("Ben")


def enter(table, digits):
    for digit in digits:
        table.do(f"enter {digit}")


def test_only_the_mover_is_offered_points(pad):
    table = pad()
    assert not table.allows("tap 1 fours")


def test_only_possible_points_are_offered(room, pad):
    table = pad()
    room.play(table, "tap 0 fours")
    assert [choice.points for choice in table.view().board.pick.choices] == [0, 4, 8, 12, 16, 20]
    assert not (table.allows("write fours 13"))
    assert not (table.allows("write fives 10"))


def test_written_points_are_saved(room, pad):
    table = pad()
    room.play(table, "tap 0 fours")
    room.play(table, "write fours 12")
    assert room.saved(table).state().scores == (12, 0)


def test_writing_points_passes_the_turn(room, pad):
    table = pad()
    room.play(table, "tap 0 fours")
    room.play(table, "write fours 12")
    assert table.allows("tap 1 fours")


@pytest.mark.parametrize("second", ["63353", "11122", "65433"])
def test_five_faces_typed_with_no_dice_clicked_claim_no_hold(pad, second):
    table = pad()
    enter(table, "33456" + second)
    assert events(table) == ["roll 3 3 4 5 6", "keep ?", "roll " + " ".join(second)]
    table.do("undo")
    assert events(table) == ["roll 3 3 4 5 6"]


def test_the_review_charges_no_hold_that_nobody_made(room, pad, tables):
    table = pad()
    enter(table, "66612" + "66621")
    [ana, _] = review_of(table.record).accounts
    assert ana.decisions == ()
    assert ana.lost == 0


def test_typed_faces_fill_the_dice_not_held_until_the_rolls_run_out(pad):
    table = pad("roll 3 3 4 5 6")
    table.do("hold 0 1")
    enter(table, "321" + "366" + "11111")
    assert events(table)[1:] == ["keep 3 3", "roll 3 3 3 2 1", "keep 3 3", "roll 3 3 3 6 6"]


def test_a_seat_with_help_is_asked_for_its_holds_before_it_throws(pad):
    table = pad("roll 3 3 4 5 6")
    assert table.view().face_pad
    table.reseat(0, table.record.players[0]._replace(help=True))
    assert not table.view().face_pad


@pytest.fixture
def correcting(room, pad):
    """Ana's Ones are written, and Ben holds a die."""
    table = pad("roll 1 1 2 3 4", "score ones", "roll 6 6 2 3 4")
    room.play(table, "hold 0")
    return table


def test_writing_the_same_points_again_changes_nothing(room, correcting):
    before = correcting.record
    room.play(correcting, "tap 0 ones", "write ones 2")
    assert correcting.record == before


def test_a_correction_leaves_the_turn_in_hand_alone(room, correcting):
    room.play(correcting, "tap 0 ones", "write ones 3")
    assert events(correcting) == ["write ones 3", "roll 6 6 2 3 4"]
    assert room.saved(correcting).held == (0,)


def test_a_correction_can_be_taken_back(room, correcting):
    before = correcting.record
    room.play(correcting, "tap 0 ones", "write ones 3")
    room.play(correcting, "undo")
    assert room.saved(correcting) == before


def test_an_entry_moves_to_another_box_only_when_that_is_asked_for(room, pad):
    table = pad("write fours 12", "write ones 1")
    room.play(table, "tap 0 fours")
    assert not table.allows("tap 0 threes")
    room.play(table, "change_box", "tap 0 threes", "write threes 12")
    assert events(table) == ["write threes 12", "write ones 1"]


def test_a_seats_own_screen_corrects_only_its_own_entries(pad):
    table = pad("write fours 12", "write ones 1")
    assert send(table, 1, "tap 0 fours") == Refusal.NOT_ALLOWED
    assert send(table, 1, "tap 1 ones") is None


@pytest.mark.parametrize(
    ("game", "moves"), [(FIVE_DICE, turns(seats=2)), (DOUBLES, [*lead(), *["roll 6 6 6"] * 5])]
)
def test_a_finished_game_that_is_opened_again_cannot_be_unwound(pad, game, moves):
    table = pad(*moves, game=game)
    assert table.state.finished
    assert table.do("undo") == Refusal.NOT_ALLOWED


@pytest.mark.parametrize(
    ("game", "moves", "last"),
    [
        (FIVE_DICE, turns(seats=2)[:-1], ["score chance"]),
        (DOUBLES, [*lead(), *["roll 6 6 6"] * 4], ["enter 6"] * 3),
    ],
)
def test_a_game_that_is_shown_again_from_history_over_its_own_table_cannot_be_unwound(
    room, pad, game, moves, last
):
    table = pad(*moves, game=game)
    room.play(table, *last)
    table.pause()
    again = room.games.tables.resume(table.companion(Saver).file.name)
    again.resume()
    assert again.state.finished
    assert again.do("undo") == Refusal.NOT_ALLOWED


def test_undo_in_a_finished_game_takes_back_only_the_corrections(room, pad):
    table = pad(*turns(seats=2))
    before = table.record
    room.play(table, "tap 0 ones", "write ones 3", "tap 1 ones", "write ones 4", "undo", "undo")
    assert room.saved(table) == before
    assert not table.allows("undo")


def test_the_entry_that_has_just_ended_a_game_can_be_taken_back(room, pad):
    table = pad(*turns(seats=2)[:-1])
    room.play(table, "score chance", "undo")
    assert not table.state.finished


@pytest.fixture
def for_points(room, pad):
    table = pad("roll 6", "roll 1", game=DOUBLES, options=Options("points"))
    enter(table, "44")
    room.play(table, "accept", "choose 2")
    enter(table, "12" + "33" + "551")
    return table


def test_for_points_the_number_of_dice_is_picked_or_follows_from_the_faces(for_points):
    assert events(for_points)[2:] == [
        *("use 2", "roll 4 4"),
        *("use 2", "roll 1 2", "roll 3 3"),
        *("use 3", "roll 5 5 1"),
    ]


def test_for_points_a_correction_can_change_the_number_of_dice(room, for_points):
    room.play(for_points, "correct", "up", "choose 3")
    enter(for_points, "124")
    assert "no hand" in for_points.view().guide.text
    enter(for_points, "332")
    assert events(for_points)[4:6] == ["use 3", "roll 3 3 2"]
    assert for_points.state.scores == (31, 42)


@pytest.mark.parametrize(
    "options",
    [
        *(STANDARD, YATZY, YACHT, RuleSet.checked({"order": "down", "rolls": 4, "served": 5})),
        *(Options("rounds"), Options("chips"), Options("points")),
    ],
)
def test_any_run_of_commands_leaves_a_legal_game_that_is_saved(room, pad, options):
    chance, most = random.Random(3), 0
    table = pad(game=DOUBLES if isinstance(options, Options) else FIVE_DICE, options=options)
    weights = {"enter": 12, "write": 8, "score": 4, "cancel": 3, "leave": 0.1, "undo": 0.5}
    for _ in range(400):
        actions = sorted(table.view().actions) or [""]
        words = sorted({action.partition(" ")[0] for action in actions})
        [word] = chance.choices(words, [weights.get(word, 1) for word in words])
        table.do(chance.choice([action for action in actions if action.startswith(word)]))
        most = max(most, len(events(table)))
    assert most > 15
    assert room.saved(table).state() == table.state

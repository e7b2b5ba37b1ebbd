import random

import pytest

from dicegames.core.errors import GameError, IllegalError
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.reader import from_bytes
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from tests.support.games import after, five_dice, random_playout, turns

FIFTY = "roll 4 4 4 4 4", "score five_of_a_kind"
NO_FIFTY = "roll 1 2 2 4 6", "score five_of_a_kind"
TWOS = "roll 2 2 2 2 2"


@pytest.mark.parametrize(
    ("dice", "box", "points"),
    [
        ("1 2 3 3 4", Box.SMALL_STRAIGHT, 30),
        ("1 2 3 4 6", Box.SMALL_STRAIGHT, 30),
        ("6 5 4 3 1", Box.SMALL_STRAIGHT, 30),
        ("2 3 4 5 6", Box.SMALL_STRAIGHT, 30),
        ("3 4 4 6 6", Box.SMALL_STRAIGHT, 0),
        ("1 2 3 5 6", Box.SMALL_STRAIGHT, 0),
        ("5 1 4 2 3", Box.LARGE_STRAIGHT, 40),
        ("1 3 4 5 6", Box.LARGE_STRAIGHT, 0),
        ("3 3 3 4 5", Box.THREE_OF_A_KIND, 18),
        ("3 3 3 3 5", Box.THREE_OF_A_KIND, 17),
        ("3 3 4 4 5", Box.THREE_OF_A_KIND, 0),
        ("3 3 3 3 5", Box.FOUR_OF_A_KIND, 17),
        ("3 3 3 5 5", Box.FOUR_OF_A_KIND, 0),
        ("3 5 3 5 3", Box.FULL_HOUSE, 25),
        ("4 4 6 4 4", Box.FULL_HOUSE, 0),
        ("4 4 4 4 4", Box.FULL_HOUSE, 0),
        ("4 4 4 4 4", Box.SMALL_STRAIGHT, 0),
        ("4 4 4 4 4", Box.LARGE_STRAIGHT, 0),
        ("4 4 4 4 4", Box.FIVE_OF_A_KIND, 50),
        ("4 4 4 4 1", Box.FIVE_OF_A_KIND, 0),
        ("1 3 3 5 6", Box.THREES, 6),
        ("1 3 3 5 6", Box.CHANCE, 18),
    ],
)
def test_a_box_scores_what_it_previews(dice, box, points):
    game = five_dice(f"roll {dice}")
    assert game.previews()[box] == points
    assert after(game, f"score {box.id}").scores == (points,)


def test_a_joker_must_use_its_own_upper_box():
    game = five_dice(*FIFTY, TWOS)
    assert game.previews() == {Box.TWOS: 10}
    with pytest.raises(IllegalError, match="joker must go in: twos"):
        after(game, "score chance")


def test_a_joker_takes_any_lower_box_at_full_value():
    previews = five_dice(*FIFTY, *turns([Box.TWOS]), TWOS).previews()
    assert list(previews) == [box for box in STANDARD.lower if box != Box.FIVE_OF_A_KIND]
    assert list(previews.values()) == [10, 10, 25, 30, 40, 10]


def joker_with_no_lower_box():
    others = [box for box in STANDARD.lower if box != Box.FIVE_OF_A_KIND]
    return five_dice(*FIFTY, *turns([Box.TWOS, *others]), TWOS)


def test_a_joker_with_no_lower_box_zeroes_an_upper_one():
    game = joker_with_no_lower_box()
    assert game.previews() == {box: 0 for box in UPPER if box != Box.TWOS}


def test_a_joker_that_zeroes_a_box_still_earns_100():
    game = joker_with_no_lower_box()
    assert after(game, "score ones").scores[0] == game.scores[0] + 100


def test_a_joker_after_a_zero_earns_only_its_box():
    game = five_dice(*NO_FIFTY, *turns([Box.TWOS]), TWOS, "score large_straight")
    assert game.scores == (4 + 40,)


def test_every_further_five_alike_earns_another_100():
    assert five_dice(*FIFTY, TWOS, "score twos", TWOS, "score full_house").scores == (285,)


@pytest.mark.parametrize(("ones", "total"), [("1 1 1 2 2", 63 + 35), ("1 1 3 2 2", 62)])
def test_the_bonus_comes_at_exactly_63(ones, total):
    events = [e for b in UPPER[1:] for e in (f"roll 1 1{f' {b.face}' * 3}", f"score {b.id}")]
    assert five_dice(*events, f"roll {ones}", "score ones").scores == (total,)


def test_the_highest_possible_total_is_1575():
    upper = [e for b in UPPER for e in (f"roll{f' {b.face}' * 5}", f"score {b.id}")]
    lower = turns([box for box in STANDARD.lower if box != Box.FIVE_OF_A_KIND], dice="6 6 6 6 6")
    assert five_dice(*FIFTY, *upper, *lower).scores == (1575,)


def test_pace_is_points_less_three_of_each_filled_face():
    game = five_dice("roll 5 5 5 5 1", "score fives", "roll 2 2 3 4 6", "score twos")
    assert game.sheet.pace == 5 - 2


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (["keep 1"], "a roll must come next"),
        (["score ones"], "a roll must come next"),
        (["roll 1 2 3 4"], "needs 5 dice"),
        ([TWOS, TWOS], "'keep' must come before"),
        ([TWOS, "keep 2 2 2 2 2"], "all five"),
        ([TWOS, "keep 3"], "not on the table"),
        ([TWOS, "keep 2", "keep 2"], "a roll must come next"),
        ([TWOS, "keep 2", "score twos"], "a roll must come next"),
        ([TWOS, "keep 2 2", "roll 2 1 1 1 1"], "held dice"),
        ([TWOS, "keep", TWOS, "keep", TWOS, "keep"], "3 rolls"),
        ([TWOS, "keep", TWOS, "keep", TWOS, TWOS], "3 rolls"),
        ([*NO_FIFTY, *NO_FIFTY], "already filled"),
        ([TWOS, "use 2"], "not a move in Five Dice"),
        ([*turns(), TWOS], "over"),
    ],
)
def test_an_illegal_event_names_its_cause(events, cause):
    game = five_dice(*events[:-1])
    with pytest.raises(IllegalError, match=cause):
        after(game, events[-1])


def test_a_die_held_before_may_be_thrown_again():
    assert five_dice(TWOS, "keep 2 2", "roll 2 2 6 6 1", "keep 6 6", "roll 6 6 3 4 5").rolls == 3


def test_equal_totals_draw():
    assert five_dice(*turns(seats=2), seats=2).winners == (0, 1)


@pytest.mark.parametrize("seats", [0, 7])
def test_one_to_six_play(seats):
    with pytest.raises(GameError, match="1 to 6"):
        FiveDice.start(seats)


@pytest.mark.parametrize("seats", range(1, 7))
def test_random_playouts_hold_the_invariants(seats):
    for seed in range(12):
        record = Record(FIVE_DICE, (Player("P"),) * seats, STANDARD, seed=seed)
        session = random_playout(record, random.Random(seed))
        for old, new in zip(session.history.states, session.history.states[1:], strict=False):
            assert 0 <= new.rolls <= 3
            assert all(new.apply(move) != new for move in new.moves())
            assert bool(new.moves()) + bool(new.to_throw) + new.finished == 1
            for seat, (before, now) in enumerate(zip(old.sheets, new.sheets, strict=True)):
                assert before == now or seat == old.seat
                assert before.filled.items() <= now.filled.items()
                assert before.total <= now.total <= 1575
        end = session.state
        assert all(len(sheet.filled) == 13 for sheet in end.sheets)
        assert {end.scores[seat] for seat in end.winners} == {max(end.scores)}
        assert from_bytes(to_bytes(session.record)) == (session.record, end)

import pytest

from dicegames.core.events import Keep
from dicegames.games.five_dice.coach.hints import hint
from dicegames.games.five_dice.coach.winning import highest_total
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.position import Position, read_parts
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.rules.sheet import Sheet, possible_points
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.analysis import MOVER, Analysis, opening
from tests.support.games import short_sheet

UPPER = "ones=3 twos=6 threes=9 fours=12"


@pytest.mark.parametrize(
    ("dice", "roll", "sheet", "needs"),
    [
        ("61234", "1", f"{UPPER} fives=10", "Three more 6s earn the bonus."),
        ("61234", "3", f"{UPPER} fives=10", "Four 6s would earn the bonus."),
        ("66634", "1", f"{UPPER} fives=15", "These dice earn the bonus in Sixes."),
        ("61234", "1", f"{UPPER} fives=0", "The bonus is out of reach."),
        ("61234", "1", f"{UPPER} fives=15 sixes=18", "You have earned the bonus."),
        ("61234", "1", UPPER, "33 more points in the upper boxes: 3 of each open face will do."),
    ],
)
def test_the_board_says_what_the_bonus_needs(dice, roll, sheet, needs):
    assert Analysis(read_parts(STANDARD, dice, roll, sheet)).needs.endswith(needs)


LATE = (
    "ones=3 twos=6 threes=9 fours=12 fives=15 sixes=12 three_of_a_kind=20 four_of_a_kind=0 "
    "full_house=25 small_straight=30 five_of_a_kind=0 head_start=43"
)


@pytest.mark.parametrize(
    ("total", "roll", "needs"),
    [
        (174, "1", "You have already beaten 174."),
        (195, "1", "Writing 23 in Chance beats 195 for certain."),
        (244, "1", "To beat 244, you need 70 more from 2 turns."),
        (244, "3", "Beating 244 is out of reach: you can end on 238 at most."),
        (260, "1", "Beating 260 is out of reach: you can end on 245 at most."),
    ],
)
def test_the_board_says_how_a_total_to_beat_stands(total, roll, needs):
    board = Analysis(read_parts(STANDARD, "66542", roll, LATE))
    board.set_total_to_beat(total)
    assert board.needs.startswith(needs)


@pytest.mark.parametrize(
    ("roll", "opening_words"),
    [
        ("1", "Hold 4-5-6-6. Whatever comes, you can then win for certain."),
        ("3", "Write 23 in Chance. That wins the game for certain."),
    ],
)
def test_a_certain_win_is_called_one(tables, roll, opening_words):
    board = Analysis(read_parts(STANDARD, "66542", roll, LATE))
    board.set_total_to_beat(195)
    words = hint(board.game, slow.explain(board.game)).text
    assert words.startswith(opening_words)


def test_the_highest_total_of_an_empty_sheet_is_the_known_one():
    assert highest_total(Sheet(STANDARD)) == 1575


def test_the_bonus_is_out_of_reach_once_the_last_roll_has_missed_it():
    sheet = LATE.replace("sixes=12", "chance=20 large_straight=40")
    assert Analysis(read_parts(STANDARD, "66542", "3", sheet)).needs == "The bonus is out of reach."


def test_a_total_that_only_a_large_straight_beats_is_beaten_one_time_in_three(tables):
    least = {box: possible_points(STANDARD, box)[0] for box in STANDARD.boxes}
    del least[Box.LARGE_STRAIGHT]
    board = Analysis(Position((2, 3, 4, 5, 5), 2, Sheet.of(STANDARD, least)))
    board.set_total_to_beat(board.game.sheet.total + 20)
    best = slow.advise(board.game).options[0]
    assert best.move == Keep((2, 3, 4, 5))
    assert best.win == pytest.approx(1 / 3)


@pytest.mark.parametrize("rules", [short_sheet(), short_sheet(order="down", rolls=4)])
def test_a_higher_total_is_harder_to_beat_under_any_sheet(rules):
    board, chances = Analysis(opening(rules)), []
    for total in (0, 60, 100, 999):
        board.set_total_to_beat(total)
        advice = slow.explain(board.game)
        assert hint(board.game, advice).move
        chances.append(advice.options[0].win)
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.99 > 0.01 > chances[-1]


def test_a_gap_in_a_sheet_that_is_filled_from_the_top_is_named():
    board = Analysis(opening(STANDARD.changed("order", "down")))
    board.write(MOVER, Box.TWOS, 6)
    assert board.problem_text == "This sheet is filled from the top down, so Ones comes first."

"""A sheet of one's own: its boxes, straights, rolls, order and first-roll points."""

from random import Random

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import LOWER, UPPER, Box
from dicegames.games.five_dice.rules.position import Position, read_position
from dicegames.games.five_dice.rules.ruleset import SHEETS, SIMPLE_GENERALA, STANDARD, RuleSet
from dicegames.games.five_dice.words.boxes import explanation
from dicegames.games.five_dice.words.sheets import house_rules_text, why_ruled_out
from dicegames.records.record import Record
from tests.support.games import after, five_dice, random_playout, random_sheet, turns

TWOS = "roll 2 2 2 2 2"


@pytest.mark.parametrize(
    ("options", "dice", "box", "points"),
    [
        ({"rules": "old_yacht"}, "5 5 5 5 6", "four_of_a_kind", 20),
        ({"rules": "old_yacht"}, "1 2 3 4 6", "small_straight", 0),
        ({"rules": "old_yacht"}, "6 6 6 6 6", "full_house", 0),
        ({"rules": "generala"}, "1 2 3 4 5", "large_straight", 25),
        ({"rules": "generala"}, "6 6 6 6 6", "five_of_a_kind", 55),
        ({"rules": "generala"}, "6 6 6 6 6", "sixes", 30),
        ({"rules": "generala"}, "1 2 3 4 6", "full_house", 0),
        ({"served": 9}, "1 2 3 4 6", "chance", 16),
        ({"straights": "exact"}, "1 2 3 4 5", "large_straight", 0),
        ({"rules": "yatzy", "straights": "runs"}, "3 4 5 6 6", "small_straight", 15),
        ({"boxes": {"small_straight": "all"}}, "3 4 5 6 6", "small_straight", 24),
        ({"boxes": {"one_pair": 7}}, "3 4 5 6 6", "one_pair", 7),
        ({"boxes": {"two_pairs": "all"}}, "3 3 5 6 6", "two_pairs", 23),
    ],
)
def test_what_a_first_roll_scores(options, dice, box, points):
    assert five_dice(f"roll {dice}", f"score {box}", **options).scores == (points,)


def test_only_a_first_roll_is_served():
    again = ["roll 1 2 3 4 5", "keep", "roll 1 2 3 4 5"]
    assert five_dice(*again, rules="generala").previews()[Box.LARGE_STRAIGHT] == 20


def test_a_written_box_may_be_served_or_not():
    entries = five_dice(rules="generala").entries(Box.FULL_HOUSE)
    assert [entry.points for entry in entries] == [0, 30, 35]


def test_a_joker_takes_four_of_its_dice_as_two_pairs():
    events = ["write five_of_a_kind 80", "write twos 4", TWOS, "score two_pairs"]
    game = five_dice(*events, boxes={"two_pairs": "needed", "five_of_a_kind": 80})
    assert game.scores == (80 + 4 + 8 + 100,)


def test_added_boxes_follow_the_sheets_own_in_the_order_of_the_nine():
    boxes = {"chance": "all", "one_pair": "needed", "full_house": "off"}
    lower = RuleSet.checked({"rules": "generala", "boxes": boxes}).lower
    assert [box.id for box in lower] == [
        *("large_straight", "four_of_a_kind", "five_of_a_kind", "one_pair", "chance")
    ]


@pytest.mark.parametrize("rolls", [2, 3, 4])
def test_a_turn_has_as_many_rolls_as_the_rules_say(rolls):
    game = five_dice(TWOS, *["keep", TWOS] * (rolls - 1), rolls=rolls)
    with pytest.raises(GameError, match=f"all {rolls} rolls are used"):
        after(game, "keep")


@pytest.mark.parametrize("events", [[TWOS, "score threes"], ["write threes 3"]])
def test_going_down_only_the_topmost_box_is_open(events):
    game = five_dice(*turns(UPPER[:1]), order="down")
    assert after(game, TWOS).previews() == {Box.TWOS: 10}
    with pytest.raises(GameError, match="twos comes next"):
        after(game, *events)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"boxes": ["chance"]}, "option 'boxes' says what each box pays"),
        ({"boxes": {"ones": "off"}}, "lower boxes .* not 'ones'"),
        ({"boxes": {"chance": 20}}, "chance is one of all, off, not 20"),
        ({"boxes": {"five_of_a_kind": "all"}}, "five_of_a_kind is one of 1.200, off, 1.200.all"),
        ({"boxes": {"full_house": "needed"}}, "full_house is one of 1.200, all, off"),
        ({"boxes": {"one_pair": 201}}, "one_pair is one of"),
        ({"boxes": {"one_pair": True}}, "one_pair is one of"),
        ({"boxes": {"yatzy": 5, "five_of_a_kind": 6}}, "five_of_a_kind is given twice"),
        ({"rolls": 5}, "'rolls' is a whole number from 2 to 4"),
        ({"served": 51}, "'served' is a whole number from 0 to 50"),
        ({"order": "up"}, "'order' is one of free, down"),
        ({"straights": {}}, "'straights' is one of runs, exact"),
        ({"order": "down", "joker": "forced"}, "'order' down, option 'joker' can only be none"),
        ({"boxes": {"five_of_a_kind": "off"}, "joker": "free"}, "'joker' can only be none"),
        ({"rules": "short", "extra_five": 5}, "five_of_a_kind, option 'extra_five' can only be 0"),
    ],
)
def test_what_cannot_be_is_refused_by_name(options, message):
    with pytest.raises(GameError, match=message):
        RuleSet.checked(options)


def test_equal_rules_are_equal_however_they_were_asked_for():
    boxes = {"chance": "off", "full_house": 25, "one_pair": "needed", "two_pairs": "off"}
    rules = RuleSet.checked({"order": "down", "joker": "none", "rolls": 3, "boxes": boxes})
    assert rules.as_options() == {"boxes": {"one_pair": "needed", "chance": "off"}, "order": "down"}
    assert rules.key == "standard,order=down,one_pair=needed,chance=off"


def test_a_fixed_order_rules_out_the_joker():
    rules = STANDARD.changed("joker", "free").changed("order", "down")
    assert rules.joker == "none"
    assert why_ruled_out("extra_five", rules) == ""
    assert "fixed order" in why_ruled_out("joker", rules)


def test_the_extra_five_needs_its_box():
    rules = STANDARD.changed("extra_five", 5).with_box(Box.FIVE_OF_A_KIND, "off")
    assert why_ruled_out("extra_five", rules) == "This needs the Five of a kind box."


def test_a_ruled_out_choice_gives_way_to_the_standard():
    rules = STANDARD.changed("extra_five", 5).with_box(Box.FIVE_OF_A_KIND, "off")
    assert rules.with_box(Box.FIVE_OF_A_KIND, 50) == STANDARD


def test_the_words_say_how_a_sheet_differs():
    rules = SIMPLE_GENERALA.with_box(Box.FIVE_OF_A_KIND, 60).changed("rolls", 4)
    assert house_rules_text(rules) == "4 rolls in a turn · Generala pays 60"
    assert explanation(rules.rule(Box.FULL_HOUSE), rules).endswith("first roll it scores 5 more.")


def test_a_long_code_is_found_in_a_line():
    most = {"rules": "yatzy", "served": 50, "boxes": {box.id: 200 for box in LOWER[:-2]}}
    most["boxes"]["chance"] = "off"
    for rules in (*SHEETS.values(), STANDARD.changed("rolls", 4), RuleSet.checked(most)):
        line = f"Five Dice {codes.code_of(7, rules)}: 250 points, well-done."
        assert codes.find_code(line) == (7, rules)
    assert (
        codes.code_of(123456789, RuleSet.checked(most))
        == "00R6-6GQT-DBW8-BZKX-NM8Z-MZ10-SZ03-M3ZG-6T5H"
    )


@pytest.mark.parametrize("seed", range(25))
def test_a_position_of_any_sheet_survives_as_text(seed):
    choose = Random(seed)
    rules = random_sheet(choose)
    assert RuleSet.checked(rules.as_options()) == rules
    record = Record(FIVE_DICE, (Player("A", head_start=seed), Player("B")), rules, seed=seed)
    games = [game for game in random_playout(record, choose).history.states if game.deciding]
    for game in (choose.choice(games), games[-1]):
        again = read_position(str(Position.of(game))).game()
        assert again.previews() == game.previews()
        assert again.sheet.total == game.sheet.total
        assert sorted(again.scores) == sorted(game.scores)


def test_a_score_that_only_a_joker_makes_needs_one_in_a_position():
    flags = "--dice 12345 --box two_pairs=needed --sheet 'two_pairs=24 sixes=18 "
    assert read_position(flags + "five_of_a_kind=0'").game().scores == (42,)
    with pytest.raises(GameError, match="only a joker scores 24 in two_pairs"):
        read_position(flags + "'")

import json
import pickle
import random

import pytest

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import UPPER, Box
from dicegames.games.five_dice.rules.ruleset import SHEETS, STANDARD, YATZY, RuleSet
from dicegames.records.reader import from_bytes
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from tests.support.fixtures import FIXTURES
from tests.support.games import five_dice, random_playout, random_rules, random_sheet, turns

FIFTY = ["roll 4 4 4 4 4", "score five_of_a_kind"]
TWOS = "roll 2 2 2 2 2"
SOME_RULES = [*SHEETS.values(), *(random_rules(random.Random(seed)) for seed in range(15))]
SOME_RULES += [random_sheet(random.Random(seed)) for seed in range(20)]


@pytest.mark.parametrize(
    ("sheet", "dice", "box", "points"),
    [
        ("yatzy", "3 3 5 5 6", "one_pair", 10),
        ("yatzy", "6 6 6 1 2", "one_pair", 12),
        ("yatzy", "1 2 3 4 6", "one_pair", 0),
        ("yatzy", "3 3 5 5 6", "two_pairs", 16),
        ("yatzy", "3 3 3 5 5", "two_pairs", 16),
        ("yatzy", "5 5 5 5 6", "two_pairs", 0),
        ("yatzy", "5 5 5 5 6", "three_of_a_kind", 15),
        ("yatzy", "5 5 5 5 5", "four_of_a_kind", 20),
        ("yatzy", "5 4 3 2 1", "small_straight", 15),
        ("yatzy", "2 3 4 5 6", "small_straight", 0),
        ("yatzy", "1 2 3 4 5", "large_straight", 0),
        ("yatzy", "2 3 4 5 6", "large_straight", 20),
        ("yatzy", "2 2 6 6 6", "full_house", 22),
        ("yatzy", "6 6 6 6 6", "full_house", 0),
        ("yacht", "6 6 6 6 6", "full_house", 30),
        ("yacht", "5 5 5 5 6", "four_of_a_kind", 26),
        ("yacht", "3 4 5 6 6", "small_straight", 15),
        ("yacht", "1 2 3 4 5", "large_straight", 30),
    ],
)
def test_what_the_other_sheets_pay(sheet, dice, box, points):
    assert five_dice(f"roll {dice}", f"score {box}", rules=sheet).scores == (points,)


def test_a_box_of_another_sheet_is_refused():
    with pytest.raises(GameError, match="the yacht sheet has no box three_of_a_kind"):
        five_dice(TWOS, "score three_of_a_kind", rules="yacht")


@pytest.mark.parametrize("rules", SHEETS.values(), ids=SHEETS)
def test_every_box_has_an_example_that_scores(rules):
    for rule in rules.box_rules:
        assert len(rule.example) == 5
        assert rules.points(rule.example)[rule.box] > 0


def test_a_free_joker_goes_anywhere():
    early = five_dice(*FIFTY, TWOS, joker="free").previews()
    assert len(early) == 12
    assert early[Box.LARGE_STRAIGHT] == 0
    assert early[Box.CHANCE] == 10


def test_a_free_joker_has_full_value_once_its_own_box_is_filled():
    late = five_dice(*FIFTY, *turns([Box.TWOS]), TWOS, joker="free").previews()
    assert late[Box.LARGE_STRAIGHT] == 40
    assert late[Box.FULL_HOUSE] == 25
    assert late[Box.ONES] == 0


def test_the_extra_five_is_paid_with_no_joker_too():
    events = [*FIFTY, *turns([Box.TWOS]), TWOS, "score large_straight"]
    assert five_dice(*events, joker="none", extra_five=7).scores == (50 + 4 + 7,)


def test_the_bonus_follows_the_house_rules():
    events = [e for b in UPPER[3:] for e in (f"roll 1 1{f' {b.face}' * 3}", f"score {b.id}")]
    assert five_dice(*events, bonus=9, bonus_at=45).scores == (54,)
    assert five_dice(*events, bonus=9, bonus_at=46).scores == (45,)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "maxi"}, "'rules' is one of standard, yatzy, yacht, .*short, not 'maxi'"),
        ({"rules": []}, "'rules' is one of"),
        ({"bonus": 101}, "'bonus' is a whole number from 0 to 100, not 101"),
        ({"bonus": True}, "'bonus' is a whole number"),
        ({"bonus_at": 41}, "'bonus_at' is a whole number from 42 to 84"),
        ({"extra_five": -1}, "'extra_five' is a whole number from 0 to 200"),
        ({"five_is_full_house": 1}, "'five_is_full_house' is true or false"),
        ({"joker": "wild"}, "'joker' is one of forced, free, none"),
        ({"rules": "yacht", "joker": "free"}, "yacht sheet has no joker.*only be none"),
    ],
)
def test_a_wrong_option_is_named_with_its_range(options, message):
    with pytest.raises(GameError, match=message):
        RuleSet.checked(options)


def test_the_options_hold_only_what_differs():
    rules = RuleSet.checked({"rules": "yatzy", "bonus": 50, "five_is_full_house": True})
    assert rules.as_options() == {"rules": "yatzy", "five_is_full_house": True}


def test_the_key_holds_only_what_differs():
    rules = RuleSet.checked({"rules": "yatzy", "bonus": 50, "five_is_full_house": True})
    assert rules.key == "yatzy,five_is_full_house=true"
    assert STANDARD.key == "standard"


def test_rules_survive_a_pickle():
    rules = RuleSet.checked({"rules": "yatzy", "bonus": 50, "five_is_full_house": True})
    assert {pickle.loads(pickle.dumps(rules))} == {rules}


@pytest.mark.parametrize("rules", SOME_RULES, ids=lambda rules: rules.key)
def test_a_game_fills_the_boxes_of_its_rules(rules):
    record = Record(FIVE_DICE, (Player("A"), Player("B")), rules, seed=1)
    played = random_playout(record, random.Random(1))
    assert all(tuple(sheet.filled) == rules.boxes for sheet in played.state.sheets)


@pytest.mark.parametrize("rules", SOME_RULES, ids=lambda rules: rules.key)
def test_a_game_is_saved_with_its_rules(rules):
    record = Record(FIVE_DICE, (Player("A"), Player("B")), rules, seed=1)
    played = random_playout(record, random.Random(1))
    data = to_bytes(played.record)
    assert from_bytes(data) == (played.record, played.state)
    assert json.loads(data)["format"] == 4


@pytest.mark.parametrize(
    ("name", "key", "scores", "finished"),
    [
        ("yatzy", "yatzy,five_is_full_house=true", (111, 197), True),
        ("yacht", "yacht", (117,), True),
        ("house-rules", "standard,bonus=50,bonus_at=60,extra_five=25,joker=free", (37, 49), False),
    ],
)
def test_stored_games_with_other_rules_open_whole(name, key, scores, finished):
    data = (FIXTURES / f"format-2/games/{name}.json").read_bytes()
    record, state = from_bytes(data)
    assert state.rules.key == key
    assert state.scores == scores
    assert state.finished == finished
    assert json.loads(to_bytes(record)) == json.loads(data) | {"format": 4}


def test_a_code_with_rules_keeps_its_spelling():
    assert codes.code_of(123456789, YATZY) == "3E8K-FM3Z-G6TBZ"


def test_a_code_carries_its_rules():
    for seed, rules in enumerate(SOME_RULES, seeds.CODE_SEEDS - len(SOME_RULES)):
        code = codes.code_of(seed, rules).replace("-", "")
        assert codes.read_code(code.lower()) == (seed, rules)


def test_a_code_with_rules_shows_a_typo():
    for seed, rules in enumerate(SOME_RULES, seeds.CODE_SEEDS - len(SOME_RULES)):
        code = codes.code_of(seed, rules).replace("-", "")
        for place, letter in enumerate(code):
            with pytest.raises(GameError, match="typo"):
                codes.read_code(code[:place] + ("Y" if letter == "Z" else "Z") + code[place + 1 :])

"""The options of the German, French and Generala sheets, in the rules, the codes and the words."""

from random import Random

import pytest

from dicegames.core.errors import GameError
from dicegames.friends import codes
from dicegames.games.five_dice.rules.boxes import LOWER, Box
from dicegames.games.five_dice.rules.position import read_position
from dicegames.games.five_dice.rules.ready import FRENCH, GENERALA, GERMAN, READY
from dicegames.games.five_dice.rules.ruleset import SIMPLE_GENERALA, STANDARD, RuleSet
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.games.five_dice.words.manual import manual
from dicegames.games.five_dice.words.sheets import about_rules, rules_title
from dicegames.i18n.text import speaking, tr
from dicegames.storage.sheets import Sheets
from tests.support.fixtures import FIXTURES
from tests.support.games import after, five_dice, random_sheet
from tests.support.record_files import read_file

FOURS = "roll 4 4 4 4 4"
LATER_FOURS = ("roll 4 4 4 4 1", "keep 4 4 4 4", FOURS)


def generala(*events, seats=1):
    return five_dice(*events, seats=seats, **GENERALA.as_options())


def german(*events):
    return five_dice(*events, **GERMAN.as_options())


@pytest.mark.parametrize(
    ("options", "dice", "box", "points"),
    [
        ({"boxes": {"four_of_a_kind": "40+all"}}, "5 5 5 5 2", "four_of_a_kind", 62),
        ({"boxes": {"four_of_a_kind": "40+all"}}, "5 5 5 2 2", "four_of_a_kind", 0),
        ({"boxes": {"five_of_a_kind": "50+all"}, "served": 5}, "3 3 3 3 3", "five_of_a_kind", 70),
        ({"straights": "wrap"}, "3 4 5 6 1", "large_straight", 40),
        ({"straights": "wrap"}, "1 2 3 4 5", "large_straight", 40),
        ({"straights": "wrap"}, "4 5 6 1 2", "large_straight", 0),
        ({"straights": "wrap"}, "4 5 6 1 1", "small_straight", 0),
        (FRENCH.as_options(), "5 5 5 5 2", "three_of_a_kind", 15),
        (FRENCH.as_options(), "2 3 4 5 6", "small_straight", 0),
    ],
)
def test_what_a_roll_scores(options, dice, box, points):
    assert five_dice(f"roll {dice}", f"score {box}", **options).scores == (points,)


@pytest.mark.parametrize("typed", ["40+all", "40 + ALL", "all+40", "040+all"])
def test_points_added_to_the_dice_may_be_typed_in_any_plain_way(command, record, typed):
    path = record(options={"boxes": {"Four of a kind": typed}})
    options = command("replay", "--json", path).json["options"]
    assert options == {"boxes": {"four_of_a_kind": "40+all"}}


@pytest.mark.parametrize(
    ("before", "box", "total"),
    [
        (["write five_of_a_kind 50"], "fours", 50 + 20 + 50),
        (["write five_of_a_kind 50", "write fours 4"], "large_straight", 54 + 40),
        (["write five_of_a_kind 0"], "fours", 20),
    ],
)
def test_the_german_joker_earns_its_extra_only_in_its_own_upper_box(before, box, total):
    assert german(*before, FOURS, f"score {box}").scores == (total,)


def test_the_german_joker_goes_where_a_forced_one_goes():
    assert list(german("write five_of_a_kind 50", FOURS).previews()) == [Box.FOURS]


def test_a_written_german_joker_has_no_extra_in_a_lower_box():
    with pytest.raises(GameError, match="no extra in chance"):
        german("write five_of_a_kind 50", "write fours 4", "write chance 20 extra")


@pytest.mark.parametrize(
    ("before", "points"),
    [([], 0), (["write five_of_a_kind 0"], 0), (["write five_of_a_kind 50"], 100)],
)
def test_double_five_scores_only_once_five_of_a_kind_has(before, points):
    assert generala(*before, *LATER_FOURS).previews()[Box.DOUBLE_FIVE] == points


def test_double_five_earns_every_addition_to_its_points():
    events = "write five_of_a_kind 50", FOURS, "score double_five"
    game = five_dice(*events, served=5, boxes={"double_five": "60+all"})
    assert game.scores == (50 + 60 + 20 + 5 + 100,)


def test_among_added_boxes_double_five_follows_five_of_a_kind():
    boxes = {"chance": "all", "double_five": 9, "five_of_a_kind": 9}
    lower = RuleSet.checked({"rules": "short", "boxes": boxes}).lower
    assert lower == (Box.FIVE_OF_A_KIND, Box.DOUBLE_FIVE, Box.CHANCE)


def test_double_five_goes_when_five_of_a_kind_is_switched_off():
    assert Box.DOUBLE_FIVE not in GENERALA.with_box(Box.FIVE_OF_A_KIND, "off").boxes


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"boxes": {"chance": "5+all"}}, "chance is one of all, off"),
        ({"boxes": {"full_house": "0+all"}}, "full_house is one of"),
        ({"boxes": {"full_house": "201+all"}}, "full_house is one of"),
        ({"boxes": {"one_pair": "5+needed"}}, "one_pair is one of"),
        ({"boxes": {"double_five": "all"}}, "double_five is one of"),
        ({"rules": "short", "boxes": {"double_five": 9}}, "double_five needs five_of_a_kind"),
        ({"rules": "yatzy", "boxes": {"double_five": 9}}, "9 lower boxes at most"),
        ({"boxes": {"double_five": 9}, "joker": "forced"}, "with double_five, option 'joker'"),
        ({"served_five_wins": 3}, "'served_five_wins' is true or false"),
    ],
)
def test_what_cannot_be_is_refused_by_name(options, message):
    with pytest.raises(GameError, match=message):
        RuleSet.checked(options)


# A served five


def test_a_served_five_wins_from_behind():
    assert generala("write sixes 24", FOURS, seats=2).winners == (1,)


def test_the_scores_stand_after_a_served_five():
    assert generala("write sixes 24", FOURS, seats=2).scores == (24, 0)


def test_a_served_five_wins_with_both_of_its_boxes_filled():
    zeros = ["write five_of_a_kind 0"] * 2 + ["write double_five 0"] * 2
    assert generala(*zeros, FOURS, seats=2).winners == (0,)


def test_nothing_follows_a_served_five():
    with pytest.raises(GameError, match="the game is over"):
        after(generala(FOURS, seats=2), "score five_of_a_kind")


@pytest.mark.parametrize(
    ("events", "seats"),
    [([FOURS], 1), (["leave 1", FOURS], 2), (LATER_FOURS, 2), (["write five_of_a_kind 55"], 2)],
    ids=["alone", "left alone", "a later roll", "a write"],
)
def test_other_five_alike_end_no_game(events, seats):
    assert not generala(*events, seats=seats).finished


def test_a_position_may_have_five_alike_on_a_later_roll():
    text = "--dice 44444 --roll 2 --against '' --rules generala --served-five-wins"
    assert read_position(text).game().deciding


def test_a_position_that_a_served_five_has_won_is_refused():
    with pytest.raises(GameError, match="first roll win"):
        read_position("--dice 44444 --against '' --rules generala --served-five-wins")


def test_review_takes_a_game_that_a_served_five_ended_as_unfinished(command, record):
    options = {"rules": "short", "served_five_wins": True}
    path = record("write sixes 24", FOURS, options=options)
    assert command("review", "--json", path).json["finished"] is False


def test_a_stored_game_with_these_options_opens_whole():
    path = FIXTURES / "sheets/served-five.json"
    _, game = read_file(path)
    assert game.scores == (25 + 71, 50 + 100)
    assert game.winners == (0,)


# Codes


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (SIMPLE_GENERALA, "3E8K-FMGF-WS4PW"),
        (FRENCH, "001F-1P7R-6SGB-ATQF-KY7X-NJSF"),
        (GERMAN, "0000-4K0S-ZFXN-7YK63"),
        (GENERALA, "000E-T9K9-ZNZ0-FGNZ-VPTYH"),
    ],
)
def test_a_code_keeps_its_rules_in_every_release(rules, code):
    assert codes.read_code(code) == (123456789, rules)


def test_any_sheet_is_found_again_by_its_code_in_a_line():
    most = {box.id: "200+all" for box in LOWER[:-1]} | {"chance": "off"}
    longest = RuleSet.checked({"rules": "old_yacht", "boxes": most, "served_five_wins": True})
    for rules in (longest, *READY, *(random_sheet(Random(seed)) for seed in range(200))):
        assert codes.find_code(f"Try {codes.code_of(7, rules)}: well-done.") == (7, rules)


# Names


@pytest.mark.parametrize(
    ("language", "second"),
    [("de", GERMAN), ("fr", FRENCH), ("es", GENERALA), ("sv", READY[1]), ("en", READY[1])],
)
def test_the_sheet_of_the_language_stands_next_to_standard(language, second):
    with speaking(language):
        assert [offer.rules for offer in Sheets().offers[:2]] == [STANDARD, second]


@pytest.mark.parametrize(
    ("language", "rules", "names"),
    [
        ("es", GENERALA, "Escalera, Full, Póker, Generala, Generala doble"),
        ("fr", FRENCH, "Brelan, Carré, Full, Petite suite, Grande suite, Yams"),
    ],
)
def test_the_boxes_have_the_names_that_they_have_on_paper(language, rules, names):
    with speaking(language):
        assert ", ".join(box_name(box, rules) for box in rules.lower) == names


def test_a_changed_ready_sheet_keeps_its_name():
    assert rules_title(FRENCH.changed("rolls", 4)) == "French with house rules"


def test_a_changed_ready_sheet_lists_only_what_was_changed():
    assert about_rules(GENERALA.changed("served", 10)) == (
        "Generala, with changes: 10 more on a first roll"
    )


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (GERMAN, "earn 50 more in the upper box of their face"),
        (GENERALA, "win the game at once"),
        (GENERALA, "can score again in Double Generala"),
        (GENERALA, "3-4-5-6-1"),
        (STANDARD.with_box(Box.FULL_HOUSE, "30+all"), "Add up all five dice, and 30 more."),
    ],
)
def test_the_rules_page_follows_the_options(rules, words):
    assert words in str(manual(rules))


def test_in_german_a_double_does_not_sound_like_four_of_a_kind():
    with speaking("de"):
        assert "pasch" not in tr("Double {face}s", face=4).lower()

import json

import pytest

from dicegames.core.dice import read_faces
from dicegames.core.errors import GameError
from dicegames.core.events import Roll
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.boxes import Box, read_box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.records.notation import parse_event
from dicegames.records.reader import MAX_EVENTS, from_bytes
from dicegames.records.record import Record
from dicegames.records.writer import to_bytes
from tests.support.games import lead, record_json

PLAIN = record_json("roll 1 2 3 4 5", players=["A // b, ]", "# Zoë /*"])
MEANT = [
    ({"game": "doubles", "options": {"mode": "points", "taget": 100}}, "'taget'.* 'target'"),
    ({"game": "doubles", "options": {"win": 5}}, "'win'.* 'wins'"),
    ({"game": "doubles", "options": {"wnis": 5}}, "'wnis'.* 'wins'"),
    ({"game": "doubles", "wins": 5}, "'wins' belongs inside 'options'"),
    ({"game": "doubles", "options": {"joker": "free"}}, "'joker' does not belong to Doubles"),
    ({"options": {"five-is-full-house": True}}, "'five_is_full_house'"),
    ({"option": {"bonus": 5}}, "'option' .* 'options'"),
    ({"Seeds": 5}, "'Seeds' .* 'seed'"),
    ({"options": {"goal": 101}}, "no option 'goal'"),
    ({"house_rules": {"bonus": 50}}, "'house_rules' .* inside 'options'"),
    ({"houseRules": 1}, "'houseRules' .* inside 'options'"),
    ({"setup": [{"extra five": 0}]}, "in 'setup': 'extra five' .* 'extra_five'"),
    ({"game": "doubles", "starting_chips": 100}, "'starting_chips' .* 'chips'"),
    ({"game": "doubles", "taget": 100}, "'taget' .* 'target', inside 'options'"),
    ({"target": 100}, "'target' .* not belong to Five Dice"),
    ({"variant": "yatzy"}, '\'variant\' .* "rules": "yatzy"'),
    ({"tags": ["Yacht rules"]}, '\'tags\' .* "rules": "yacht"'),
    ({"variant": "standard", "options": {"rules": "yatzy"}}, "played as yatzy"),
    ({"game": "doubles", "play": "for points"}, '\'play\' .* "mode": "points"'),
    ({"head_start": 40}, "'head_start' belongs to one of the 'players'"),
    ({"Events": ["roll 12345"]}, "'events' has a second value"),
    ({"players": [{"name": "A", "computor": "expert"}]}, "player 1: 'computor' .* 'computer'"),
    ({"players": [{"name": "A", "rules": "yacht"}]}, "'rules' belongs inside 'options'"),
    ({"game": "doubles", "options": {"wins": 2, "Wins": 5}}, "'wins' has a second value"),
]


def read(text):
    return from_bytes(text.encode())[0]


def with_fields(fields):
    return json.dumps(json.loads(record_json()) | fields)


@pytest.mark.parametrize("text", ["3 3 4 5 6", "33456", "3,3,4,5,6", " 3, 3,45\t6,"])
def test_faces_may_be_apart_joined_or_between_commas(text):
    assert read_faces(text) == (3, 3, 4, 5, 6)
    assert parse_event(f"roll {text}") == Roll((3, 3, 4, 5, 6))


def test_a_box_may_go_by_its_label():
    assert all(read_box(box.id.replace("_", " ").title()) is box for box in Box)
    assert {read_box(text) for text in ("Yatzy", "yacht", "5-of-a-kind")} == {Box.FIVE_OF_A_KIND}
    assert str(parse_event("Write Full house 25 EXTRA")) == "write full_house 25 extra"
    assert str(parse_event("write 3 of a kind 17")) == "write three_of_a_kind 17"


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace('5"]}', '5", ],\n}'),
        f"// my game\n# and more\n{PLAIN[:1]} /* of\nmine */ {PLAIN[1:]} // done",
        f"```json\n{PLAIN}\n```\n",
        json.dumps(json.loads(PLAIN), indent="\xa0\u2003"),
        "\ufeff" + PLAIN.replace(": ", ":\u202f") + "\u200b",
    ],
)
def test_what_another_program_adds_is_read_past(text):
    assert read(text) == read(PLAIN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{\n"name": "Zoë"}'.encode("cp1252"), "line 2 .*Windows-1252"),
        ("{“format”: 1}".encode(), "column 2: a curly quote"),
        (b'/* one\ntwo */\n{"format" 1}', "line 3, column 11"),
        (PLAIN.replace("events", "evnets").encode(), "'events' is missing; 'evnets'"),
        (b'{"repeat": True}', "true and false in small letters"),
        (b'{"chips": 1,000}', "a number in plain digits"),
        (record_json("write ones", format=2).encode(), "a box, its points"),
        (record_json("control 1 wizard", format=2).encode(), "not 'wizard'"),
        (
            record_json("control 0 person", format=2, players=["A:expert"]).encode(),
            "computer's own",
        ),
        (record_json(format=2, options={"scoring": 1}).encode(), "no option 'scoring'"),
        (record_json(format=2, options={"bonus_from": 60}).encode(), "did you mean 'bonus"),
    ],
)
def test_what_cannot_be_read_names_its_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        from_bytes(data)


@pytest.mark.parametrize("version", [1, 2, 3, "1", 2.0, None])
def test_a_record_means_the_same_whatever_its_format_says(version):
    events = "roll 33355", "score full_house", "write ones 3", "leave 1"
    text = record_json(*events, format=version, options={"rules": "yatzy"})
    assert from_bytes(text.replace('"format": null,', "").encode())[1].scores == (19, 3)


@pytest.mark.parametrize(("fields", "said"), MEANT)
def test_a_field_that_may_have_been_meant_to_count_is_refused_by_name(fields, said):
    with pytest.raises(GameError, match=said):
        read(with_fields(fields))


def test_a_key_given_twice_is_refused_only_if_its_values_differ():
    assert read(PLAIN[:-1] + ', "events": ["roll 1 2 3 4 5"]}') == read(PLAIN)
    with pytest.raises(GameError, match="'events' has a second value"):
        read(PLAIN[:-1] + ', "events": []}')


def test_unknown_fields_survive_a_save():
    given = {
        "players": [{"name": "Yacht", "Nick": "\ud800", "colour": "red"}],
        "comment": {"by": ["Zoë", None]},
        "note": "a short game of yatzy after dinner",
        "location": None,
        "variant": "standard",
        "set_aside": {"house_rules": {"rules": "yatzy"}, "evnets": list(range(6000))},
    }
    saved = json.loads(to_bytes(read(with_fields(given))))
    assert {key: saved[key] for key in given} == given


@pytest.mark.parametrize(
    "typed",
    [
        '"1000"',
        '" +1000 "',
        "1000.0",
        "1e3",
        '"1000,00"',
        '"1 000"',
        '"1\xa0000"',
        '"1\'000"',
        '"1,000.00"',
    ],
)
def test_a_number_is_read_as_people_type_it(typed):
    text = record_json(game="doubles", options={"mode": "chips", "chips": 0})
    assert read(text.replace('"chips": 0', f'"chips": {typed}')).options.chips == 1000


@pytest.mark.parametrize("typed", ["1.000", '"1.000"', '"1,000"', "10.000", "2.500"])
@pytest.mark.parametrize("field", ["chips", "seed"])
def test_a_number_whose_mark_may_group_thousands_is_refused_as_ambiguous(typed, field):
    text = record_json(game="doubles", options={"mode": "chips", "chips": 77}, seed=77)
    with pytest.raises(GameError, match=f"'{field}' is ambiguous"):
        read(text.replace(f'"{field}": 77', f'"{field}": {typed}'))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(word, True) for word in ("true", "Yes ", "ON", 1, "1")]
    + [(word, False) for word in ("FALSE", "no", "off", 0, "0")],
)
def test_a_yes_or_no_is_read_as_people_type_it(typed, meant):
    players = [{"name": "A"}, {"name": "B", "guest": typed, "help": typed, "late": typed}]
    given = {"players": players, "repeat": typed, "options": {"five_is_full_house": typed}}
    record = read(with_fields(given))
    assert record.players[1] == Player("B", guest=meant, help=meant, late=meant)
    assert record.repeat == meant
    assert record.options.five_is_full_house == meant


@pytest.mark.parametrize("typed", [False, None, "", "no", "None", "person", "Human"])
def test_a_seat_that_is_said_to_have_no_computer_is_a_persons(typed):
    record = read(with_fields({"players": [{"name": "A", "computer": typed}]}))
    assert record.players == (Player("A"),)


def test_the_apps_own_numbers_are_read_as_typed_too():
    players = [{"name": "A", "colour": "3", "head_start": "40"}, {"name": "B"}]
    given = {"players": players, "seed": "7", "held": ["1", 3.0], "helped": 1, "rotation": "1"}
    record = read(with_fields(given))
    assert record.players[0] == Player("A", colour=3, head_start=40)
    assert record.seed == 7
    assert record.held == (1, 3)
    assert record.helped == (1,)
    assert record.rotation == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2025-03-04 19:30", "2025-03-04T19:30:00"),
        ("2025/3/4 7:30 pm", "2025-03-04T19:30:00"),
        ("4.3.2025 19:30", "2025-03-04T19:30:00"),
        ("4 March 2025", "2025-03-04T00:00:00"),
        ("March 4th, 2025 at 19:30", "2025-03-04T19:30:00"),
        ("14/03/2025", "2025-03-14T00:00:00"),
        ("03/14/2025", "2025-03-14T00:00:00"),
        ("2025-03-04 19:30 UTC", "2025-03-04T19:30:00+00:00"),
        ("Tue Mar 04 2025 19:30:00 GMT+0100 (CET)", "2025-03-04T19:30:00+01:00"),
    ],
)
def test_a_date_is_read_as_people_spell_it(typed, meant):
    record = read(with_fields({"started": typed, "daily": typed}))
    assert record.started == meant
    assert record.daily == meant[:10]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"started": "03/04/2025"}, "'started' is ambiguous.* 2025-03-04 or 2025-04-03"),
        ({"started": "March 2025"}, "'started' must be a date"),
        ({"started": "04/03/25"}, "'started' must be a date"),
        ({"started": "2025-03-04 19:30 XYZ"}, "'started' must be a date"),
        ({"players": [{"name": None}]}, "'name' is missing$"),
        ({"daily": 5}, "'daily' must be a date"),
        ({"helped": [2]}, "'helped' must be a list of numbers from 0 to 1"),
        ({"repeat": "maybe"}, "'repeat' must be true or false, not 'maybe'"),
        ({"seed": 1e19}, "'seed' must be a whole number"),
        ({"options": {"bonus": "2.5"}}, "'bonus' is a whole number"),
        ({"players": [{"name": "A", "computer": True}]}, "'computer' must be one of beginner"),
        ({"players": [{"name": "A", "head_start": 301}]}, "'head_start' .* from 0 to 300"),
        ({"players": [{"name": "A", "late": True}]}, "first seat cannot be 'late'"),
        (
            {"game": "doubles", "players": [{"name": "A"}, {"name": "B", "head_start": 5}]},
            "player 2: only Five Dice",
        ),
    ],
)
def test_a_value_that_cannot_be_meant_names_its_field(fields, cause):
    with pytest.raises(GameError, match=cause):
        read(with_fields(fields))


def test_a_sheet_of_ones_own_is_read_as_typed():
    typed = {"Rules": "Old Yacht", "rolls": "4", "boxes": {"Two pairs": "Needed", "Yacht": "60"}}
    clean = {
        "rules": "old_yacht",
        "rolls": 4,
        "boxes": {"two_pairs": "needed", "five_of_a_kind": 60},
    }
    assert read(record_json(options=typed)) == read(record_json(options=clean))


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [
        ({"full_house": 30, "Full house": "all"}, "'full_house' has a second value"),
        ({"ful_house": 30}, "no box 'ful_house'"),
        ({"full_house": "1.000"}, "'full_house' is ambiguous"),
    ],
)
def test_a_box_that_cannot_be_meant_is_refused_by_name(boxes, cause):
    with pytest.raises(GameError, match=cause):
        read(record_json(options={"boxes": boxes}))


def test_nothing_is_written_that_would_be_refused():
    record = read(record_json(*lead(), game="doubles"))
    for wrong in (
        record._replace(players=(Player("A"), Player("B\n"))),
        record._replace(events=record.events + (Roll((1, 2, 4)),) * MAX_EVENTS),
        record._replace(seed=2**64),
    ):
        with pytest.raises(GameError, match="could not be read again"):
            to_bytes(wrong)


def test_people_survive_a_save():
    players = Player("A", person="a1", colour=0, emblem=11, help=True), Player("B", guest=True)
    record = Record(FIVE_DICE, players, STANDARD)
    assert from_bytes(to_bytes(record))[0] == record


def test_an_evening_survives_a_save():
    players = Player("A", person="a1", colour=0, emblem=11, help=True), Player("B", guest=True)
    record = Record(FIVE_DICE, players, STANDARD, evening="1-a")
    assert from_bytes(to_bytes(record))[0] == record


def test_the_distinct_colours_of_a_table_last_through_rematches():
    players = Player("A", colour=1), Player("B"), Player("C", colour=1), Player("D", colour=7)
    for n in range(4):
        record = Record(FIVE_DICE, players[n:] + players[:n], STANDARD, rotation=n)
        colours = {name: record.colour(seat) for seat, name in enumerate(record.names)}
        assert colours == {"A": 1, "B": 0, "C": 2, "D": 7}

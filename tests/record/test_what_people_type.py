import json
import re

import pytest

from dicegames.core.errors import GameError
from dicegames.core.events import Box, Roll
from dicegames.core.notation import parse_event, read_box, read_faces
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.records.reader import MAX_EVENTS, from_bytes
from dicegames.records.record import Record
from dicegames.records.unknown import warnings
from dicegames.records.writer import to_bytes
from tests.games import lead, record_json

PLAIN = record_json("roll 1 2 3 4 5", players=["A // b, ]", "# Zoë /*"])
SLIPS = [
    ({"game": "doubles", "options": {"mode": "points", "taget": 100}}, "'taget' .* 'target'"),
    ({"game": "doubles", "options": {"win": 5}}, "'win' .* 'wins'"),
    ({"game": "doubles", "options": {"wnis": 5}}, "'wnis' .* 'wins'"),
    ({"game": "doubles", "wins": 5}, "'wins' belongs inside 'options'"),
    ({"game": "doubles", "options": {"joker": "free"}}, "'joker' does not belong to Doubles"),
    ({"options": {"five-is-full-house": True}}, "'five_is_full_house'"),
    ({"option": {"bonus": 5}}, "'option' .* 'options'"),
    ({"Sead": 5}, "'Sead' .* 'seed'"),
    ({"players": [{"name": "A", "computor": "expert"}]}, "player 1: 'computor' .* 'computer'"),
    ({"players": [{"name": "A", "rules": "yacht"}]}, "'rules' belongs inside 'options'"),
    ({"game": "doubles", "options": {"wins": 2, "Wins": 5}}, "'wins' has a second value"),
]


def read(text):
    return from_bytes(text.encode())[0]


def with_fields(fields, version):
    return json.dumps(json.loads(record_json(format=version)) | fields)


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
        PLAIN.replace('"format": 1', '"format": "1"'),
    ],
)
def test_what_editors_and_chats_add_is_read_past(text):
    assert read(text) == read(PLAIN)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ('{\n"name": "Zoë"}'.encode("cp1252"), "line 2 .*Windows-1252"),
        ("{“format”: 1}".encode(), "column 2: a curly quote"),
        (b'/* one\ntwo */\n{"format" 1}', "line 3, column 11"),
        (PLAIN.replace("events", "evnets").encode(), "'events' is missing; 'evnets'"),
        (record_json("leave 1").encode(), "'leave' needs \"format\": 2"),
        (record_json("write ones", format=2).encode(), "a box, its points"),
        (record_json("control 1 wizard", format=2).encode(), "not 'wizard'"),
        (
            record_json("control 0 person", format=2, players=["A:expert"]).encode(),
            "computer's own",
        ),
        (record_json(format=2, options={"scoring": 1}).encode(), "no option 'scoring'"),
        (record_json(format=2, options={"bonus_from": 60}).encode(), "did you mean 'bonus"),
        (
            record_json("roll 22334", "score two_pairs", options={"rules": "yatzy"}).encode(),
            "event 2 .*'rules' needs \"format\": 2",
        ),
    ],
)
def test_what_cannot_be_read_names_its_cause(data, cause):
    with pytest.raises(GameError, match=cause):
        from_bytes(data)


@pytest.mark.parametrize(("fields", "said"), SLIPS)
def test_a_slip_is_refused_in_format_2_and_named_in_format_1(fields, said):
    with pytest.raises(GameError, match=said):
        read(with_fields(fields, 2))
    [warning] = warnings(read(with_fields(fields, 1)))
    assert re.search(said, warning)


@pytest.mark.parametrize("version", [1, 2])
def test_unknown_fields_survive_a_save_without_a_warning(version):
    players = [{"name": "A", "Nick": "\ud800", "colour": "red"}]
    given = {"players": players, "comment": {"by": ["Zoë", None]}, "venue": None}
    record = read(with_fields(given | {"options": {"bonus": 1}} if version > 1 else given, version))
    saved = json.loads(to_bytes(record))
    assert ({key: saved[key] for key in given}, saved["format"]) == (given, 3)
    assert warnings(record) == []


def test_nothing_is_written_that_would_be_refused():
    record = read(record_json(*lead(), game="doubles"))
    for wrong in (
        record._replace(players=(Player("A"), Player("B\n"))),
        record._replace(events=record.events + (Roll((1, 2, 4)),) * MAX_EVENTS),
        record._replace(seed=2**64),
    ):
        with pytest.raises(GameError, match="could not be read again"):
            to_bytes(wrong)


def test_people_and_an_evening_survive_a_save():
    players = Player("A", person="a1", colour=0, emblem=11, help=True), Player("B", guest=True)
    record = Record(FIVE_DICE, players, STANDARD, evening="1-a")
    assert from_bytes(to_bytes(record))[0] == record


def test_colours_differ_at_one_table_and_last_through_rematches():
    players = Player("A", colour=1), Player("B"), Player("C", colour=1), Player("D", colour=7)
    for n in range(4):
        record = Record(FIVE_DICE, players[n:] + players[:n], STANDARD, rotation=n)
        colours = {name: record.colour(seat) for seat, name in enumerate(record.names)}
        assert colours == {"A": 1, "B": 0, "C": 2, "D": 7}

"""History is exported as CSV that a spreadsheet reads safely."""

import csv

import pytest

from dicegames.people.export import to_csv
from dicegames.storage.people import People
from tests.support.games import as_ana, close_game, shelve


@pytest.fixture
def exported():
    names = ["=1+1", 'Zoë "Z", Jr', " @x"]
    shelve(
        "-g", close_game("66665", "66665", "11123", players=names, started="2026-02-03T04:05:06")
    )
    shelve("unfinished", as_ana(1, events=()))
    shelve("damaged", as_ana(1)).write_text("{", encoding="utf-8")
    return to_csv(People(), ";")


def rows_of(data):
    return list(csv.DictReader(data.decode("utf-8-sig").splitlines(), delimiter=";"))


def test_the_export_begins_with_a_byte_order_mark(exported):
    assert exported.startswith(b"\xef\xbb\xbf")


def test_the_export_has_a_row_for_each_seat_with_its_name_as_text(exported):
    rows = rows_of(exported)
    assert [(row["player"], row["kind"], row["result"]) for row in rows] == [
        ("'=1+1", "person", "shared"),
        ('Zoë "Z", Jr', "person", "shared"),
        ("'@x", "person", "lost"),
        ("Ana", "person", "unfinished"),
        ("Computer", "classic", "unfinished"),
    ]


def test_the_export_describes_each_game(exported):
    row = rows_of(exported)[0]
    assert row["started"] == "2026-02-03 04:05:06"
    assert row["rules"] == "standard"
    assert row["score"] == "44"


def test_an_exported_id_is_no_formula(exported):
    assert rows_of(exported)[0]["id"] == "'-g"

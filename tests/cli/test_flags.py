import shlex

import pytest

from dicegames.core.errors import GameError
from dicegames.games.five_dice.rules.position import read_position

POSITIONS = [
    "--dice 42436 --dice 11111",
    "--dice 42436 --roll 1 --roll=2",
    "--dice 42436 --rules yatzy --rules yacht",
    "--dice 42436 --bonus 10 --bonus 10",
    "--dice 42436 --five-is-full-house --no-five-is-full-house",
    "--dice 42436 --sheet ones=3 --sheet ones=2",
    "--dice 42436 --box chance=off --box chance=all",
]


def test_a_sheet_given_in_parts_adds_up(command, tables):
    run = command("advise", "--json", "--dice", 42436, "--sheet", "ones=3", "--sheet", "sixes=24")
    assert round(run.json["moves"][0]["expected"], 2) == 258.18


def test_a_pasted_sheet_given_in_parts_adds_up():
    parts = "42436 --sheet ones=3 --against twos=6 --sheet sixes=24 --against fours=8"
    whole = "42436 --sheet 'ones=3 sixes=24' --against 'twos=6 fours=8'"
    assert read_position(parts) == read_position(whole)


@pytest.mark.parametrize(
    "call",
    [
        *(f"advise {flags}" for flags in POSITIONS),
        "simulate doubles --games 1 --games 2",
        "simulate doubles --players classic,classic --play expert,expert",
        "simulate doubles --wins 1 --wins 2",
        "solve --rolls 2 --rolls 4",
        "--seed 1 --seed 2",
    ],
)
def test_a_flag_that_cannot_add_up_given_twice_is_a_wrong_call(command, call):
    run = command(*shlex.split(call))
    assert run.status == 2
    assert "is given twice" in run.err


@pytest.mark.parametrize("text", [*POSITIONS, "42436 --dice 11111"])
def test_a_pasted_flag_that_cannot_add_up_given_twice_is_refused(text):
    with pytest.raises(GameError, match="is given twice"):
        read_position(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("42436 --five-is-full-house false", "takes no value"),
        ("42436" + " " * 2000 + "--sheet ones=3", "at most 2000 characters"),
    ],
    ids=["a value for a switch", "too long"],
)
def test_no_part_of_a_pasted_position_is_dropped(text, cause):
    with pytest.raises(GameError, match=cause):
        read_position(text)

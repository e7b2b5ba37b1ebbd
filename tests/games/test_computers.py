import json
import random
import zlib
from operator import sub
from statistics import fmean

import pytest

from dicegames.games import computers
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy.averages import AVERAGES
from tests.support.fixtures import FIXTURES
from tests.support.games import by_computers, five_dice, random_rules, turns


@pytest.mark.parametrize(
    ("filled", "dice", "move"),
    [
        ([], "2 2 5 5 1", "keep 5 5"),
        ([], "1 1 1 6 5", "keep 1 1 1"),
        ([], "2 3 4 5 5", "keep 2 3 4 5"),
        ([Box.SMALL_STRAIGHT, Box.LARGE_STRAIGHT], "2 3 4 5 5", "keep 5 5"),
        ([], "3 3 3 3 3", "score five_of_a_kind"),
        ([], "2 3 4 5 6", "score large_straight"),
        ([], "2 2 3 3 3", "score full_house"),
        ([Box.FULL_HOUSE], "2 2 3 3 3", "keep 3 3 3"),
        ([Box.SIXES], "6 6 6 6 5", "score four_of_a_kind"),
        ([], "2 2 2 2 5", "keep 2 2 2 2"),
    ],
)
def test_the_classic_computer_follows_its_rules(filled, dice, move):
    assert str(computers.move("classic", five_dice(*turns(filled), f"roll {dice}"))) == move


@pytest.mark.parametrize("level", AVERAGES)
def test_a_computer_whose_only_box_does_not_fit_writes_a_zero(level, tables):
    for box in (Box.ONES, Box.LARGE_STRAIGHT, Box.FIVE_OF_A_KIND):
        throws = ["roll 2 2 4 6 6", "keep"] * 2 + ["roll 2 2 4 6 6"]
        game = five_dice(*turns([b for b in STANDARD.boxes if b != box], seats=2), *throws, seats=2)
        assert str(computers.move(level, game)) == f"score {box.id}"


@pytest.mark.parametrize(
    ("level", "games"), [("beginner", 1000), ("classic", 1000), ("expert", 250)]
)
def test_each_computer_averages_what_home_says(level, games, tables):
    mean = fmean(by_computers(level, seed=seed).state().scores[0] for seed in range(games))
    assert mean == pytest.approx(AVERAGES[level], abs=3 * 55 / games**0.5)


@pytest.mark.parametrize(
    ("level", "options", "filled", "dice", "move"),
    [
        ("beginner", {"order": "down"}, 1, "2 4 6 6 6", "keep 2"),
        ("classic", {"order": "down"}, 1, "6 6 6 6 6", "keep"),
        ("classic", {"order": "down"}, 8, "2 2 5 5 6", "keep 2 2 5 5"),
        ("classic", {"order": "down"}, 9, "1 2 3 4 4", "score small_straight"),
        ("classic", {"order": "down"}, 10, "2 3 5 5 5", "keep 2 3 5"),
        ("classic", {"rules": "short"}, 2, "1 1 1 4 5", "keep 5"),
    ],
)
def test_the_quick_computers_hold_for_a_box_that_they_can_use(level, options, filled, dice, move):
    game = five_dice(*turns(STANDARD.boxes[:filled]), f"roll {dice}", **options)
    assert str(computers.move(level, game)) == move


FIRST_RELEASE = json.loads((FIXTURES / "first-release-play.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("seats", FIRST_RELEASE)
def test_under_the_standard_rules_the_computers_play_as_in_the_first_release(seats, tables, long):
    """The fixture has the checksum of each game's events, by seed."""
    checksums = FIRST_RELEASE[seats].split()
    for seed, checksum in enumerate(checksums if long else checksums[: len(checksums) // 3]):
        events = " ".join(map(str, by_computers(*seats.split(), seed=seed).events))
        assert f"{zlib.crc32(events.encode()):08x}" == checksum, seed


@pytest.mark.parametrize(
    ("filled", "dice", "move"),
    [
        ([], "1 2 3 4 5", "score small_straight"),
        ([], "2 3 4 5 5", "keep 2 3 4 5"),
        ([Box.LARGE_STRAIGHT], "3 4 5 6 6", "keep 6 6"),
        ([Box.LARGE_STRAIGHT], "2 3 4 5 6", "keep 2 3 4 5"),
    ],
)
def test_the_classic_computer_knows_the_straights_of_yatzy(filled, dice, move):
    game = five_dice(*turns(filled), f"roll {dice}", rules="yatzy")
    assert str(computers.move("classic", game)) == move


def test_the_classic_computer_pushes_only_for_a_bonus_that_pays():
    late = ["roll 3 3 3 3 6", "keep"] * 2 + ["roll 3 3 3 3 6"]
    assert str(computers.move("classic", five_dice(*late, bonus=0))) == "score four_of_a_kind"
    assert str(computers.move("classic", five_dice(*late, bonus=100))) == "score threes"


@pytest.mark.parametrize("sheet", ["standard", "yatzy", "yacht"])
def test_the_classic_computer_beats_the_beginner_under_any_rules(sheet):
    choose = random.Random(sheet)
    games = (
        by_computers("classic", "beginner", seed=seed, **random_rules(choose, sheet).as_options())
        for seed in range(50)
    )
    assert fmean(sub(*game.state().scores) for game in games) > 10


def test_alone_the_champion_plays_as_the_expert_does(tables):
    for seed in range(5):
        assert (
            by_computers("champion", seed=seed).events == by_computers("expert", seed=seed).events
        )


def last_turn(their_sixes):
    """The second seat has only Chance left, and 4 4 5 5 6 with two rolls to come."""
    return five_dice(
        *turns([box for box in STANDARD.boxes if box not in (Box.SIXES, Box.CHANCE)], seats=2),
        *(f"roll {their_sixes}", "score sixes", "roll 1 1 1 2 2", "score sixes"),
        *("roll 2 2 3 5 5", "score chance", "roll 4 4 5 5 6"),
        seats=2,
    )


def test_the_expert_ignores_the_other_players_score(tables):
    needs_24, needs_30 = last_turn("6 1 1 2 2"), last_turn("6 6 1 2 2")
    assert {str(computers.move("expert", game)) for game in (needs_24, needs_30)} == {"keep 5 5 6"}


def test_the_champion_plays_safe_when_ahead(tables):
    needs_24 = last_turn("6 1 1 2 2")
    assert str(computers.move("champion", needs_24)) == "score chance"


def test_the_champion_gambles_when_behind(tables):
    needs_30 = last_turn("6 6 1 2 2")
    assert str(computers.move("champion", needs_30)) == "keep 6"

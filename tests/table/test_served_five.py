"""Five alike on a first roll, at a table, on the score pad, and in what is counted afterwards."""

import pytest

from dicegames.core.players import Player
from dicegames.evening.highlights import highlights
from dicegames.friends.sharing import result_text
from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.rules.ready import GENERALA
from dicegames.learning.grades import can_be_graded
from dicegames.records.record import Origin, Record
from dicegames.storage.summary import summary_of
from dicegames.table.context import Context
from dicegames.table.table import Table
from tests.support.games import seed_that_serves
from tests.support.tables import events


def context_of(room):
    return Context(room.settings, room.roster.file, lambda: room.now)


@pytest.fixture
def table(room):
    players = room.people("Ana", "Ben")
    record = Record(FIVE_DICE, players, GENERALA, seed=seed_that_serves(0))
    table = Table(record, context_of(room))
    table.do("roll")
    return table


def test_nothing_gives_it_away_while_the_dice_are_in_the_air(table):
    view = table.view()
    assert view.result is None
    assert view.tray.banner.text == "Ana's turn"
    assert view.title.text.startswith("Turn 1")


def test_the_dice_lie_in_gold_on_every_screen(room, table):
    room.wait(table)
    assert table.view(1).tray.golden
    assert table.view(1).guide.text == "Ana wins at once!"


def test_it_has_a_fanfare_of_its_own(room, table):
    room.wait(table)
    assert table.view().cue.sound == "fanfare"


def test_the_result_follows_by_itself(room, table):
    room.wait(table)
    room.wait(table)
    assert table.view().result.headline.text == "Ana wins!"
    assert table.deadline is None


def test_a_tap_meant_for_the_golden_dice_is_stale_at_the_result(room, table):
    room.wait(table)
    revision = table.revision
    room.wait(table)
    assert table.revision != revision


def test_skipping_a_computers_turn_does_not_skip_its_served_five(room):
    players = Player("Computer", "classic"), *room.people("Ana")
    table = Table(Record(FIVE_DICE, players, GENERALA, seed=seed_that_serves(0)), context_of(room))
    room.play(table, "skip")
    assert table.view().tray.golden


# The score pad


@pytest.fixture
def pad(room):
    pad = room.start(room.people("Ana", "Ben"), options=GENERALA, origin=Origin.REAL)
    room.play(pad, "tap 0 sixes", "write sixes 24")
    return pad


TYPED = ["enter 4"] * 5
PICKED = ["tap 1 five_of_a_kind", "write five_of_a_kind 50"]


@pytest.mark.parametrize("entered", [TYPED, PICKED, ["tap 1 fours", "write fours 20"]])
def test_the_pad_asks_whether_five_alike_were_the_first_roll(room, pad, entered):
    room.play(pad, *entered)
    assert pad.view().guide.text == "Ben, were these five alike your first roll?"
    assert events(pad) == ["write sixes 24"]


@pytest.mark.parametrize(
    ("steps", "event"),
    [
        ([*TYPED, "first_roll"], "roll 4 4 4 4 4"),
        ([*PICKED, "first_roll", "enter 2"], "roll 2 2 2 2 2"),
        ([*PICKED, "later_roll"], "write five_of_a_kind 50"),
        ([*TYPED, "later_roll", "accept"], "write five_of_a_kind 50"),
        ([*TYPED, "undo", "tap 1 ones", "write ones 2"], "write ones 2"),
    ],
)
def test_the_answer_decides_what_is_entered(room, pad, steps, event):
    room.play(pad, *steps)
    assert events(pad)[1:] == [event]


def test_the_pad_offers_no_points_that_only_a_winning_roll_makes(room, pad):
    room.play(pad, "tap 1 five_of_a_kind")
    assert [tile.points for tile in pad.view().board.pick.choices] == [0, 50]


def test_alone_the_pad_does_not_ask(room):
    pad = room.start(room.people("Ana"), options=GENERALA, origin=Origin.REAL)
    room.play(pad, *TYPED)
    assert events(pad) == ["roll 4 4 4 4 4"]


@pytest.mark.parametrize("steps", [["undo"], ["correct", "tap 1 fours", "write fours 20"]])
def test_a_served_five_that_was_entered_by_mistake_can_be_put_right(room, pad, steps):
    room.play(pad, *TYPED, "first_roll", *steps)
    assert not pad.state.finished


# Afterwards


@pytest.fixture
def won(room, pad):
    room.play(pad, *TYPED, "first_roll")
    return pad.record._replace(origin=Origin.APP)


def test_the_winner_stands_above_a_higher_score(won):
    game = summary_of(won, won.state())
    assert game.standing(1) > game.standing(0)


def test_the_scores_count_for_no_best_or_average(won):
    assert not summary_of(won, won.state()).played_through(1)


def test_the_game_counts_for_no_level_or_medal(won):
    assert not can_be_graded(summary_of(won, won.state()))


def test_the_shared_result_says_why_the_lower_score_won(pad, won):
    assert "Ben wins! Generala servida!" in result_text("", pad.view().result)


def test_the_evening_remembers_it_in_place_of_its_scores(room, won):
    assert highlights([won], room.roster.people) == [
        "Ben won game 1 with five alike on a first roll."
    ]

"""What a phone at a table says is going on for its owner."""

import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ready import GENERALA
from dicegames.phones.playing import table_screen
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin
from tests.support.games import turns
from tests.support.tables import send

ANA, BEN, CY = map(Player, ("Ana", "Ben", "Cy"))


@pytest.fixture
def start(room):
    def start(players, *events, game=FIVE_DICE, origin=Origin.APP):
        return room.start(players, game, None, origin, tuple(map(parse_event, events)))

    return start


def test_the_answers_to_undo_stand_under_their_question(room):
    table = room.rolled(ANA, Player("Bot", "classic"))
    room.play(table, "score chance")
    room.wait(table)
    send(table, 0, "undo")
    assert "Undo all the same?" in table_screen(table, 0).view.guide.text


@pytest.mark.parametrize(
    ("game", "players", "events", "ends_it"),
    [
        (FIVE_DICE, (ANA, BEN), [], False),
        (FIVE_DICE, (ANA, BEN), turns(seats=2)[:-1], True),
        (DOUBLES, (ANA, BEN, CY), [], False),
        (DOUBLES, (ANA, BEN), [], True),
    ],
)
def test_the_question_before_leaving_says_if_that_ends_the_game(
    start, game, players, events, ends_it
):
    question = table_screen(start(players, *events, game=game), 1).question
    assert ("ends it for everybody" in question.text) == ends_it


def test_a_player_who_waits_to_leave_is_told_so(room, start):
    table = start((ANA, BEN, CY), game=DOUBLES)
    room.play(table, "leave 2")
    assert table_screen(table, 2).heading == "You're leaving"


def test_only_the_latecomer_who_waits_is_next(start):
    table = start((ANA, BEN), *turns(seats=2)[:4], "roll 1 2 3 4 6")
    table.add_latecomer(CY._replace(late=True), "")
    headings = [table_screen(table, seat).heading for seat in range(3)]
    assert headings == ["Your turn, Ana", "Ana's turn", "You're next"]


def test_the_leader_of_a_new_round_on_the_pad_is_told_of_their_turn(start):
    rolls = "roll 6", "roll 1", "roll 2 2 1", "roll 3 3 1"
    table = start((ANA, BEN), *rolls, game=DOUBLES, origin=Origin.REAL)
    assert table_screen(table, 1).your_turn


def test_a_joker_has_one_name_for_its_move(start):
    table = start((ANA,), "roll 6 6 6 6 6", "score five_of_a_kind", "roll 6 6 6 6 6")
    board = table_screen(table, 0).board
    assert [write.label for write in board.writes if write] == [board.write.label]


def test_a_head_start_is_explained_until_the_first_box_is_written(room, start):
    table = start((ANA, BEN._replace(head_start=30)), "roll 1 2 3 4 6")
    assert "a head start: Ben 30" in table_screen(table, 0).view.detail
    room.play(table, "score chance")
    assert "head start" not in table_screen(table, 0).view.detail


def test_roll_waits_for_as_long_as_the_table_would_refuse_it(room, start):
    table = start((ANA, BEN))
    send(table, 0, "roll")
    room.now += (table_screen(table, 0).roll_waits - 5) / 1000
    assert send(table, 0, "roll") is not None
    room.now += 0.005
    assert send(table, 0, "roll") is None


def test_the_heading_says_that_a_roll_is_being_changed(start):
    table = start((ANA, BEN), "roll 6", "roll 1", "roll 2 2 1", game=DOUBLES, origin=Origin.REAL)
    send(table, 0, "correct")
    assert [table_screen(table, seat).heading for seat in (0, 1)] == [
        "Changing a roll",
        "Your turn, Ben",
    ]


@pytest.fixture
def generala_pad(room):
    return room.start((ANA, BEN), options=GENERALA, origin=Origin.REAL)


def test_a_phone_is_not_told_what_the_enter_key_writes(room, generala_pad):
    room.play(generala_pad, *["enter 4"] * 5, "later_roll")
    assert table_screen(generala_pad, 0).view.board.pick.prompt.text == "How many points?"


def test_back_closes_the_question_about_the_face_of_five_alike(room, generala_pad):
    room.play(generala_pad, "tap 0 five_of_a_kind", "write five_of_a_kind 50", "first_roll")
    send(generala_pad, 0, table_screen(generala_pad, 0).back)
    assert "Which face" not in table_screen(generala_pad, 0).view.guide.text

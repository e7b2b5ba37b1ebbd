"""Keeping score of real dice, by mouse and by keyboard."""

import pytest

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.sheet_view import CellLook
from dicegames.records.notation import parse_event
from dicegames.records.record import Origin, Record
from tests.support.games import shelve, turns
from tests.support.record_files import read_file
from tests.support.steps import open_history

FIVES = ("write five_of_a_kind 50", "write ones 2")


def sit(app, *events, game=FIVE_DICE, options=None):
    players, events = (Player("Ana"), Player("Ben")), tuple(map(parse_event, events))
    app.start(Record(game, players, options or GAMES[game].defaults, events), Origin.REAL)


def type_in(app, text):
    app.keys(*("Space" if sign == " " else sign for sign in text))


def test_home_leads_to_the_pad_of_either_game(app):
    for clicks, game in (((), FIVE_DICE), (("Doubles",), DOUBLES)):
        for label in ("Keep the score of real dice", *clicks, "Start the score pad"):
            app.click(label)
        assert app.record.game == game
        assert app.record.real_dice
        app.keys("Ctrl+N")


def test_only_the_movers_boxes_are_offered(app):
    sit(app)
    assert app.cell(Box.FOURS).look == CellLook.OFFERED
    assert app.cell(Box.FOURS, 1).look == CellLook.EMPTY


def test_a_turn_is_two_clicks(app):
    sit(app)
    app.click_box(Box.FOURS)
    app.click("12")
    assert app.events == ["write fours 12"]


def test_a_double_click_on_the_points_enters_nothing_more(app):
    sit(app)
    app.click_box(Box.FOURS)
    app.click("12")
    app.click_box(Box.CHANCE)
    app.click("28", double=True)
    assert app.events == ["write fours 12", "write chance 28"]
    assert app.view.tray.faces == (0,) * 5


def test_impossible_points_are_named(app):
    sit(app)
    app.keys("Return", "Down", "Down", "7", "Return")
    assert app.events == []
    assert "No dice score 7 in Twos." in app.text()


def test_points_are_typed_or_stepped_to(app):
    sit(app)
    app.keys("Return", "Down", "Down", "7", "Return")
    app.keys("Backspace", *"10", "Return", "Up", "Left", "Return")
    assert app.events == ["write twos 10", "write chance 30"]


def test_a_digit_that_is_no_face_is_left_out(app):
    sit(app)
    type_in(app, "337")
    assert app.view.tray.faces == (3, 3, 0, 0, 0)


def test_a_digit_that_is_no_face_is_named(app):
    sit(app)
    type_in(app, "337")
    assert "A die has no 7." in app.text()


def test_an_extra_five_is_a_tile_of_its_own(app):
    sit(app, *FIVES)
    app.click_box(Box.SIXES)
    app.click("30 +100")
    app.keys("Down", "2", "Return", "Down", "5", "+", "Return")
    assert app.events[2:] == ["write sixes 30 extra", "write twos 2", "write ones 5 extra"]


@pytest.mark.parametrize("between", ["", " ", ",", ", "])
def test_faces_may_be_typed_apart_wherever_the_focus_is(app, between):
    sit(app)
    app.board.face_pad.faces[0].setFocus()
    type_in(app, between.join("33456") + between)
    app.keys("Down")
    app.board.sheet.grid.setFocus()
    type_in(app, between.join("33312") + between)
    assert app.events == ["roll 3 3 4 5 6", "keep ?", "roll 3 3 3 1 2"]
    assert not app.view.tray.held


@pytest.mark.parametrize(
    ("faces", "box"), [("44444", "five_of_a_kind"), ("2 3 4 5 6", "large_straight")]
)
def test_space_writes_the_box_that_the_large_button_offers(app, faces, box):
    sit(app)
    type_in(app, faces + " ")
    assert app.events[-1] == f"score {box}"


def test_a_space_between_the_faces_of_the_next_roll_writes_nothing(app):
    sit(app)
    type_in(app, "44444" + "4 4 1 2 3")
    assert app.events[-1] == "roll 4 4 1 2 3"


def test_a_journey_through_corrections_of_the_entry_that_ended_the_game(app):
    sit(app, *turns(seats=2)[:-1])
    app.keys("Down", "Return")
    last = app.game.sheets[1].last
    app.click_box(last, 1)
    app.click("30")
    assert app.saved().state().winners == (1,)
    assert "Ben wins by" in app.text()
    app.keys("C", "5", "Return")
    assert "Ana wins by" in app.text()
    app.keys("Backspace")
    assert "Ben wins by" in app.text()
    app.keys("Backspace", "Backspace")
    assert not app.saved().state().finished
    assert app.cell(last, 1).look == CellLook.PREVIEW


def test_a_correction_that_a_later_turn_cannot_follow_is_refused_by_name(app):
    sit(app, *FIVES, "write sixes 30 extra")
    before = app.events
    app.keys("C", "Up", "Up", "0", "Return")
    assert app.events == before
    assert "Ana's turn 2, in Sixes" in app.text()
    app.keys("Down")
    app.click("Change the box")
    app.click_box(Box.TWOS, 1)
    app.click("4")
    assert app.events[1] == "write twos 4"


@pytest.mark.parametrize(
    ("options", "throws", "instead", "scores"),
    [
        (Options("rounds", wins=2), "124 221 331 225 441", "551", (1, 1)),
        (Options("chips", rounds=2), "221 331 661 551", "666", (50, 50)),
        (Options("points", target=10), "221 331 113", "666", (5, 3)),
    ],
)
def test_a_journey_through_doubles_to_a_corrected_last_roll(
    launch, options, throws, instead, scores
):
    app = launch(speed="slow")
    sit(app, game=DOUBLES, options=options)
    app.click("Enter a 6")
    type_in(app, "1 " + throws)
    rolls = [event[5:].replace(" ", "") for event in app.events if event.startswith("roll")]
    assert rolls == ["6", "1", *throws.split()]
    app.click("Change a roll")
    type_in(app, instead)
    assert app.events[-1] == "roll " + " ".join(instead)
    assert app.saved().state().scores == scores


@pytest.fixture
def fixing_a_roll(app):
    sit(app, "roll 6", "roll 1", "roll 2 2 1", "roll 3 3 1", game=DOUBLES)
    app.click("Change a roll")
    throws = app.board.throws
    app.click(throws.viewport(), throws.visualItemRect(throws.item(2)).center())


def test_a_refused_correction_names_the_later_roll(app, fixing_a_roll):
    type_in(app, "456")
    assert "Ben's roll (round 1) could not follow" in app.text()


def test_a_roll_picked_from_the_list_is_corrected_after_a_refusal(app, fixing_a_roll):
    type_in(app, "456")
    type_in(app, "551")
    assert app.game.scores == (1, 0)
    assert "Ana takes the round" in app.text()


def test_a_journey_through_a_game_with_real_dice(app, tables):
    app.click("Keep the score of real dice")
    app.click("Remove Player 2")
    app.click("Start the score pad")
    app.keys(*"6679", "Backspace", *"312")
    app.click("Enter a 6")
    assert app.events == ["roll 6 3 1 2 6"]
    app.keys("H")
    app.answers()
    assert "Hold the two 6s" in app.text()
    app.keys(*"15R", *"444")
    app.click("Correct")
    app.keys(*"6 6 4".replace(" ", " Space ").split())
    app.click_box(Box.SIXES)
    assert app.events == ["roll 6 3 1 2 6", "keep 6 6", "roll 6 6 6 4 6", "score sixes"]
    for _ in range(12):
        app.keys(*"12246", "Down", "Return")
    assert app.game.finished
    assert app.saved().origin == Origin.REAL
    app.keys("Backspace")
    assert not app.saved().state().finished


@pytest.mark.parametrize("from_history", [False, True])
def test_a_correction_to_a_finished_real_dice_game_is_saved(app, record, from_history):
    path = record(*turns(), players=["Ana"], origin="real")
    if from_history:
        shelve("game", read_file(path)[0])
        open_history(app)
        app.click("Show the result")
    else:
        app.open(path)
    app.keys("Backspace", "Backspace", "C", *"29", "Return")
    assert app.saved().state().scores == (44,)
    assert app.saved().origin == Origin.REAL
    assert len(app.files()) == 1
    assert read_file(path)[1].scores == (30,)

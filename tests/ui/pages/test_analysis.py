import sys

import pytest
from PySide6.QtGui import QGuiApplication

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.position import read_parts
from dicegames.games.five_dice.rules.ruleset import STANDARD, YATZY
from dicegames.ui.actions import Act
from dicegames.ui.requests import ShowAnalysis
from tests.support.games import turns

SHEET = "ones=3 threes=9 sixes=24 four_of_a_kind=0 full_house=25 chance=22"
BEST = "Hold the two 4s, ★ best, a final score of 227.0 on average"


@pytest.fixture
def board(app, tables):
    app.ask(ShowAnalysis(read_parts(STANDARD, "42436", sheet=SHEET)))
    app.answers()
    return app


def rows(app):
    app.answers()
    moves = app.page.study.moves
    return [moves.item(row).text() for row in range(moves.count())] if moves.isVisible() else []


def pick(app, row):
    moves = app.page.study.moves
    app.click(moves.viewport(), moves.visualItemRect(moves.item(row)).center())


def test_a_journey_from_the_menu_to_the_costs_of_a_typed_position(app, tables):
    app.window.commands[Act.ANALYSIS].trigger()
    app.keys(*"24364")
    app.click(app.page.editor.cells[0, Box.ONES])
    app.keys("3", "Tab", "Tab", "9", *["Down"] * 3, *"24", "Return", "Return", "0", "Tab", *"25")
    app.keys(*["Tab"] * 4, *"22")
    assert rows(app)[:2] == [BEST, "Hold 2-3-4, a final score of 226.4 on average"]
    assert len(rows(app)) == 30
    assert "12 or more in Fours: 67%, against" in app.text()
    app.click(app.page.tray.dice[0])
    app.keys("Esc")
    assert app.at_home
    assert app.files() == []


def test_the_boxes_of_a_last_roll_follow_a_click_on_a_die(board):
    board.click(board.page.tray.dice[4])
    board.keys("R", "R")
    assert rows(board)[0].startswith("30 in Small straight")
    assert len(rows(board)) == 7


def test_any_two_moves_are_compared(board):
    pick(board, 2)
    board.click("Swap")
    pick(board, 1)
    assert "“Hold 3-4-4” against “Hold 2-3-4”" in board.text()
    assert "“Hold 2-3-4” is 0.8 points better on average." in board.text()


def test_a_score_is_marked_only_while_it_is_impossible(board):
    cell = board.page.editor.cells[0, Box.FIVES]
    board.click(cell)
    board.keys("1")
    assert rows(board)
    assert not cell.property("ink")
    board.keys("2")
    assert "No dice score 12 in Fives. It can hold: 0, 5, 10, 15, 20, 25." in board.text()
    assert rows(board) == []
    assert cell.property("ink") == "bad"
    assert not board.page.copy.isEnabled()
    board.keys("Backspace", "5")
    assert rows(board)
    assert not cell.property("ink")


def test_the_chance_to_win_shows_only_while_an_opponent_fits_the_turn(board):
    board.click("+ Opponent")
    assert rows(board)[0].endswith("% to win")
    board.click(board.page.editor.cells[1, Box.ONES])
    board.keys("Ctrl+A", "Backspace")
    assert rows(board) == []
    assert "6 of yours, 5 of the opponent's" in board.text()
    board.click("− Opponent")
    assert rows(board)[0] == BEST


def test_a_total_to_beat_sets_the_goal_of_the_advice(board):
    board.click(board.page.editor.to_beat)
    board.keys(*"230")
    assert rows(board)[0].endswith("% to win")
    assert "To beat 230, you need 148 more from 7 turns." in board.text()
    board.keys("Ctrl+A", "Backspace")
    assert rows(board)[0] == BEST


def test_other_rules_keep_the_boxes_with_scores_that_they_allow(board):
    board.page.rules.choices.actions()[1].trigger()
    sheet = board.page.analysis.game.sheet
    assert sheet.rules == YATZY
    assert len(sheet.filled) == 6
    assert sheet.boxes[Box.FULL_HOUSE] == 24
    assert (0, Box.TWO_PAIRS) in board.page.editor.cells


def test_a_copied_position_can_be_pasted(board):
    before = rows(board)
    board.click("Copy")
    board.click("Clear")
    assert rows(board) != before
    board.keys("Ctrl+V")
    assert rows(board) == before


def test_pasting_an_impossible_position_changes_nothing(board):
    before = rows(board)
    QGuiApplication.clipboard().setText("--dice 11111 --sheet twos=3")
    board.click("Paste")
    assert "3 in twos" in board.notice
    assert rows(board) == before


@pytest.mark.parametrize("against", [None, "", "ones=1"])
def test_playing_on_leaves_no_game_behind(app, tables, against):
    app.ask(ShowAnalysis(read_parts(STANDARD, "66661", "2", against=against)))
    app.click("Play on")
    assert app.game.dice == (6, 6, 6, 6, 1)
    assert app.game.rolls == 2
    assert not app.view.automatic
    while not app.game.finished and (against is None or app.game.turn < 1):
        app.keys(*"R" * (not app.game.deciding), "Down", "Return")
        app.my_turn()
    app.click("Back" if app.game.finished else "‹ Back")
    assert app.page.accessibleName() == "Analysis"
    assert app.files() == []


def test_asking_about_the_roll_of_a_waiting_game_is_help(app, record, tables):
    app.open(record(*turns([Box.TWOS]), "roll 1 3 3 5 6", players=["Ana"]))
    app.keys("Ctrl+N")
    for sheet, helped in ("ones=1", ()), ("twos=6", (0,)):
        app.ask(ShowAnalysis(read_parts(STANDARD, "65331", sheet=sheet)))
        app.answers()
        assert ("helped" in app.notice) == bool(helped)
        app.keys("Ctrl+N")
        app.click("Continue")
        assert app.saved().helped == helped
        app.keys("Ctrl+N")


def test_a_game_that_waits_at_the_sample_roll_is_helped_only_once_that_is_typed(
    app, record, tables
):
    app.open(record("roll 4 2 4 3 6", players=["Ana"]))
    table = app.page.table
    app.ask(ShowAnalysis())
    app.answers()
    assert table.record.helped == ()
    app.keys(*"42436")
    app.answers()
    assert "helped" in app.notice


def test_a_coach_that_failed_can_be_asked_again(app, tables, caplog, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "executable", "/no/such/program")
        app.window.commands[Act.ANALYSIS].trigger()
        assert rows(app) == []
        assert "stopped working" in app.text()
    caplog.clear()
    app.click("Ask again")
    assert rows(app)

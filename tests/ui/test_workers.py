"""Play when a worker answers late, or dies."""

import sys

import pytest
from PySide6.QtCore import QProcess

from dicegames.games.five_dice.rules.boxes import Box

FRIEND, SOLO = "Five Dice against a friend", {"players": ["Ana"], "seed": 1}


def test_an_answer_that_comes_to_a_covered_game_gives_it_no_keys(app, record, tables):
    app.open(record("roll 1 3 3 5 6", **SOLO))
    game = app.page.table
    app.keys("H", "Ctrl+,")
    app.answers()
    app.window.stack.pages[1].board.main.setFocus()
    app.keys("R", "1", "Ctrl+Z")
    assert app.page.accessibleName() == "Settings"
    assert len(game.record.events) == 1
    app.keys("Esc")
    app.answers()
    assert len(app.events) == 1
    assert "Hold the two 3s" in app.text()


@pytest.mark.parametrize("broken", ["ends at once", "does not start"])
def test_play_goes_on_without_a_worker_that_keeps_dying(
    launch, record, monkeypatch, caplog, broken
):
    if broken == "ends at once":
        monkeypatch.setenv("PYTHONHASHSEED", "no number, so Python gives up")
    else:
        monkeypatch.setattr(sys, "executable", "/no/such/program")
    app = launch(tutor=True, win_chances=True)
    app.open(record("roll 1 3 3 5 6", players=["Ana", "Ace:champion"], seed=1))
    for step in (["R"], ["H"], ["Down", "Return"]):
        app.keys(*step)
        app.answers()
    app.my_turn()
    assert app.game.turns_played == 2
    assert app.saved().helped == ()
    assert "play goes on without it" in app.notice
    assert "its process stopped" in caplog.text
    app.keys("Ctrl+N")
    app.answers()
    caplog.clear()


def test_a_journey_through_a_cold_cache_from_the_first_hint_to_quitting(app, record):
    app.open(record("roll 1 3 3 5 6", **SOLO))
    app.keys("H")
    app.until(app.board.waiting.isVisible)
    app.change(tutor=True)
    app.click_box(Box.LARGE_STRAIGHT)
    assert app.game.turns_played == 1
    workers = app.window.findChildren(QProcess)
    app.window.close()
    assert {worker.state() for worker in workers} == {QProcess.ProcessState.NotRunning}


def test_a_worker_that_dies_is_replaced(app, record, tables):
    app.open(record("roll 1 3 3 5 6", **SOLO))
    app.keys("H")
    [worker] = app.window.findChildren(QProcess)
    worker.waitForStarted()
    worker.kill()
    app.answers()
    assert "Hold the two 3s" in app.text()

"""Quitting keeps the window's size, and asks before a game is lost."""

import pytest
from PySide6.QtWidgets import QFileDialog, QMessageBox

from dicegames.storage.folders import games_folder
from tests.support.record_files import read_file

FRIEND = "Five Dice against a friend"


def test_the_window_size_is_remembered(launch):
    app = launch()
    app.resize(900, 640)
    app.keys("Ctrl+Q")
    assert not app.window.isVisible()
    assert launch().window.size().toTuple() == (900, 640)


@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)
@pytest.mark.parametrize("answer", ["Keep Playing", "Quit Anyway", "Save a Copy…", "closed"])
def test_quitting_with_an_unsaved_game_asks_first(app, tmp_path, monkeypatch, answer):
    copy = tmp_path / "copy.json"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    app.stored()
    games_folder().write_text("in the way", encoding="utf-8")
    app.click(FRIEND)
    app.keys("R")
    app.stored()
    app.keys("Esc", "Ctrl+Q")
    assert app.window.isVisible()
    assert app.window.unsaved_mark.isVisible()
    [question] = app.window.findChildren(QMessageBox)
    buttons = {button.text(): button for button in question.buttons()}
    if answer == "closed":
        question.close()
    else:
        buttons[answer].click()
    app.spin()
    assert app.window.isVisible() == (answer in ("Keep Playing", "closed"))
    assert (read_file(copy)[0] if copy.exists() else None) == (
        app.record._replace(seed=None) if answer == "Save a Copy…" else None
    )
    games_folder().unlink()

"""The window opens a game's file, and saves a copy where the player says."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog

from dicegames.records.record import Origin
from dicegames.ui.requests import SaveCopy
from tests.support.games import as_ana, shelve, turns
from tests.support.record_files import read_file
from tests.support.steps import open_history

FRIEND = "Five Dice against a friend"


def test_an_opened_file_goes_on_as_a_copy(app, record):
    path = record("roll 2 3 3 5 6", "keep 3 3", id="../escape", origin="app")
    original = path.read_bytes()
    app.open(path)
    app.keys("R")
    assert app.game.dice[1:3] == (3, 3)
    assert len(app.saved().events) == 3
    assert path.read_bytes() == original
    assert app.saved().origin == Origin.FILE
    assert len(app.files()) == 1


def test_a_finished_file_shows_its_end(app, record):
    app.open(record(*turns(), players=["Ana"]))
    assert "Ana scores 30" in app.text()


def test_a_finished_file_stores_nothing(app, record):
    app.open(record(*turns(), players=["Ana"]))
    assert app.files() == []


def test_a_bad_file_gets_a_message(app, record):
    app.click(FRIEND)
    app.open(path := record("roll 1 2 3 4 5", "score <b>"))
    assert app.notice.startswith(f"{path}: event 2 ('score <b>'): there is no box")


def test_a_bad_file_leaves_the_game_alone(app, record):
    app.click(FRIEND)
    app.open(record("roll 1 2 3 4 5", "score <b>"))
    app.keys("Esc", "R")
    assert app.notice == ""
    assert app.game.rolls == 1


def test_a_game_opened_from_the_menu_can_be_saved_as_a_copy(app, record, tmp_path, monkeypatch):
    source, copy = record("roll 1 2 3 4 5"), tmp_path / "copy.json"
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(source), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    app.keys("Ctrl+O", "Ctrl+S")
    assert read_file(copy)[0] == app.saved()._replace(seed=None)


@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)
@pytest.mark.parametrize(("answer", "rolls"), [("Replace", 2), ("Cancel", 1)])
def test_a_name_gets_its_ending_before_the_question_about_replacing(
    app, tmp_path, monkeypatch, answer, rolls
):
    typed, asked = iter([tmp_path / "night 27.12"] * 2), []

    def reply():
        question = QApplication.activeModalWidget()
        asked.append(question.text())
        next(button for button in question.buttons() if answer in button.text()).click()

    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(next(typed, "")), ""))
    app.keys("Space", "R", "Ctrl+S", "R")
    QTimer.singleShot(0, reply)
    app.window.answer(SaveCopy(app.record))
    assert asked == ["There is already a file called night 27.12.json."]
    assert read_file(tmp_path / "night 27.12.json")[1].rolls == rolls


def test_save_a_copy_saves_only_the_game_on_show(app, tmp_path, monkeypatch):
    copy, old = tmp_path / "copy.json", as_ana(1, id="old")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    shelve("old", old)
    app.click(FRIEND)
    app.keys("R", "F1", "Ctrl+S")
    assert not copy.exists()
    open_history(app)
    for step in ("Down", "Return"):
        app.keys(step, "Ctrl+S")
        assert read_file(copy)[0] == old
        copy.unlink()

import errno
import os
import shutil
import sys
import threading

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from dicegames.records.record import Origin
from dicegames.storage import settings
from dicegames.storage.folders import games_folder, path_of
from dicegames.ui.requests import SaveCopy
from tests.support.games import as_ana, shelve, turns
from tests.support.record_files import read_file
from tests.support.steps import open_history

FRIEND = "Five Dice against a friend"


@pytest.mark.parametrize("start", [FRIEND, "Doubles against a friend"])
def test_continue_brings_back_the_game_exactly(launch, start):
    first = launch(None, every_throw=True)
    first.click(start)
    first.keys("R", "2", "5")
    first.answers()
    second = launch(None, every_throw=True)
    second.keys("Space")
    second.answers()
    assert second.record == first.record
    assert second.text() == first.text()
    second.keys("R")
    second.stored()
    first.click(first.board.main)
    assert second.events == first.events
    assert len(first.files()) == 2


@pytest.fixture
def four_games_begun(app):
    for keys in ("R", "", "RR", ""):
        app.click(FRIEND)
        app.keys(*keys, "Ctrl+N")


def test_an_untouched_game_is_dropped(app, four_games_begun):
    assert len(app.files()) == 2


def test_a_new_game_loses_no_unfinished_one(app, four_games_begun):
    assert "1 more in History" in app.text()
    app.click("Continue")
    assert app.game.rolls == 2


def first_rolls(launch, seed):
    app = launch(seed)
    app.click(FRIEND)
    app.keys("R", "R", "R")
    return app.events, app.saved().origin


def test_a_seed_gives_the_same_dice_on_every_run(launch):
    events, origin = first_rolls(launch, 5)
    assert first_rolls(launch, 5) == (events, origin)
    assert origin == Origin.SEED


def test_without_a_seed_each_run_has_other_dice(launch):
    assert first_rolls(launch, None) != first_rolls(launch, None)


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


def test_continue_passes_over_a_damaged_game(launch):
    first = launch()
    for keys in ("R", "RR"):
        first.click(FRIEND)
        first.keys(*keys)
        damaged = path_of(first.saved().id)
        first.keys("Ctrl+N")
    first.stored()
    damaged.write_text("{ broken", encoding="utf-8")
    second = launch()
    second.answers()
    second.click("Continue")
    assert second.game.rolls == 1
    assert damaged.read_text(encoding="utf-8") == "{ broken"


def test_continue_is_found_again_without_the_cache(launch):
    shelve("put here by hand", as_ana(1, events=as_ana(1).events[:1]))
    shelve("finished", as_ana(2))
    app = launch()
    app.answers()
    app.click("Continue")
    assert app.saved().seed == 1


@pytest.mark.parametrize(
    ("call", "code"),
    [("dicegames.disk.files.sync", errno.ENOSPC), ("os.replace", errno.EROFS)],
    ids=["full", "read-only"],
)
def test_a_journey_from_a_failed_save_to_catching_up(app, monkeypatch, call, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch:
        patch.setattr(call, refuse)
        app.click(FRIEND)
        app.keys("R")
        app.stored()
        assert os.strerror(code) in app.notice
        app.click("Close")
        app.keys("M", "Ctrl+N")
        app.click("Continue")
        app.keys("R", "Ctrl+N")
        app.click(FRIEND)
        assert app.files() == []
        assert app.notice == ""
    app.keys("R")
    assert sorted(len(app.games.library.open(p.stem).record.events) for p in app.files()) == [1, 3]
    assert settings.load()[0].sound is False


def test_a_folder_removed_in_mid_game_is_made_again(app, home):
    app.click(FRIEND)
    app.keys("R")
    app.stored()
    shutil.rmtree(home)
    app.keys("R")
    assert app.saved() == app.record
    assert app.notice == ""


def test_a_file_in_the_folders_place_gets_a_message_that_goes_when_saving_works(app):
    app.stored()
    games_folder().write_text("in the way", encoding="utf-8")
    app.click(FRIEND)
    app.keys("R")
    app.stored()
    assert "Cannot save" in app.notice
    games_folder().unlink()
    app.keys("R")
    assert len(app.saved().events) == 3
    assert app.notice == ""


def test_damaged_settings_get_one_message(launch, home):
    home.mkdir()
    settings.settings_path().write_bytes(b"\xff{")
    assert "settings could not be read" in launch().notice
    assert launch().notice == ""


def test_the_window_size_is_remembered(launch):
    app = launch()
    app.resize(900, 640)
    app.keys("Ctrl+Q")
    assert not app.window.isVisible()
    assert launch().window.size().toTuple() == (900, 640)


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


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf8_is_saved_like_any_other(launch):
    name = os.fsdecode(b"caf\xe9")
    shelve(name, as_ana(1, events=as_ana(1).events[:1]))
    app = launch()
    app.answers()
    app.click("Continue")
    app.keys("R", "Ctrl+N")
    app.click(FRIEND)
    app.keys("R")
    assert len(app.saved().events) == 1
    assert len(read_file(path_of(name))[0].events) == 3
    open_history(app)
    assert len(app.files()) == 2
    assert app.notice == ""
    app.open(path_of(name + "x"))
    assert "cannot be read" in app.notice


def test_a_cache_that_cannot_be_written_hides_no_game_from_continue(launch, home):
    home.mkdir()
    (home / "cache").write_text("in the way", encoding="utf-8")
    first = launch()
    first.click(FRIEND)
    first.keys("R", "R", "Ctrl+N")
    first.stored()
    for app in (first, launch()):
        app.answers()
        app.click("Continue")
        assert app.game.rolls == 2


def test_a_move_shows_at_once_on_a_stuck_disk_under_a_mark_that_goes_when_it_is_saved(app):
    app.click(FRIEND)
    gate = threading.Event()
    app.services.saves.put("a write that hangs", gate.wait)
    app.keys("R", "1")
    assert app.board.tray.dice[0].isChecked()
    assert not games_folder().exists()
    app.until(app.window.unsaved_mark.isVisible)
    gate.set()
    assert app.saved().held == (0,)
    assert not app.window.unsaved_mark.isVisible()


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

"""A game is saved as it is played, and the window says when it cannot be."""

import errno
import os
import shutil
import sys
import threading

import pytest

from dicegames.records.record import Origin
from dicegames.storage import settings
from dicegames.storage.folders import games_folder, path_of
from tests.support.games import as_ana, shelve
from tests.support.record_files import read_file
from tests.support.steps import open_history

FRIEND = "Five Dice against a friend"
OPENS_WITH_A_FULL_HOUSE = 0
"""A seed."""


@pytest.mark.parametrize(
    ("start", "seed"),
    [(FRIEND, 1), (FRIEND, OPENS_WITH_A_FULL_HOUSE), ("Doubles against a friend", 1)],
)
def test_continue_brings_back_the_game_exactly(launch, start, seed):
    first = launch(seed, every_throw=True)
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

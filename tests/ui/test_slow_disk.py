"""The window lives on while the disk takes its time, and shows nothing that is not stored."""

import os
import threading
from concurrent.futures import Future

import pytest
from PySide6.QtCore import QTimer

from dicegames.record.reader import read_file
from dicegames.storage import settings
from dicegames.storage.folders import games_folder
from dicegames.ui import keeper
from tests.driver import GIVE_UP_AFTER

FRIEND = "Five Dice against a friend"


def on_disk():
    return [len(read_file(path)[0].events) for path in games_folder().glob("*.json")]


class Disk:
    """Between `hold` and `release`, no write ends. `painted` has what was stored at each paint."""

    def __init__(self, app):
        self._app, self._replace = app, os.replace
        self.free = threading.Event()
        self.free.set()
        self.painted, self.writers = [], set()
        app.window.stage.painted.connect(lambda: self.painted.append(on_disk()))

    def replace(self, source, target):
        self.writers.add(threading.current_thread())
        assert self.free.wait(GIVE_UP_AFTER)
        self._replace(source, target)

    def hold(self):
        self._app.spin()
        self.free.clear()
        self._app.waits_for_disk = False
        self.painted.clear()

    def release(self):
        self.free.set()
        self._app.until(lambda: not self._app.desk.keeper.holding and not self._app.notice)


@pytest.fixture
def disk(app, monkeypatch):
    disk = Disk(app)
    monkeypatch.setattr(os, "replace", disk.replace)
    monkeypatch.setattr(keeper, "PATIENCE", 1000 * GIVE_UP_AFTER)
    yield disk
    disk.free.set()


def test_the_ui_thread_never_writes_a_game_or_the_settings(app, disk):
    app.click(FRIEND)
    app.keys("R", "1", "M", "Down", "Return", "Ctrl+Z", "Ctrl+N")
    assert disk.writers and threading.main_thread() not in disk.writers


def test_keys_are_taken_meanwhile_and_nothing_is_seen_or_heard_before_it_is_stored(
    app, disk, heard
):
    app.click(FRIEND)
    disk.hold()
    app.keys("R", "1", "R", "Down", "Return")
    assert (len(app.events), on_disk(), disk.painted, heard) == (4, [0], [], [])
    disk.release()
    assert (disk.painted[0], heard) == ([4], ["throw", "hold", "throw", "score"])


def test_a_paint_that_cannot_be_put_off_waits_for_the_disk(app, disk, monkeypatch):
    outcome = Future.exception
    monkeypatch.setattr(Future, "exception", lambda *given: disk.free.set() or outcome(*given))
    app.click(FRIEND)
    disk.hold()
    app.keys("R")
    app.window.grab()
    assert disk.painted == [[1]]


def test_the_computer_waits_until_the_last_move_can_be_seen(app, disk):
    app.desk.change(speed="slow")
    app.click("Five Dice against the computer")
    disk.hold()
    app.keys("R", "Down", "Return")
    pause = app.page.play.findChild(QTimer)
    assert not pause.isActive()
    disk.release()
    assert pause.isActive()


def test_a_disk_that_hangs_gets_one_message_and_play_goes_on(app, disk, monkeypatch):
    app.click(FRIEND)
    disk.hold()
    monkeypatch.setattr(keeper, "PATIENCE", 0)
    app.keys("R")
    app.until(lambda: disk.painted)
    assert "the disk is not keeping up" in app.notice
    disk.painted.clear()
    app.keys("R", "M")
    assert disk.painted[0] == [0]
    disk.release()
    assert (on_disk(), settings.load()[0].sound) == ([3], False)


def test_home_and_history_count_what_is_on_its_way(app, disk):
    disk.hold()
    for keys in ("RR", ""):
        app.click(FRIEND)
        app.keys(*keys, "Ctrl+N")
    assert app.buttons("Continue") and not app.buttons("1 more unfinished")
    app.click("History")
    app.answers()
    disk.release()
    app.answers()
    assert (len(app.page.history.games), on_disk()) == (1, [3])


def test_a_daily_game_that_was_left_untouched_is_still_the_first_try(app, disk):
    app.click("Daily and more")
    app.click("Play today's game")
    disk.hold()
    app.keys("M", "Ctrl+N")
    app.click("Daily and more")
    app.click("Play today's game")
    app.keys("R")
    disk.release()
    assert (app.session.record.repeat, on_disk()) == (False, [1])


def test_quitting_stores_everything_that_waits(app, disk, monkeypatch):
    shut = app.desk.keeper.shut
    monkeypatch.setattr(app.desk.keeper, "shut", lambda: disk.free.set() or shut())
    app.click(FRIEND)
    disk.hold()
    app.keys("R", "R", "M")
    app.desk.change(theme="dark")
    app.window.close()
    stored = settings.load()[0]
    assert (on_disk(), stored.sound, stored.theme) == ([3], False, "dark")

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from dicegames.disk import one_copy
from dicegames.disk.one_copy import Launch, being_first, launches_folder, take_launches

HOLD_THE_LOCK = """
import sys
from dicegames.disk.one_copy import being_first
with being_first(None):
    print(flush=True)
    sys.stdin.read()
"""


def is_first(launch=None):
    with being_first(launch) as first:
        return first


def until(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
    return result


def test_a_crash_leaves_no_lock():
    call = [sys.executable, "-c", HOLD_THE_LOCK]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        first.stdout.readline()
        with pytest.raises(BlockingIOError):
            is_first()
        first.kill()
    assert is_first()


def test_of_launches_at_one_instant_the_first_gets_every_file():
    files = [f"/game {number} \udcff.json" for number in range(4)]

    def start(file):
        with being_first(Launch(file)) as first:
            opened = [file] if first else []
            if first:
                until(lambda: opened.extend(it.file for it in take_launches()) or len(opened) == 4)
            return sorted(opened)

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(start, files)) == [[], [], [], files]


def test_a_launch_while_the_first_copy_quits_opens_its_own_window():
    with ThreadPoolExecutor() as pool, ExitStack() as first:
        first.enter_context(being_first(None))
        second = pool.submit(is_first, Launch("/game.json"))
        until(lambda: list(launches_folder().glob("*.json")))
        first.close()
        assert second.result()
    assert take_launches() == []


def test_a_folder_that_cannot_be_written_does_not_keep_the_app_shut(home):
    home.write_text("in the way", encoding="utf-8")
    assert is_first()


def test_a_launch_that_was_left_behind_long_ago_is_not_opened():
    launches_folder().mkdir(parents=True)
    (old := launches_folder() / "1-1.json").write_text('{"file": "/game.json"}', encoding="utf-8")
    os.utime(old, (0, 0))
    assert take_launches() == []
    assert not old.exists()


def test_a_window_that_does_not_answer_is_reported(command, monkeypatch):
    monkeypatch.setattr(one_copy, "PATIENCE", 0)
    with being_first(None):
        run = command()
    assert run.status == 1
    assert "does not answer" in run.err


def test_a_seed_is_refused_while_a_window_is_open(command):
    with being_first(None):
        run = command("--seed", 3)
    assert run.status == 1
    assert "--seed needs a new window" in run.err


def test_commands_run_beside_the_window(command, record):
    with being_first(None):
        assert command("replay", record("roll 1 2 3 4 5")).status == 0


def test_a_launch_that_was_taken_just_before_the_first_copy_quit_opens_no_window(monkeypatch):
    looked = Path.exists

    def quit_after_a_look(path):
        found = looked(path)
        if found and path.suffix == ".json":
            take_launches()
            first.close()
        return found

    with ExitStack() as first:
        first.enter_context(being_first(None))
        monkeypatch.setattr(Path, "exists", quit_after_a_look)
        assert not is_first(Launch("/game.json"))


def test_launches_within_one_tick_of_the_clock_are_all_handed_over(monkeypatch):
    monkeypatch.setattr(time, "time_ns", lambda: 1)
    with ThreadPoolExecutor(2) as pool, being_first(None):
        later = [pool.submit(is_first, Launch(name)) for name in "ab"]
        until(lambda: len(list(launches_folder().glob("[0-9]*.json"))) == 2)
        assert sorted(launch.file for launch in take_launches()) == ["a", "b"]
        assert not any(launch.result() for launch in later)

import errno
import os
import shutil

import pytest

from dicegames.disk import files
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.doubles.rules.options import Options
from dicegames.records.reader import read_file
from dicegames.records.record import Origin
from dicegames.storage import practice, settings
from dicegames.storage.folders import games_folder, path_of
from dicegames.storage.games import Library
from dicegames.storage.members import Member
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana

FORMAT_1 = FIXTURES / "format-1"


@pytest.fixture
def format_1(home):
    shutil.copytree(FORMAT_1, home)


def test_the_games_of_format_1_open_whole(format_1):
    games = {path.stem: read_file(path) for path in games_folder().iterdir()}
    assert {name: state.scores for name, (_, state) in games.items()} == {
        "chips": (15, 60, 15),
        "daily": (203,),
        "finished": (139, 275),
        "points": (3, 0, 1),
        "rounds": (0, 2, 0),
        "unfinished": (47, 77),
    }
    unfinished, daily = games["unfinished"][0], games["daily"][0]
    assert unfinished.seed == 1
    assert unfinished.held == (1, 3)
    assert unfinished.helped == (0,)
    assert unfinished.origin == Origin.APP
    assert unfinished.rotation == 1
    assert daily.names == ["美咲 <b>"]
    assert daily.daily == "2027-01-01"
    assert daily.repeat is True
    assert games["chips"][0].options == Options("chips", chips=30, ante=5, rounds=3)


def test_the_answers_of_format_1_open_whole(format_1):
    assert [answer.puzzle.text for answer in practice.load().answers] == ["finished 2"]


def test_the_settings_of_format_1_open_whole(format_1):
    assert settings.load() == settings.Stored(
        settings.Settings(
            speed="fast",
            sound=False,
            reduced_motion=True,
            theme="dark",
            tutor=True,
            tutor_points=5,
            win_chances=True,
            ask_before_zero=True,
            every_throw=True,
            computer="champion",
            line_up=(Member("Ana"), Member("Ben")),
            doubles_options=Options("chips", 4, 60, 20, 7, 101),
            learned=("doubles",),
            window="00ff",
        )
    )


def test_a_failed_write_leaves_only_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    files.write_atomically(tmp_path / "f", b"old")
    monkeypatch.setattr(files, "sync", full)
    with pytest.raises(OSError, match="No space"):
        files.write_atomically(tmp_path / "f", b"new")
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"f": b"old"}


def test_a_file_that_a_scanner_holds_for_a_moment_is_replaced(tmp_path, monkeypatch):
    refusals, replace = [1, 2], os.replace

    def held(source, target):
        if refusals:
            raise PermissionError(refusals.pop())
        replace(source, target)

    monkeypatch.setattr(os, "replace", held)
    monkeypatch.setattr("time.sleep", lambda _: None)
    files.write_atomically(tmp_path / "f", b"new")
    assert (tmp_path / "f").read_bytes() == b"new"


def test_a_file_that_something_else_has_changed_is_never_overwritten():
    whole, saves = as_ana(1, id="game"), SaveQueue()

    def save(file, events):
        record = whole._replace(events=whole.events[:events])
        file.save(record, record.state())
        assert saves.wait()

    save(Library(saves).new("game"), 1)
    first, second = (Library(saves).open("game").file for _ in range(2))
    for file, events in ((first, 5), (second, 3), (first, 7), (second, 4)):
        save(file, events)
    saves.close()
    assert sorted(len(read_file(path)[0].events) for path in games_folder().iterdir()) == [4, 7]
    assert len(read_file(path_of("game"))[0].events) == 7

"""The index is only a cache: whatever befalls it, it answers as the files do."""

import os
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from dicegames.core.progress import unwatched
from dicegames.storage import index
from dicegames.storage.folders import games_folder, path_of
from tests.support.games import as_ana, shelve


@pytest.fixture
def file(home):
    """The index's own, with three games in it."""
    for seed in range(3):
        shelve(f"g{seed}", as_ana(seed, evening=f"e{seed // 2}", daily=f"2026-01-0{seed + 1}"))
    index.refresh(unwatched)
    return home / "cache/games.sqlite"


def games():
    return list(index.games(unwatched))


def files_read():
    steps = []
    index.refresh(steps.append)
    return len(steps)


def test_only_files_that_changed_are_read_again(file):
    assert files_read() == 0
    shelve("g1", as_ana(7))
    assert files_read() == 1


def test_files_changed_by_hand_are_seen(file):
    path_of("g1").write_text("{", encoding="utf-8")
    path_of("g2").unlink()
    assert [(game.name, bool(game.damage)) for game in games()] == [("g1", True), ("g0", False)]


def test_games_are_found_by_day(file):
    assert index.find("daily", "2026-01-01", "2026-01-03", "2026-01-04").names == ["g2", "g0"]


def test_games_are_found_by_code(file):
    assert index.find("seed", 1).names == ["g1"]


def test_games_are_found_by_evening(file):
    assert index.find("evening", "e0").names == ["g1", "g0"]


def test_a_search_never_reads_the_folder(file):
    shelve("new", as_ana(3, evening="e0"))
    os.utime(games_folder(), (0, 0))
    assert index.is_stale()
    assert len(index.find("evening", "e0")) == 2


def test_catching_up_reads_only_the_files_that_hold_the_word(file):
    shelve("wanted", as_ana(3, evening="tonight"))
    shelve("other", as_ana(4))
    os.utime(games_folder(), (0, 0))
    index.catch_up("tonight")
    assert index.find("evening", "tonight").names == ["wanted"]
    assert files_read() == 1


def test_a_save_is_not_undone_by_a_refresh_that_read_the_file_before_it(file):
    whole = as_ana(3)
    shelve("new", whole._replace(events=whole.events[:5]))

    def save_meanwhile(_done):
        with index.noting(index.FilePlace(False, "new")):
            shelve("new", whole)

    index.refresh(save_meanwhile)
    assert index.unfinished() == []


def of_another_version(file):
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA user_version = 1")


def a_file_for_its_folder(file):
    shutil.rmtree(file.parent)
    file.parent.write_text("in the way", encoding="utf-8")


@pytest.mark.parametrize(
    "mishap",
    [
        lambda file: shutil.rmtree(file.parent),
        lambda file: file.write_bytes(b""),
        lambda file: file.write_bytes(random.Random(1).randbytes(9000)),
        lambda file: file.write_bytes(file.read_bytes()[:6000]),
        lambda file: file.write_bytes(file.read_bytes().replace(b'"Ana"', b'"An\0\0')),
        lambda file: file.write_bytes(file.read_bytes().replace(b"CREATE", b"CR\xffATE")),
        of_another_version,
        a_file_for_its_folder,
    ],
    ids=["deleted", "emptied", "noise", "cut short", "a value", "schema", "version", "unwritable"],
)
def test_a_mishap_to_the_index_loses_nothing(file, mishap):
    before = games()
    mishap(file)
    assert games() == before
    assert not index.is_stale()


def test_a_full_disk_loses_nothing(file, monkeypatch):
    def with_no_room(path, connect=sqlite3.connect, **options):
        connection = connect(path, **options)
        if path == file:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(sqlite3, "connect", with_no_room)
    for number in range(20):
        shelve(f"more-{number}", as_ana(0, id=f"more-{number}", events=as_ana(0).events[:40]))
    assert len(games()) == 23
    assert index.database.is_in_memory


def test_a_files_grades_go_when_it_changes(file):
    for name, known in index.grades(["g0", "g1"]).items():
        index.keep_grades(name, known._replace(text=b"[]"))
    shelve("g1", as_ana(7))
    index.refresh(unwatched)
    assert [found.text for found in index.grades(["g0", "g1"]).values()] == [b"[]", None]


def test_grades_that_cannot_be_read_are_not_there(file):
    index.keep_grades("g0", index.grades(["g0"])["g0"]._replace(text=b"3 [[0,"))
    assert index.grades(["g0"])["g0"].text is None


def test_without_a_cache_the_index_needs_no_worker(file):
    a_file_for_its_folder(file)
    assert not index.is_stale()
    assert index.find("seed", 1).names == ["g1"]

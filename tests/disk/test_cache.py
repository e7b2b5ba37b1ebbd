import os
from pathlib import Path

import pytest

from dicegames.disk import cache
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.positions import RULE_SETS_HELD
from tests.support.games import short_sheet


@pytest.mark.parametrize(
    ("store", "load"), [(cache.store, cache.load), (cache.store_table, cache.map_table)]
)
@pytest.mark.parametrize(
    "harm", [lambda b: b[:-1], lambda b: b"", lambda b: b[:-1] + b"?", lambda b: b + b"!"]
)
def test_a_damaged_cache_file_is_never_trusted(home, store, load, harm):
    body = b"some bytes" * 100_000
    store("name", "key", body)
    assert load("name", "key") == body
    assert load("name", "other rules") is None
    [path] = (home / "cache").iterdir()
    path.write_bytes(harm(path.read_bytes()))
    assert load("name", "key") is None


def test_no_state_of_the_cache_changes_a_tables_value(home, tmp_path, monkeypatch):
    rules, values = short_sheet(bonus=0, extra_five=7), set()

    def builds_once_forgotten():
        for extra_five in range(RULE_SETS_HELD):
            slow.best_average(rules._replace(extra_five=extra_five))
        shown = []
        values.add(slow.best_average(rules, shown.append))
        return bool(shown)

    assert [builds_once_forgotten() for _ in range(2)] == [True, False]
    for path in (home / "cache").iterdir():
        with path.open("ab") as file:
            file.write(b"!")
    assert [builds_once_forgotten() for _ in range(2)] == [True, False]
    # In another home, because Windows does not let the mapped tables in this one be removed.
    monkeypatch.setenv("DICEGAMES_HOME", str(tmp_path))
    (tmp_path / "cache").write_text("in the way", encoding="utf-8")
    assert [builds_once_forgotten() for _ in range(2)] == [True, True]
    assert len(values) == 1


@pytest.fixture
def kept(home):
    folder = home / "cache"
    cache.store("index", "key", b"small")
    for name in ("used", "older", "newer"):
        cache.store_table(name, "key", b"table")
    for age, name in enumerate(("newer.table", "older.table", "used.table", "index"), 1):
        if name in ("newer.table", "older.table"):
            os.truncate(folder / name, cache.LIMIT * 46 // 100)
        os.utime(folder / name, (1e9 - age, 1e9 - age))
    assert cache.map_table("used", "key") == b"table"
    cache.store_table("next", "key", bytes(cache.LIMIT // 20))
    return {path.name: path.stat().st_size for path in folder.iterdir()}


def test_the_table_used_longest_ago_makes_room(kept):
    assert set(kept) == {"index", "used.table", "newer.table", "next.table"}


def test_a_full_cache_stays_under_its_limit(kept):
    assert sum(kept.values()) < cache.LIMIT


@pytest.fixture
def mapped_table(home, monkeypatch):
    """One that can be neither removed nor replaced, as on Windows."""
    cache.store_table("mapped", "key", b"table")
    mapped = home / "cache/mapped.table"
    os.truncate(mapped, cache.LIMIT * 60 // 100)
    os.utime(mapped, (0, 0))

    def sparing_it(call):
        def guarded(*paths):
            if mapped in map(Path, paths):
                raise PermissionError
            call(*paths)

        return guarded

    monkeypatch.setattr(os, "unlink", sparing_it(os.unlink))
    monkeypatch.setattr(os, "replace", sparing_it(os.replace))
    return mapped


def test_a_table_that_windows_keeps_is_passed_over_when_room_is_made(home, mapped_table):
    cache.store_table("idle", "key", b"table")
    os.truncate(home / "cache/idle.table", cache.LIMIT * 40 // 100)
    cache.store_table("next", "key", b"table")
    assert {path.name for path in (home / "cache").iterdir()} == {"mapped.table", "next.table"}


def test_storing_over_a_table_that_windows_keeps_changes_nothing(home, mapped_table):
    cache.store_table("mapped", "key", b"another")
    assert list((home / "cache").iterdir()) == [mapped_table]
    assert mapped_table.stat().st_mtime == 0


def test_a_table_that_can_never_fit_drops_nothing(home):
    cache.store_table("kept", "key", b"table")
    cache.store("index", "key", b"")
    os.truncate(home / "cache/index", cache.LIMIT)
    cache.store_table("next", "key", b"table")
    assert {path.name for path in (home / "cache").iterdir()} == {"index", "kept.table"}

import os
import shutil

import pytest

from dicegames.core.progress import unwatched
from dicegames.disk import cache
from dicegames.games.five_dice.strategy.positions import RULE_SETS_HELD
from dicegames.workers import jobs
from tests.games import short_sheet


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


def test_tables_are_rebuilt_after_damage_or_done_without(home):
    rules, values = short_sheet(bonus=0, extra_five=7), set()

    def builds_once_forgotten():
        for extra_five in range(RULE_SETS_HELD):
            jobs.best_average(unwatched, rules._replace(extra_five=extra_five))
        shown = []
        values.add(jobs.best_average(shown.append, rules))
        return bool(shown)

    assert [builds_once_forgotten() for _ in range(2)] == [True, False]
    for path in (home / "cache").iterdir():
        with path.open("ab") as file:
            file.write(b"!")
    assert [builds_once_forgotten() for _ in range(2)] == [True, False]
    shutil.rmtree(home / "cache")
    (home / "cache").write_text("in the way")
    assert [builds_once_forgotten() for _ in range(2)] == [True, True]
    assert len(values) == 1


def test_the_table_used_longest_ago_makes_room_and_small_files_stay(home):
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
    kept = {path.name: path.stat().st_size for path in folder.iterdir()}
    assert set(kept) == {"index", "used.table", "newer.table", "next.table"}
    assert sum(kept.values()) < cache.LIMIT


def test_a_table_that_can_never_fit_drops_nothing(home):
    cache.store_table("kept", "key", b"table")
    cache.store("index", "key", b"")
    os.truncate(home / "cache/index", cache.LIMIT)
    cache.store_table("next", "key", b"table")
    assert {path.name for path in (home / "cache").iterdir()} == {"index", "kept.table"}

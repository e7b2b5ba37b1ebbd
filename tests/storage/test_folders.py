import logging
import sys

import pytest

from dicegames.disk import log
from dicegames.disk.paths import cache_folder, data_folder


@pytest.mark.parametrize(
    ("system", "data", "cache"),
    [
        ("linux", "xdg/dicegames", ".cache/dicegames"),
        ("win32", "roaming/DiceGames", "AppData/Local/DiceGames/cache"),
        ("darwin", "Library/Application Support/DiceGames", "Library/Caches/DiceGames"),
    ],
)
def test_the_folders_are_those_of_every_release(tmp_path, monkeypatch, system, data, cache):
    for name in ("DICEGAMES_HOME", "XDG_CACHE_HOME", "LOCALAPPDATA"):
        monkeypatch.delenv(name, raising=False)
    places = {"HOME": "", "USERPROFILE": "", "XDG_DATA_HOME": "xdg", "APPDATA": "roaming"}
    for name, place in places.items():
        monkeypatch.setenv(name, str(tmp_path / place))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = data_folder(), cache_folder()
    assert found == (tmp_path / data, tmp_path / cache)


def test_a_full_log_is_kept_beside_the_new_one(home):
    for letter in "abc":
        log.LogFile().emit(logging.makeLogRecord({"msg": letter * 600_000}))
    last_letters = {
        path.name: path.read_text(encoding="utf-8").strip()[-1] for path in home.iterdir()
    }
    assert last_letters == {"errors.log": "c", "errors.log.1": "b"}

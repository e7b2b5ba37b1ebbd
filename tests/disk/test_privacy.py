import os
import stat
import sys

import pytest

from dicegames.disk import cache
from dicegames.disk.files import export

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


@pytest.fixture(autouse=True)
def usual_permissions():
    before = os.umask(0o022)
    yield
    os.umask(before)


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_whatever_the_app_creates_is_private(home):
    cache.store("small", "key", b"text")
    paths = home, home / "cache", home / "cache/small"
    assert [mode(path) for path in paths] == [0o700, 0o700, 0o600]


def test_existing_folders_become_private(home, command, record):
    (home / "cache").mkdir(parents=True)
    command("replay", record())
    assert mode(home) == 0o700
    assert mode(home / "cache") == 0o700


def test_a_folder_that_is_meant_for_everybody_is_not_taken_from_them(home, command, record):
    home.mkdir()
    home.chmod(0o1777)
    command("replay", record())
    assert mode(home) == 0o1777


def test_a_new_export_has_the_usual_permissions(tmp_path, command):
    export(tmp_path / "new.csv", b"new")
    saved = tmp_path / "saved"
    command("simulate", "doubles", "--games", 1, "--save", saved)
    [game] = saved.iterdir()
    assert [mode(path) for path in (tmp_path / "new.csv", saved, game)] == [0o644, 0o755, 0o644]


@pytest.mark.parametrize("permissions", [0o600, 0o660])
def test_an_export_keeps_the_permissions_of_the_file_that_it_replaces(tmp_path, permissions):
    path = tmp_path / "old.csv"
    path.write_bytes(b"old and longer")
    path.chmod(permissions)
    export(path, b"new")
    assert path.read_bytes() == b"new"
    assert mode(path) == permissions
    assert list(tmp_path.iterdir()) == [path]


def test_an_export_over_a_link_goes_to_the_file_behind_it(tmp_path):
    path, link = tmp_path / "old.csv", tmp_path / "link.csv"
    path.write_bytes(b"old")
    link.symlink_to(path)
    export(link, b"new")
    assert link.is_symlink()
    assert path.read_bytes() == b"new"

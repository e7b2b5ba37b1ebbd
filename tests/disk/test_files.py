import errno
import os
import sys

import pytest

from dicegames.disk import files
from dicegames.disk.files import write_atomically


def test_the_bytes_are_synced_before_they_take_the_name(tmp_path, monkeypatch):
    path, seen = tmp_path / "f", []
    path.write_bytes(b"old")

    def sync(*_):
        [draft] = set(tmp_path.iterdir()) - {path}
        seen.append((draft.read_bytes(), path.read_bytes()))

    monkeypatch.setattr("fcntl.fcntl" if sys.platform == "darwin" else "os.fsync", sync)
    write_atomically(path, b"newer")
    assert seen == [(b"newer", b"old")]
    assert path.read_bytes() == b"newer"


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

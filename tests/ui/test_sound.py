import sys
import wave

import pytest
from PySide6.QtCore import QProcess

from dicegames.disk.resources import resource


def test_every_sound_is_short():
    for path in resource("sounds").iterdir():
        with wave.open(str(path)) as file:
            seconds = 3 if path.stem == "fanfare" else 1.3 if "late" in path.name else 1
            assert file.getnframes() < file.getframerate() * seconds


def test_every_sound_is_soft():
    for path in resource("sounds").iterdir():
        with wave.open(str(path)) as file:
            assert 0 < max(memoryview(file.readframes(file.getnframes())).cast("h")) < 32768 / 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows plays sounds in the process")
def test_a_sound_player_with_no_device_gives_way_to_the_next(launch, tmp_path, monkeypatch):
    for name, script in (("paplay", "exit 1"), ("aplay", f'echo "$1" > "{tmp_path}/played"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    app = launch()
    app.click("Five Dice against a friend")
    for key in "R1":
        app.keys(key)
        app.until(lambda: not app.services.speaker.findChildren(QProcess))
    assert app.notice == ""
    assert (tmp_path / "played").read_text(encoding="utf-8").endswith("hold.wav\n")

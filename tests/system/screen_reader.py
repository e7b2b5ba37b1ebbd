"""Plays both games by real keys with Orca listening, and prints what Orca says.

It needs Debian's orca, at-spi2-core, dbus, xdotool and xvfb, and no other Orca running:

xvfb-run dbus-run-session .venv/bin/python tests/system/screen_reader.py
"""

import os
import re
import select
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

# Orca's log holds all that it speaks, and is written line by line only to a terminal.
log, terminal = os.openpty()
unread = bytearray()


def said_within(seconds):
    """What Orca has said, or None if it was idle for that long."""
    if not select.select([log], [], [], seconds)[0]:
        return None
    unread.extend(os.read(log, 65536))
    lines = unread[: unread.rfind(b"\n") + 1]
    del unread[: len(lines)]
    return re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)", lines.decode(errors="replace"))


def hear(pattern, *keys):
    """Presses the keys, and listens until Orca has said this and is quiet again."""
    if keys:
        subprocess.run(["xdotool", "key", *keys], check=True)
    said, deadline = [], time.monotonic() + 90
    while (more := said_within(0.4)) is not None or not re.search(pattern, " ".join(said)):
        said += more or []
        assert time.monotonic() < deadline, f"never heard {pattern!r}, only {said}"
    print(f"{' '.join(keys):>12}  {' | '.join(said)}", flush=True)
    wanted = [part for part in said if re.search(pattern, part)]
    assert len(set(wanted)) == len(wanted), "said twice"
    return " ".join(said)


def play_five_dice():
    for turn in range(13):
        hear("Dice: ", "r")
        if turn == 1:
            hear("Held: ", "2")
            hear("Dice: ", "r")
            hear("Dice: ", "r")
            hear("would score", "Up")
            hear("(Score|Hold|Write) ", "h")
        hear("would score", "Down")
        hear(r"Ana wrote \d+" if turn < 12 else "Place 1: Ana", "Return")


def play_doubles():
    while "Place 1" not in hear(r"Dice: |Place 1", "r"):
        pass


def started(stack, *call, **variables):
    process = stack.enter_context(subprocess.Popen(call, env=os.environ | variables))
    stack.callback(process.kill)


GAMES = {
    play_five_dice: """{"format": 1, "game": "five-dice", "events": [],
        "players": [{"name": "Ana"}]}""",
    play_doubles: """{"format": 1, "game": "doubles", "options": {"wins": 2}, "events": [],
        "players": [{"name": "Ana"}, {"name": "Ben"}]}""",
}

with tempfile.TemporaryDirectory() as home, ExitStack() as reader:
    os.environ |= {"HOME": home, "DICEGAMES_HOME": home, "LANGUAGE": "en", "SPEECHD_CMD": "false"}
    Path(home, "settings.json").write_text(
        '{"speed": "instant", "ask_before_zero": false}', encoding="utf-8"
    )
    if ready := os.environ.get("TABLES_FROM"):
        shutil.copytree(ready, Path(home, "cache"))
    started(reader, "orca", "--debug-file", os.ttyname(terminal), GSETTINGS_BACKEND="memory")
    hear("Screen reader on")
    for play, record in GAMES.items():
        (file := Path(home, "game.json")).write_text(record, encoding="utf-8")
        with ExitStack() as game:
            app = (sys.executable, "-m", "dicegames", file, "--seed", "1")
            started(game, *app, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
            search = ["search", "--sync", "--onlyvisible", "--name", "Dice Games"]
            subprocess.run(["xdotool", *search, "windowfocus"], check=True)
            hear("Dice Games")
            play()

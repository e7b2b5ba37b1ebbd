"""Starts a built app on any system, and sees it play and save a game between computers.

python packaging/start_built.py PROGRAM
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

GAME = {
    "format": 1,
    "game": "five-dice",
    "players": [{"name": "A", "computer": "classic"}, {"name": "B", "computer": "expert"}],
    "events": [],
}


def boxes_written(home: Path) -> int:
    try:
        return sum(file.read_bytes().count(b"score") for file in home.glob("games/*.json"))
    except OSError:
        return 0


with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    home = Path(folder)
    (home / "settings.json").write_text('{"speed": "instant", "sound": false}', encoding="utf-8")
    (home / "start.json").write_text(json.dumps(GAME), encoding="utf-8")
    call = [Path(sys.argv[1]).absolute(), home / "start.json"]
    with subprocess.Popen(call, cwd=home, env=os.environ | {"DICEGAMES_HOME": folder}) as app:
        deadline = time.monotonic() + 120
        while app.poll() is None and boxes_written(home) < 26 and time.monotonic() < deadline:
            time.sleep(0.5)
        app.kill()
    errors = "".join(log.read_text(encoding="utf-8") for log in home.glob("errors.log"))
    if errors or boxes_written(home) < 26:
        sys.exit(f"The app wrote {boxes_written(home)} of 26 boxes. {errors}")
    print("The app played a whole game.")

"""From a real key to its picture, and to its move being on disk, in the real app."""

import compileall
import json
import os
import shutil
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from tests.benchmarks.report import figure
from tests.support.games import lead, record_json
from tests.support.record_files import read_file

WATCHED = [sys.executable, "-m", "tests.benchmarks.watched"]
COACHED = {
    "computer": "champion",
    "win_chances": True,
    "learned": [],
    "ask_before_zero": False,
}
TURN = ["r", "h", "1", "r", "h", "r", "Down", "Return"]
LIMIT = 100
SAVE_LIMIT = 250


class Run:
    def __init__(self, screen, home, log, save_limit):
        self.screen, self._home, self.log, self._save_limit = screen, home, log, save_limit

    def press(self, *keys, rest=0):
        self.screen.xdotool("key", "--delay", 120, *keys)
        time.sleep(rest)

    def finished(self):
        games = list((self._home / "games").glob("*.json"))
        return bool(games) and all(read_file(path)[1].finished for path in games)

    def play_out(self, keys, rest=0):
        deadline = time.monotonic() + 300
        while not self.finished():
            assert time.monotonic() < deadline, "the game never ended"
            self.press(*keys, rest=rest)
        time.sleep(2)

    @contextmanager
    def scene(self, name):
        start = time.monotonic()
        yield
        shown, saved = (logged(self.log, kind, start) for kind in ("shown", "saved"))
        figure(name, max(shown), "ms", LIMIT, f"median {median(shown):.0f} ms, {len(shown)} keys")
        if saved:
            figure("  until it is on disk", max(saved), "ms", self._save_limit)


def logged(log, wanted, start):
    lines = map(str.split, log.read_text(encoding="utf-8").split("\n")[:-1])
    return [1000 * float(took) for kind, at, took in lines if kind == wanted and float(at) > start]


@contextmanager
def running(screen, home, *arguments, disk="app", size=None, **settings):
    shutil.rmtree(home / "games", ignore_errors=True)
    (home / "settings.json").write_text(json.dumps(settings), encoding="utf-8")
    log, environment = home / "app.log", os.environ | {"DICEGAMES_HOME": str(home)}
    with (
        log.open("w", encoding="utf-8") as output,
        screen.running([*WATCHED, disk, *arguments], environment, stdout=output) as app,
    ):
        screen.focus(app)
        if size:
            screen.xdotool("getwindowfocus", "windowsize", "--sync", *size)
        time.sleep(1)
        yield Run(screen, home, log, SAVE_LIMIT if disk == "app" else None)
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text(encoding="utf-8")


def first_table(screen):
    """Milliseconds, on a fresh install. A launch has only the one key to time."""
    with tempfile.TemporaryDirectory() as folder, running(screen, Path(folder), **COACHED) as run:
        run.press("space", rest=1)
        return max(logged(run.log, "shown", 0))


def measure(screen):
    compileall.compile_dir("dicegames", quiet=1)
    firsts = [first_table(screen) for _ in range(11)]
    figure(
        "the first table opens, at worst", max(firsts), "ms", 150, f"median {median(firsts):.0f}"
    )
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        with running(screen, home, speed="instant", **COACHED) as run:
            run.press("space", rest=1)
            with run.scene("a coached game at instant speed, cold cache"):
                run.play_out(TURN)
            with run.scene("its review opens"):
                run.press("Tab", "Tab", "Tab", "Return", rest=3)
            assert screen.xdotool("getwindowfocus", "getwindowname").startswith("Review")
            for page, key in (
                ("Rules", "F1"),
                ("Settings", "ctrl+comma"),
                ("History", "ctrl+shift+h"),
                ("Home", "ctrl+n"),
            ):
                with run.scene(f"{page} opens"):
                    run.press(key, rest=1.5)

        for name, options in (
            ("a coached game at instant speed", {"speed": "instant"}),
            ("the same, animated", {"speed": "fast"}),
            ("the same, at 1920x1080", {"speed": "fast", "size": (1920, 1080)}),
        ):
            with running(screen, home, **COACHED, **options) as run:
                run.press("space", rest=1)
                with run.scene(name):
                    run.play_out(TURN, rest=0.5)

        with running(screen, home, **COACHED, speed="fast", disk="slow-disk") as run:
            run.press("space", rest=1)
            with run.scene("four turns, with 200 ms for each write"):
                for key in TURN * 4:
                    run.press(key, rest=0.3)

        race = home / "race.json"
        options = {"mode": "points", "target": 501}
        players = "Ana", "Bot:expert"
        race.write_text(
            record_json(*lead(), game="doubles", players=players, options=options), encoding="utf-8"
        )
        with running(screen, home, race, speed="fast") as run, run.scene("Doubles to 501"):
            run.play_out(["h", "r", "2", "1", "r"])

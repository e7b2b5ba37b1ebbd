import random
import subprocess
import sys
from contextlib import contextmanager

from dicegames.storage import settings
from dicegames.storage.folders import games_folder
from tests.support.record_files import read_file


@contextmanager
def playing(*arguments):
    call = [sys.executable, "-m", "tests.system.self_playing", *map(str, arguments)]
    with subprocess.Popen(call, stdout=subprocess.PIPE, text=True) as app:
        try:
            yield app
        finally:
            app.kill()


def test_a_kill_at_any_moment_costs_only_the_move_in_flight(long, home):
    choose, shown, unfinished = random.Random(1), {}, set()
    for run in range(200 if long else 5):
        with playing(run) as app:
            lines = [app.stdout.readline() for _ in range(choose.randrange(1, 40))]
            # Busy work of random length, so that the kill falls anywhere in a move or a save.
            sum(range(choose.randrange(1_000_000)))
            app.kill()
            lines += [line for line in app.stdout if line.endswith("\n")]
        shown |= {name: int(events) for name, events, *_ in map(str.split, lines)}
        games = {path.stem: read_file(path) for path in games_folder().glob("*.json")}
        for name, events in shown.items():
            assert len(games[name][0].events) >= events
        assert settings.read_settings().damage is None
        unfinished = {name for name, (_, state) in games.items() if not state.finished}
    assert sum(shown.values()) > 20
    assert len(unfinished) <= 1 + len(games) // 5, "Continue must pick the killed game up again"
    assert not (home / "errors.log").exists()


def test_play_goes_on_after_a_reported_error(home):
    with playing(1, "and fail \udce9" if sys.platform == "linux" else "and fail") as app:
        lines = [app.stdout.readline() for _ in range(30)]
    assert lines[-1].endswith("Something\n")
    assert lines[-1].split()[:2] != lines[0].split()[:2]
    assert "ZeroDivisionError" in (home / "errors.log").read_text(encoding="utf-8")

"""The app as a process beside a bare PySide6 window: first frame, memory and idle CPU."""

import compileall
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests.benchmarks.report import duration, figure
from tests.support.screen import wait_for

BARE = [
    sys.executable,
    "-c",
    "from PySide6.QtWidgets import QApplication, QLabel, QMainWindow; app = QApplication([]);"
    "w = QMainWindow(); w.setCentralWidget(QLabel('Hello')); w.resize(1240, 800);"
    "w.show(); app.exec()",
]
SOURCE = [sys.executable, "-m", "dicegames"]
BUILT = Path("dist/dicegames/dicegames")
MIB = 2**20


def launch_times(screen, calls, runs=21):
    """In turn, so that a busy moment hits all alike. Each is a command and its home folder."""
    times = [[] for _ in calls]
    for _ in range(runs):
        for (call, home), found in zip(calls, times, strict=True):
            with screen.running(call, os.environ | {"DICEGAMES_HOME": str(home)}) as process:
                found.append(process.launch)
    return times


def ratio(times, baseline):
    return median(a / b for a, b in zip(times, baseline, strict=True))


def memory(process):
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]
    return sum(member.memory_info().rss for member in family) / MIB


def idle_cpu(process):
    """Milliseconds of CPU in two seconds, for the app and its workers."""
    time.sleep(3)
    family = [psutil.Process(process.pid), *psutil.Process(process.pid).children(recursive=True)]

    def used():
        threads = [t for member in family for t in Path(f"/proc/{member.pid}/task").iterdir()]
        return (
            sum(
                int((thread / "schedstat").read_text(encoding="utf-8").split()[0])
                for thread in threads
            )
            / 1e6
        )

    before = used()
    time.sleep(2)
    return used() - before


def measure(screen):
    # As an install does, and whatever PYTHONDONTWRITEBYTECODE says.
    compileall.compile_dir("dicegames", quiet=1)
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryDirectory() as used:
        with screen.running(BARE, os.environ) as process:
            time.sleep(1)
            bare_memory = memory(process)
        Path(used, "settings.json").write_text('{"ask_before_zero": false}', encoding="utf-8")
        with screen.running(SOURCE, os.environ | {"DICEGAMES_HOME": used}) as process:
            screen.focus(process)
            idle = {"Home": idle_cpu(process)}
            screen.keys("space", *["r", "1", "r", "Down", "Return", "x"] * 6, "r")
            # A first game starts on the coach's tables.
            wait_for(lambda: len(list(Path(used, "cache").glob("spread-*.table"))), "the tables")
            idle["the table"] = idle_cpu(process)
            playing = psutil.Process(process.pid).memory_info().rss / MIB
            screen.keys("h")
            idle["the table, with a hint"] = idle_cpu(process)
            coached = memory(process)
            for page, key in (
                ("Rules", "F1"),
                ("Settings", "ctrl+comma"),
                ("History", "ctrl+shift+h"),
            ):
                screen.keys(key)
                idle[page] = idle_cpu(process)
        calls = [(BARE, empty), (SOURCE, empty), (SOURCE, used)]
        calls += [([BUILT], empty)] * BUILT.exists()
        bare, source, continued, *built = launch_times(screen, calls)
    duration("first frame, bare window", median(bare))
    figure("first frame, against the bare window", ratio(source, bare), "x", 2.5)
    figure("the same, with a game to continue", ratio(continued, bare), "x", 2.5)
    for times in built:
        figure("first frame of the built app, against source", ratio(times, source), "x", 1.1)
    figure("memory, bare window", bare_memory, "MiB")
    figure("the window's memory in a game, above the bare one", playing - bare_memory, "MiB", 60)
    figure("the same with the coach's workers, just after a build", coached - bare_memory, "MiB")
    for page, used in idle.items():
        figure(f"CPU in two idle seconds on {page}", used, "ms", 1)

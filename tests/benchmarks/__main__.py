"""Speed and memory, each beside a baseline from the same run. For Linux, with Xvfb and xdotool.

python -m tests.benchmarks [launch] [solver] [keys] [window] [history] [training] [analysis] [fair]
                           [phones]
"""

import os
import sys
import tempfile

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["RAYON_NUM_THREADS"] = "1"
os.environ["DICEGAMES_LANGUAGE"] = "en"

from tests.benchmarks import (
    analysis,
    fair,
    history,
    keys,
    launch,
    phones,
    report,
    solver,
    training,
    window,
)
from tests.support.screen import private_screen

PARTS = {
    "launch": launch,
    "solver": solver,
    "keys": keys,
    "window": window,
    "history": history,
    "training": training,
    "analysis": analysis,
    "fair": fair,
    "phones": phones,
}

with tempfile.TemporaryDirectory() as folder, private_screen() as screen:
    os.environ.update(DICEGAMES_HOME=folder, DISPLAY=screen.display, QT_QPA_PLATFORM="xcb")
    for name in sys.argv[1:] or PARTS:
        print(f"\n{name}")
        PARTS[name].measure(screen)
    print(f"\n{len(report.missed)} missed: {', '.join(report.missed) or 'none'}", flush=True)
# Qt is still connected to the X server that has just gone.
os._exit(bool(report.missed))

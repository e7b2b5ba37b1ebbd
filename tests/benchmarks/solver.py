"""The solver beside yatzy-solver, the first build, and the time that advice takes."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import yatzy_solver

from dicegames import jobs
from dicegames.rules.ruleset import STANDARD
from dicegames.strategy.doubles.odds import round_chances
from dicegames.strategy.five_dice import coach, solver
from tests.benchmarks.report import duration, figure, percentile, timed
from tests.games import by_computers, doubles

FIRST_USE = (
    "from dicegames import jobs; jobs.prepare(lambda done: None, True);"
    "print([line.split()[1] for line in open('/proc/self/status') if 'VmHWM' in line][0])"
)


def from_cold(advise, game):
    for cached in (coach.endings_of, coach.for_points, coach._to_win):
        cached.cache_clear()
    return timed(partial(advise, game))


def measure(_):
    ours = timed(solver.solve)
    theirs = timed(
        partial(yatzy_solver.Solver.build, yatzy_solver.Variant("american+forced-joker"))
    )
    duration("solve", ours)
    figure("solve, against yatzy-solver", ours / theirs, "x", 0.25)

    with tempfile.TemporaryDirectory() as home:
        peak, environment = [], os.environ | {"DICEGAMES_HOME": home}
        call = [sys.executable, "-c", FIRST_USE]
        seconds = timed(lambda: peak.append(subprocess.check_output(call, env=environment)))
        duration("everything the champion needs, from nothing", seconds, 30_000)
        figure("its peak memory", int(peak[0]) / 1024, "MiB", 500)
        figure(
            "its cache",
            sum(f.stat().st_size for f in Path(home, "cache").iterdir()) / 1e6,
            "MB",
            100,
        )

    jobs.prepare(lambda _: None, STANDARD, True)
    for name, seats, limit in (
        ("for points", 1, 16),
        ("with chances, 2 seats", 2, 100),
        ("with chances, 6 seats", 6, 100),
    ):
        records = (by_computers(*["classic"] * seats, seed=seed) for seed in range(60 // seats))
        games = [game for record in records for game in record.states() if game.deciding]
        times = [from_cold(partial(jobs.explain, lambda _: None), game) for game in games]
        duration(f"advice {name}, 99th percentile", percentile(times, 0.99), limit)

    rounds = [
        doubles(seats=8),
        doubles("roll 1 1 2", seats=8),
        doubles(seats=8).start(8, doubles().options),
    ]
    duration(
        "Doubles odds, 8 seats, slowest", max(timed(partial(round_chances, g)) for g in rounds), 16
    )

"""The solver beside yatzy-solver, the tables' build, the cache, and the cost of advice."""

import json
import subprocess
import sys
import time
from functools import partial

import yatzy_solver

from dicegames.disk import cache
from dicegames.disk.paths import cache_folder
from dicegames.games.doubles.strategy.odds import round_chances
from dicegames.games.five_dice.rules.boxes import LOWER, Box
from dicegames.games.five_dice.rules.ready import READY
from dicegames.games.five_dice.rules.ruleset import STANDARD, YACHT, YATZY, RuleSet
from dicegames.games.five_dice.strategy import best_moves, positions, slow, solver
from dicegames.games.five_dice.words.sheets import rules_title
from tests.benchmarks.report import duration, figure, percentile, timed
from tests.support.games import by_computers, doubles

ALL_NINE = {"bonus": 100, "bonus_at": 52, "extra_five": 200, "served": 50}
"""An extra five adds half as many positions again, and a bonus at 52 has the most upper states."""
_WITH_POINTS = [box.id for box in LOWER if box not in (Box.DOUBLE_FIVE, Box.CHANCE)]
SLOWEST = RuleSet.checked(
    ALL_NINE | {"straights": "wrap", "boxes": dict.fromkeys(_WITH_POINTS, "1+all")}
)
"""To solve: boxes that pay their dice have the most endings."""
HEAVIEST = RuleSet.checked(
    ALL_NINE | {"rolls": 4, "straights": "wrap", "boxes": dict.fromkeys(_WITH_POINTS, "200+all")}
)
"""For the second table: large prizes widen every row."""


def cpu_time(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def apart(work, rules):
    call = [sys.executable, "-m", "tests.benchmarks.coaching", work, json.dumps(rules.as_options())]
    return json.loads(subprocess.check_output(call))


def solving():
    def ours(name, rules):
        times = []
        for _ in range(3):
            positions.positions_of.cache_clear()
            times.append(cpu_time(partial(solver.solve, rules)))
        duration(f"solve {name}, best of three", min(times))
        return min(times)

    seconds = {}
    for rules, variant, limit in (
        (STANDARD, "american+forced-joker", 0.12),
        (YATZY, "yatzy-scandinavian", 0.13),
    ):
        theirs = cpu_time(partial(yatzy_solver.Solver.build, yatzy_solver.Variant(variant)))
        seconds[rules] = ours(rules.id, rules)
        figure("  against yatzy-solver", seconds[rules] / theirs, "x", limit)
    for name, rules, limit in (
        ("the slowest sheet", SLOWEST, 3),
        ("it with four rolls", SLOWEST.changed("rolls", 4), 5),
        *((rules_title(rules), rules, 3) for rules in READY if rules not in seconds),
    ):
        figure("  against yatzy", ours(name, rules) / seconds[YATZY], "x", limit)


def building():
    def megabytes():
        return sum(path.stat().st_size for path in cache_folder().iterdir()) / 1e6

    for table in cache_folder().glob("*.table"):
        table.unlink()
    standard = apart("build", STANDARD)
    duration("both standard tables, from nothing", standard["seconds"], 30_000)
    figure("  peak memory", standard["peak"], "MiB", 500)
    figure("  cache", megabytes(), "MB", 100)
    sizes = []
    for name, rules, limit in (
        ("yatzy", YATZY, 5),
        ("yacht", YACHT, 5),
        ("the heaviest rules", HEAVIEST, None),
        ("standard with a free joker", RuleSet.checked({"joker": "free"}), 5),
    ):
        built = apart("build", rules)
        ratio = built["seconds"] / standard["seconds"]
        figure(f"both tables for {name}, to standard", ratio, "x", limit)
        figure("  peak memory", built["peak"], "MiB", 500)
        held = apart("coach", rules)
        figure("  private memory of a coach", held["private"], "MiB", 100)
        figure("  with the table pages that it has read", held["with pages"], "MiB")
        sizes.append(megabytes())
    figure("the cache at its largest, over those five", max(sizes), "MB", cache.LIMIT / 1e6)
    private = apart("wander", STANDARD)
    figure(
        "a worker's growth from 8 rule sets to 16", max(private[8:]) - max(private[:8]), "MiB", 5
    )


def from_cold(advise, game):
    for cached in (best_moves.endings_of, best_moves.for_points, best_moves._to_win):
        cached.cache_clear()
    return timed(partial(advise, game))


def advising(rules):
    slow.prepare(rules, True)
    for name, seats, limit in (
        ("for points", 1, 16),
        ("with chances, 2 seats", 2, 100),
        ("with chances, 6 seats", 6, 100),
    ):
        levels, options = ["classic"] * seats, rules.as_options()
        records = (by_computers(*levels, seed=seed, **options) for seed in range(36 // seats))
        games = [game for record in records for game in record.states() if game.deciding]
        times = [from_cold(slow.explain, game) for game in games]
        duration(f"{rules_title(rules)} advice {name}, 99th pct", percentile(times, 0.99), limit)


def measure(_):
    solving()
    building()
    for rules in READY:
        advising(rules)

    rounds = [
        doubles(seats=8),
        doubles("roll 1 1 2", seats=8),
        doubles(seats=8).start(8, doubles().options),
    ]
    duration(
        "Doubles odds, 8 seats, slowest", max(timed(partial(round_chances, g)) for g in rounds), 16
    )

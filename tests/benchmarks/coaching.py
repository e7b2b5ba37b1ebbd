"""What a coach's worker does, in a process of its own, so that its memory can be read.

python -m tests.benchmarks.coaching build|coach|wander [OPTIONS AS JSON]
"""

import gc
import json
import random
import sys
import time
from pathlib import Path

from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.review.walkthrough import review_of
from tests.support.games import by_computers, random_rules


def mebibytes(*fields):
    text = Path("/proc/self/status").read_text(encoding="utf-8") + Path(
        "/proc/self/smaps_rollup"
    ).read_text(encoding="utf-8")
    return sum(int(line.split()[1]) for line in text.splitlines() if line.startswith(fields)) / 1024


def build(rules):
    start = time.process_time()
    slow.prepare(rules, True)
    return {"seconds": time.process_time() - start, "peak": mebibytes("VmHWM")}


def coach(rules, games=4):
    """Private memory is what the system cannot take back; the tables' pages it can."""
    for seed in range(games):
        record = by_computers(*["classic"] * (2 + seed % 3), seed=seed, **rules.as_options())
        for game in record.states():
            slow.explain(game)
        review_of(record)
    return {"private": mebibytes("RssAnon"), "with pages": mebibytes("Private_")}


def wander(_):
    """Private memory after each of many rule sets, all built here."""
    choose = random.Random(1)
    return [coach(random_rules(choose, "yacht"), 1)["private"] for _ in range(16)]


if __name__ == "__main__":
    # Memory must come back without the collector, which a worker seldom runs.
    gc.disable()
    work = {"build": build, "coach": coach, "wander": wander}[sys.argv[1]]
    print(json.dumps(work(RuleSet.checked(json.loads(sys.argv[2]) if sys.argv[2:] else {}))))

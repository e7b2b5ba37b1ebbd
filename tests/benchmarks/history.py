"""With 1,000 and 10,000 stored games of 100 people, beside none."""

import os
import tempfile
from contextlib import closing
from statistics import median

from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.evening.careers import stored_careers
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.storage import index
from dicegames.storage.migrations import Migration
from dicegames.storage.people import People
from dicegames.ui.requests import ShowHistory
from tests.benchmarks.launch import SOURCE, launch_times, ratio
from tests.benchmarks.report import duration, figure, timed, window
from tests.support.games import as_ana, shelve


def fill(count):
    """Copies of 200 games, each with its own seed. One in five is Doubles, one in 50 unfinished."""
    games = [as_ana(seed, game=FIVE_DICE if seed % 5 else DOUBLES) for seed in range(200)]
    for number in range(count):
        pair = (Player(f"Person {(number + gap) % 100}") for gap in (0, 1 + number // 100 % 7))
        game = games[number % len(games)]._replace(seed=number, players=tuple(pair))
        shelve(f"g{number}", game if number % 50 != 1 else game._replace(events=game.events[:70]))
    # Only the first launch after an upgrade looks through every file.
    with closing(SaveQueue()) as saves:
        migration = Migration(saves)
        migration.start()
        migration.wait()


def opening(checked=False):
    """Until the list shows, or until a new worker has also checked every file."""
    app = window()

    def open_history():
        app.ask(ShowHistory())
        app.spin()
        if checked:
            app.answers()

    seconds = timed(open_history)
    assert app.page.list.isVisible()
    app.close()
    return seconds


def in_turn(homes, work, runs):
    """The times for each home folder, taken in turn so that a busy moment hits all alike."""
    times = {home: [] for home in homes}
    for _ in range(runs):
        for home in homes:
            os.environ["DICEGAMES_HOME"] = home
            times[home].append(work())
    return times.values()


def measure(screen):
    before = os.environ["DICEGAMES_HOME"]
    with tempfile.TemporaryDirectory() as folder:
        empty, *homes = (f"{folder}/{count}" for count in (0, 1000, 10_000))
        for home, count in zip(homes, (1000, 10_000), strict=True):
            os.environ["DICEGAMES_HOME"] = home
            fill(count)
        for name, work, runs, limit in (
            ("indexing", lambda: timed(lambda: index.current_history()), 1, None),
            ("the figures", lambda: timed(lambda: stored_careers(People())), 9, None),
            ("opening History", opening, 7, 250),
            ("checking History's files", lambda: opening(checked=True), 7, None),
        ):
            few, many = in_turn(homes, work, runs)
            duration(f"{name}, 10000 games", median(many), limit)
            # A tenth is allowed for the noise between two runs.
            figure(f"{name} per game, against 1000 games", ratio(many, few) / 10, "x", 1.1)
        none, many = launch_times(screen, [(SOURCE, empty), (SOURCE, homes[-1])])
        figure("launch with 10000 games, against none", ratio(many, none), "x", 1.1)
    os.environ["DICEGAMES_HOME"] = before

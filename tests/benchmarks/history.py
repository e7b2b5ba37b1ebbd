"""With 1,000 and 10,000 stored games of 100 people, beside none."""

import os
import tempfile
from statistics import median

from dicegames import jobs
from dicegames.record import DOUBLES, FIVE_DICE, Player
from dicegames.storage.people import People
from dicegames.strategy.progress import unwatched
from dicegames.ui.requests import ShowHistory
from tests.benchmarks.launch import SOURCE, launch_times, ratio
from tests.benchmarks.report import duration, figure, timed, window
from tests.games import as_ana, shelve


def fill(count):
    """Copies of 200 games, each with its own seed. One in five is Doubles, one in 50 unfinished."""
    games = [as_ana(seed, game=FIVE_DICE if seed % 5 else DOUBLES) for seed in range(200)]
    for number in range(count):
        pair = (Player(f"Person {(number + gap) % 100}") for gap in (0, 1 + number // 100 % 7))
        game = games[number % len(games)]._replace(seed=number, players=tuple(pair))
        shelve(f"g{number}", game if number % 50 != 1 else game._replace(events=game.events[:70]))


def opening():
    """In a new window, so the time includes starting the worker."""
    app = window()
    seconds = timed(lambda: (app.ask(ShowHistory()), app.answers(), app.spin()))
    assert app.page.games.list.isVisible()
    app.close()
    return seconds


def measure(screen):
    times, before = {}, os.environ["DICEGAMES_HOME"]
    for count in (1000, 10_000):
        with tempfile.TemporaryDirectory() as home, tempfile.TemporaryDirectory() as empty:
            os.environ["DICEGAMES_HOME"] = home
            fill(count)
            times[count] = {
                "indexing": timed(lambda: jobs.history(unwatched)),
                "the figures": median(
                    timed(lambda: jobs.figures(unwatched, People())) for _ in range(3)
                ),
                "opening History": median(opening() for _ in range(5)),
            }
            none, many = launch_times(screen, [(SOURCE, empty), (SOURCE, home)])
            figure(f"launch with {count} games, against none", ratio(many, none), "x", 1.1)
    os.environ["DICEGAMES_HOME"] = before
    for name, seconds in times[10_000].items():
        duration(f"{name}, 10000 games", seconds, 500 if name.startswith("opening") else None)
        # A tenth is allowed for the noise between two runs.
        figure(f"{name} per game, against 1000 games", seconds / times[1000][name] / 10, "x", 1.1)

"""Inside the window: stalls, frames, a review, and memory over many games."""

import gc
import shutil
import time
from itertools import pairwise
from statistics import median

import psutil
from PySide6.QtCore import Qt, QTimer

from dicegames.disk.paths import cache_folder
from dicegames.record import DOUBLES, FIVE_DICE, Player, Record
from dicegames.rules.options import Options
from tests.benchmarks.report import duration, figure, timed, window
from tests.games import as_ana

ANA = Player("Ana")


def longest_stall(work):
    """The longest gap between the ticks of a 1 ms timer on the UI thread."""
    ticks = [time.perf_counter()]
    timer = QTimer(timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: ticks.append(time.perf_counter()))
    timer.start(1)
    work()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def play_on(app, *keys):
    while not app.game.finished:
        app.keys(*keys, "R", "Down", "Return")
        app.my_turn()


def frames(app):
    """Paints as Qt does in a throw: only the dice, with the felt under them."""
    app.keys("R")
    animation, times = app.page.dice.animation, []
    animation.pause()
    app.spin()
    for moment in range(5, animation.duration(), 8):
        animation.setCurrentTime(moment)
        times.append(timed(app.spin))
    return median(times)


def measure(_):
    # What the other parts left in this process is no part of the app's own collections.
    gc.collect()
    gc.freeze()
    shutil.rmtree(cache_folder(), ignore_errors=True)
    app = window(speed="instant", win_chances=True)
    app.go.start(Record(FIVE_DICE, (ANA, Player("Champion", "champion"))))
    app.spin()
    duration(
        "longest stall, a coached game from a cold cache",
        longest_stall(lambda: play_on(app, "R", "H")),
        50,
    )
    app.close()

    app = window(speed="normal", win_chances=False)
    seconds = timed(lambda: (app.go.review(as_ana(1)), app.answers()))
    duration("a review opens, warm cache, new worker", seconds, 1000)
    start = time.perf_counter()
    app.go.start(Record(DOUBLES, (ANA, Player("Ben")), Options("points", target=501)))
    app.spin()
    stall = longest_stall(app.answers)
    duration("first advice at target 501", time.perf_counter() - start, 2000)
    duration("longest stall meanwhile", stall, 50)

    app.resize(1920, 1080)
    for game in (FIVE_DICE, DOUBLES):
        app.go.start(Record(game, (ANA, Player("Ben"))))
        while game == DOUBLES and app.game.roll_off:
            app.keys("R")
            app.land()
        duration(f"a frame of a throw at 1920x1080, {game}", frames(app), 8)
    app.resize(1180, 780)

    lengths = []
    for _ in range(5):
        app.go.start(Record(DOUBLES, (ANA, Player("Computer", "classic"))))
        start = time.perf_counter()
        while not app.game.finished:
            app.until(lambda: not app.page.play.automatic and not app.page.dice.tumbling)
            app.keys("R")
        lengths.append(time.perf_counter() - start)
    figure("a default game for rounds, longest of 5", max(lengths), "s", 60)

    app.desk.change(speed="instant")
    app.resize(800, 560)
    used = {}
    for number in range(1, 201):
        app.go.start(Record(FIVE_DICE if number % 2 else DOUBLES, (ANA, Player("Bot", "classic"))))
        play_on(app)
        if number in (20, 200):
            gc.collect()
            used[number] = psutil.Process().memory_info().rss / 2**20
    figure("memory after 200 games, above that after 20", used[200] - used[20], "MiB", 5)
    app.close()

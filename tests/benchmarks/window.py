"""Inside the window: frames, a review, and memory over many games."""

import gc
import time
from statistics import median

import psutil

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.records.record import Record
from dicegames.ui.requests import ShowReview
from tests.benchmarks.report import duration, figure, timed, window
from tests.support.games import as_ana

ANA = Player("Ana")


def play_on(app):
    while not app.game.finished:
        app.keys("R", "Down", "Return")
        app.my_turn()


def frames(app):
    """Paints as Qt does in a throw: only the dice, with the felt under them."""
    app.keys("R")
    animation, times = app.board.tray.animation, []
    animation.pause()
    app.spin()
    for moment in range(5, animation.duration() - 8, 8):
        animation.setCurrentTime(moment)
        times.append(timed(app.spin))
    return median(times)


def measure(_):
    slow.prepare(STANDARD, True)
    app = window(speed="normal", win_chances=False)
    seconds = timed(lambda: (app.ask(ShowReview(as_ana(1))), app.answers()))
    duration("a review opens, warm cache, new worker", seconds, 1000)
    start = time.perf_counter()
    app.start(Record(DOUBLES, (ANA, Player("Ben")), Options("points", target=501)))
    app.spin()
    app.answers()
    duration("first advice at target 501", time.perf_counter() - start, 2000)

    app.resize(1920, 1080)
    for game in (FIVE_DICE, DOUBLES):
        app.start(Record(game, (ANA, Player("Ben")), GAMES[game].defaults))
        while game == DOUBLES and app.game.roll_off:
            app.keys("R")
            app.land()
        duration(f"a frame of a throw at 1920x1080, {game}", frames(app), 16)
    app.resize(1240, 800)

    lengths = []
    for _ in range(5):
        app.start(Record(DOUBLES, (ANA, Player("Computer", "classic")), Options()))
        start, app.seconds_a_press = app.now, 0
        while not app.game.finished:
            if app.page.table.deadline is None:
                app.keys("R")
            else:
                app.now = app.page.table.deadline
                app.page.table.tick()
        lengths.append(app.now - start)
    app.seconds_a_press = 1
    figure("a default game for rounds, longest of 5", max(lengths), "s", 60)

    app.change(speed="instant")
    app.resize(800, 560)
    used = {}
    for number in range(1, 201):
        game = FIVE_DICE if number % 2 else DOUBLES
        app.start(Record(game, (ANA, Player("Bot", "classic")), GAMES[game].defaults))
        play_on(app)
        if number in (20, 200):
            gc.collect()
            used[number] = psutil.Process().memory_info().rss / 2**20
    figure("memory after 200 games, above that after 20", used[200] - used[20], "MiB", 10)
    app.close()

"""A person's page with 1,000 games, and the wait for a puzzle."""

import os
import tempfile
from statistics import median

from dicegames.core.players import Player
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.learning.skill import strength
from dicegames.storage.people import People
from dicegames.ui.requests import ShowPerson
from tests.benchmarks.report import duration, percentile, timed, window
from tests.support.games import as_ana, shelve

GAMES = 1000
ANA = Player("Ana")


def everything(app):
    app.answers()


def level_shown(app):
    """A person's page has all but the coach's word on its examples."""
    app.until(lambda: app.page.level.strength)


def opening(request, wait_for=everything):
    """In a new window, so the time includes starting the worker."""
    app = window()
    seconds = timed(lambda: (app.ask(request), wait_for(app), app.window.repaint()))
    app.close()
    return seconds


def waits():
    """From Next until the following puzzle is painted, for a player who asked for each answer."""
    app = window()
    app.ask(ShowPerson(ANA))
    for start in ("Start training", "Which box", "Stop or roll on"):
        app.answers()
        app.click(start)
        for number in range(10):
            app.answers()
            app.click("Hint")
            app.answers()
            if number < 9:
                last = app.page
                yield timed(lambda last=last: next_puzzle(app, last))
        app.click("Finish")
    app.close()


def next_puzzle(app, last):
    app.click("Go on")
    app.until(lambda: app.page is not last)
    app.window.repaint()


def measure(screen):
    before = os.environ["DICEGAMES_HOME"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        for seed in range(GAMES):
            started = f"2026-{1 + seed // 84:02}-{1 + seed % 84 // 3:02}T12:00:00"
            shelve(f"g{seed}", as_ana(seed, started=started))
        slow.prepare(STANDARD, True)
        grading = timed(lambda: strength(ANA, People(), None, STANDARD, lambda _: None))
        duration("grading an old game", grading / GAMES)
        page = median(opening(ShowPerson(ANA), level_shown) for _ in range(5))
        duration(f"a person's page opens, {GAMES} games", page, 500)
        whole = median(opening(ShowPerson(ANA)) for _ in range(5))
        duration("  until its examples have their reasons", whole)
        duration("the next puzzle, 95th percentile", percentile(list(waits()), 0.95), 200)
    os.environ["DICEGAMES_HOME"] = before

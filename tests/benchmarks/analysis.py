"""The analysis board, from a change to the painted answer."""

from functools import partial

from PySide6.QtGui import QGuiApplication

from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.ui.requests import ShowAnalysis
from tests.benchmarks.report import duration, percentile, timed, window
from tests.support.games import by_computers


def answered(app, key):
    app.keys(key)
    app.until(lambda: not app.services.workers.busy)
    app.window.repaint()


def measure(_):
    slow.prepare(STANDARD, True)
    app = window()
    app.ask(ShowAnalysis())
    app.answers()
    for name, seats in (("alone", 1), ("against one", 2)):
        sheets, dice = [], []
        for seed in range(3):
            for game in by_computers(*["classic"] * seats, seed=seed).states():
                if game.deciding and game.rolls == 1:
                    QGuiApplication.clipboard().setText(str(Position.of(game)))
                    sheets.append(timed(partial(answered, app, "Ctrl+V")))
                    dice.append(timed(partial(answered, app, "R")))
        duration(f"the board, {name}: another roll, p95", percentile(dice, 0.95), 100)
        duration(f"the board, {name}: a new sheet, median", percentile(sheets, 0.5), 100)
        duration(f"the board, {name}: a new sheet, p95", percentile(sheets, 0.95), 100)
    app.close()

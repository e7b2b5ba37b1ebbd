"""Takes the manual's pictures from the real window.

python -m docs.screenshots                         the pictures in docs/images
python -m docs.screenshots DIR WIDTH HEIGHT THEME [TEXT_SIZE]
                                                   every page and state, to look over

TABLES_FROM may name a cache folder to copy, which saves building the solver's tables.
"""

import os
import shutil
import sys
import tempfile
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dicegames.core.players import Player
from dicegames.evening.standings import Evening
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.records.record import Origin
from dicegames.records.writer import to_bytes
from dicegames.storage.folders import path_of
from dicegames.storage.members import Member
from dicegames.ui.requests import (
    GoHome,
    Paste,
    ShowHistory,
    ShowPlayers,
    ShowSheetEditor,
    ShowTonight,
)
from tests.support import states
from tests.support.driver import App
from tests.support.friends import daily_line, on_day

IMAGES = Path(__file__).parent / "images"
_LAYOUT_DEPTH = 10
_COMPANY = "Ana", "Ben", "Cy", "Dee"
_WON_WITH_SILVER = 53
"""A seed with which Ana wins, and has squares of every colour."""


@contextmanager
def fresh_app(width, height, **settings):
    """The real window, on a data folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        os.environ.setdefault("DICEGAMES_LANGUAGE", "en")
        if tables := os.environ.get("TABLES_FROM"):
            shutil.copytree(tables, Path(home, "cache"))
        app = App()
        app.change(**settings)
        app.resize(width, height)
        try:
            yield app
        finally:
            app.close()


def as_far_as(name, tour):
    """Follows one of the tests' tours until it reaches that state."""
    return next(state for state in tour if state == name)


def play_for_chips(app):
    game = states.played(DOUBLES, len(_COMPANY), 8, Options("chips"))
    game = states.until(game, lambda game: game.rounds_played == 1 and len(game.round.hands) == 2)
    states.sit(app, game._replace(players=tuple(map(Player, _COMPANY))))


def enter_real_dice(app):
    """Leaves Ana at the points for Fours, in the middle of a game."""
    game = states.until(states.played(FIVE_DICE, 3, 2), lambda game: game.turns_played == 15)
    players = tuple(map(Player, _COMPANY[:3]))
    states.sit(app, game._replace(players=players, origin=Origin.REAL))
    app.click_box(Box.FOURS)


def play_an_evening(app, table):
    evening, now = Evening.new().id, datetime.now().astimezone()
    for number, game in enumerate((FIVE_DICE, FIVE_DICE, DOUBLES, FIVE_DICE, DOUBLES, FIVE_DICE)):
        started = now - timedelta(minutes=120 - 20 * number)
        record = states.played(game, len(table), seed=number)
        record = record._replace(players=table, evening=evening, started=started.isoformat())
        path_of(f"tonight-{number}").write_bytes(to_bytes(record))
    # History brings the index up to date with files that the app did not write.
    app.ask(ShowHistory())
    app.answers()
    app.games.evenings.forget()
    return evening


def manual_states(app):
    """Scenes with many players are set here, as the tests' tours use awkward names on purpose."""
    app.change(sound=False, reduced_motion=True, learned=(FIVE_DICE, DOUBLES))
    app.ask(ShowSheetEditor())
    app.until(lambda: not app.page.average.settling.isActive())
    yield "sheet-editor"
    yield as_far_as("five-dice", states.five_dice_states(app))
    play_for_chips(app)
    yield "doubles"
    states.sit(app, states.played(FIVE_DICE, 2, _WON_WITH_SILVER))
    yield "result"
    enter_real_dice(app)
    yield "score-pad"
    study = states.study_states(app)
    yield as_far_as("review", study)
    yield as_far_as("analysis", study)
    yield as_far_as("person", states.training_states(app))

    company, today = tuple(map(app.games.roster.named, _COMPANY)), date.today()
    app.change(line_up=tuple(map(Member.of, company)))
    lines = daily_line("Zoë", today, "expert"), daily_line("Sam", today, "beginner")
    app.ask(GoHome())
    app.ask(Paste("\n".join([daily_line("Zoë", today - timedelta(1)), *lines])))
    states.sit(app, on_day("Ana"))
    app.click("Review")
    app.answers()
    app.click("Compare")
    yield "comparison"
    app.ask(GoHome())
    app.until(app.page.level.isVisible)
    yield "home"
    app.ask(ShowTonight(play_an_evening(app, company)))
    app.answers()
    app.click("Name the champion")
    yield "champion"
    app.ask(GoHome())
    app.ask(ShowPlayers(FIVE_DICE))
    app.click("Add the Classic computer")
    yield "players"


def settled_manual_states(app):
    for name in manual_states(app):
        app.answers()
        for _ in range(_LAYOUT_DEPTH):
            app.spin()
        yield name


def main(folder=None, width=1240, height=800, theme="light", text_size="normal"):
    target = Path(folder or IMAGES)
    target.mkdir(parents=True, exist_ok=True)
    tour = states.every_state if folder else settled_manual_states
    with fresh_app(int(width), int(height), theme=theme, text_size=text_size) as app:
        for name in tour(app):
            app.window.grab().save(str(target / f"{name}.png"))


if __name__ == "__main__":
    qt = QApplication([])
    main(*sys.argv[1:])

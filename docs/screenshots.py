"""Takes the manual's pictures from the real window.

python -m docs.screenshots                         the pictures in docs/images
python -m docs.screenshots DIR WIDTH HEIGHT THEME  every page and state, to look over

TABLES_FROM may name a cache folder to copy, which saves building the solver's tables.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from PySide6.QtWidgets import QApplication

from dicegames.record import DOUBLES, FIVE_DICE, GAMES, Origin, Player, Record
from dicegames.record.writer import to_bytes
from dicegames.rules.notation import parse_event
from dicegames.rules.options import Options
from dicegames.selfplay import play_out
from dicegames.storage.folders import path_of
from dicegames.text import tr
from tests.driver import App

_LAYOUT_DEPTH = 10
MANUAL = ("five-dice", "doubles", "review")
NAMES = (
    "Ana",
    "Computer",
    "Björn & <b>Co",
    "美咲 🎲",
    "Maximiliana Wolkenstein-Oberhausen the 3",
    "Eve",
    "Fay",
    "Gus",
)
PLAIN_NAMES = ("Björn", "Misaki")


def played(game, seats, seed, options=None, level="classic"):
    """A finished game, with people in all seats but the second."""
    computers = (Player("", level), *[Player("", "classic")] * (seats - 1))
    record = play_out(Record(game, computers, options or GAMES[game].defaults, seed=seed)).record
    players = tuple(Player(n, "classic" if n == "Computer" else None) for n in NAMES[:seats])
    started = f"2026-03-{1 + seed % 28:02}T{seed % 24:02}:15:00"
    return record._replace(players=players, origin=Origin.APP, started=started)


def until(record, wanted):
    stop = next(n for n, state in enumerate(record.states()) if wanted(state))
    return record._replace(events=record.events[:stop])


def typed(game, *events, seats=2, options=None):
    players = tuple(map(Player, ("Ana", "Ben", *NAMES[2:])[:seats]))
    return Record(game, players, options or GAMES[game].defaults, tuple(map(parse_event, events)))


def five_dice_states(app):
    def sit(record):
        app.go.sit(record, None).play.pause()

    game = played(FIVE_DICE, 2, 21)
    sit(until(game, lambda s: s.turns_played == 12 and s.rolls == 1))
    app.keys("H")
    app.answers()
    for place, die in enumerate(app.page.dice.dice):
        if die.hinted:
            app.keys(str(place + 1))
    yield "five-dice"
    app.desk.change(tutor=True, win_chances=True)
    six = played(FIVE_DICE, 6, 3)
    sit(until(six, lambda s: s.turns_played == 44 and s.rolls == 1))
    app.answers()
    app.keys("Down", "Return")
    yield "six-players"
    app.desk.change(tutor=False, win_chances=False)
    five = ["roll 4 4 4 4 4", "score five_of_a_kind", "roll 1 2 2 4 6", "score large_straight"]
    sit(typed(FIVE_DICE, *five, "roll 2 2 2 2 2"))
    yield "joker"
    sit(game)
    yield "five-dice-end"
    sit(six)
    yield "six-end"
    for name, record in (
        ("review", played(FIVE_DICE, 2, 14, level="beginner")),
        ("review-six", six),
    ):
        app.go.review(record)
        app.answers()
        app.page.timeline.setValue(70)
        yield name
    app.click(tr("Try again"))
    app.keys("Down", "Return")
    app.answers()
    yield "try-again"
    app.go.start(typed(FIVE_DICE), Origin.REAL)
    app.keys("3", "5")
    yield "real-dice"
    sit(played(FIVE_DICE, 1, 4)._replace(origin=Origin.CODE, daily="2026-03-05"))
    app.answers()
    yield "daily-end"


def doubles_states(app):
    def sit(record):
        app.go.sit(record, None).play.pause()
        app.answers()

    chips = Options("chips")
    four = played(DOUBLES, 4, 8, chips)
    four = four._replace(players=(*four.players[:2], *map(Player, PLAIN_NAMES)))
    sit(until(four, lambda s: s.rounds_played == 1 and len(s.round.hands) == 2))
    yield "doubles"
    sit(typed(DOUBLES))
    yield "lead"
    sit(typed(DOUBLES, "roll 5", "roll 2", "roll 4 4 2", "roll 2 4 4", "roll 3"))
    yield "tie"
    sit(typed(DOUBLES, "roll 5", "roll 2", "roll 4 5 6", options=chips))
    yield "instant-win"
    sit(
        until(
            played(DOUBLES, 8, 2, chips), lambda s: s.rounds_played == 6 and len(s.round.hands) == 2
        )
    )
    yield "eight-chips"
    sit(until(played(DOUBLES, 8, 1), lambda s: len(s.round.hands) == 6))
    yield "eight-rounds"
    for seats in (2, 8):
        lead = ["roll 6", *["roll 1"] * (seats - 1)]
        turns = ["use 3", "roll 5 5 2", "use 2", "roll 3 3"] * (seats // 2)
        sit(typed(DOUBLES, *lead, *turns, seats=seats, options=Options("points", target=20)))
        app.keys("H")
        yield f"points-{seats}"
    sit(played(DOUBLES, 2, 3))
    yield "doubles-end"


def pages(app):
    def visit(name, page):
        app.go.to_home()
        page()
        app.answers()
        return name

    yield visit("home", app.go.to_home)
    yield visit("history-empty", app.go.history)
    for seed in range(30):
        record = played(DOUBLES if seed % 5 == 4 else FIVE_DICE, 2 + (seed % 7 == 6), seed)
        record = record._replace(events=record.events[:40]) if seed == 26 else record
        path_of(f"g{seed}").parent.mkdir(exist_ok=True)
        path_of(f"g{seed}").write_bytes(to_bytes(record._replace(helped=(0,) * (seed == 25))))
    path_of("broken").write_text('{"format": 1,')
    yield visit("history", app.go.history)
    for tab in ("players", "dice", "practice"):
        app.click(app.page.tabs.buttons[tab])
        app.answers()
        yield f"history-{tab}"
    yield visit("continue", app.go.to_home)
    app.open(path_of("broken"))
    yield "bad-file"
    app.desk.notice.hide()
    yield visit("settings", app.go.settings)
    yield visit("ways", app.go.more_ways)
    yield visit("rules", app.go.rules)
    app.click(app.page.games.buttons[DOUBLES])
    yield "rules-doubles"
    yield visit("options", lambda: app.go.options(FIVE_DICE))
    yield visit("options-doubles", lambda: app.go.options(DOUBLES))


def every_state(app):
    app.desk.change(sound=False, reduced_motion=True, learned=(FIVE_DICE, DOUBLES))
    for states in (pages, five_dice_states, doubles_states):
        for name in states(app):
            for _ in range(_LAYOUT_DEPTH):
                app.spin()
            yield name


def main(folder=None, width=1180, height=780, theme="light"):
    target = Path(folder or Path(__file__).parent / "images")
    target.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["DICEGAMES_HOME"] = home
        if tables := os.environ.get("TABLES_FROM"):
            shutil.copytree(tables, Path(home, "cache"))
        app = App()
        app.desk.change(theme=theme)
        app.resize(int(width), int(height))
        for name in every_state(app):
            if folder or name in MANUAL:
                app.window.stage.grab().save(str(target / f"{name}.png"))
        app.close()


if __name__ == "__main__":
    qt = QApplication([])
    main(*sys.argv[1:])

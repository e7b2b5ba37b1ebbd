"""Random clicks, keys, page changes and resizes, in animations and computer turns too."""

import random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QFileDialog

from dicegames.games.catalog import FIVE_DICE
from dicegames.games.five_dice.sheet_view import Look, Sum
from dicegames.records.reader import read_file
from dicegames.storage.folders import path_of
from dicegames.table.companion import Saver
from tests.support.games import as_ana, lead, shelve

PLAY = [*"RRRRR123456H", "Up", "Down", "Down", "Return", "Return", "Ctrl+Z"]
OTHER = ["Space", "Tab", "Left", "Backspace", "Esc", "Esc", "M"]
PAGES = ["Ctrl+N", "F1", "Ctrl+,", "Ctrl+Shift+H", "Ctrl+O", "Ctrl+S"]


def check_screen_against_file(app):
    if not app.page.table or app.page.table.is_practice or not app.events:
        return False
    app.services.saves.wait()
    record, board = read_file(path_of(app.page.table.companion(Saver).file.name))[0], app.board
    game = record.state()
    assert record.events == app.record.events
    if record.game == FIVE_DICE:
        for seat, sheet in enumerate(game.sheets):
            cells = {box: app.cell(box, seat) for box in game.rules.boxes}
            written = (Look.WRITTEN, Look.WRITTEN_ZERO)
            assert {b: int(c.text) for b, c in cells.items() if c.look in written} == sheet.filled
            assert app.cell(Sum.TOTAL, seat).text == str(sheet.total)
        if not game.finished and not app.record.real_dice:
            dice = board.tray.dice
            assert tuple(p for p, die in enumerate(dice) if die.isChecked()) == record.held
            assert tuple(die.face for die in dice if not die.waiting) == game.dice
    elif not game.finished:
        shown = list(record.states())[-1 - app.view.falling]
        assert (
            sum(int(seat.view.score) for seat in board.seats) + app.view.board.pot
            == sum(shown.scores) + shown.pot
        )
        for seat, name, score in zip(
            board.seats, [seat.name for seat in app.view.seats], shown.scores, strict=True
        ):
            antes = (score, score - shown.options.ante * (shown.options.mode == "chips"))
            assert seat.accessibleName().startswith(tuple(f"{name}: {n} " for n in antes))
    return True


# Off screen, Qt warns of this whenever a menu pops up.
@pytest.mark.qt_log_ignore("This plugin does not support (raise|grabbing)", extend=True)
@pytest.mark.parametrize("seed", range(6))
def test_the_screen_always_matches_the_saved_record(
    launch, record, tables, monkeypatch, long, seed
):
    if seed > 2 and not long:
        pytest.skip("use --long")
    # A stray click in Settings must not change the words that are checked.
    monkeypatch.setenv("DICEGAMES_LANGUAGE", "en")
    choose = random.Random(seed)
    starts = [
        record(name="a.json", players=["Ana", "Bot:classic", "Ace:champion"]),
        record(*map(str, as_ana(seed).events[:-12]), name="b.json", players=["Ana", "Bot:expert"]),
        record(
            name="c.json",
            game="doubles",
            players=["Ana", "Bot:classic", "Cy"],
            options={"mode": "chips"},
        ),
        record(
            *lead(),
            name="d.json",
            game="doubles",
            players=["Ana", "Bot:expert"],
            options={"mode": "points"},
        ),
        record(*map(str, as_ana(seed).events[:-12]), name="e.json", origin="real"),
        record(*lead(), name="f.json", game="doubles", options={"mode": "points"}, origin="real"),
    ]
    shelve("old", as_ana(seed))
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(choose.choice(starts)), ""))
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: ("", ""))
    app = launch(
        seed, speed="slow", tutor=seed == 1, win_chances=seed == 2, ask_before_zero=seed == 3
    )
    app.resize(900, 600)
    app.open(starts[seed])

    def click_a_button():
        buttons = [b for b in app.page.findChildren(QAbstractButton) if b.isVisible()]
        app.click_at_once(choose.choice(buttons), double=choose.random() < 0.2)

    def click_anywhere():
        stage = app.window.backdrop
        app.click(stage, QPoint(choose.randrange(stage.width()), choose.randrange(stage.height())))

    def let_time_pass():
        if app.page.table and app.view.automatic and app.page.table.deadline is not None:
            app.tick()
            if choose.random() < 0.5:
                app.land()
            else:
                app.spin()
        elif not app.page.table:
            app.answers()

    steps = {
        lambda: app.keys(choose.choice(PLAY if app.page.table else OTHER)): 45,
        lambda: app.keys(choose.choice(OTHER)): 8,
        lambda: app.keys(choose.choice(PAGES)): 2,
        lambda: app.at_home and app.keys("Ctrl+O"): 4,
        lambda: app.resize(choose.randrange(800, 1300), choose.randrange(560, 900)): 1,
        lambda: app.page.table or app.open(choose.choice(starts)): 3,
        click_a_button: 8,
        click_anywhere: 10,
        let_time_pass: 15,
    }
    count, checked = 4000 if long else 250, 0
    for step in choose.choices(list(steps), list(steps.values()), k=count):
        step()
        checked += check_screen_against_file(app)
    assert checked > count / 10

"""An evening in the window: a name at its seat, a latecomer, the next game, and the champion."""

import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.records.record import Record
from tests.support.steps import everyone, finish


def sit(app, *names, game=FIVE_DICE):
    app.start(Record(game, tuple(map(app.games.roster.named, names)), GAMES[game].defaults))


def type_and_enter(app, name):
    QTest.keyClicks(app.window.focusWidget(), name)
    app.keys("Return")


def test_no_key_reaches_the_table_while_a_name_is_corrected(app):
    sit(app, "Tobais", "Ben")
    page = app.page
    app.click(app.board.seats.cards[0])
    type_and_enter(app, "Tobias")
    app.keys("R")
    app.click("Rename")
    assert app.page == page
    assert app.events == []
    assert everyone(app) == ["Ben", "Tobias"]


def test_enter_takes_a_quite_different_name_for_somebody_else(app):
    sit(app, "Ana", "Ben")
    app.click(app.board.seats.cards[0])
    type_and_enter(app, "Cy")
    app.keys("Return")
    assert app.record.names == ["Cy", "Ben"]
    assert everyone(app) == ["Ana", "Ben", "Cy"]


@pytest.fixture
def offered_to_cy(app):
    """The name of Cy, who is known, has been typed at the seat in which Ana has rolled."""
    app.games.roster.file.adopt([app.games.roster.named("Cy")])
    sit(app, "Ana", "Ben")
    app.keys("R")
    app.click(app.board.seats.cards[0])
    type_and_enter(app, "Cy")
    return app


def test_a_known_name_takes_over_no_played_column_unasked(offered_to_cy):
    assert "Give the seat of Ana to Cy" in offered_to_cy.text()
    offered_to_cy.keys("Return")
    assert offered_to_cy.record.names == ["Ana", "Ben"]


def test_a_played_column_is_given_to_a_known_person_on_request(offered_to_cy):
    offered_to_cy.click("Give the seat")
    assert offered_to_cy.record.names == ["Cy", "Ben"]


def test_a_rematch_with_nobody_left_asks_who_plays_next(app):
    sit(app, "Ana", "Ben", game=DOUBLES)
    app.page.table.do("leave 1")
    finish(app)
    app.click("Rematch")
    app.type(app.page.people.name, "Cy")
    app.click("Start Doubles")
    assert app.record.names == ["Ana", "Cy"]


def test_the_evening_ends_with_a_champion_to_share(app, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "night"), ""))
    sit(app, "Ana", "Ben", game=DOUBLES)
    finish(app)
    champion = f"{app.record.names[app.game.winners[0]]} is the champion!"
    for label in ("See the game night", "Name the champion", "Copy the text", "Save the picture…"):
        app.click(label)
    assert champion in app.text()
    assert champion in QGuiApplication.clipboard().text()
    assert QImage(tmp_path / "night.png").height() == 1200

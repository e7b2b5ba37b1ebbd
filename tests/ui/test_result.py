import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dicegames.core.players import Player
from dicegames.ui.requests import ShowSettings
from tests.support.games import as_ana, by_computers, shelve

pytestmark = pytest.mark.usefixtures("tables")


def places(app):
    shown = [part for part in app.board.podium.findChildren(QWidget) if part.isVisible()]
    return [part.geometry() for part in shown]


def test_the_verdict_follows_the_winner_without_moving_anything(app):
    app.open(shelve("game", as_ana(1, "expert")))
    app.page.table.pause()
    for _ in range(10):
        app.spin()
    assert "Gold" not in app.text()
    before = places(app)
    app.page.model.resume()
    app.answers()
    assert "Gold" in app.text()
    assert places(app) == before


def test_share_copies_the_verdict(app):
    app.open(shelve("game", by_computers("expert", seed=1)._replace(players=(Player("Ana"),))))
    app.answers()
    app.pick("Copy the text")
    first, second = QGuiApplication.clipboard().text().splitlines()
    assert first.endswith("🥇")
    assert second == "🟦" * 13 + " gave up 0"


def test_share_copies_a_picture(app):
    app.open(shelve("game", as_ana(1)))
    app.answers()
    app.pick("Copy the picture")
    assert QGuiApplication.clipboard().image().height() == 1200
    QGuiApplication.clipboard().clear()


@pytest.fixture
def asked_early(app):
    """Share has been pressed before the verdict."""
    app.open(shelve("game", by_computers("expert", seed=1)._replace(players=(Player("Ana"),))))
    app.page.table.pause()
    QGuiApplication.clipboard().setText("earlier")
    app.pick("Copy the text")
    return app


def test_share_waits_for_the_verdict(asked_early):
    asked_early.page.model.resume()
    asked_early.answers()
    assert "🥇" in QGuiApplication.clipboard().text()


def test_share_that_waits_is_dropped_when_the_result_is_left(asked_early):
    asked_early.ask(ShowSettings())
    asked_early.keys("Esc")
    asked_early.answers()
    assert QGuiApplication.clipboard().text() == "earlier"

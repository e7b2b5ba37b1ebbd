import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from dicegames.core.players import Player
from dicegames.ui.requests import ShowSettings
from dicegames.ui.widgets.sender_name import NameQuestion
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


def share_as_player_1(app, way, *others):
    """Gives the name Sam when it is asked for."""
    app.games.roster.play_as(unnamed := app.games.roster.named("Player 1"))
    players = unnamed, *map(Player, others)
    game = by_computers(*["classic"] * len(players), seed=1)._replace(players=players)
    app.open(shelve("game", game))
    app.answers()
    app.pick(way)
    name = app.window.findChild(NameQuestion).name
    name.setText("Sam")
    name.returnPressed.emit()


def test_a_picture_is_sent_with_the_name_that_player_1_gives(app):
    share_as_player_1(app, "Copy the picture")
    assert app.view.result.standings[0].name == "Sam"
    QGuiApplication.clipboard().clear()


def test_player_1_is_asked_for_a_name_among_friends_too(app):
    share_as_player_1(app, "Copy the text", "Ben")
    assert "Sam · Five Dice" in QGuiApplication.clipboard().text()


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

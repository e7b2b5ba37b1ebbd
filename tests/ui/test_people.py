"""A game night in the window: seating, the seats at the table, the list of people, the tally."""

import shutil

import pytest
from PySide6.QtGui import QGuiApplication, QImage, QTextLayout
from PySide6.QtTest import QTest

from dicegames.core.players import Player
from dicegames.games.catalog import DOUBLES
from dicegames.records.writer import to_bytes
from dicegames.storage.people import id_for
from dicegames.storage.people_file import people_path
from dicegames.ui.requests import Play
from dicegames.ui.widgets.picker import PersonPicker
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana, shelve
from tests.support.steps import everyone, finish

FRIEND = "Five Dice against a friend"


def enter(app, name):
    [picker] = [picker for picker in app.page.findChildren(PersonPicker) if picker.isVisible()]
    app.type(picker.name, name)
    app.keys("Return")


def test_a_journey_through_naming_both_seats_at_the_table(app):
    app.click(FRIEND)
    app.keys("R")
    app.click(app.board.seats.cards[0])
    QTest.keyClicks(app.window.focusWidget(), "Ana")
    app.keys("Return")
    for _ in range(20):
        if not app.board.seats.cards[1].hasFocus():
            app.keys("Tab")
    app.keys("Space")
    QTest.keyClicks(app.window.focusWidget(), "ANA")
    app.keys("Return")
    assert "already at the table" in app.text()
    QTest.keyClicks(app.window.focusWidget(), "Ben")
    app.keys("Return")
    assert app.board.sheet.model.names == ["Ana", "Ben"]
    assert everyone(app) == ["Ana", "Ben"]
    assert app.saved().names == ["Ana", "Ben"]
    assert app.board.main.hasFocus()


def test_the_daily_game_goes_to_whoever_is_playing(app):
    for name in ("Ana", "Ben"):
        app.click(app.page.who)
        app.click("Somebody else")
        enter(app, name)
        app.keys("Return")
        assert app.page.daily.button.text() == "Play today's dice"
        app.click("Daily game")
        app.keys("R")
        assert app.record.names == [name]
        assert not app.record.repeat
        app.keys("Ctrl+N")
    app.click(app.page.who)
    app.click("Ana")
    app.click("Play as Ana")
    assert app.page.daily.button.text() == "Continue today's dice"
    app.click("Doubles against the computer")
    assert app.record.names == ["Ana", "Computer"]


def test_a_damaged_list_is_told_of_in_the_window(launch, home):
    home.mkdir()
    people_path().write_bytes(b"")
    app = launch()
    app.stored()
    assert "people-damaged.json" in app.notice


def test_a_friends_file_shows_the_friends_names(launch, record, home):
    """The second release gave a renamed Player 1 the same id on every computer."""
    first, second = id_for("Player 1"), id_for("Player 2")
    shelve("own", as_ana(1, players=(Player("Ana", person=first), Player("Bo", person=second))))
    shelve("older", as_ana(0, players=(Player("Ana", person=first), Player("Player 2"))))
    friends = Player("Carl", person=first), Player("Player 2", person=second)
    path = record()
    path.write_bytes(to_bytes(as_ana(2, players=friends)))
    app = launch()
    app.open(path)
    assert app.board.sheet.model.names == ["Carl", "Player 2"]


@pytest.mark.parametrize("name", ["Al\u202e", "Al\u2067", "Al\u200f", "דנה", "\u2069\u2029ليلى"])
def test_a_name_does_not_reorder_the_figures_beside_it(qapp, name):
    text = f"{Player(name).label}: 60 · {Player(name).label}: 40"
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    places = [line.cursorToX(at)[0] for at, sign in enumerate(text) if sign in ":604·"]
    assert places == sorted(places)


@pytest.mark.parametrize("damage", [None, b'{"people": {"24d'])
def test_a_lost_list_is_rebuilt_from_the_records_before_the_settings(launch, home, damage):
    home.mkdir()
    shutil.copy(FIXTURES / "format-1/settings.json", home)
    players = Player("Ana", person="a1", emblem=9), Player("Zed")
    shelve("game", as_ana(1, id="game", players=players))
    if damage:
        people_path().write_bytes(damage)
    app = launch()
    app.answers()
    assert everyone(app) == ["Ana", "Ben", "Zed"]
    assert app.games.roster.playing.emblem == 9


def test_a_journey_of_the_tally_through_an_evening(launch, save_as):
    app = launch()
    app.games.roster.play_as(app.games.roster.named("Ana"))
    app.click(FRIEND)
    finish(app)
    [first], scores = app.game.winners, app.game.scores
    winner, loser = app.record.names[first], app.record.names[1 - first]
    assert f"Game night, after 1 game\n{winner}: 1 win, {loser}: 0 wins" in app.text()
    app.pick("Copy the text")
    assert QGuiApplication.clipboard().text().splitlines()[1:] == [
        *(
            app.view.result.headline.text,
            f"1. {winner}: {max(scores)}",
            f"2. {loser}: {min(scores)}",
            "",
        ),
        *("Game night, after 1 game", f"{winner}: 1 win", f"{loser}: 0 wins"),
    ]
    app.pick("Save the picture")
    picture = QImage(f"{save_as}.png")
    on_paper = picture.pixelColor(picture.width() - 40, picture.height() // 2)
    assert picture.height() == 1200
    assert on_paper.lightness() > 180
    app.ask(Play(app.games.starter.follow(app.record, "rematch doubles")))
    assert app.record.game == DOUBLES
    assert app.page.title.text().split()[:2] == ["Game", "2"]
    assert [s.name for s in app.view.seats if "1 win" in s.spoken] == [winner]
    app.stored()
    app = launch()
    app.click(FRIEND)
    app.keys("R")
    cards = {card.view.name: card.view.tally for card in app.board.seats.cards}
    assert cards == {winner: "1 win", loser: "no wins yet"}

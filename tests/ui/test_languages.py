import json

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QApplication

from dicegames.storage import index
from dicegames.ui.requests import ShowHistory
from dicegames.workers.job import Job, Worker
from tests.support.games import turns


def test_a_language_chosen_in_a_game_applies_at_once(app, record, home):
    app.open(record("roll 6 2 6 4 6"))
    app.keys("1", "Ctrl+,")
    app.buttons("System")[0].setFocus()
    app.keys("Right", "Right")
    assert QApplication.focusWidget().text() == "Deutsch"
    assert app.window.windowTitle() == "Einstellungen · Würfelspiele"
    assert [a.text() for a in app.window.menuBar().actions()] == ["&Spiel", "&Ansicht", "&Hilfe"]
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    app.keys("Esc")
    assert app.board.main.text() == "Wirf 4 Würfel"
    assert app.view.tray.held == {0}
    app.keys("Up", "Return")
    assert "Ana hat 24 bei Chance eingetragen." in app.text()
    assert str(app.saved().events[-1]) == "score chance"
    assert json.loads((home / "settings.json").read_text(encoding="utf-8"))["language"] == "de"
    app.keys("Ctrl+,")
    app.click("English")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"


@pytest.fixture
def in_spanish(launch):
    app = launch(language="es")
    app.click("Cinco Dados contra el ordenador")
    app.keys("R")
    return app


def test_made_up_names_are_stored_in_english(home, in_spanish):
    assert [player.name for player in in_spanish.saved().players] == ["Player 1", "Computer"]
    stored = "".join(path.read_text(encoding="utf-8") for path in home.rglob("*.json"))
    assert "Jugador" not in stored
    assert "Ordenador" not in stored


def test_made_up_names_are_shown_in_the_language_of_the_day(in_spanish):
    assert [seat.name for seat in in_spanish.view.seats] == ["Jugador 1", "Ordenador"]
    in_spanish.change(language="sv")
    assert [seat.name for seat in in_spanish.view.seats] == ["Spelare 1", "Dator"]


def test_a_worker_tells_of_damage_in_the_language_of_the_day(app, home):
    (home / "games").mkdir(parents=True, exist_ok=True)
    (home / "games/empty.json").touch()
    found = []
    for code in ("fr", "sv"):
        app.change(language=code)
        app.services.workers.run(
            app.window, Job(Worker.GAMES, index.current_history), found.append, print
        )
        app.answers()
    assert [history.games[0].damage for history in found] == [
        "le fichier est vide",
        "filen är tom",
    ]


@pytest.mark.parametrize(("system", "title"), [("sv_SE.UTF-8", "Historik"), ("it_IT", "History")])
def test_the_window_starts_in_the_systems_language_or_else_in_english(
    launch, monkeypatch, system, title
):
    monkeypatch.setenv("LANGUAGE", system)
    app = launch(language="a language of a later version")
    app.ask(ShowHistory())
    assert app.page.accessibleName() == title


def test_in_german_the_way_home_does_not_read_as_a_new_start(launch, record):
    app = launch(language="de")
    app.open(record(*turns(), players=("Ana",)))
    app.click("‹ Startseite")
    assert app.at_home

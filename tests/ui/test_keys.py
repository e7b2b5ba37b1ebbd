"""Keys on any layout, and presses that come too fast."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from dicegames.games.five_dice.rules.boxes import Box
from dicegames.ui import keys
from tests.support.games import lead

FRIEND, SOLO = "Five Dice against a friend", {"players": ["Ana"], "seed": 1}


@pytest.mark.parametrize("key", ["R", "Space"])
@pytest.mark.parametrize("game", ["five-dice", "doubles"])
def test_a_double_tap_spends_one_roll(app, record, key, game):
    app.open(record(*lead() * (game == "doubles"), game=game, seed=7))
    app.seconds_a_press = 0.22
    app.keys(key)
    app.my_turn()
    first = app.events
    app.keys(key, key)
    assert app.events == first
    app.keys(key)
    assert app.events != first


def test_a_double_tap_takes_no_box(app, record):
    app.seconds_a_press = 0.05
    app.open(record("roll 4 4 4 4 1", "keep 4 4 4 4", players=["Ana"], seed=8))
    app.keys("Space", "Space")
    assert app.game.dice == (4,) * 5
    assert app.board.main.text() == "Write 50 in Five of a kind"


def event_from(system, symbol, place, modifiers=Qt.KeyboardModifier.NoModifier):
    code = next(code for code, key in keys.PLACES[system].items() if key == place)
    scan, virtual = (1, code) if system == "darwin" else (code, 0)
    return QKeyEvent(QEvent.Type.KeyPress, ord(symbol.upper()), modifiers, scan, virtual, 0, symbol)


@pytest.mark.parametrize(
    ("system", "scan", "virtual"), [("linux", 27, 0), ("win32", 0x13, 0), ("darwin", 1, 15)]
)
def test_a_key_is_read_by_its_place_only_where_its_label_is_of_no_use(system, scan, virtual):
    plain = Qt.KeyboardModifier.NoModifier
    russian = QKeyEvent(QEvent.Type.KeyPress, 0x41A, plain, scan, virtual, 0)
    assert keys.key_of(russian, system) == Qt.Key.Key_R
    french, czech, greek, dvorak = "&é\"'(-", "+ěščřž", "\u03c1\u03b7\u03bc", "pd"
    for symbols, places, read in (
        (french, "123456", "123456"),
        (czech, "123456", "123456"),
        (greek, "RHM", "RHM"),
        (dvorak, "RH", "PD"),
        (",", "M", ","),
    ):
        found = map(event_from, [system] * 6, symbols, places)
        assert "".join(chr(keys.key_of(event, system)) for event in found) == read


def test_the_games_keys_work_on_other_layouts(app, record):
    def press(symbol, place, *modifiers):
        app.now += 1
        system = sys.platform if sys.platform in keys.PLACES else "linux"
        QApplication.sendEvent(
            app.window.focusWidget(), event_from(system, symbol, place, *modifiers)
        )

    app.open(record("roll 1 3 3 5 6", **SOLO))
    for symbol, place in (("&", "1"), ("ě", "2"), ("\u043a", "R"), ("\u044c", "M")):
        press(symbol, place)
    assert app.events[1] == "keep 1 3"
    assert app.settings.current.sound is False
    app.click_box(Box.CHANCE)
    press("\u044f", "Z", Qt.KeyboardModifier.ControlModifier)
    assert app.game.turns_played == 0

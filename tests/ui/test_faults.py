"""Ways in which a dice game loses a roll, a move or a file."""

import os
import sys
import threading

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.records.reader import read_file
from dicegames.records.record import Origin
from dicegames.storage.folders import games_folder, path_of
from dicegames.ui import keys
from tests.support.games import as_ana, lead, shelve, turns
from tests.support.steps import open_history

FRIEND, SOLO = "Five Dice against a friend", {"players": ["Ana"], "seed": 1}


def test_an_answer_that_comes_to_a_covered_game_gives_it_no_keys(app, record, tables):
    app.open(record("roll 1 3 3 5 6", **SOLO))
    game = app.page.table
    app.keys("H", "Ctrl+,")
    app.answers()
    app.window.stack.pages[1].board.main.setFocus()
    app.keys("R", "1", "Ctrl+Z")
    assert app.page.accessibleName() == "Settings"
    assert len(game.record.events) == 1
    app.keys("Esc")
    app.answers()
    assert len(app.events) == 1
    assert "Hold the two 3s" in app.text()


@pytest.mark.parametrize("broken", ["ends at once", "does not start"])
def test_play_goes_on_without_a_worker_that_keeps_dying(
    launch, record, monkeypatch, caplog, broken
):
    if broken == "ends at once":
        monkeypatch.setenv("PYTHONHASHSEED", "no number, so Python gives up")
    else:
        monkeypatch.setattr(sys, "executable", "/no/such/program")
    app = launch(tutor=True, win_chances=True)
    app.open(record("roll 1 3 3 5 6", players=["Ana", "Ace:champion"], seed=1))
    for step in (["R"], ["H"], ["Down", "Return"]):
        app.keys(*step)
        app.answers()
    app.my_turn()
    assert app.game.turns_played == 2
    assert app.saved().helped == ()
    assert "play goes on without it" in app.notice
    assert "its process stopped" in caplog.text
    app.keys("Ctrl+N")
    app.answers()
    caplog.clear()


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


@pytest.mark.parametrize("left_open", [True, False])
def test_reviewing_an_unfinished_game_is_help(app, tables, left_open):
    app.click("Daily game")
    app.keys("R", "Down", "Return", *["Ctrl+N"] * (not left_open))
    open_history(app)
    app.click("Review (counts as help)")
    app.answers()
    app.keys("Ctrl+N")
    app.click("Continue")
    app.keys("Ctrl+Z")
    assert len(app.saved().events) == 1
    assert app.saved().helped == (0,)
    assert len(app.files()) == 1


@pytest.mark.parametrize("from_history", [False, True])
def test_a_correction_to_a_finished_real_dice_game_is_saved(app, record, from_history):
    path = record(*turns(), players=["Ana"], origin="real")
    if from_history:
        shelve("game", read_file(path)[0])
        open_history(app)
        app.click("Show")
    else:
        app.open(path)
    app.keys("Backspace", "Backspace", "C", *"29", "Return")
    assert app.saved().state().scores == (44,)
    assert app.saved().origin == Origin.REAL
    assert len(app.files()) == 1
    assert read_file(path)[1].scores == (30,)


def test_save_a_copy_saves_only_the_game_on_show(app, tmp_path, monkeypatch):
    copy, old = tmp_path / "copy.json", as_ana(1, id="old")
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    shelve("old", old)
    app.click(FRIEND)
    app.keys("R", "F1", "Ctrl+S")
    assert not copy.exists()
    open_history(app)
    for step in ("Down", "Return"):
        app.keys(step, "Ctrl+S")
        assert read_file(copy)[0] == old
        copy.unlink()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_file_name_that_is_not_utf8_is_saved_like_any_other(launch):
    name = os.fsdecode(b"caf\xe9")
    shelve(name, as_ana(1, events=as_ana(1).events[:1]))
    app = launch()
    app.answers()
    app.click("Continue")
    app.keys("R", "Ctrl+N")
    app.click(FRIEND)
    app.keys("R")
    assert len(app.saved().events) == 1
    assert len(read_file(path_of(name))[0].events) == 3
    open_history(app)
    assert len(app.files()) == 2
    assert app.notice == ""
    app.open(path_of(name + "x"))
    assert "cannot be read" in app.notice


@pytest.fixture
def chips_options(app):
    app.resize(800, 560)
    app.change(text_size="largest")
    app.change(doubles_options=Options("chips"))
    app.click("More options for Doubles")


def test_the_wheel_scrolls_past_a_number_field(app, chips_options):
    spin, plain = (
        app.page.game.options["doubles"].fields["ante"].spin,
        Qt.KeyboardModifier.NoModifier,
    )
    turn = QPointF(), QPointF(), QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, plain
    wheel = QWheelEvent(*turn, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(spin, wheel)
    assert spin.value() == 10
    assert not wheel.isAccepted()
    assert not spin.hasFocus()


def test_a_number_too_large_is_named(app, chips_options):
    app.click("Points")
    app.page.game.options["doubles"].fields["target"].spin.setFocus()
    app.keys("Ctrl+A", *"701")
    assert "It goes from 10 to 501, so it will be 501." in app.text()
    app.click("Start Doubles")
    assert app.game.options.target == 501


@pytest.mark.parametrize("setting", ["tutor", "ask_before_zero"])
def test_a_question_goes_with_the_setting_that_asked_it(launch, record, tables, setting):
    app = launch(**{setting: True})
    app.open(record("roll 2 3 4 5 6", **SOLO))
    app.click_box(Box.ONES)
    app.answers()
    assert app.buttons("Rethink")
    app.keys("Ctrl+,")
    app.click(app.page.switches[setting], QPoint(12, 12))
    app.keys("Esc")
    assert app.buttons("Rethink") == []
    assert len(app.events) == 1


def test_undo_in_history_restores_the_deleted_games_in_turn(app):
    stored = {shelve(f"g{n}", as_ana(n)).read_bytes() for n in range(2)}
    open_history(app)
    app.click("Delete")
    app.click("Delete")
    assert app.files() == []
    app.keys("Ctrl+Z", "Ctrl+Z")
    assert {path.read_bytes() for path in app.files()} == stored


def test_a_save_that_was_cut_short_is_offered_back(launch):
    game = as_ana(1, events=as_ana(1).events[:9])
    data = shelve("game", game).read_bytes()
    path_of("game").write_bytes(cut := data[: data.rindex(b'"') - 3])
    app = launch()
    app.answers()
    app.click("Continue")
    assert "cut short" in app.notice
    assert app.record.events[:8] == game.events[:8]
    app.my_turn()
    app.keys("R")
    assert len(app.saved().events) > 8
    assert path_of("game").with_suffix(".damaged").read_bytes() == cut


def test_a_cache_that_cannot_be_written_hides_no_game_from_continue(launch, home):
    home.mkdir()
    (home / "cache").write_text("in the way", encoding="utf-8")
    first = launch()
    first.click(FRIEND)
    first.keys("R", "R", "Ctrl+N")
    first.stored()
    for app in (first, launch()):
        app.answers()
        app.click("Continue")
        assert app.game.rolls == 2


def test_a_move_shows_at_once_on_a_stuck_disk_under_a_mark_that_goes_when_it_is_saved(app):
    app.click(FRIEND)
    gate = threading.Event()
    app.services.saves.put("a write that hangs", gate.wait)
    app.keys("R", "1")
    assert app.board.tray.dice[0].isChecked()
    assert not games_folder().exists()
    app.until(app.window.unsaved_mark.isVisible)
    gate.set()
    assert app.saved().held == (0,)
    assert not app.window.unsaved_mark.isVisible()


@pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints", extend=True)
@pytest.mark.parametrize("answer", ["Keep Playing", "Quit Anyway", "Save a Copy…", "closed"])
def test_quitting_with_an_unsaved_game_asks_first(app, tmp_path, monkeypatch, answer):
    copy = tmp_path / "copy.json"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    app.stored()
    games_folder().write_text("in the way", encoding="utf-8")
    app.click(FRIEND)
    app.keys("R")
    app.stored()
    app.keys("Esc", "Ctrl+Q")
    assert app.window.isVisible()
    assert app.window.unsaved_mark.isVisible()
    [question] = app.window.findChildren(QMessageBox)
    buttons = {button.text(): button for button in question.buttons()}
    if answer == "closed":
        question.close()
    else:
        buttons[answer].click()
    app.spin()
    assert app.window.isVisible() == (answer in ("Keep Playing", "closed"))
    assert (read_file(copy)[0] if copy.exists() else None) == (
        app.record._replace(seed=None) if answer == "Save a Copy…" else None
    )
    games_folder().unlink()

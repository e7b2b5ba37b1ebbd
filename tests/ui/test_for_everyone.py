import re
import subprocess
import sys
import wave

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QAccessible, QColor, QFont, QGuiApplication, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollArea, QWidget

from dicegames.resources import resource
from dicegames.ui import sound
from dicegames.ui.desk import Desk
from dicegames.ui.kit import paint, theme
from docs.screenshots import NAMES, PLAIN_NAMES, every_state
from tests.games import lead

REAL_PLAY = sound.Speaker.play


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(a, b):
    low, high = sorted(luminance(QColor(colour)) for colour in (a, b))
    return (high + 0.05) / (low + 0.05)


def washed(ground, ink, opacity):
    pairs = zip(QColor(ground).getRgbF(), QColor(ink).getRgbF(), strict=True)
    return QColor.fromRgbF(*(under + (over - under) * opacity for under, over in pairs))


@pytest.mark.parametrize("inks", [theme.FELT, theme.LIGHT, theme.DARK])
def test_text_has_a_contrast_of_four_and_a_half(inks):
    for ink in (inks.text, inks.soft, inks.hint, inks.bad, inks.focus, *inks.players):
        for ground in (inks.ground, inks.raised, washed(inks.ground, inks.players[1], 0.11)):
            assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert (
        min(contrast(theme.ON_ACCENT, theme.ACCENT), contrast(theme.HELD, theme.FELT.ground)) >= 4.5
    )


def test_the_theme_follows_the_system_while_running_unless_one_is_chosen(app, record):
    def paper():
        app.spin()
        return app.page.paper.grab().toImage().pixelColor(60, 3).name()

    app.open(record())
    original = QApplication.palette()
    try:
        assert paper() == theme.LIGHT.ground
        QApplication.setPalette(QPalette(QColor("#222")))
        assert paper() == theme.DARK.ground
        app.keys("Ctrl+,")
        app.click("Light")
        app.keys("Esc")
        assert paper() == theme.LIGHT.ground
    finally:
        QApplication.setPalette(original)


@pytest.fixture
def drawn(monkeypatch):
    """Every text painted since it was last cleared, and whether it fitted its room."""
    texts, fit = [], paint.fitted

    def watch(text, font, room, *rest):
        layout, height = fit(text, font, room, *rest)
        name_too_long = any(name in text for name in NAMES[1:])
        whole = "…" not in layout.text() or "…" in text or name_too_long
        texts.append((text, whole and height <= room[1] * 1.15 + 3))
        return layout, height

    monkeypatch.setattr(paint, "fitted", watch)
    return texts


def visible(app, kind):
    return [widget for widget in app.page.findChildren(kind) if widget.isVisible()]


def test_a_pseudo_translation_misses_no_text_and_longer_text_fits(
    launch, tables, drawn, monkeypatch
):
    monkeypatch.setenv("DICEGAMES_LANGUAGE", "pseudo")
    app = launch()
    app.resize(1024, 700)
    names = "|".join(map(re.escape, (*NAMES, *PLAIN_NAMES, "Ben")))
    problems = set()
    for state in every_state(app):
        drawn.clear()
        app.window.grab()
        spoken = [w.accessibleName() for w in visible(app, QWidget)]
        spoken += [action.text() for menu in app.window.menus for action in menu.actions()]
        for text, fits in [*drawn, *((text, True) for text in spoken)]:
            bare = re.sub(
                rf"⟦.*⟧|{names}|\S*\.json|\w{{4}}-\w{{4}}|\d+ \w+ 20\d\d", "", text, flags=re.S
            )
            if not fits or (re.search("[a-z]{2}", bare) and not bare.startswith("/")):
                problems.add((state, text, fits))
    assert not problems


def test_at_twice_the_font_size_every_page_fits_the_window_and_has_the_focus(launch, tables):
    original = QApplication.font()
    large = QFont(original)
    large.setPointSizeF(2 * original.pointSizeF())
    app = launch()
    app.resize(1024, 700)
    ordinary = app.window.stage.font().pixelSize()
    QApplication.setFont(large)
    try:
        for state in every_state(app):
            assert app.window.stage.font().pixelSize() >= 1.8 * ordinary
            assert app.window.size().toTuple() == (1024, 700)
            assert app.page.isAncestorOf(QApplication.focusWidget()), state
            assert not any(a.horizontalScrollBar().maximum() for a in visible(app, QScrollArea)), (
                state
            )
            for button in visible(app, QAbstractButton):
                assert (
                    button.parentWidget().rect().adjusted(-1, -1, 1, 1).contains(button.geometry())
                ), state
                assert QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Name), (
                    state
                )
    finally:
        QApplication.setFont(original)


@pytest.mark.parametrize("page", ["home", "settings", "options", "five-dice", "doubles"])
def test_every_tab_stop_shows_that_it_has_the_focus(app, record, page):
    {
        "home": app.spin,
        "settings": app.go.settings,
        "options": lambda: app.go.options("doubles"),
        "five-dice": lambda: app.open(record("roll 1 2 3 4 5")),
        "doubles": lambda: app.open(record(*lead(), game="doubles", options={"mode": "points"})),
    }[page]()
    app.answers()
    stops = []
    while (focused := QApplication.focusWidget()) not in stops:
        stops.append(focused)
        with_focus = app.page.grab().toImage()
        focused.clearFocus()
        assert app.page.grab().toImage() != with_focus, focused
        focused.setFocus()
        app.keys("Tab")
    reachable = [
        b for b in visible(app, QAbstractButton) if b.isEnabled() and not b.autoExclusive()
    ]
    assert set(reachable) <= set(stops)


def test_dice_and_cells_have_roles_names_and_states_and_play_is_announced(app, record, monkeypatch):
    said = []
    monkeypatch.setattr(Desk, "announce", lambda _, text: said.append(text))
    app.open(record("roll 6 2 6 4 6"))
    die = QAccessible.queryAccessibleInterface(app.page.dice.dice[2])
    die.actionInterface().doAction("Toggle")
    assert (die.role(), die.text(QAccessible.Text.Name)) == (QAccessible.Role.CheckBox, "Die 3: 6")
    assert die.state().checked
    sixes = app.page.sheet.model().index(5, 1).data(Qt.ItemDataRole.AccessibleTextRole)
    assert sixes == "Sixes, Ana: would score 18"
    app.keys("Up", "Return")
    assert said[1].startswith("Dice: 6 2 6 4 6. Held: 6.")
    assert said[2].startswith("Ana wrote 24 in Chance. Ben, your turn.")


def test_every_sound_is_short_and_soft():
    for name in ("throw", "hold", "score", "win", "loss", "tie"):
        with wave.open(str(resource(f"sounds/{name}.wav"))) as file:
            assert file.getnframes() < file.getframerate()
            assert 0 < max(memoryview(file.readframes(file.getnframes())).cast("h")) < 32768 / 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows plays sounds in the process")
def test_a_player_with_no_device_means_silence_and_the_next_one_is_tried(
    app, tmp_path, monkeypatch
):
    for name, script in (("paplay", "exit 1"), ("aplay", f'echo "$1" > "{tmp_path}/played"')):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sound.Speaker, "play", REAL_PLAY)
    app.click("Five Dice against a friend")
    for key in "R1":
        app.keys(key)
        app.until(lambda: not app.window.findChildren(QProcess))
    assert (app.notice, (tmp_path / "played").read_text().endswith("hold.wav\n")) == ("", True)


def test_the_first_frame_needs_neither_numpy_nor_qts_enums_nor_sound(home):
    code = """
import os, sys
from dicegames.ui import binding
binding.load()
from PySide6 import QtCore, QtWidgets
from dicegames.ui.window import Window
def report():
    late = ("numpy", "dicegames.ui.sound", "dicegames.ui.table.base")
    print("Qt" in vars(QtCore), [name for name in late if name in sys.modules], flush=True)
    try:
        QtCore.QSize("a")
    except TypeError as error:
        print("Supported signatures" in str(error), flush=True)
    os._exit(0)
Window._finish_launch = lambda self: report()
app = QtWidgets.QApplication([])
window = Window()
window.show()
app.exec()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=90)
    assert run.stdout == "False []\nTrue\n", run.stderr


def test_the_window_is_never_larger_than_the_screen(app):
    screen = QGuiApplication.primaryScreen().availableSize()
    assert app.window.minimumSize().toTuple() == (800, 560)
    assert app.window.size().boundedTo(screen) == app.window.size()

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAccessible, QColor, QGuiApplication, QKeyEvent, QPalette
from PySide6.QtWidgets import QAbstractButton, QApplication

from dicegames.ui import theme
from dicegames.ui.requests import ShowPlayers, ShowSettings, ShowSheetEditor
from tests.support.games import lead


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


def test_the_theme_follows_the_system_while_running_unless_one_is_chosen(app, record):
    def paper():
        app.spin()
        return app.board.sheet.grab().toImage().pixelColor(60, 3).name()

    app.open(record())
    original = QApplication.palette()
    try:
        assert paper() == theme.LIGHT.paper.ground
        QApplication.setPalette(QPalette(QColor("#222")))
        assert paper() == theme.DARK.paper.ground
        app.keys("Ctrl+,")
        app.click("Light")
        app.keys("Esc")
        assert paper() == theme.LIGHT.paper.ground
    finally:
        QApplication.setPalette(original)


def visible(app, kind):
    return [widget for widget in app.page.findChildren(kind) if widget.isVisible()]


@pytest.mark.parametrize(
    "page", ["home", "settings", "house rules", "options", "five-dice", "doubles"]
)
def test_every_tab_stop_shows_that_it_has_the_focus(app, record, page):
    {
        "home": app.spin,
        "settings": lambda: app.ask(ShowSettings()),
        "house rules": lambda: app.ask(ShowSheetEditor()),
        "options": lambda: app.ask(ShowPlayers("doubles")),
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


def test_a_die_is_a_named_check_box(app, record):
    app.open(record("roll 6 2 6 4 6"))
    die = QAccessible.queryAccessibleInterface(app.board.tray.dice[2])
    die.actionInterface().doAction("Toggle")
    assert die.role() == QAccessible.Role.CheckBox
    assert die.text(QAccessible.Text.Name) == "Die 3: 6"
    assert die.state().checked


def test_a_cell_says_what_it_would_score(app, record):
    app.open(record("roll 6 2 6 4 6"))
    sixes = app.board.sheet.model.index(5, 1).data(Qt.ItemDataRole.AccessibleTextRole)
    assert sixes == "Sixes, Ana: would score 18"


def test_play_is_announced(app, record, monkeypatch):
    said = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    app.open(record("roll 6 2 6 4 6"))
    die = QAccessible.queryAccessibleInterface(app.board.tray.dice[2])
    die.actionInterface().doAction("Toggle")
    app.keys("Up", "Return")
    assert said[1].startswith("Dice: 6 2 6 4 6. Held: 6.")
    assert said[2] == "Chance, Ana: would score 24"
    assert said[3].startswith("Ana wrote 24 in Chance. Ben, your turn.")


def test_a_key_pressed_twice_acts_twice_when_a_screen_reader_passes_it_on(app, record):
    """Qt then delivers copies of the events, with a scan code and no timestamp."""
    app.open(record())
    for kind in [QEvent.Type.KeyPress, QEvent.Type.KeyRelease] * 2:
        app.now += app.seconds_a_press
        event = QKeyEvent(kind, Qt.Key.Key_R, Qt.KeyboardModifier.NoModifier, 27, 114, 0, "r")
        QApplication.sendEvent(app.window.windowHandle(), event)
    assert app.game.rolls == 2


def test_the_window_is_never_larger_than_the_screen(app):
    screen = QGuiApplication.primaryScreen().availableSize()
    assert app.window.minimumSize().toTuple() == (800, 560)
    assert app.window.size().boundedTo(screen) == app.window.size()


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK])
def test_text_has_enough_contrast(colours):
    def grounds(inks):
        tinted = [washed(inks.ground, ink, 0.1) for ink in (*inks.players, inks.text)]
        return inks.ground, inks.raised, *tinted

    room, paper = colours.room, colours.paper
    for inks, under in ((room, (*grounds(room), *colours.felt)), (paper, grounds(paper))):
        for ink in (inks.text, inks.soft, inks.hint, inks.bad, inks.focus, *inks.players):
            for ground in under:
                assert contrast(ink, ground) >= 4.5, (ink, ground)
    assert contrast(theme.ON_ACCENT, theme.ACCENT) >= 4.5
    assert min(contrast(theme.ACCENT, felt) for felt in colours.felt) >= 4.5
    assert min(contrast(theme.PIP, ink) for ink in (theme.HELD, room.hint, *room.players)) >= 4.5

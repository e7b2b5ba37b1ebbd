"""Two journeys through every state of every page. Each state is put to every check."""

import re
from calendar import day_abbr, month_name

import pytest
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QMenu, QScrollArea, QWidget

from dicegames.i18n.text import languages, own_name
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import FitButton
from dicegames.ui.widgets.controls import MainButton
from dicegames.ui.widgets.paragraph import Paragraph
from tests.support.states import NAMES, PLAIN_NAMES, every_state

LEAST_HINT = 11
"""A hint is never smaller than this many pixels."""


@pytest.fixture
def system_font(qapp):
    """Scales the system's font for one test."""
    original = QApplication.font()

    def scale(factor):
        font = QFont(original)
        font.setPointSizeF(factor * original.pointSizeF())
        QApplication.setFont(font)

    yield scale
    QApplication.setFont(original)


def visible(app, kind):
    return [widget for widget in app.page.findChildren(kind) if widget.isVisible()]


def lost_controls(app):
    if app.window.focusWidget() not in (app.page, *visible(app, QWidget)):
        yield "the focus is out of sight"
    if any(area.horizontalScrollBar().maximum() for area in visible(app, QScrollArea)):
        yield "the page is too wide"
    for button in visible(app, QAbstractButton):
        name = QAccessible.queryAccessibleInterface(button).text(QAccessible.Text.Name)
        if not name:
            yield f"a {type(button).__name__} has no name"
        if not button.parentWidget().rect().adjusted(-1, -1, 1, 1).contains(button.geometry()):
            yield f"out of its room: {name}"


def paints_itself(button):
    """Its words are then among those that `drawn` lists."""
    return isinstance(button, FitButton | MainButton) or button.property("kind") == "points"


def cut_texts(app, drawn):
    yield from (f"cut: {text}" for text, fits in drawn if not fits)
    for button in visible(app, QAbstractButton):
        needed = button.fontMetrics().size(0, button.text().replace("&&", "&")).width()
        if needed > button.width() and not paints_itself(button):
            yield f"wider than its button: {button.text()}"
    for label in visible(app, QLabel):
        spare = label.fontMetrics().height() / 2
        if label.wordWrap() and label.heightForWidth(label.width()) > label.height() + spare:
            yield f"taller than its label: {label.text()}"
    for hint in (label for label in visible(app, Paragraph) if label.has_hint):
        lines = hint.hint_lines()
        if lines.boundingRect().height() > hint.height() or lines.font().pixelSize() < LEAST_HINT:
            yield f"no room for the hint: {hint.text()}"


def untranslated(app, drawn):
    names = "|".join(map(re.escape, (*NAMES, *PLAIN_NAMES, "Ben", *month_name[1:], *day_abbr)))
    names += "".join(f"|{own_name(code)}" for code in languages())
    allowed = rf"⟦.*⟧|{names}|\S*\.json|\w{{4}}-\w{{4}}|\d+ \w+ 20\d\d"
    entries = [entry for menu in app.window.findChildren(QMenu) for entry in menu.actions()]
    for text in (
        *(text for text, _ in drawn),
        *(widget.accessibleName() for widget in visible(app, QWidget)),
        *(widget.text() for widget in (*visible(app, QLabel), *visible(app, QAbstractButton))),
        *(entry.text().partition("\t")[0] for entry in entries),
    ):
        bare = re.sub(allowed, "", text, flags=re.S)
        if re.search("[a-z]{2}", bare) and not bare.startswith("/"):
            yield f"not translated: {text}"


@pytest.mark.parametrize(
    ("language", "size", "font", "text_size"),
    [("de", (800, 560), 1, "largest"), ("pseudo", (1024, 700), 2, "normal")],
    ids=["German, largest text", "a longer language, twice the system font"],
)
def test_no_state_cuts_a_text_or_loses_a_control(
    launch, tables, drawn, system_font, monkeypatch, language, size, font, text_size
):
    monkeypatch.setenv("DICEGAMES_LANGUAGE", language)
    app = launch()
    app.resize(*size)
    ordinary = look.em
    app.change(text_size=text_size)
    system_font(font)
    first_seen = {}
    for state in every_state(app):
        assert look.em >= 1.4 * ordinary
        assert app.window.size().toTuple() == size
        drawn.clear()
        app.window.grab()
        problems = [*lost_controls(app), *cut_texts(app, drawn)]
        if language == "pseudo":
            problems += untranslated(app, drawn)
        for problem in problems:
            first_seen.setdefault(problem, state)
    assert not first_seen, "\n".join(f"{state}: {what}" for what, state in first_seen.items())

import logging
import re

import pytest
from PySide6.QtWidgets import QFileDialog

from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.ui.widgets import paint
from tests.support.driver import App
from tests.support.states import NAMES


@pytest.fixture
def launch(qtbot, home, monkeypatch, caplog):
    """Opens a window. Except at the instant speed, the table moves only when a test calls `tick`.

    No sound player is on the path. Anything that the app logs fails the test, unless it clears it.
    """
    monkeypatch.setenv("PATH", "")
    apps = []

    def start(seed=1, **settings):
        apps.append(app := App(seed))
        app.change(
            **{"speed": "instant", "ask_before_zero": False, "learned": tuple(GAMES)} | settings
        )
        return app

    yield start
    for app in apps:
        app.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelno > logging.INFO] == []


@pytest.fixture
def app(launch):
    return launch()


@pytest.fixture
def drawn(monkeypatch):
    """Every text that the app has painted since this was cleared, and whether it fitted its room.

    A text may be shortened for the sake of a long name, so long as all its numbers are there.
    """
    texts, fit = [], paint.fitted

    def watch(text, *room, **how):
        found = fit(text, *room, **how)
        is_computer = text in ("Computer", tr("Computer"))
        has_name = is_computer or any(name in text for name in NAMES[2:5])
        has_numbers = re.findall(r"\d+", found.words) == re.findall(r"\d+", text)
        texts.append((text, found.is_whole or (has_name and has_numbers)))
        return found

    monkeypatch.setattr(paint, "fitted", watch)
    return texts


@pytest.fixture
def save_as(tmp_path, monkeypatch):
    """The name that is typed into the dialog for saving. It has no ending."""
    target = tmp_path / "night 27.12"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(target), ""))
    return target

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QFileOpenEvent

import dicegames
from dicegames.disk.one_copy import being_first
from dicegames.ui.shell.app import Application
from dicegames.ui.shell.launches import Launches


@pytest.mark.qt_log_ignore("does not support raise", extend=True)
def test_a_second_launch_brings_the_window_back_with_its_file(app, record, monkeypatch):
    path = record("roll 1 2 3 4 5")
    monkeypatch.setenv("PYTHONPATH", str(Path(dicegames.__file__).parent.parent))
    Launches(app.window)
    app.window.showMinimized()
    call = [sys.executable, "-m", "dicegames", path.name]
    with being_first(None), subprocess.Popen(call, cwd=path.parent) as second:
        app.until(lambda: second.poll() is not None)
    assert second.returncode == 0
    assert not app.window.isMinimized()
    assert app.events == ["roll 1 2 3 4 5"]


def test_the_script_that_started_the_app_is_no_file_to_open(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(tmp_path / "dicegames")])
    dropped = []
    application = SimpleNamespace(file_dropped=SimpleNamespace(emit=dropped.append))
    for name in ("dicegames", "game.json"):
        Application.event(application, QFileOpenEvent(str(tmp_path / name)))
    assert dropped == [tmp_path / "game.json"]


def test_the_window_loads_only_what_it_needs(home):
    code = """
import sys
from PySide6.QtWidgets import QApplication
qt = QApplication([])
from tests.support.driver import App
app = App()
names = "ui.pages.rules", "ui.pages.history.page"
loaded = lambda: [n for n in ("numpy", *names) if {n, f"dicegames.{n}"} & {*sys.modules}]
print(loaded())
app.keys("Space", "R", "F1", "Ctrl+,", "Ctrl+Shift+H")
print(loaded())
app.close()
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=90)
    assert run.stdout == "[]\n['ui.pages.rules', 'ui.pages.history.page']\n", run.stderr

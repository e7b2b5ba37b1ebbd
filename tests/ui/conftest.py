import pytest

from dicegames.ui.sound import Speaker
from dicegames.ui.table import pace
from tests.driver import App


@pytest.fixture
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(Speaker, "play", lambda _, name: sounds.append(name))
    return sounds


@pytest.fixture
def launch(qtbot, heard, home, monkeypatch):
    """Opens a window. At the slow speed, the table moves only when a test calls `tick`."""
    monkeypatch.setitem(pace.SPEED, "slow", 100_000)
    apps = []

    def start(seed=1, **settings):
        apps.append(app := App(seed))
        app.desk.change(**{"speed": "instant"} | settings)
        app.spin()
        return app

    yield start
    for app in apps:
        app.close()
    assert not (home / "errors.log").exists(), (home / "errors.log").read_text()


@pytest.fixture
def app(launch):
    return launch()

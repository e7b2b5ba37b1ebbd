import json
import os
import shutil
from contextlib import closing
from pathlib import Path

os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=tests/fixtures/screen.json"
if windows := os.environ.get("WINDIR"):
    os.environ["QT_QPA_FONTDIR"] = f"{windows}/Fonts"
os.environ["OPENBLAS_NUM_THREADS"] = "1"
os.environ.pop("DICEGAMES_LANGUAGE", None)
os.environ["LANGUAGE"] = "en"
# The region decides a spreadsheet's separator and the week's first day.
os.environ["LC_ALL"] = "C.UTF-8"

import pytest
from hypothesis import HealthCheck, settings

from dicegames.cli import main
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.tables import in_memory
from dicegames.i18n import text
from tests.support.games import record_json
from tests.support.tables import Room

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="the full counts of the slow checks")


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A new install. A table that stayed in memory from the last one would not be stored here."""
    in_memory.cache_clear()
    monkeypatch.setenv("DICEGAMES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english():
    """The language belongs to the process, so one test's would be the next one's."""
    text.use(text.ENGLISH)


@pytest.fixture(scope="session")
def built_tables(tmp_path_factory):
    """Built once by the product, unless TABLES_FROM names a cache folder to start from."""
    in_memory.cache_clear()  # This runs before `home` has done so.
    folder = tmp_path_factory.mktemp("tables")
    if ready := os.environ.get("TABLES_FROM"):
        shutil.copytree(ready, folder / "cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DICEGAMES_HOME", str(folder))
        slow.prepare(STANDARD, True)
    return folder / "cache"


@pytest.fixture
def tables(built_tables, home):
    """A warm cache, for this process and for any that it starts."""
    shutil.copytree(built_tables, home / "cache", copy_function=os.link, dirs_exist_ok=True)


@pytest.fixture
def record(tmp_path):
    """Writes a record file."""

    def write(*events, name="game.json", **fields) -> Path:
        path = tmp_path / name
        path.write_text(record_json(*events, **fields), encoding="utf-8")
        return path

    return write


class Run:
    def __init__(self, status, out, err):
        self.status, self.out, self.err = status, out, err

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        assert self.status == 0, self.err
        [only] = self.lines
        return only


@pytest.fixture
def command(capsys):
    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


@pytest.fixture
def restart():
    """Starts the app afresh, once all that the last run wrote is on disk."""
    rooms = []

    def start():
        for room in rooms:
            assert room.saves.wait()
        rooms.append(Room())
        return rooms[-1]

    yield start
    for room in rooms:
        room.close()


@pytest.fixture
def room(restart):
    return restart()


@pytest.fixture
def saves():
    """A save queue of the test's own."""
    with closing(SaveQueue()) as queue:
        yield queue
        queue.wait()

import shutil

import pytest

from dicegames.games.doubles.rules.options import Options
from dicegames.records.record import Origin
from dicegames.storage import settings, training_log
from dicegames.storage.folders import games_folder
from dicegames.storage.members import Member
from tests.support.fixtures import FIXTURES
from tests.support.record_files import read_file

FORMAT_1 = FIXTURES / "format-1"


@pytest.fixture
def format_1(home):
    shutil.copytree(FORMAT_1, home)


def test_the_games_of_format_1_open_whole(format_1):
    games = {path.stem: read_file(path) for path in games_folder().iterdir()}
    assert {name: state.scores for name, (_, state) in games.items()} == {
        "chips": (15, 60, 15),
        "daily": (203,),
        "finished": (139, 275),
        "points": (3, 0, 1),
        "rounds": (0, 2, 0),
        "unfinished": (47, 77),
    }
    unfinished, daily = games["unfinished"][0], games["daily"][0]
    assert unfinished.seed == 1
    assert unfinished.held == (1, 3)
    assert unfinished.helped == (0,)
    assert unfinished.origin == Origin.APP
    assert unfinished.rotation == 1
    assert daily.names == ["美咲 <b>"]
    assert daily.daily == "2027-01-01"
    assert daily.repeat is True
    assert games["chips"][0].options == Options("chips", chips=30, ante=5, rounds=3)


def test_the_answers_of_format_1_open_whole(format_1):
    assert [answer.puzzle.text for answer in training_log.load().answers] == ["finished 2"]


def test_the_settings_of_format_1_open_whole(format_1):
    assert settings.load() == settings.Stored(
        settings.Settings(
            speed="fast",
            sound=False,
            reduced_motion=True,
            theme="dark",
            tutor=True,
            tutor_points=5,
            win_chances=True,
            ask_before_zero=True,
            every_throw=True,
            computer="champion",
            line_up=(Member("Ana"), Member("Ben")),
            doubles_options=Options("chips", 4, 60, 20, 7, 101),
            learned=("doubles",),
            window="00ff",
        ),
        has_format_1=True,
    )

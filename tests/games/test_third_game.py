"""A new game takes its own code and one line in the table of games. High Die proves that."""

import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    environment = os.environ | {"DICEGAMES_HOME": str(tmp_path_factory.mktemp("home"))}
    call = [sys.executable, "-m", "tests.games.third_game"]
    run = subprocess.run(call, env=environment, capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def test_a_third_game_is_played_against_the_computer(found):
    assert [face in range(1, 7) for face in found["played"]] == [True, True]


def test_a_third_game_is_played_on_the_pad(found):
    assert found["headline"] == "Ben wins!"


def test_a_third_game_is_read_again_as_it_was_saved(found):
    assert found["reopened"] == found["played"]


def test_a_third_game_is_listed_in_history(found):
    assert found["listed"] == ["high-die", "high-die"]


def test_the_settings_remember_a_third_game(found):
    assert found["chosen"] == "high-die"

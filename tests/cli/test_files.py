"""FILE arguments, written turns in the commands, and want of memory."""

import subprocess
import sys
from random import Random

import pytest

from dicegames.core.dice import FACES
from dicegames.core.events import Leave, Roll
from tests.support.games import five_dice


def test_wildcards_are_expanded_where_the_shell_has_not(command, record, tmp_path):
    for name in ("[b] 2", "[b] 1", "b 3"):
        record(name=f"{name}.json", players=[name])
    run = command("replay", "--json", tmp_path / "[b] ?.*", tmp_path / "none*")
    *found, missing = run.lines
    assert [game["players"][0]["name"] for game in found] == ["[b] 1", "[b] 2"]
    assert run.status == 1
    assert "none*: cannot be read" in missing["error"]


@pytest.mark.parametrize("dice", ["3 3 4 5 6", "33456", "3,3,4,5,6"])
def test_dice_in_place_of_files_point_to_the_flag(command, dice):
    run = command("advise", *dice.split())
    assert run.status == 2
    assert "--dice 33456" in run.err


def test_a_review_adds_up_however_the_turns_were_played(command, record, tables):
    choose, game, events = Random(2), five_dice(seats=3), []
    while not game.finished:
        if game.turn == 6 and game.seat == 2 and game.rolls:
            event = Leave(2)
        elif game.deciding:
            event = choose.choice(game.moves())
        elif game.between_turns and (game.seat == 0 or choose.random() < 0.4) and game.turn != 6:
            event = choose.choice(game.entries(choose.choice(game.sheet.open_boxes)))
        elif game.seat == 0:
            event = game.entries(game.sheet.open_boxes[0])[-1]
        else:
            event = Roll((*(game.kept or ()), *choose.choices(FACES, k=game.to_throw)))
        game = game.apply(event)
        events.append(str(event))
    found = command("review", "--json", record(*events, players="ABC", format=2)).json
    writer, _, leaver = players = found["players"]
    for player in players:
        total = found["par"] + player["luck"] - player["lost"]
        assert player["expected"] == pytest.approx(total, abs=1e-3)
    assert writer["lost"] == 0
    assert writer["expected"] == game.scores[0]
    assert leaver["expected"] > leaver["score"] == game.scores[2]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces this limit")
@pytest.mark.parametrize("loaded", ["os", "numpy"])
def test_running_out_of_memory_is_one_line(loaded):
    code = (
        f"import {loaded}, psutil, resource, sys, dicegames.cli.commands as commands;"
        "limit = psutil.Process().memory_info().vms + 2**22;"
        "resource.setrlimit(resource.RLIMIT_AS, (limit, limit));"
        "sys.exit(commands.run(['solve']))"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.returncode == 1, run.stderr
    assert len(run.stderr.splitlines()) == 1, run.stderr
    assert run.stderr.startswith("dicegames: ")

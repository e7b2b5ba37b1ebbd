"""FILE arguments, and want of memory."""

import subprocess
import sys

import pytest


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

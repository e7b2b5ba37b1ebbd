import io
import os
import subprocess
import sys

import pytest

from dicegames import __version__
from dicegames.cli import main
from tests.support.games import lead, turns

EXAMPLE = "roll 2 3 3 5 6", "keep 3 3", "roll 1 3 3 3 4", "score threes"


@pytest.fixture
def replayed(command, record):
    return command("replay", "--json", record(*EXAMPLE, "roll 1 2 3 4 6")).json


def test_replay_says_where_the_game_stands(replayed):
    assert replayed["finished"] is False
    assert replayed["winners"] == []
    assert replayed["to_move"] == 1
    assert replayed["players"] == [
        {"name": "Ana", "score": 9, "left": False, "boxes": {"threes": 9}},
        {"name": "Ben", "score": 0, "left": False, "boxes": {}},
    ]


def test_replay_previews_each_open_box(replayed):
    assert len(replayed["previews"]) == 13
    assert replayed["previews"]["small_straight"] == 30
    assert replayed["previews"]["fives"] == 0


def test_no_box_is_previewed_when_a_throw_comes_next(command, record):
    assert command("replay", record(*EXAMPLE[:2]), "--json").json["previews"] == {}


def test_replay_names_a_draw(command, record):
    path = record(*turns(seats=2))
    found = command("replay", path, "--json").json
    assert found["finished"] is True
    assert found["winners"] == [0, 1]
    assert found["to_move"] is None
    assert "Drawn between Ana and Ben." in command("replay", path).out


def test_replay_of_doubles_gives_chips_in_hand(command, record):
    path = record(*lead(), "roll 1 2 4", game="doubles", options={"mode": "chips"})
    assert [p["score"] for p in command("replay", path, "--json").json["players"]] == [40, 40]


def with_bad_files(command, record, tmp_path, name):
    """Runs a command on three bad files and a good one. Returns the run and the first file."""
    bad = record("roll 1 2 3 4 5", "keep 6", name="bad.json")
    files = bad, tmp_path / "missing.json", tmp_path, record(*EXAMPLE)
    return command(name, "--json", *files), bad


@pytest.mark.parametrize("name", ["replay", "advise", "review"])
def test_a_bad_file_is_named_with_its_fault(command, record, tmp_path, tables, name):
    run, bad = with_bad_files(command, record, tmp_path, name)
    assert run.status == 1
    assert f"{bad}: event 2 ('keep 6'): those dice are not on the table" in run.err
    assert "missing.json: cannot be read" in run.err


@pytest.mark.parametrize("name", ["replay", "advise", "review"])
def test_a_bad_file_stops_no_other(command, record, tmp_path, tables, name):
    run, _ = with_bad_files(command, record, tmp_path, name)
    assert ["error" in line for line in run.lines] == [True, True, True, False]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("replay", "FILE"),
        ("--seed x", "--seed"),
        ("simulate chess", "chess"),
        ("simulate five-dice --games 0", "--games"),
        ("simulate five-dice --players classic,genius", "genius"),
        ("simulate five-dice --mode points", "'mode'"),
        ("simulate five-dice --bonus-at 41", "'bonus_at' is a whole number from 42 to 84"),
        ("simulate doubles --no-five-is-full-house", "'five_is_full_house' does not belong"),
        ("solve --rules yatzy --joker free", "no joker"),
        ("solve --rules maxi", "standard, yatzy, yacht"),
        ("simulate doubles --players classic", "2 to 8"),
        ("simulate doubles --players classic,champion", "champion"),
        ("simulate doubles --target 50", "'target'"),
        ("simulate doubles --mode points --target 502", "'target'"),
        ("simulate doubles --mode chips --ante 51", "'ante'"),
    ],
)
def test_a_wrong_call_is_refused_with_its_cause(command, call, cause):
    run = command(*call.split())
    assert run.status == 2
    assert cause in run.err.splitlines()[-1]


def test_version_prints_the_version(command):
    assert command("--version").out == f"dicegames {__version__}\n"


def test_help_lists_the_commands(command):
    assert "simulate" in command("--help").out


for_each_game = pytest.mark.parametrize(
    "game", ["five-dice", "doubles --mode chips", "doubles --mode points"]
)


@for_each_game
def test_simulate_repeats_with_a_seed(command, tmp_path, game):
    call = ["simulate", *game.split(), "--games", 20, "--json", "--seed"]
    found = command(*call, 5, "--save", tmp_path / "out").json
    assert found == command(*call, 5).json != command(*call, 6).json


@for_each_game
def test_simulate_saves_the_games_that_it_counted(command, tmp_path, game):
    call = ["simulate", *game.split(), "--games", 20, "--json", "--seed"]
    found = command(*call, 5, "--save", tmp_path / "out").json
    games = command("replay", "--json", *(tmp_path / "out").iterdir()).lines
    assert found["games"] == len(games) == 20
    assert found["draws"] == sum(len(game["winners"]) > 1 for game in games)
    for seat, player in enumerate(found["players"]):
        assert player["computer"] == "classic"
        assert player["wins"] == sum(game["winners"] == [seat] for game in games)
        assert player["mean"] == sum(game["players"][seat]["score"] for game in games) / 20


def test_simulate_never_saves_over_another_game(command, tmp_path):
    for seed in (1, 2):
        command("simulate", "doubles", "--games", 2, "--seed", seed, "--save", tmp_path / "out")
    saved = list((tmp_path / "out").iterdir())
    assert len(saved) == 4


def test_simulate_says_when_it_cannot_save(command, tmp_path):
    (tmp_path / "file").touch()
    run = command("simulate", "doubles", "--save", tmp_path / "file")
    assert run.status == 1
    assert "cannot write" in run.err


def test_advise_ranks_every_legal_move(command, record, tables):
    moves = command("advise", record("roll 6 3 1 5 3", players=["Ana"]), "--json").json["moves"]
    expected = {move["move"]: round(move["expected"], 4) for move in moves}
    assert expected["score ones"] == 239.6289
    assert expected["score threes"] == 239.9508
    assert len(moves) == 13 + 23
    assert moves[0]["move"] == "keep 3 3"
    assert moves[0]["win"] is None
    assert {"keep", "keep 1 3 3 6"} < set(expected)
    assert list(expected.values()) == sorted(expected.values(), reverse=True)


def test_advise_has_no_moves_before_a_throw_or_at_the_end(command, record, tables):
    for events in ([], EXAMPLE[:2], turns(seats=2)):
        assert command("advise", record(*events), "--json").json["moves"] == []


def test_advise_ranks_the_moves_of_doubles_by_the_chance_to_win(command, record):
    events = *lead(), "use 3", "roll 1 1 1", "use 2", "roll 3 3"
    path = record(*events, game="doubles", options={"mode": "points", "target": 20})
    found = command("advise", path, "--json").json
    wins = [(move["move"], round(move["win"], 6)) for move in found["moves"]]
    assert wins == [("use 3", 0.511406), ("use 2", 0.459266)]
    assert found["chances"] == pytest.approx([0.511406, 0.488594], abs=1e-6)
    assert "use 3  51.1406%" in command("advise", path).out


def test_advise_gives_only_the_chances_where_doubles_has_no_choice(command, record):
    rounds = command("advise", record(game="doubles"), "--json").json
    assert rounds["moves"] == []
    assert rounds["chances"] == pytest.approx([0.5, 0.5])


def test_solve_gives_the_published_mean_without_touching_the_cache(command, home):
    found = command("solve", "--json").json
    assert round(found["expected"], 4) == 254.5877
    assert found["seconds"] > 0
    assert not home.exists()


def test_the_commands_take_house_rules(command, tmp_path):
    flags = [
        "--rules",
        "Yacht",
        "--bonus",
        0,
        "--extra-five",
        30,
        "--no-five-is-full-house",
        "--json",
    ]
    options = {"rules": "yacht", "bonus": 0, "extra_five": 30, "five_is_full_house": False}
    solved = command("solve", *flags).json
    everyone = "beginner,classic,expert,champion"
    call = "simulate", "five-dice", "--players", everyone, "--games", 1, "--seed", 1
    assert command(*call, "--save", tmp_path / "out", *flags).json["games"] == 1
    [game] = (tmp_path / "out").iterdir()
    replayed, reviewed = (command(name, game, "--json").json for name in ("replay", "review"))
    assert replayed["options"] == solved["options"] == options
    assert len(replayed["players"][0]["boxes"]) == 12
    assert reviewed["par"] == pytest.approx(solved["expected"], abs=1e-4)
    assert reviewed["players"][2]["lost"] == 0 < reviewed["players"][0]["lost"]


BEN_LEAVES = *EXAMPLE, "roll 2 3 4 5 6", "keep 2", "leave 1", "roll 1 2 2 5 6"


@pytest.fixture
def asked(command, record, tables):
    def ask(name, *events, players=("Ana", "Ben", "Cy")):
        return command(name, record(*events, players=players, format=2), "--json").json

    return ask


def test_replay_marks_a_seat_that_has_left(tables, asked):
    assert [p["left"] for p in asked("replay", *BEN_LEAVES)["players"]] == [False, True, False]


def test_advice_goes_on_as_if_a_leaver_had_never_sat_down(tables, asked):
    without = asked("advise", *EXAMPLE, BEN_LEAVES[-1], players=("Ana", "Cy"))
    found = asked("advise", *BEN_LEAVES)
    assert found["moves"] == without["moves"]
    assert found["chances"] == [without["chances"][0], 0, without["chances"][1]]


def test_the_last_seat_at_the_table_is_sure_to_win(tables, asked):
    alone = asked("advise", *BEN_LEAVES, "leave 0")
    assert alone["chances"] == [0, 0, 1]
    assert alone["moves"][0]["win"] is None


def test_the_review_of_a_leaver_leaves_out_the_turn_in_hand(tables, asked):
    ben = asked("review", *BEN_LEAVES)["players"][1]
    assert ben["luck"] == 0
    assert ben["lost"] == 0
    assert round(ben["expected"], 4) == 254.5877


@pytest.mark.parametrize("mode", ["rounds", "points"])
def test_advise_for_doubles_leaves_out_those_who_left(command, record, mode):
    def chances(*events):
        table = {"players": "ABC", "game": "doubles", "options": {"mode": mode}, "format": 2}
        return command("advise", record(*lead(3), *events, **table), "--json").json["chances"]

    first = 0.5 if mode == "rounds" else 0.536721
    assert chances("leave 1") == pytest.approx([first, 0, 1 - first], abs=1e-6)
    assert chances("leave 1", "leave 0") == [0, 0, 1]


def python(code, *arguments, **environment):
    clean = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("QT_")}
    call = [sys.executable, "-c", f"import sys; from dicegames.cli import main; {code}", *arguments]
    return subprocess.run(
        call, env=clean | environment, capture_output=True, encoding="utf-8", timeout=120
    )


def test_the_commands_never_load_qt(record, tables):
    code = (
        "[main([c, sys.argv[1]]) for c in ('replay', 'advise', 'review')];"
        "main(['simulate', 'doubles', '--games', '1']); sys.exit('PySide6' in sys.modules)"
    )
    assert python(code, record(*EXAMPLE)).returncode == 0


def test_quick_commands_never_load_numpy(record):
    code = (
        "main(['replay', sys.argv[1]]);"
        "main(['simulate', 'five-dice', '--rules', 'yatzy', '--games', '1']);"
        "sys.exit('numpy' in sys.modules)"
    )
    assert python(code, record(*EXAMPLE)).returncode == 0


def test_a_windowed_build_needs_no_streams(record):
    run = python("sys.stdout = sys.stderr = None; sys.exit(main())", "replay", record())
    assert run.returncode == 0


def test_output_to_a_file_is_utf_8_whatever_the_code_page(record):
    run = python("main()", "replay", record(players=["Łucja"]), PYTHONIOENCODING="cp1252")
    assert "Łucja" in run.stdout


def test_a_terminal_that_lacks_a_letter_gets_its_number(record, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    terminal.isatty = lambda: True
    monkeypatch.setattr(sys, "stdout", terminal)
    main(["replay", str(record(players=["美咲"]))])
    assert b"\\u7f8e" in terminal.buffer.getvalue()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_says_so_in_one_line(tmp_path):
    run = python("sys.exit(main())", XDG_RUNTIME_DIR=str(tmp_path))
    assert run.returncode == 1
    assert len(run.stderr.splitlines()) == 1
    assert "no display" in run.stderr

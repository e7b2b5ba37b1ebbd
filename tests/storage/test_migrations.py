import errno
import json
import os
import shutil

import pytest

from dicegames.storage import settings, training_log
from dicegames.storage.folders import games_folder, path_of
from dicegames.storage.games import Library
from dicegames.storage.members import HeadStart, Member
from dicegames.storage.migrations import Migration, read_file
from dicegames.storage.summary import summarise
from tests.support.fixtures import FIXTURES
from tests.support.games import record_json

AS_PLAYED = {"yatzy": (25, 0), "notes": (25, 0), "chips": (51, 49), "head-start": (19, 0)}
"""The scores that the second release gave the games in `format-2-ignored`, which it wrote."""
TURN = "roll 33355", "score full_house"


@pytest.fixture
def migrate(saves):
    def run():
        migration = Migration(saves)
        migration.start()
        migration.wait()
        assert saves.wait()

    return run


@pytest.fixture
def ignored(home):
    shutil.copytree(FIXTURES / "format-2-ignored", home)


def scores(home):
    return {path.stem: read_file(path)[1].scores for path in home.glob("*/*.json")}


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*.*")}


def store(text):
    games_folder().mkdir(parents=True, exist_ok=True)
    path_of("game").write_text(text, encoding="utf-8")
    return path_of("game")


def test_stored_games_have_their_scores_before_they_are_rewritten(ignored, home):
    assert scores(home) == AS_PLAYED


def test_stored_games_keep_their_scores_when_they_are_rewritten(ignored, home, migrate):
    migrate()
    assert scores(home) == AS_PLAYED


def test_every_ignored_field_moves_into_set_aside(ignored, home, migrate):
    migrate()
    aside = {p.stem: json.loads(p.read_bytes())["set_aside"] for p in home.glob("*/*.json")}
    assert aside["yatzy"] == {"options.rules": "yatzy"}
    assert aside["chips"] == {"options.goal": 3, "starting_chips": 100}
    assert set(aside["notes"]) == {"house_rules", "variant", "note", "events (repeated)"}
    assert aside["head-start"] == {
        "variant": "yacht",
        "leaving": [1],
        "set_aside": 5,
        "players.0.head_start": 40,
        "players.1.late": True,
        "players.1.guest": "yes",
    }


def first_score(command, path):
    return command("replay", path, "--json").json["players"][0]["score"]


def test_a_command_sees_a_stored_game_migrated(ignored, command):
    roundabout = games_folder() / "../games/yatzy.json"
    assert first_score(command, roundabout) == 25


def test_a_command_sees_a_copy_of_a_stored_game_as_typed(ignored, tmp_path, command):
    roundabout = games_folder() / "../games/yatzy.json"
    assert first_score(command, shutil.copy(roundabout, tmp_path)) == 19


def test_a_file_that_comes_after_the_migration_is_read_as_typed(migrate):
    migrate()
    path = store(record_json(*TURN, format=1, options={"rules": "yatzy"}))
    migrate()
    assert read_file(path)[1].scores == (19, 0)


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ('"format": 1, "events": [], "repeat": "yes", "helped": [0, 7], "started": "today"', 25),
        ('"format": 2, "ignored.options.rules": "yatzy"', 25),
        ('"format": 2, "options": {"rules": "yacht", "rules": null, "bonus": 5.000}', 19),
        ('"format": 1, "options": {"boxes": {"full_house": 1}}', 25),
        # No release opened these, so they were never played under other rules.
        ('"format": 2, "options": {"boxes": {"full_house": 1}}', 1),
        ('"options": {"rules": "yatzy"}', 19),
    ],
)
def test_a_file_that_was_put_there_by_hand_keeps_its_score_too(typed, score, migrate):
    rest = json.dumps({"game": "five-dice", "players": [{"name": "A"}], "events": TURN})
    path = store(f"{{{typed}, {rest[1:]}")
    migrate()
    record, state = read_file(path)
    assert state.scores == (score,)
    assert record.repeat is False


def test_a_game_that_was_cut_short_is_salvaged_as_it_was_played(ignored, migrate):
    path = path_of("yatzy")
    path.write_bytes(path.read_bytes().rpartition(b"]")[0] + b', "roll 1')
    migrate()
    assert summarise(path).scores == (25, 0)
    assert summarise(path).cut_short


def test_a_rewritten_game_keeps_its_place_among_those_played_last(ignored, migrate):
    os.utime(path_of("yatzy"), (1e9, 1e9))
    migrate()
    assert path_of("yatzy").stat().st_mtime == 1e9


def test_a_game_that_is_open_while_it_is_rewritten_goes_on_in_its_file(ignored, saves, migrate):
    saved = Library(saves).open("yatzy")
    migrate()
    saved.file.save(saved.record._replace(held=(1,)), saved.state)
    assert saves.wait()
    assert read_file(path_of("yatzy"))[0].held == (1,)


@pytest.mark.parametrize("allowed", [0, 1, 2, 4])
def test_a_migration_that_is_cut_short_loses_nothing(ignored, home, migrate, monkeypatch, allowed):
    def seen():
        return scores(home), settings.load(), training_log.load().answers

    def replace(source, target, real=os.replace):
        if next(writes, None) is None:
            raise OSError(errno.EROFS, "Read-only file system")
        real(source, target)

    shutil.copytree(FIXTURES / "format-1", home, dirs_exist_ok=True)
    before, writes = seen(), iter(range(allowed))
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", replace)
        migrate()
    assert seen() == before
    migrate()
    assert seen() == before
    assert b"set_aside" in path_of("yatzy").read_bytes()


def test_the_first_releases_names_become_the_line_up(home, migrate):
    shutil.copytree(FIXTURES / "format-1", home)
    migrate()
    assert "names" not in json.loads(settings.settings_path().read_bytes())
    assert settings.load().settings.line_up == (Member("Ana"), Member("Ben"))


def test_the_first_releases_practice_becomes_answers(home, migrate):
    shutil.copytree(FIXTURES / "format-1", home)
    migrate()
    [answer] = training_log.load().answers
    assert answer.player.name == "Ana"
    assert answer.puzzle.text == "finished 2"
    assert answer.right is True


def test_the_first_releases_cache_is_cleared_away(home, migrate):
    (home / "cache").mkdir(parents=True)
    (home / "cache/spread.bin").touch()
    migrate()
    assert not (home / "cache/spread.bin").exists()


@pytest.mark.parametrize("version", [2, 3])
def test_files_with_nothing_to_migrate_are_not_rewritten(home, migrate, version):
    shutil.copytree(FIXTURES / f"format-{version}", home)
    before = contents(home)
    migrate()
    assert before.items() <= contents(home).items()


def test_a_game_stored_in_format_4_opens_with_its_hints(home):
    shutil.copytree(FIXTURES / "format-4", home)
    assert scores(home) == {"hinted": (12, 0)}
    assert read_file(path_of("hinted"))[0].hinted == (2, 6)


@pytest.fixture
def format_3(home):
    shutil.copytree(FIXTURES / "format-3", home)


def test_the_games_of_format_3_open_whole(home, format_3):
    assert scores(home) == {"own-sheet": (16, 58, 0), "pad": (30,), "leaving": (1, 0, 0)}
    own, leaving = (read_file(path_of(name))[0] for name in ("own-sheet", "leaving"))
    assert own.sheet_name == "Gran's rules"
    assert own.players[2].late is True
    assert leaving.leaving == (2,)


def test_the_settings_of_format_3_open_whole(format_3):
    own, _ = read_file(path_of("own-sheet"))
    stored = settings.load()
    assert settings.read_settings().damage is None
    assert stored.settings.five_dice_options == own.options
    assert stored.settings.head_starts == (HeadStart(Member("Ben"), own.options, 40),)


def test_the_answers_of_format_3_open_whole(format_3):
    assert [answer.right for answer in training_log.load().answers] == [False]

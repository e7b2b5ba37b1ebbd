import json
import shutil
import sys

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.evening.careers import stored_careers
from dicegames.storage.folders import path_of
from dicegames.storage.people_file import PeopleFile, backup_path, people_path
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana, shelve
from tests.support.record_files import read_file


@pytest.fixture
def told():
    return []


@pytest.fixture
def launch(saves, told):
    """The app as it starts, once all is saved."""

    def launch():
        assert saves.wait()
        file = PeopleFile(saves.put, lambda words: told.append(words()))
        assert saves.wait()
        return file

    return launch


def played(number, *players):
    seats = tuple(Player(p) if isinstance(p, str) else p for p in players)
    return shelve(f"g{number}", as_ana(number, players=seats, id=f"g{number}"))


def games_by_name(file):
    careers = stored_careers(file.people)
    return {career.player.name: career.games for career in careers}


def names(file):
    return [person.name for person in file.people.everyone]


def played_under_two_spellings():
    return played(1, " ana  maria", "BEN"), played(2, "Ana Maria", "Ben")


def test_old_names_become_people_however_they_were_typed(launch):
    played_under_two_spellings()
    file = launch()
    assert games_by_name(file) == {"Ana Maria": 2, "Ben": 2}
    assert file.add("bEn ") == file.people.of(Player("Ben"))


def test_people_made_from_old_names_look_different(launch):
    played_under_two_spellings()
    file = launch()
    assert len({(p.colour, p.emblem) for p in file.people.everyone}) == 2


def test_making_people_from_old_names_rewrites_no_game(launch):
    files = played_under_two_spellings()
    before = [path.read_bytes() for path in files]
    file = launch()
    file.add("bEn ")
    assert [path.read_bytes() for path in files] == before


def change_in_every_way(launch):
    """Returns the people as they were before."""
    played(1, "Mraco", "Ana")
    played(2, "Marco", "Ana")
    file = launch()
    before = file.people.everyone
    ana, marco, typo = (person.id for person in before)
    file.merge(typo, marco)
    file.rename(marco, "Marco B")
    file.restyle(marco, colour=7, emblem=11)
    file.remove(ana)
    return before


def test_history_follows_each_change_after_quitting(launch):
    change_in_every_way(launch)
    assert games_by_name(launch()) == {"Marco B": 2}


def test_each_change_can_be_undone_after_quitting(launch):
    before = change_in_every_way(launch)
    while (file := launch()).changes:
        file.undo()
    assert games_by_name(file) == {"Ana": 2, "Marco": 1, "Mraco": 1}
    assert [p.player() for p in file.people.everyone] == [p.player() for p in before]


def test_a_removed_person_whose_name_is_taken_comes_back_with_a_number(launch):
    played(1, "Sam", "Ana")
    file = launch()
    file.remove(file.add("Sam").id)
    file.add("Sam")
    file.undo()
    assert names(launch()) == ["Ana", "Sam", "Sam 2"]
    assert games_by_name(file) == {"Ana": 1, "Sam 2": 1}


def test_a_newcomer_does_not_get_the_games_of_whoever_had_the_name_before(launch):
    played(1, "Sam", "Ana")
    file = launch()
    file.rename(file.add("Sam").id, "Samuel")
    played(2, file.add("Sam").player(), "Ana")
    played(3, "samuel", "Ana")
    assert games_by_name(launch()) == {"Ana": 3, "Samuel": 2, "Sam": 1}


def test_people_of_one_name_get_different_ids_on_two_computers(launch, tmp_path, monkeypatch):
    here = launch().add("Ana")
    launch()
    monkeypatch.setenv("DICEGAMES_HOME", str(tmp_path / "elsewhere"))
    assert launch().add("Ana").id != here.id


def test_what_makes_no_sense_is_refused_with_nothing_changed(launch):
    file = launch()
    ana, ben = file.add("Ana"), file.add("Ben")
    for wrong, cause in (
        (lambda: file.rename(ben.id, "ANA"), "already someone called Ana"),
        (lambda: file.rename(ben.id, " "), "1 to 40"),
        (lambda: file.merge(ben.id, ben.id), "two different"),
        (lambda: file.people.check_table([ana.player(), Player("ana")]), "Ana is already"),
        (lambda: file.people.check_table([Player("ben", guest=True), ben.player()]), "already"),
    ):
        with pytest.raises(GameError, match=cause):
            wrong()
    assert names(launch()) == ["Ana", "Ben"]
    assert file.changes == []


def test_two_merged_people_cannot_sit_at_one_table(launch):
    file = launch()
    ana, ben = file.add("Ana"), file.add("Ben")
    file.merge(ben.id, ana.id)
    with pytest.raises(GameError, match="Ana is already"):
        file.people.check_table([ana.player(), ben.player()])


def test_a_guest_does_not_become_a_person(launch):
    played(1, Player("Ana", guest=True), "Ben")
    file = launch()
    [ben] = stored_careers(file.people)
    assert names(file) == ["Ben"]
    assert ben.meetings == {}


def test_a_guest_can_be_beaten(launch):
    played(1, Player("Ana", guest=True), "Ben")
    file = launch()
    [ben] = stored_careers(file.people)
    assert [result.name for result in ben.results["five-dice"]] == ["WON"]


@pytest.fixture
def renamed(launch):
    """The bytes of a list in which Ana has become Anna since her only game."""
    played(1, "Ana", "Ben")
    file = launch()
    file.rename(file.add("Ana").id, "Anna")
    launch()
    return people_path().read_bytes()


def kept_copies(home):
    return sorted(path.read_bytes() for path in home.glob("people-damaged*.json"))


@pytest.mark.parametrize(
    "as_saved",
    [
        lambda text: text.replace("\n  ]\n}", ",\n  ],\n}").encode(),
        lambda text: ("// Our family\n" + text).encode("utf-16"),
        lambda text: text.replace('"removed": false', '"removed": "no"').encode("utf-8-sig"),
    ],
)
def test_a_list_as_an_editor_saves_it_is_read_whole(launch, renamed, told, as_saved):
    backup_path().unlink()
    people_path().write_bytes(as_saved(renamed.decode()))
    assert games_by_name(launch()) == {"Anna": 1, "Ben": 1}
    assert told == []


def test_a_name_that_is_changed_in_an_editor_keeps_its_games(launch, renamed):
    people_path().write_bytes(renamed.replace(b'"name": "Ben"', b'"name": "Benny"'))
    assert games_by_name(launch()) == {"Anna": 1, "Benny": 1}


@pytest.fixture
def damages(launch, renamed):
    damages = [renamed[:-9], b"", b"[]", b'{"people": 3}']
    for damage in damages:
        people_path().write_bytes(damage)
        assert games_by_name(launch()) == {"Anna": 1, "Ben": 1}
    return damages


def test_each_damaged_list_is_kept_when_the_backup_takes_its_place(home, damages):
    assert kept_copies(home) == sorted(damages)


def test_each_damaged_list_is_told_of(told, damages):
    assert len(told) == len(damages)
    assert "the file is empty" in told[1]


def test_a_list_that_is_lost_with_its_backup_is_rebuilt_from_the_games(launch, renamed):
    played(2, launch().add("Anna").player(), "Ben")
    people_path().unlink()
    backup_path().unlink()
    assert games_by_name(launch()) == {"Anna": 2, "Ben": 2}


def test_a_damaged_backup_is_kept_too(launch, renamed, told, home):
    people_path().write_bytes(b"")
    backup_path().write_bytes(renamed[:-9])
    launch()
    assert (home / "people-backup-damaged.json").read_bytes() == renamed[:-9]
    assert "people-backup-damaged.json" in told[1]


@pytest.mark.parametrize("alone", [False, True])
def test_a_newer_backup_is_left_as_it_is_with_one_notice(launch, renamed, told, alone):
    newer = renamed.replace(b'"format": 3', b'"format": 9').replace(b'em": 0', b'em": 99')
    for path in (people_path(), backup_path()):
        path.write_bytes(newer)
    if alone:
        people_path().unlink()
    assert names(launch()) == ["Anna", "Ben"]
    assert backup_path().read_bytes() == newer
    assert len(told) == 1


def test_an_unknown_emblem_costs_only_the_emblem(launch, renamed, told, home):
    people_path().write_bytes(odd := renamed.replace(b'"emblem": 0', b'"emblem": 99'))
    assert games_by_name(launch()) == {"Anna": 1, "Ben": 1}
    assert kept_copies(home) == [odd]
    assert "'emblem'" in told[0]


def test_a_person_who_cannot_be_read_comes_back_from_the_backup(launch, renamed, told):
    people_path().write_bytes(renamed.replace(b'"name": "Anna"', b'"name": 5'))
    assert games_by_name(launch()) == {"Anna": 1, "Ben": 1}
    assert len(told) == 1


def test_a_game_that_cannot_be_read_does_not_stop_the_rebuilding(launch):
    path = played(1, "Ana", "Ben")
    path.with_stem("chess").write_text('{"game": "chess", "players": []}', encoding="utf-8")
    path.write_bytes(path.read_bytes()[:-40])
    assert names(launch()) == ["Ana", "Ben"]


@pytest.fixture
def newer(renamed):
    newer = renamed.replace(b'"format": 3', b'"format": 9').replace(b'em": 0', b'em": 99')
    people_path().write_bytes(newer)
    return newer


def test_a_newer_list_is_used(launch, saves, newer):
    file = launch()
    file.add("Cy")
    saves.wait()
    assert names(file) == ["Anna", "Ben", "Cy"]


def test_a_newer_list_is_left_as_it_is(launch, saves, newer):
    file = launch()
    file.add("Cy")
    saves.wait()
    assert people_path().read_bytes() == newer


def test_a_newer_list_is_told_of(launch, told, newer):
    launch()
    assert "newer version" in told[0]


@pytest.mark.skipif(sys.platform == "win32", reason="a symbolic link takes special rights there")
def test_a_list_that_cannot_be_read_is_left_as_it_is(launch, saves, renamed, told):
    people_path().unlink()
    people_path().symlink_to(people_path().parent, target_is_directory=True)
    file = launch()
    file.add("Cy")
    saves.wait()
    assert names(file) == ["Anna", "Ben", "Cy"]
    assert people_path().is_symlink()
    assert "left as it is" in told[0]


def test_a_circle_of_merges_is_one_person(launch, home):
    people = {id: {"name": id, "merged_into": other} for id, other in ("ab", "ba")}
    home.mkdir()
    people_path().write_text(json.dumps({"format": 1, "people": people}), encoding="utf-8")
    assert names(launch()) == ["a"]


def test_unknown_fields_are_kept_through_a_save(launch, saves, renamed):
    stored = json.loads(renamed)
    next(iter(stored["people"].values()))["hat"] = stored["club"] = "red"
    people_path().write_text(json.dumps(stored), encoding="utf-8")
    launch().add("Cy")
    assert "Cy" in names(launch())
    assert people_path().read_text(encoding="utf-8").count('"red"') == 2


@pytest.mark.parametrize("folder", ["format-2", "format-3"])
def test_the_changes_stored_in_each_format_can_be_undone(launch, home, told, folder):
    home.mkdir()
    shutil.copy(FIXTURES / folder / "people.json", home)
    assert names(launch()) == ["Ana", "Zoë"]
    while (file := launch()).changes:
        file.undo()
    assert names(file) == ["Ana", "Anna", "Cy", "Zoë"]
    assert told == []


def test_the_people_of_format_2_open_whole(launch, home):
    shutil.copytree(FIXTURES / "format-2", home)
    file = launch()
    assert file.people.of(Player("Anna")).name == "Ana"
    assert {"Ana", "Zoë"} <= set(names(file))
    assert "Cy" not in names(file)


def test_the_games_of_format_2_open_whole(launch, home):
    shutil.copytree(FIXTURES / "format-2", home)
    launch()
    for name, scores, left in (("pad", (170, 39, 22), (2,)), ("leaving", (60, 40, 30), (1,))):
        state = read_file(path_of(name))[1]
        assert state.scores == scores
        assert state.left == left

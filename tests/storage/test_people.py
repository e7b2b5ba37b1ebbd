import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.records.reader import read_file
from dicegames.records.writer import to_bytes
from dicegames.storage.folders import path_of
from dicegames.storage.people_file import PeopleFile, damaged_path, people_path
from dicegames.workers import jobs
from tests.games import as_ana, shelve


@pytest.fixture
def queue():
    with closing(SaveQueue()) as queue:
        yield queue
        queue.wait()


@pytest.fixture
def launch(queue):
    """A copy of the app that starts once all is saved, and adopts whom the records name."""

    def launch():
        assert queue.wait()
        file = PeopleFile(queue.put)
        file.adopt(jobs.known_players(lambda _: None))
        return file

    return launch


def played(number, *players):
    seats = tuple(Player(p) if isinstance(p, str) else p for p in players)
    return shelve(f"g{number}", as_ana(number, players=seats))


def games_by_name(file):
    careers = jobs.figures(lambda _: None, file.people).careers
    return {career.player.name: career.games for career in careers}


def names(file):
    return [person.name for person in file.people.everyone]


def test_old_names_become_people_whatever_their_case_and_spacing(launch):
    files = played(1, " ana  maria", "BEN"), played(2, "Ana Maria", "Ben")
    before = [path.read_bytes() for path in files]
    file = launch()
    assert games_by_name(file) == {"Ana Maria": 2, "Ben": 2}
    assert len({(p.colour, p.emblem) for p in file.people.everyone}) == 2
    assert file.add("bEn ") == file.people.of(Player("Ben"))
    assert [path.read_bytes() for path in files] == before


def test_history_follows_each_change_and_its_undo(launch):
    played(1, "Mraco", "Ana")
    played(2, "Marco", "Ana")
    file = launch()
    ana, marco, slip = (person.id for person in file.people.everyone)
    undo = [file.merge(slip, marco), file.rename(marco, "Marco B"), file.remove(ana)]
    assert games_by_name(launch()) == {"Marco B": 2}
    assert sorted(file.people.ids_of(file.people.get(slip))) == sorted([marco, slip])
    for change in reversed(undo):
        file.apply(change)
    assert games_by_name(launch()) == {"Ana": 2, "Marco": 1, "Mraco": 1}


def test_a_newcomer_does_not_get_the_games_of_whoever_had_the_name_before(launch):
    played(1, "Sam", "Ana")
    file = launch()
    undo = file.rename(file.add("Sam").id, "Samuel")
    played(2, file.add("Sam").player(), "Ana")
    played(3, "samuel", "Ana")
    assert games_by_name(launch()) == {"Ana": 3, "Samuel": 2, "Sam": 1}
    with pytest.raises(GameError, match="already someone called Sam"):
        file.apply(undo)


def test_what_makes_no_sense_is_refused_and_changes_nothing(launch):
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
    assert launch().people.everyone == [ana, ben]
    file.merge(ben.id, ana.id)
    with pytest.raises(GameError, match="Ana is already"):
        file.people.check_table([ana.player(), ben.player()])


def test_a_guest_is_nobody_but_can_still_be_beaten(launch):
    played(1, Player("Ana", guest=True), "Ben")
    file = launch()
    [ben] = jobs.figures(lambda _: None, file.people).careers
    assert (names(file), ben.meetings) == (["Ben"], {})
    assert [result.name for result in ben.results["five-dice"]] == ["WON"]


@pytest.mark.parametrize("damage", [None, b"", b"[]", b'{"people": 3}', b'{"people": {"a": 1}}'])
def test_a_lost_list_is_rebuilt_from_the_records(launch, queue, damage):
    played(1, "Ana", "Ben")
    file = launch()
    ana = file.add("Ana").id
    file.rename(ana, "Anna")
    file.restyle(ana, colour=6, emblem=9)
    played(2, file.people.get(ana).player(), "Ben")
    assert not launch().needs_rebuilding
    people_path().unlink() if damage is None else people_path().write_bytes(damage)
    rebuilt = launch()
    assert rebuilt.needs_rebuilding and rebuilt.people.get(ana) == file.people.get(ana)
    assert games_by_name(launch()) == {"Anna": 2, "Ben": 2}
    assert damage is None or damaged_path().read_bytes() == damage


def test_two_copies_lose_nothing_of_each_others(launch, queue):
    played(1, "Ana", "Ben")
    one, two = launch(), launch()
    ana, ben = (person.id for person in one.people.everyone)
    one.rename(ana, "Anna"), one.add("Cy"), one.add("Di"), queue.wait()
    two.restyle(ana, colour=7), two.remove(ben), two.add("cy"), queue.wait()
    one.add("Ed"), queue.wait()
    for file in (one, two, launch()):
        file.refresh()
        assert (names(file), file.people.get(ana).colour) == (["Anna", "Cy", "Di", "Ed"], 7)


def test_two_copies_that_merge_a_pair_both_ways_leave_one_person(launch, queue):
    played(1, "Ana", "Ben")
    one, two = launch(), launch()
    ana, ben = (person.id for person in one.people.everyone)
    one.merge(ana, ben), queue.wait(), two.merge(ben, ana)
    assert list(games_by_name(launch()).values()) == [1]


def test_changes_wait_until_they_can_be_written_and_spare_unknown_fields(launch, queue):
    file = launch()
    ana = file.add("Ana").id
    queue.wait()
    stored = json.loads(people_path().read_bytes())
    stored["people"][ana]["hat"] = stored["club"] = "red"
    people_path().unlink()
    people_path().mkdir()
    file.rename(ana, "Anna"), file.add("Ben"), file.refresh()
    assert not queue.wait() and names(file) == ["Anna", "Ben"]
    shutil.rmtree(people_path())
    people_path().write_text(json.dumps(stored))
    queue.retry()
    assert names(launch()) == ["Anna", "Ben"]
    assert people_path().read_text().count('"red"') == 2


def test_the_stored_list_and_games_open_whole(launch, home):
    shutil.copytree(Path(__file__).parent.parent / "fixtures/format-2", home)
    file = launch()
    assert not file.needs_rebuilding and file.people.of(Player("Anna")).name == "Ana"
    assert {"Ana", "Zoë"} <= set(names(file)) and "Cy" not in names(file)
    for name, scores, left in (("pad", (170, 39, 22), (2,)), ("leaving", (60, 40, 30), (1,))):
        record, state = read_file(path_of(name))
        assert (state.scores, state.left) == (scores, left)
        assert to_bytes(record).split() == path_of(name).read_bytes().split()

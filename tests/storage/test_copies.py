"""A game that leaves in a file gives nothing away, and one that arrives counts for its players."""

import json
from contextlib import closing
from datetime import date

import pytest

from dicegames.core.players import Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.friends.codes import code_of
from dicegames.records.identity import are_one_game
from dicegames.records.record import Origin
from dicegames.records.writer import to_bytes
from dicegames.storage.copies import received, to_send
from dicegames.storage.folders import path_of
from dicegames.storage.games import Library
from dicegames.storage.people import id_for, new_id
from dicegames.storage.people_file import PeopleFile, people_path
from dicegames.storage.training_log import Answer, Puzzle, Source
from tests.support.games import as_ana, shelve

FIRST, SECOND = id_for("Player 1"), id_for("Player 2")
"""The second release gave these ids to the first two people on every computer."""


def game(number, *names, ids=(FIRST, SECOND), **changes):
    players = tuple(Player(name, person=id) for name, id in zip(names, ids, strict=True))
    return as_ana(number, **{"players": players, "id": f"g{number}"} | changes)


class Computer:
    """Where the second release had Player 1 and Player 2 renamed to Anna, by way of Ana, and Bo."""

    def __init__(self, queue):
        self.queue = queue
        self.games = [game(1, "Player 1", "Player 2"), game(2, "Ana", "Bo")]
        for own in self.games:
            shelve(own.id, own)
        people = {FIRST: {"name": "Anna", "colour": 0}, SECOND: {"name": "Bo", "colour": 1}}
        people_path().write_text(json.dumps({"format": 1, "people": people}), encoding="utf-8")

    def launch(self):
        assert self.queue.wait()
        self.file, self.library = PeopleFile(self.queue.put), Library(self.queue)
        return self

    def opened(self, record):
        return received(record, self.library, self.file.people)

    def credited(self, record):
        """The names that show, and which of the two local people each seat counts for."""
        self.file.adopt(record.players)
        people = self.file.people
        ids = [person.id for person in filter(None, map(people.of, record.players))]
        return people.shown(record).names, [id for id in ids if id in (FIRST, SECOND)]

    def stored(self, name):
        return self.library.open(name).record


@pytest.fixture
def here():
    with closing(SaveQueue()) as queue:
        yield Computer(queue)
        queue.wait()


@pytest.mark.parametrize("names", [["Carl", "Dora"], ["Player 1", "Player 2"], ["Ana", "Dora"]])
@pytest.mark.parametrize("ids", [(FIRST, SECOND), (new_id(), new_id()), ("", "")], ids=range(3))
def test_a_file_from_elsewhere_counts_for_nobody_of_another_name(here, names, ids):
    record = here.launch().opened(game(3, *names, ids=ids))
    assert here.credited(record) == (names, [])


def test_a_file_from_elsewhere_counts_for_the_person_of_its_name(here):
    record = here.launch().opened(game(3, "Bo", "Carl"))
    assert here.credited(record) == (["Bo", "Carl"], [SECOND])


@pytest.mark.parametrize("names", [("Carl", "Dora"), ("Player 1", "Ana")])
def test_a_file_that_is_opened_twice_has_the_same_people(here, names):
    first = here.launch().opened(game(3, *names))
    here.file.adopt(first.players)
    shelve(first.id, first)
    assert here.opened(game(3, *names)).players == first.players


def test_strangers_with_one_id_are_different_people(here):
    here.launch()
    assert here.credited(game(3, "Carl", "Dora"))[0] == ["Carl", "Dora"]
    assert here.credited(game(4, "Eve", "Carl"))[0] == ["Eve", "Carl"]


def test_a_friends_first_try_with_the_id_of_ours_is_not_ours(here):
    record = here.launch().opened(game(3, "Player 1", "Player 2", id="g1"))
    assert here.credited(record) == (["Player 1", "Player 2"], [])


@pytest.mark.parametrize("names", [["Carl", "Dora"], ["Player 1", "Player 2"]])
@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("g3", {"origin": Origin.FILE}),
        ("five-dice-2026-01-01", {}),
        ("20260102-090000-ab", {"id": "20260102-090000-ab"}),
    ],
    ids=["opened", "put there by hand", "corrected"],
)
def test_a_strangers_game_that_a_release_stored_counts_for_nobody_here(here, names, name, changes):
    shelve(name, game(3, *names, **changes))
    for _ in range(2):
        assert here.launch().credited(here.stored(name)) == (names, [])


def test_a_friends_finished_game_that_a_release_stored_is_no_best_here(here):
    name = "20260102-090000-ab"
    shelve(name, game(3, "Anna", "Dora", id=name, origin=Origin.APP))
    origins = [here.launch().stored(game).origin for game in (name, "g2")]
    assert origins == [Origin.FILE, Origin.APP]


def rename_with_an_opened_copy(here):
    shelve("opened", game(1, "Player 1", "Player 2", origin=Origin.FILE, started=""))
    here.launch().file.rename(SECOND, "Bob")
    here.launch()


def test_every_copy_of_our_old_games_follows_a_rename(here):
    rename_with_an_opened_copy(here)
    for record in (*here.games, *map(here.opened, here.games), here.stored("opened")):
        assert here.credited(record) == (["Anna", "Bob"], [FIRST, SECOND])


def test_a_rename_rewrites_no_game(here):
    shelve("opened", game(1, "Player 1", "Player 2", origin=Origin.FILE, started=""))
    before = [path_of(name).read_bytes() for name in ("g1", "g2", "opened")]
    here.launch().file.rename(SECOND, "Bob")
    here.launch()
    assert [path_of(name).read_bytes() for name in ("g1", "g2", "opened")] == before


def test_answers_in_training_follow_a_rename(here):
    annie = Player("Annie", person=FIRST)
    Answer(annie, date(2026, 1, 1), Puzzle(Source.POSITION, "--dice 12345"), right=True)()
    assert here.launch().file.people.of(annie).name == "Anna"


def test_our_copy_follows_a_merge_even_when_its_game_is_deleted(here):
    file = here.launch().file
    file.merge(FIRST, file.add("Annabel").id)
    here.library.delete("g2")
    assert here.launch().credited(here.opened(here.games[1]))[0] == ["Annabel", "Bo"]


@pytest.mark.parametrize("removed", [False, True])
def test_a_copy_holds_no_old_name(here, removed):
    file = here.launch().file
    if removed:
        file.remove(FIRST)
    assert to_send(here.games[1], file.people).names == ["Anna", "Bo"]


def test_a_copy_of_a_game_without_ids_is_still_that_game(here):
    shelve("g7", record := game(7, "Cy", "Di", ids=("", "")))
    assert are_one_game(to_send(record, here.launch().file.people), record)


def unfinished_daily():
    seed, today = 123456789, str(date(2031, 5, 6))
    whole = game(5, "Anna", "Bo", id=f"code-{code_of(seed)}-ab", origin=Origin.CODE, daily=today)
    return whole._replace(seed=seed, events=whole.events[:1])


def test_a_copy_of_an_unfinished_game_does_not_tell_its_dice_to_come(here):
    record = unfinished_daily()
    text = to_bytes(to_send(record, here.launch().file.people)).decode()
    assert [it for it in (str(record.seed), record.daily, code_of(record.seed)) if it in text] == []


def test_a_copy_without_its_code_is_known_again_where_it_was_made(here):
    record = unfinished_daily()
    shelve(record.id, record)
    assert here.launch().opened(to_send(record, here.file.people)).id == record.id


def test_a_copy_of_a_finished_game_keeps_its_seed_so_that_its_dice_can_be_checked(here):
    assert to_send(here.games[0], here.launch().file.people).seed == here.games[0].seed

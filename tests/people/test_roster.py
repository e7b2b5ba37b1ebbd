"""Who is playing, and how names become people."""

import shutil

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.games.catalog import FIVE_DICE
from dicegames.people.roster import guest
from dicegames.storage.folders import games_folder
from tests.support.fixtures import FIXTURES
from tests.support.games import as_ana, names, shelve
from tests.support.tables import reseat


@pytest.fixture
def first_game(room):
    """A game of Player 1 and Player 2, after which the first gives the name Ana."""
    game = room.finish(room.starter.with_friends(FIVE_DICE))
    room.roster.named("Ana", room.roster.playing)
    return game


def test_whoever_gives_player_1_a_name_is_playing(room):
    roster = room.roster
    room.finish(room.starter.with_friends(FIVE_DICE))
    ana = roster.named("Ana", roster.playing)
    assert roster.playing == ana


def test_a_name_takes_over_the_games_of_player_1(room, first_game):
    assert [seat.name for seat in first_game.view().seats] == ["Ana", "Player 2"]
    assert room.saved(first_game).names == ["Player 1", "Player 2"]


def test_a_new_player_2_is_somebody_else(room, first_game):
    roster = room.roster
    roster.file.remove(room.next_game.with_friends(FIVE_DICE).players[1].person)
    assert names(table := room.next_game.with_friends(FIVE_DICE).players) == ["Ana", "Player 2"]
    assert table[1].person not in [player.person for player in first_game.record.players]


def test_nobody_sits_twice(room):
    ana, ben = room.people("Ana", "Ben")
    with pytest.raises(GameError, match="Ana is already at the table"):
        room.start((ana, Player(" a NA")))
    game = room.start((ana, ben))
    for twin in (ana, guest("ana", ())):
        with pytest.raises(GameError, match="already at the table"):
            reseat(room.games, game, 1, twin)
    reseat(room.games, game, 1, guest("", ()))
    assert game.record.names == ["Ana", "Guest"]
    assert room.saves.wait()
    assert not games_folder().exists()


@pytest.fixture
def old_games(home):
    shutil.copytree(FIXTURES / "format-1", home)
    shelve("shouting", as_ana(1, players=(Player("ANA"), Player("Zed"))))
    return {path: path.read_bytes() for path in games_folder().iterdir()}


def test_old_names_become_people(restart, old_games):
    room = restart()
    assert names(room.next_game.with_friends(FIVE_DICE).players) == ["ANA", "Ben"]
    everyone = [p.name.replace(" ", "").lower() for p in restart().roster.people.everyone]
    assert everyone.count("ana") == 1
    assert {"ben", "zed"} <= set(everyone)


def test_no_record_is_rewritten_when_old_names_become_people(restart, old_games):
    restart()
    restart()
    assert old_games == {path: path.read_bytes() for path in games_folder().iterdir()}


def test_the_files_of_format_2_give_the_table_of_today(restart, home):
    shutil.copytree(FIXTURES / "format-2", home)
    room = restart()
    assert not list(home.glob("*-damaged*"))
    # Anna was merged into Ana, and Cy removed.
    assert names(room.next_game.with_friends(FIVE_DICE).players) == ["Ana", "Zoë", "Guest"]
    assert room.roster.playing.name == "Zoë"
    assert room.roster.playing.help

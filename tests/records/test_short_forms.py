"""What a person may type in a record in place of the app's own spelling."""

import json

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.records.reader import from_bytes
from dicegames.storage.folders import games_folder, path_of


def typed(players=("Ana", "Ben"), events=(), **fields):
    return json.dumps({"game": "five-dice", "players": players, "events": events} | fields).encode()


@pytest.mark.parametrize("rest", [" 6 6", " 66", "", " ?"])
def test_hold_is_read_as_keep(rest):
    def after(verb):
        return from_bytes(typed(events=["roll 6 6 1 2 3", verb + rest]))

    assert after("Hold") == after("keep")


def test_names_alone_are_people():
    assert from_bytes(typed())[0].players == (Player("Ana"), Player("Ben"))


def test_a_name_alone_may_sit_beside_a_whole_player():
    record, _ = from_bytes(typed(["Ana", {"name": "Bot", "computer": "expert"}]))
    assert record.players == (Player("Ana"), Player("Bot", "expert"))


def test_a_blank_name_alone_is_refused_with_its_seat():
    with pytest.raises(GameError, match="player 2: a name is text"):
        from_bytes(typed(["Ana", " "]))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_names_alone_are_read_in_the_data_folder_too(room, version):
    games_folder().mkdir(parents=True)
    path_of("typed").write_bytes(typed(format=version, note="after dinner"))
    assert room.games.library.open("typed").record.names == ["Ana", "Ben"]

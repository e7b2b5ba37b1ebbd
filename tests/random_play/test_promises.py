"""The promises of the random tests fail for a lost game, and only for a lost one."""

import pytest

from dicegames.storage.folders import path_of
from tests.support.games import as_ana, shelve
from tests.support.promises import Promises


@pytest.fixture
def promises(room, caplog):
    """A stored game that has no id in its file has been on show."""
    shelve("typed", as_ana(1))
    promises = Promises(caplog)
    promises.note(room.games.tables.resume("typed"))
    return promises


def test_a_game_without_an_id_counts_as_on_disk(room, promises):
    promises.check(room.saves, room.games)


def test_a_game_whose_file_is_gone_breaks_the_promise(room, promises):
    path_of("typed").unlink()
    with pytest.raises(AssertionError):
        promises.check(room.saves, room.games)

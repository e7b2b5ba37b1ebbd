"""Which games make an evening, and how it stands, with no window."""

import time

import pytest

from dicegames.evening.standings import BREAK
from dicegames.evening.tally import TallyAtTable
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.people.roster import computer
from dicegames.table.companion import Saver


def wins(game):
    return {entrant.player.name: entrant.tally.wins for entrant in tonight(game).seated}


def tonight(game):
    return game.companion(TallyAtTable).evenings.tonight(game.record)


def test_the_tally_runs_through_a_whole_evening(restart):
    room = restart()
    game = room.start((*room.people("Ana", "Ben"), computer("classic")))
    counted = dict.fromkeys(game.record.names, 0)
    for number, following in enumerate((FIVE_DICE, DOUBLES, DOUBLES), 1):
        assert tonight(game).number == number
        assert wins(game) == counted
        winners = room.finish(game).state.winners
        counted[game.record.names[winners[0]]] += len(winners) == 1
        assert tonight(game).number == number
        assert wins(game) == counted
        last, game = game, room.games.starter.rematch(game.record, following)
    room = restart()
    game = room.starter.with_friends(FIVE_DICE)
    assert tonight(game).number == 4
    assert wins(game) == counted
    kept_as = room.games.tables.delete(last.companion(Saver).file.name)
    room.saves.wait()
    assert tonight(game).number == 3
    room.games.tables.restore(kept_as)
    room.saves.wait()
    assert tonight(game).number == 4


@pytest.fixture
def first(room):
    return room.finish(room.start(room.people("Ana", "Ben"), DOUBLES))


def test_a_game_against_a_computer_is_no_part_of_the_evening(room, first):
    [ana] = room.people("Ana")
    assert tonight(room.finish(room.start((ana, computer("classic")), DOUBLES))) is None


def test_an_evening_goes_on_when_its_company_changes(room, first):
    ana, ben, cy = room.people("Ana", "Ben", "Cy")
    assert tonight(room.start((cy, ben, ana))).number == 2
    assert tonight(room.start((ana, cy))).number == 2


def test_a_game_alone_is_no_part_of_the_evening(room, first):
    [ana] = room.people("Ana")
    assert tonight(room.start((ana,))) is None


def test_an_evening_ends_after_a_long_break(room, monkeypatch, first):
    ana, ben = room.people("Ana", "Ben")
    room.saves.wait()
    later = time.time() + BREAK + 60
    monkeypatch.setattr(time, "time", lambda: later)
    assert tonight(first) is None
    for game in (room.start((ana, ben)), room.games.starter.rematch(first.record)):
        assert game.record.evening != first.record.evening

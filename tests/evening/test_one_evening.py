"""A company's games of one night are one evening, in whatever order they are begun and finished."""

import threading

import pytest

from dicegames.games.catalog import DOUBLES
from dicegames.games.five_dice.rules.ruleset import SHEETS
from dicegames.people.roster import computer


def paused(room, *players):
    """Gives the name of a game of Five Dice that was left after its first roll."""
    room.play(table := room.start(players, options=SHEETS["short"]), "roll")
    room.games.tables.close(table)
    return table.record.id


def doubles(room, *players):
    return room.finish(room.start(players, DOUBLES)).record


def games_of(room, record):
    return len(room.games.evenings.view(record.evening).games)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_game_between_the_halves_of_the_first_one_is_of_its_evening(restart, restarts):
    room = restart()
    first = paused(room, *room.people("Ana", "Ben"))
    room = restart() if restarts else room
    between = doubles(room, *room.people("Ana", "Ben"))
    room.finish(room.games.tables.resume(first))
    assert games_of(room, between) == 2


def test_a_first_game_that_still_waits_to_be_saved_has_begun_the_evening(room):
    disk_is_free = threading.Event()
    room.saves.put("a slow write", disk_is_free.wait)
    first = room.rolled(*room.people("Ana", "Ben"))
    second = room.start(room.people("Ana", "Ben"), DOUBLES)
    disk_is_free.set()
    assert second.record.evening == first.record.evening


def test_a_latecomer_brings_a_game_against_the_computer_into_the_companys_evening(room):
    ana, ben = room.people("Ana", "Ben")
    earlier = doubles(room, ana, ben)
    room.joining.add(table := room.rolled(ana, computer("classic")), ben)
    assert table.record.evening == earlier.evening


def test_a_game_begun_after_an_ending_that_is_taken_back_joins_that_evening(room):
    pair, evenings = room.people("Ana", "Ben"), room.games.evenings
    evenings.end((earlier := doubles(room, *pair)).evening)
    later = paused(room, *pair)
    evenings.carry_on(earlier.evening)
    room.finish(room.games.tables.resume(later))
    assert games_of(room, earlier) == 2


def test_a_paused_game_alone_is_no_evening_to_show(room):
    paused(room, *room.people("Ana", "Ben"))
    assert room.games.evenings.view() is None


def test_a_game_that_is_open_when_an_ending_is_taken_back_joins_that_evening(room):
    pair = room.people("Ana", "Ben")
    room.games.evenings.end((earlier := doubles(room, *pair)).evening)
    later = room.rolled(*pair, game=DOUBLES)
    room.games.tables.carry_on(earlier.evening)
    room.finish(later)
    assert games_of(room, earlier) == 2


@pytest.mark.parametrize("restarts", [False, True])
def test_a_restored_game_is_of_one_evening_with_those_played_meanwhile(restart, restarts):
    room = restart()
    first = doubles(room, *room.people("Ana", "Ben"))
    assert room.saves.wait()
    deleted = room.games.tables.delete(first.id)
    room = restart() if restarts else room
    meanwhile = doubles(room, *room.people("Ana", "Ben"))
    room.games.tables.restore(deleted)
    assert room.saves.wait()
    assert games_of(room, meanwhile) == 2

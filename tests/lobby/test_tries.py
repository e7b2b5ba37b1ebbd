"""Each person's first try at a code."""

from datetime import date

import pytest

from dicegames.core.players import Player
from dicegames.friends import codes
from dicegames.friends.codes import daily_code
from dicegames.records.record import Origin
from dicegames.table.companion import Saver
from tests.support.games import as_ana, shelve
from tests.support.tables import reseat

ANA, BEN, BOT = Player("Ana"), Player("Ben"), Player("Bot", "classic")


@pytest.fixture
def first_try(room):
    """Ana's finished daily game."""
    return room.finish(
        room.games.tries.play_code(room.roster.named("Ana"), daily_code(date.today()))
    )


def test_each_person_has_a_first_try(room, first_try):
    ben, cy = room.people("Ben", "Cy")
    code, games = daily_code(date.today()), room.games
    assert not room.finish(games.tries.play_code(ben, code)).record.repeat
    assert games.scoreboard.first_try_here(cy, code) is None


def test_a_first_try_lasts_through_a_rename(room, first_try):
    [ana] = room.people("Ana")
    code, games = daily_code(date.today()), room.games
    room.roster.file.rename(ana.person, "Anna")
    assert games.scoreboard.first_try_here(ana, code).record.events == first_try.record.events


def test_a_first_try_lasts_through_a_merge(room, first_try):
    ana, cy = room.people("Ana", "Cy")
    code, games = daily_code(date.today()), room.games
    room.roster.file.merge(ana.person, cy.person)
    again = games.tries.play_code(cy, code, again=True)
    assert again.record.repeat


def test_the_seat_of_a_second_try_cannot_change_hands(room, first_try):
    ana, ben, cy = room.people("Ana", "Ben", "Cy")
    code, games = daily_code(date.today()), room.games
    room.roster.file.merge(ana.person, cy.person)
    again = games.tries.play_code(cy, code, again=True)
    reseat(games, again, 0, ben)
    assert again.record.players == (cy,)


@pytest.mark.parametrize("deleted", [False, True])
def test_the_first_releases_first_try_belongs_to_the_name_in_it(room, deleted):
    code = daily_code(date.today())
    name = "code-" + codes.code_of(*code)
    shelve(name, as_ana(1, id=name, origin=Origin.CODE)._replace(seed=code.seed))
    if deleted:
        room.games.tables.delete(name)
        room.saves.wait()
    ana, ben = room.people("ANA", "Ben")
    assert room.games.tries.play_code(ana, code, again=True).record.repeat
    assert not room.games.tries.play_code(ben, code, again=True).record.repeat


def rolled_daily(room, code):
    """Opens the daily game and leaves it, then opens it again and rolls."""
    room.games.tables.close(room.games.tries.play_code(ANA, code))
    first = room.games.tries.play_code(ANA, code)
    room.play(first, "roll")
    return first


def test_a_daily_game_that_is_begun_is_continued(room):
    code = daily_code(date.today())
    first = rolled_daily(room, code)
    assert room.games.tries.play_code(ANA, code, again=True) is first


def test_a_daily_game_counts_only_from_its_first_roll(room):
    code = daily_code(date.today())
    first = rolled_daily(room, code)
    assert not room.saved(first).repeat


def test_a_daily_game_counts_once_even_if_deleted(room):
    code = daily_code(date.today())
    first = rolled_daily(room, code)
    room.games.tables.delete(first.companion(Saver).file.name)
    room.saves.wait()
    assert room.games.tries.play_code(ANA, code).record.repeat

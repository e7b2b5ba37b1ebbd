"""Names that read the same are one person's, and nobody with a name is renamed unasked."""

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.friends.codes import Code
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.lobby.naming import SeatNaming
from dicegames.people.roster import guest
from dicegames.storage.people import id_for, new_id

PLAIN, CURLY = "D'Arcy", "D\u2019Arcy"
ALIKE = [CURLY, "d\u02bcarcy", "D\u00b4Arcy", "D'Ar\u200bcy", "\u200eD'Arcy", "D'Arcy\u3164\ufe0f"]
BLANK = ["\u3164", "\u200b", "\u200e \u2060", "\u2800", "\uffa0\ufe0f", "\u0301"]


def everyone(room):
    return [person.name for person in room.roster.people.everyone]


@pytest.mark.parametrize("typed", ALIKE)
def test_a_name_that_reads_the_same_is_the_same_person(room, typed):
    assert room.roster.named(PLAIN) == room.roster.named(typed)


@pytest.mark.parametrize("typed", ALIKE)
def test_a_guest_cannot_sit_beside_a_name_that_reads_the_same(room, typed):
    with pytest.raises(GameError, match="already at the table"):
        room.start((room.roster.named(PLAIN), guest(typed, ())))


def test_nobody_is_renamed_to_a_name_that_reads_like_anothers(room):
    ana, _ = room.people("Ana", PLAIN)
    with pytest.raises(GameError, match="already someone called D'Arcy"):
        room.roster.file.rename(ana.person, CURLY)


def test_a_typed_record_with_a_name_that_reads_the_same_makes_no_second_person(room):
    room.roster.named(PLAIN)
    room.roster.file.adopt([Player(CURLY)])
    assert everyone(room) == [PLAIN]


@pytest.mark.parametrize("typed", BLANK)
def test_a_name_that_shows_nothing_is_refused(room, typed):
    with pytest.raises(GameError, match="1 to 40 characters"):
        room.roster.named(typed)


@pytest.mark.parametrize("typed", BLANK)
def test_a_guests_name_that_shows_nothing_is_refused(typed):
    with pytest.raises(GameError, match="1 to 40 characters"):
        guest(typed, ())


@pytest.mark.parametrize("typed", [CURLY, "\U0001f469\u200d\U0001f680", "\u0645\u200c\u0647"])
def test_a_name_is_kept_as_it_was_typed(room, typed):
    assert room.roster.named(typed).name == typed


def test_the_id_of_a_seat_with_only_a_name_is_what_it_always_was():
    assert id_for(CURLY) == "746f3cde0751"


@pytest.fixture
def stored(restart):
    """With the people that an earlier release could make."""
    seats = [Player(name, person=new_id()) for name in (PLAIN, CURLY, "\u3164")]
    restart().roster.file.adopt(seats, played_here=True)
    return restart()


def test_stored_people_stay_whatever_their_names(stored):
    assert everyone(stored) == [PLAIN, CURLY, "\u3164"]


def test_stored_people_whose_names_read_the_same_still_play_each_other(stored):
    assert stored.saved(stored.rolled(*stored.people(PLAIN, CURLY))).names == [PLAIN, CURLY]


def test_a_merge_of_two_such_people_can_be_undone(stored):
    file = stored.roster.file
    file.merge(*(player.person for player in stored.people(CURLY, PLAIN)))
    file.undo()
    assert CURLY in everyone(stored)


@pytest.fixture
def anas_try(room):
    table = room.games.tries.play_code(room.roster.named("Ana"), Code(5, STANDARD))
    return SeatNaming(room.joining, table, table.record.players[0])


@pytest.mark.parametrize("typed", ["Dan", "ANA"])
def test_a_name_typed_at_a_try_at_a_code_is_asked_about(room, anas_try, typed):
    assert not anas_try.enter(typed)
    assert everyone(room) == ["Ana"]


def test_a_name_that_cannot_take_a_try_over_makes_no_person(room, anas_try):
    with pytest.raises(GameError, match="belongs to Ana"):
        anas_try.seat_another("Dan")
    assert everyone(room) == ["Ana"]


def test_a_seat_from_before_its_person_had_a_name_does_not_rename_them(room):
    seat = room.roster.named("Player 1")
    room.roster.named("Ana", seat)
    room.roster.named("Dan", seat)
    assert everyone(room) == ["Ana", "Dan"]

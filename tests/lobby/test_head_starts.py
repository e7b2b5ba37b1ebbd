"""A head start and a child's seat belong to their person, whatever is played in between."""

import pytest

from dicegames.friends.sharing import text_to_share
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.lobby.naming import SeatNaming


@pytest.fixture
def dee(room):
    """She is a child with a head start of 60, in a line-up with Ana."""
    _, dee = room.line_up("Ana", "Dee")
    room.roster.file.set_child(dee.person, True)
    room.next_game.set_head_starts({dee: 60})
    return dee


def type_at_seat(room, table, seat, name):
    SeatNaming(room.joining, table, table.record.players[seat]).seat_another(name)


def test_both_outlast_a_game_of_doubles_and_a_restart(room, dee, restart):
    doubles = room.finish(room.starter.with_friends(DOUBLES)).record
    room = restart()
    room.starter.rematch(doubles, FIVE_DICE)
    found = room.next_game.line_up.find(dee)
    assert found.player.head_start == 60
    assert found.child


def test_a_head_start_follows_a_merged_person(room, dee):
    room.roster.file.merge(dee.person, room.roster.named("Deedee").person)
    assert room.starter.with_friends(FIVE_DICE).state.scores == (0, 60)


def test_whoever_takes_a_seat_before_the_first_roll_does_not_get_its_head_start(room, dee):
    type_at_seat(room, table := room.starter.with_friends(FIVE_DICE), 1, "Ben")
    assert [seat.score for seat in table.view().seats] == ["0", "0"]


def test_whoever_takes_a_seat_before_the_first_roll_brings_their_own_head_start(room, dee):
    type_at_seat(room, table := room.start(room.people("Ana", "Ben")), 1, "Dee")
    room.play(table, "roll")
    assert room.saved(table).state().scores == (0, 60)


def test_a_game_alone_gets_no_head_start_by_changing_hands(room, dee):
    type_at_seat(room, table := room.start(room.people("Ana")), 0, "Dee")
    assert table.state.scores == (0,)


def test_a_game_under_way_keeps_its_scores_when_a_seat_changes_hands(room, dee):
    room.play(table := room.starter.with_friends(FIVE_DICE), "roll")
    type_at_seat(room, table, 1, "Ben")
    assert room.saved(table).state().scores == (0, 60)


def test_a_shared_score_names_its_head_start(room, dee):
    record = room.finish(room.starter.with_friends(FIVE_DICE)).record
    lines = text_to_share(record, [], room.roster.people).splitlines()
    assert ["Head start 60" in line for line in lines] == [False, True]


def test_the_game_night_names_a_games_head_start(room, dee):
    room.finish(room.starter.with_friends(FIVE_DICE))
    assert room.games.evenings.view().games[0].title.endswith("Head start: Dee 60")

"""Coming back, joining late, the players of the next game, and naming a seat."""

import random

import pytest

from dicegames.core.errors import GameError
from dicegames.core.players import COMPUTER_FACES
from dicegames.friends.sharing import text_to_share
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import SHEETS
from dicegames.games.five_dice.sheet_view import Sum
from dicegames.lobby.naming import SeatNaming
from dicegames.people.roster import computer
from dicegames.records.identity import are_one_game
from dicegames.records.record import Origin
from dicegames.table.companion import Saver
from tests.support.games import names
from tests.support.tables import events, send


def add(room, table, name):
    """Returns their seat, or None if they wait for the next game."""
    return room.joining.seat_of(table, room.joining.add_named(table, name))


def turns(room, table, count):
    for _ in range(count):
        room.play(table, "roll", f"score {table.state.sheet.open_boxes[0].id}")


@pytest.fixture
def table(room):
    """Ana has rolled, and Ben is next."""
    return room.rolled(*room.people("Ana", "Ben"))


def test_a_latecomer_catches_up_before_the_others_play_on(room):
    turns(room, table := room.start(room.people("Ana", "Ben")), 4)
    assert add(room, table, "Cy") == 2
    assert table.view().tray.banner.text == "Cy is catching up"
    turns(room, table, 2)
    assert [sheet.turns_played for sheet in room.saved(table).state().sheets] == [2, 2, 2]
    assert table.state.seat == 0
    assert table.record.players[2].late


def test_asking_in_mid_turn_waits_for_the_turns_end(room, table):
    room.play(table, "hold 0 1")
    dice = table.state.dice
    add(room, table, "Cy")
    assert table.state.dice == dice
    assert table.record.held == (0, 1)
    assert table.state.left == (2,)
    assert table.view().seats[2].note == "joins after this turn"
    room.play(table, "score chance")
    assert events(table)[-2:] == ["score chance", "join 2"]
    assert table.state.left == ()


def test_a_wait_to_join_outlasts_a_restart(restart):
    room = restart()
    add(room, table := room.rolled(*room.people("Ana", "Ben")), "Cy")
    room = restart()
    room.play(table := room.games.tables.resume(table.companion(Saver).file.name), "score chance")
    assert table.state.playing == (0, 1, 2)


def test_a_box_can_be_taken_back_although_somebody_joined_after_it(room, table):
    add(room, table, "Cy")
    room.play(table, "score chance", "undo", "score ones")
    assert events(table)[1:] == ["score ones", "join 2"]
    assert table.record.helped == ()


def test_a_latecomer_changes_nobodys_colour(room):
    table = room.rolled(*room.people("Ana"), computer("classic"))
    before = table.record.marks
    add(room, table, "Ben")
    assert table.record.marks[:2] == before
    assert len({mark.colour for mark in table.record.marks}) == 3


def test_a_copy_from_before_a_latecomer_is_the_same_game(room, table):
    before = table.record
    add(room, table, "Cy")
    assert are_one_game(before, table.record)


def test_a_leaver_comes_back_from_their_own_screen(room, table):
    room.play(table, "leave 1", "score chance", "roll")
    assert send(table, 1, "come_back 1") is None
    room.play(table, "score ones")
    assert table.state.left == ()
    assert table.state.seat == 1


def test_adding_a_leaver_gives_them_their_own_seat(room, table):
    room.play(table, "leave 1", "score chance")
    assert add(room, table, "ben") == 1
    assert len(table.record.players) == 2
    assert table.state.left == ()


with_or_without_a_roll = pytest.mark.parametrize(("rolls", "helped"), [((), ()), (("roll",), (0,))])


@with_or_without_a_roll
def test_coming_back_to_dice_already_seen_is_said_to_be_help_first(room, table, rolls, helped):
    room.play(table, *rolls, "leave 0", "roll", "score chance")
    assert bool(table.seats.about_coming_back(0, "Ana")) == bool(helped)


@with_or_without_a_roll
def test_coming_back_to_dice_already_seen_is_help(room, table, rolls, helped):
    room.play(table, *rolls, "leave 0", "roll", "score chance")
    room.play(table, "come_back 0")
    assert table.record.helped == helped


@pytest.mark.parametrize("origin", [Origin.APP, Origin.REAL])
@pytest.mark.parametrize("seed", range(2))
def test_the_record_replays_to_the_table_whoever_joins_or_leaves(room, origin, seed):
    pick, waiting = random.Random(seed), ["Cy", "Dee", "Eve"]
    table = room.start(room.people("Ana", "Ben"), options=SHEETS["short"], origin=origin)
    for _ in range(120):
        actions = sorted(table.view().actions - {"hint"})
        if table.state.finished:
            break
        if waiting and pick.random() < 0.05:
            add(room, table, waiting.pop())
        else:
            kind = pick.choice(sorted({action.split()[0] for action in actions}))
            room.play(table, pick.choice([a for a in actions if a.split()[0] == kind]))
        assert table.record.state() == table.state
        under_way = not table.state.between_turns or table.allows("cancel")
        assert table.state.finished or under_way or not table.seats.joining
    assert room.saved(table).state() == table.state


def test_somebody_at_the_table_is_not_added_again(room, table):
    with pytest.raises(GameError, match="Ben is already at the table"):
        add(room, table, "Ben")


def test_somebody_for_whom_the_game_has_no_seat_waits_for_the_next(room):
    table = room.start(room.people(*"ABCDEF"))
    assert add(room, table, "Gus") is None
    assert names(room.joining.everybody(table))[-1] == "Gus"


def test_in_the_games_last_turn_a_newcomer_is_seated_for_the_rematch(room):
    table = room.start(room.people("Ana", "Ben"), options=SHEETS["short"])
    turns(room, table, 11)
    room.play(table, "roll")
    assert add(room, table, "Cy") is None
    assert len(table.record.players) == 2
    assert names(room.starter.rematch(table.record).record.players) == ["Ben", "Ana", "Cy"]


@pytest.mark.parametrize("game", [FIVE_DICE, DOUBLES])
def test_the_players_can_change_before_a_rematch(room, game):
    table = room.finish(room.start(room.people("Ana", "Ben"), game))
    add(room, table, "Cy")
    room.joining.withdraw(table, table.record.players[0])
    again = room.starter.rematch(table.record).record
    assert names(again.players) == ["Ben", "Cy"]
    assert again.evening == table.record.evening


def test_somebody_who_left_is_not_seated_again_unasked(room, table):
    room.play(table, "leave 1")
    room.finish(table)
    with pytest.raises(GameError, match="Add somebody"):
        room.starter.rematch(table.record)
    add(room, table, "Ben")
    assert names(room.starter.rematch(table.record).record.players) == ["Ben", "Ana"]


def test_a_new_name_for_a_named_seat_changes_nothing_until_it_is_explained(room, table):
    assert not SeatNaming(room.joining, table, table.record.players[0]).enter("Anna")
    assert names(room.roster.people.everyone) == ["Ana", "Ben"]


def test_rename_keeps_the_person(room, table):
    before = table.view().seats[0].mark
    SeatNaming(room.joining, table, table.record.players[0]).rename("Anna")
    assert table.view().seats[0][:2] == ("Anna", before)
    assert names(room.roster.people.everyone) == ["Anna", "Ben"]


def test_somebody_else_leaves_the_person_as_they_were(room, table):
    SeatNaming(room.joining, table, table.record.players[0]).seat_another("Anna")
    assert names(room.saved(table).players) == ["Anna", "Ben"]
    assert names(room.roster.people.everyone) == ["Ana", "Anna", "Ben"]


@pytest.mark.parametrize("level", COMPUTER_FACES)
def test_a_computers_seat_shows_its_level(room, level):
    seat = room.start((*room.people("Ana"), computer(level))).view().seats[1]
    assert seat.mark.emblem == COMPUTER_FACES[level]
    assert seat.note.lower() == f"{level} level"


def test_what_a_computer_wrote_is_said_on_the_felt(room):
    table = room.rolled(*room.people("Ana"), computer("classic"))
    room.play(table, "score chance", "skip")
    [points] = table.state.sheets[1].filled.values()
    assert table.view().tray.caption.text.startswith(f"Computer wrote {points} in ")


def test_a_latecomer_has_the_head_start_that_is_kept_for_them(room, table):
    room.next_game.set_head_starts({room.roster.named("Cy"): 30})
    seat = add(room, table, "Cy")
    assert table.record.players[seat].head_start == 30


def test_two_friends_who_are_named_at_the_table_are_the_line_up(room):
    table = room.starter.with_friends(FIVE_DICE)
    for player, name in zip(table.record.players, ("Ana", "Ben"), strict=True):
        SeatNaming(room.joining, table, player).enter(name)
    assert room.next_game.with_friends(DOUBLES).names == ["Ana", "Ben"]


@pytest.fixture
def with_head_start(room):
    ana, mia = room.people("Ana", "Mia")
    return room.start((ana, mia._replace(head_start=20))).view().board.sheet


def test_a_head_start_has_its_own_line(with_head_start):
    assert [label.row for label in with_head_start.labels[-2:]] == [Sum.HEAD_START, Sum.TOTAL]
    assert with_head_start.columns[1].cells[-2].text == "20"


def test_a_head_start_is_in_the_total(with_head_start):
    assert with_head_start.columns[1].cells[-1].text == "20"


def test_somebody_who_has_left_gets_no_line_in_a_shared_result(room, table):
    room.play(table, f"leave {add(room, table, 'Cy')}")
    text = text_to_share(room.finish(table).record, [], room.roster.people)
    assert [line.split()[0] for line in text.splitlines()] == ["Ana", "Ben"]

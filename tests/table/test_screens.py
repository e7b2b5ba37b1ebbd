"""Several screens at one table: commands go in, and views come out."""

import random
import re
from enum import Enum

import pytest

from dicegames.core.players import Player
from dicegames.friends.codes import Code, code_of
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.doubles.rules.options import Options
from dicegames.games.five_dice.rules.ready import GENERALA
from dicegames.games.five_dice.rules.ruleset import STANDARD
from dicegames.records.record import Origin
from dicegames.table.commands import Command, Refusal, Role
from tests.support.tables import answer, events, send

ANA, BEN, BOT = Player("Ana"), Player("Ben"), Player("Bot", "classic")
FORWARD = ("roll", "hold", "score", "take", "choose", "tap", "write", "enter", "later_roll")
KINDS = [
    (FIVE_DICE, STANDARD),
    (FIVE_DICE, GENERALA),
    *[(DOUBLES, Options(mode)) for mode in ("rounds", "chips", "points")],
]


def leaves(data):
    if isinstance(data, tuple | frozenset):
        return [leaf for part in data for leaf in leaves(part)]
    return [data]


def next_action(table, chance):
    """One that the mover's own screen offers, and that corrects nothing."""
    view = table.view(table.view().mover)
    filled = getattr(table.state, "sheet", None)
    corrections = {f"tap {view.mover} {box.id}" for box in filled.filled} if filled else set()
    offered = [
        action for action in sorted(view.actions - corrections) if action.startswith(FORWARD)
    ]
    word = chance.choice(sorted({action.split()[0] for action in offered}))
    return chance.choice([action for action in offered if action.startswith(word)])


@pytest.mark.parametrize("origin", [Origin.APP, Origin.REAL])
@pytest.mark.parametrize(("game", "options"), KINDS)
def test_a_whole_game_is_played_from_each_seats_own_view(room, game, options, origin):
    players = (ANA, BEN) if origin == Origin.REAL else (ANA, BOT, BEN)
    table, chance = room.start(players, game, options, origin), random.Random(1)
    table.resume()
    while not table.view().result:
        if table.deadline is not None:
            room.wait(table)
        else:
            assert send(table, table.view().mover, next_action(table, chance)) is None
    assert room.saved(table).state() == table.state
    assert table.view(1).result.standings[0].name == players[table.state.winners[0]].name


def test_a_computer_waits_for_the_tables_clock(room):
    table = room.start((BOT, ANA))
    table.resume()
    room.now = table.deadline - 0.01
    table.tick()
    assert events(table) == []
    room.wait(table)
    assert len(events(table)) == 1
    assert table.view().falling


def test_a_covered_table_has_no_deadline(room):
    table = room.start((BOT, ANA))
    table.resume()
    table.pause()
    assert table.deadline is None


def test_each_screen_has_its_own_language(room):
    table = room.rolled(ANA, BEN)
    english, german = table.view(0, "en"), table.view(1, "de")
    assert english.title.text == "Turn 1 of 13"
    assert german.title.text == "Runde 1/13"
    assert [view.board.sheet.labels[0].title for view in (english, german)] == ["Ones", "Einser"]


def test_two_screens_see_the_same_dice(room):
    table = room.rolled(ANA, BEN)
    english, german = table.view(0, "en"), table.view(1, "de")
    assert english.tray.faces == german.tray.faces


def test_one_screens_language_does_not_stay_for_the_next(room):
    table = room.rolled(ANA, BEN)
    english, _ = table.view(0, "en"), table.view(1, "de")
    assert table.view(0) == english


def test_a_refusal_on_the_pad_is_in_each_screens_language(room):
    table = room.start((ANA, BEN), origin=Origin.REAL)
    room.play(table, "enter 7")
    assert table.view(0, "en").guide.text.startswith("A die has no 7")
    assert table.view(0, "de").guide.text != table.view(0, "en").guide.text


def test_a_hold_shows_on_every_screen(room):
    table = room.rolled(ANA, BEN)
    send(table, 0, "hold 1 3")
    assert table.view(1).tray.held == table.view(Role.WATCHER).tray.held == {1, 3}


@pytest.mark.parametrize(
    "action", ["roll", "hold 0", "score chance", "hint", "leave 0", "nonsense"]
)
@pytest.mark.parametrize("sender", [1, 7, Role.WATCHER])
def test_a_screen_acts_only_for_its_own_seat(room, sender, action):
    table = room.rolled(ANA, BEN)
    before, room.now = table.record, room.now + 2
    assert send(table, sender, action) == Refusal.NOT_ALLOWED
    assert table.record == before


def test_only_the_seat_that_wrote_a_box_can_take_it_back(room):
    table = room.rolled(ANA, BEN)
    room.play(table, "score chance")
    assert send(table, 1, "undo") == Refusal.NOT_ALLOWED
    assert send(table, 0, "undo") is None


def test_a_player_who_comes_straight_back_has_their_holds(room):
    table = room.rolled(ANA, BEN)
    room.play(table, "hold 1 3", "leave 0", "come_back 0")
    assert table.view(0).tray.held == {1, 3}


@pytest.mark.parametrize("origin", [Origin.APP, Origin.REAL])
@pytest.mark.parametrize(("game", "options"), KINDS[:1] + KINDS[2:])
def test_a_waiting_screen_never_gets_the_movers_instructions(room, game, options, origin):
    table, chance = room.start((ANA, BEN), game, options, origin), random.Random(1)
    table.resume()
    for _ in range(40):
        if (mover := table.view().mover) is None:
            break
        waiting = table.view(1 - mover)
        told = " ".join([waiting.guide.text, waiting.detail, waiting.spoken])
        assert waiting.falling or not re.search(r"(Ana|Ben), |How many|[Ee]nter |\byou", told)
        if table.deadline is None:
            send(table, mover, next_action(table, chance))
        else:
            room.wait(table)


def test_a_hint_shows_only_to_the_seat_that_asked(room, tables):
    table = room.rolled(ANA, BEN)
    send(table, 0, "hint")
    answer(table)
    assert [table.view(seat).guide.ink for seat in (0, 1)] == ["hint", ""]


@pytest.mark.parametrize("action", ["roll", "score chance"])
def test_a_command_that_is_sent_again_is_played_once(room, action):
    table = room.rolled(ANA)
    command, room.now = Command(0, table.revision, action), room.now + 2
    assert table.submit(command) is None
    once, room.now = table.record, room.now + 2
    assert table.submit(command) == Refusal.STALE
    assert table.record == once


def test_two_quick_faces_from_one_view_both_count(room):
    table = room.start((ANA,), origin=Origin.REAL)
    command = Command(0, table.revision, "enter 3")
    table.submit(command)
    table.submit(command)
    assert table.view().tray.faces == (3, 3, 0, 0, 0)


def test_two_quick_holds_from_one_view_both_count(room):
    table = room.rolled(ANA)
    revision = table.revision
    assert [table.submit(Command(0, revision, hold)) for hold in ("hold 0", "hold 0 4")] == [
        None
    ] * 2
    assert table.view().tray.held == {0, 4}


def test_a_command_from_before_an_undo_does_not_fit_the_same_position_after_it(room):
    table = room.rolled(ANA)
    late = Command(0, table.revision, "score ones")
    room.play(table, "score chance", "undo")
    assert table.submit(late) == Refusal.STALE


def test_a_command_for_one_game_does_not_fit_the_next(room):
    late = Command(0, room.start((ANA,)).revision, "roll")
    assert room.start((ANA,)).submit(late) == Refusal.STALE


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_no_roll_is_taken_while_the_dice_are_in_the_air(room, speed):
    room.settings.change(speed=speed)
    table = room.start((ANA,))
    send(table, 0, "roll")
    room.now += 0.4
    assert send(table, 0, "hold 2") is None
    assert send(table, 0, "roll") == Refusal.IN_THE_AIR
    room.now += 0.3
    assert send(table, 0, "roll") is None
    assert table.state.rolls == 2


def test_a_view_keeps_back_what_the_dice_bring_until_they_land(room):
    table = room.start((ANA, BEN), DOUBLES)
    send(table, 0, "roll")
    assert table.view().tray.banner.text == ""
    assert table.view().seats[0].hand == ()
    room.wait(table)
    assert table.view().seats[0].hand == table.record.events[0].faces


@pytest.mark.parametrize("game", [FIVE_DICE, DOUBLES])
def test_a_view_is_plain_data_without_the_seed(room, game):
    room.start((ANA,))
    table = room.rolled(ANA, BEN, game=game)
    plain = leaves(table.view(0))
    assert all(leaf is None or isinstance(leaf, str | int | float | Enum) for leaf in plain)
    assert table.record.seed > 10**6
    assert str(table.record.seed) not in repr(plain)


def test_a_games_code_shows_only_to_the_host(room):
    table, code = room.games.tries.play_code(ANA, Code(77, STANDARD)), code_of(77)
    assert code in table.view().title.text
    assert code not in repr(table.view(0))

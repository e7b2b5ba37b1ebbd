"""A phone's name, and its place in the line-up."""

from functools import partial

import pytest

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.phones.introductions import MOST_NAMES
from dicegames.phones.invitation import MOST_KNOCKING

SEVEN = "Ana", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus"


def joined(host, name):
    phone = host.phone()
    phone.tap("add", text=name)
    return phone


def everyone(host):
    return [person.name for person in host.room.roster.people.everyone]


def on_the_page(host):
    return host.do(lambda: [player.name for player in host.room.joining.everybody(host.table)])


def start(host, game, *names):
    if names:
        host.do(host.room.line_up, *names)
    host.do(lambda: host.show(host.room.starter.with_friends(game)))


def test_a_phone_that_joins_during_doubles_sits_at_the_next_game_from_home(host):
    start(host, DOUBLES, "Ana", "Ben")
    host.play("roll")
    cy = joined(host, "Cy")
    start(host, FIVE_DICE)
    assert cy.look()["names"] == ["Ana", "Ben", "You"]


def test_a_freed_name_that_waits_for_the_next_game_can_be_taken_again(host):
    start(host, DOUBLES, "Ana", "Ben")
    host.play("roll")
    joined(host, "Cy")
    host.do(host.invitation.free, host.invitation.phones[0])
    assert on_the_page(host) == ["Ana", "Ben", "Cy"]
    assert joined(host, "Cy").screen["note"] == "You play from the next game on."


@pytest.mark.parametrize("slip", ["Tobais", "Xx"])
@pytest.mark.parametrize("game", [None, FIVE_DICE, DOUBLES])
def test_a_mistyped_name_keeps_no_place_when_its_phone_joins_again(host, game, slip):
    host.do(host.room.line_up, "Ana", "Ben")
    if game:
        start(host, game)
        host.play("roll")
    phone = joined(host, slip)
    phone.tap("stand")
    phone.tap("add", text="Tobias")
    assert on_the_page(host) == ["Ana", "Ben", "Tobias"]


def test_the_game_does_not_wait_for_a_slip_whose_phone_picks_its_real_name(host):
    start(host, FIVE_DICE, "Ana", "Ben")
    phone = joined(host, "Aan")
    phone.tap("stand")
    phone.sit("Ana")
    assert host.table.state.playing == (0, 1)


def test_a_phone_that_is_handed_on_takes_over_no_column_that_was_played(host):
    start(host, FIVE_DICE)
    phone = joined(host, "Mia")
    phone.tap("roll")
    phone.tap("stand")
    phone.tap("add", text="Robert")
    assert on_the_page(host) == ["Mia", "Player 2", "Robert"]


def test_a_phone_that_is_handed_on_renames_nobody_with_a_name_much_like_the_new_one(host):
    start(host, FIVE_DICE)
    phone = joined(host, "Anna")
    phone.tap("roll")
    phone.tap("stand")
    phone.tap("add", text="Hanna")
    assert on_the_page(host) == ["Anna", "Player 2", "Hanna"]


@pytest.mark.parametrize("meant", ["Tobias", "Ana"])
def test_a_mistyped_name_does_not_stay_among_the_people(host, meant):
    start(host, FIVE_DICE, "Ana", "Ben")
    phone = joined(host, "Tobais")
    phone.tap("stand")
    phone.tap("add", text=meant)
    assert set(everyone(host)) == {"Ana", "Ben", meant}


def test_somebody_with_a_seat_in_a_paused_game_stays_among_the_people(host):
    start(host, FIVE_DICE, "Ana", "Ben")
    host.play("roll")
    phone = joined(host, "Anna")
    start(host, DOUBLES)
    phone.tap("stand")
    phone.tap("add", text="Hanna")
    assert everyone(host) == ["Ana", "Anna", "Ben", "Hanna"]


def test_a_name_in_the_line_up_is_not_locked_out_while_an_old_game_is_open(host):
    host.do(host.room.line_up, "Ana", "Ben")
    host.do(lambda: host.show(host.room.starter.against_computer(DOUBLES)))
    host.finish()
    assert joined(host, "Ben").tap("rematch doubles")["names"] == ["Computer", "Ana", "You"]


def test_a_made_up_name_in_the_line_up_locks_nobody_out(host):
    host.do(host.room.next_game.gather)
    assert joined(host, "Player 2").screen["heading"] == "You're in, Player 2"


def test_a_phone_corrects_its_own_name(host):
    start(host, FIVE_DICE, "Tobais", "Ben")
    phone = host.phone("Tobais")
    assert phone.tap("rename")["note"] == "This renames Tobais in all their games."
    assert phone.tap("name", text="Tobias")["heading"] == "Your turn, Tobias"
    assert everyone(host) == ["Ben", "Tobias"]


def test_a_correction_to_a_known_name_renames_nobody(host):
    host.do(host.room.people, "Cy")
    phone = joined(host, "Cyy")
    phone.tap("rename")
    assert phone.tap("name", text="Cy")["heading"] == "You're in, Cy"
    assert on_the_page(host) == ["Cy"]


def test_a_phone_cannot_rename_a_known_person_to_somebody_else(host):
    start(host, FIVE_DICE, "Sam", "Ben")
    phone = host.phone("Sam")
    phone.tap("rename")
    assert "only correct how Sam is spelt" in phone.tap("name", text="Dan")["problem"]
    assert everyone(host) == ["Ben", "Sam"]


def test_a_phone_cannot_give_a_played_column_to_a_known_person(host):
    host.do(host.room.people, "Jon")
    start(host, FIVE_DICE, "Jan", "Ben")
    phone = host.phone("Jan")
    phone.tap("roll")
    phone.tap("rename")
    assert "Jon is somebody else here" in phone.tap("name", text="Jon")["problem"]
    assert on_the_page(host) == ["Jan", "Ben"]


def test_a_phone_that_has_mistyped_a_known_name_keeps_the_column_that_it_has_played(host):
    host.do(host.room.people, "Cy")
    start(host, FIVE_DICE)
    phone = joined(host, "Cyy")
    phone.tap("roll")
    phone.tap("rename")
    phone.tap("name", text="Cy")
    assert on_the_page(host) == ["Cy", "Player 2"]


def test_a_slip_that_is_a_known_persons_name_keeps_no_place_and_loses_nobody(host):
    host.do(host.room.people, "Jon")
    start(host, FIVE_DICE, "Ana", "Ben")
    host.play("roll")
    phone = joined(host, "Jon")
    phone.tap("stand")
    phone.tap("add", text="Jan")
    assert on_the_page(host) == ["Ana", "Ben", "Jan"]
    assert "Jon" in everyone(host)


def test_phones_can_type_only_so_many_names(host):
    joined(host, "Name")
    correct = partial(host.invitation.party.introductions.correct_name, host.invitation.phones[0])
    for number in range(1, MOST_NAMES):
        host.do(correct, f"Name {number}")
    assert "Ask at the computer" in joined(host, "One more").screen["problem"]


@pytest.fixture
def withdrawn(host):
    joined(host, "Ana")
    ben = joined(host, "Ben")
    assert ben.tap("withdraw")["note"] == "You are not in the next game."
    return ben


def test_a_phone_leaves_the_line_up(host, withdrawn):
    assert on_the_page(host) == ["Ana"]


def test_a_phone_joins_the_line_up_again(withdrawn):
    assert withdrawn.tap("enlist")["heading"] == "You're in, Ben"


def test_a_leaver_of_doubles_who_taps_rematch_plays_in_it(host):
    start(host, DOUBLES, "Ana", "Ben")
    ben = host.phone("Ben")
    ben.tap("leave 1")
    host.finish()
    assert ben.look()["note"] == "You play in the next game only if you start it or join it."
    assert ben.tap("rematch doubles")["names"] == ["You", "Ana"]


def test_whoever_is_left_alone_is_offered_a_rematch_only_once_somebody_joins(host):
    start(host, DOUBLES, "Ana", "Ben")
    ana, ben = host.phone("Ana"), host.phone("Ben")
    ana.tap("leave 0")
    host.finish()
    assert ben.look()["choices"] == []
    assert ben.screen["note"].startswith("A rematch needs another player")
    ana.tap("enlist")
    assert ben.look()["choices"][0]["label"] == "Rematch"


def test_whoever_sits_out_is_told_so_at_each_step(host):
    gus = host.do(host.room.line_up, *SEVEN)[-1]
    phone = host.phone("Gus")
    assert "who sits out" in phone.screen["note"]
    host.do(host.room.next_game.set_sitting_out, gus, True)
    phone.until(lambda screen: screen["note"] == "Five Dice has 6 seats, and you sit out.")
    start(host, FIVE_DICE)
    assert phone.look()["note"] == "Five Dice has 6 seats, and you sit out."


def test_a_phone_that_can_start_five_dice_after_doubles_shows_its_head_starts(host):
    _, mia = host.do(host.room.line_up, "Ana", "Mia")
    host.do(host.room.next_game.set_head_starts, {mia: 20})
    start(host, DOUBLES)
    host.finish()
    result = host.phone("Ana").screen["view"]["result"]
    assert result["about_next"] == "Five Dice · Head start: Mia 20"


def test_a_waiting_phone_shows_the_head_starts(host):
    _, mia = host.do(host.room.line_up, "Ana", "Mia")
    host.do(host.room.next_game.set_head_starts, {mia: 20})
    assert [one["note"] for one in host.phone("Ana").screen["people"]] == ["", "Head start 20"]


@pytest.fixture
def claim(host):
    """Ana's old phone, and a new one that says that it is Ana."""
    start(host, FIVE_DICE, "Ana", "Ben")
    return host.phone("Ana"), host.phone("Ana"), host.invitation.phones[1]


def test_a_second_browser_does_not_play_until_the_host_has_confirmed_it(host, claim):
    claim[1].tap("roll", revision=host.table.revision)
    assert host.events == []


def test_a_confirmed_browser_has_the_seat(host, claim):
    _, new, asking = claim
    host.do(host.invitation.confirm, asking, asking.claim)
    assert new.look()["heading"] == "Your turn, Ana"


def test_the_old_browser_is_told_that_its_seat_has_moved(host, claim):
    old, _, asking = claim
    host.do(host.invitation.confirm, asking, asking.claim)
    assert old.look()["note"] == "Ana has moved to another phone."


def test_a_refused_browser_is_told(host, claim):
    host.do(host.invitation.refuse, claim[2])
    assert claim[1].look()["note"] == "Ana stays on the other phone."


def test_a_waiting_phone_keeps_its_number_when_it_connects_again(host):
    first = host.phone(secret="")
    first.socket.close()
    host.until(lambda: not host.invitation.phones[0].connected)
    assert host.phone(secret="", key=first.screen["key"]).screen["note"] == first.screen["note"]


def test_after_a_restart_every_phone_that_had_a_seat_may_ask_to_come_in(host):
    keys = [joined(host, name).screen["key"] for name in SEVEN]
    host.restart()
    for _ in range(MOST_KNOCKING):
        host.phone(secret="")
    assert {host.phone(secret="", key=key).screen["kind"] for key in keys} == {"knocking"}


def test_a_phone_hears_that_its_person_is_removed(host):
    ana = joined(host, "Ana")
    host.do(host.room.roster.file.remove, host.room.roster.people.named("Ana").id)
    assert (
        ana.until(lambda s: s["kind"] == "choosing")["note"] == "Ana was removed at the computer."
    )


def test_a_phone_hears_who_the_champion_is_when_the_evening_ends(host):
    start(host, DOUBLES, "Ana", "Ben")
    ana = host.phone("Ana")
    host.finish()
    host.do(host.room.games.evenings.end, host.table.record.evening)
    screen = ana.until(lambda screen: screen["kind"] == "waiting")
    assert screen["heading"].endswith("is the champion!")
    assert screen["note"] == ""


def test_the_seat_of_a_removed_person_answers_to_a_name_that_reads_the_same(host):
    host.start("Ana", "D'Arcy")
    roster = host.room.roster
    host.do(roster.file.remove, roster.people.named("D'Arcy").id)
    assert joined(host, "D\u2019Arcy").screen["seat"] == 1

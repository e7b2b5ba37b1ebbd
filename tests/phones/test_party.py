"""Joining, what a phone is offered, and keeping a seat through an evening."""

import json

import pytest

from dicegames.core.events import Roll
from dicegames.evening.standings import BREAK
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.people.roster import computer, guest
from dicegames.phones.seating import seats_file


def names(screen):
    return [person["name"] for person in screen["people"] if not person["note"]]


def seated(host):
    return host.do(lambda: list(host.room.roster.people.shown(host.table.record).names))


def test_a_phone_is_offered_the_free_seats_of_people(host):
    host.start("Ana", computer("classic"), "Ben", guest("Gran", []))
    host.phone("Ben")
    screen = host.phone().screen
    assert names(screen) == ["Ana", "Gran"]
    assert screen["people"][-1]["note"] == "on another phone"


def test_people_who_join_before_a_game_sit_down_at_it(host):
    ana, ben = host.phone(), host.phone()
    ana.tap("add", text="Ana")
    assert ben.tap("add", text="  Ben ")["heading"] == "You're in, Ben"
    host.do(lambda: host.show(host.room.starter.with_friends(FIVE_DICE)))
    assert ana.look()["heading"] == "Your turn, Ana"
    assert ben.look()["heading"] == "You're next"


def test_a_phone_is_told_nothing_about_keys_or_clicks(host):
    host.moves_by_itself = False
    host.do(host.room.settings.change, learned=())
    host.start("Ana", "Ben")
    guide = host.phone("Ana").screen["view"]["guide"]["text"]
    assert guide == "Ana, your turn. Roll the dice."
    assert "R key" in host.do(host.table.view).guide.text


def test_a_newcomer_takes_the_place_of_an_unnamed_player_before_the_first_throw(host):
    host.do(lambda: host.show(host.room.starter.with_friends(FIVE_DICE)))
    assert host.phone().tap("add", text="Ana")["your_turn"]
    assert seated(host) == ["Ana", "Player 2"]


def test_a_newcomer_to_doubles_plays_from_the_rematch(host):
    host.start("Ana", "Ben", game=DOUBLES)
    host.play("roll")
    cy = host.phone()
    assert cy.tap("add", text="Cy")["note"] == "You play from the next game on."
    host.finish()
    cy.look()
    assert cy.tap("rematch doubles")["names"] == ["Ben", "Ana", "You"]


@pytest.mark.parametrize("name", ["", "x" * 41, "A\x00na"])
def test_a_name_that_cannot_be_is_refused_with_its_cause(host, name):
    screen = host.phone().tap("add", text=name)
    assert screen["kind"] == "choosing"
    assert "name" in screen["problem"]
    assert host.room.roster.people.everyone == []


def test_a_phone_keeps_its_person_through_a_rematch_at_the_other_game(host):
    host.start("Ana", "Ben")
    ana = host.phone("Ana")
    host.finish()
    ana.look()
    screen = ana.tap("rematch doubles")
    assert screen["view"]["game"] == DOUBLES
    assert screen["names"] == ["Ben", "You"]


def test_two_taps_on_rematch_start_one_game(host):
    host.start("Ana", "Ben", game=DOUBLES)
    ana, ben = host.phone("Ana"), host.phone("Ben")
    host.finish()
    ana.look(), ben.look()
    ana.tap("rematch doubles")
    second = host.table
    ben.tap("rematch doubles")
    assert host.table is second


def test_a_hint_is_only_for_a_seat_with_help(host, tables):
    host.start(host.do(host.room.people, "Ana")[0]._replace(help=True), "Ben")
    ana, ben = host.phone("Ana"), host.phone("Ben")
    ana.tap("roll")
    ana.tap("hint")
    ana.until(lambda screen: screen["view"]["guide"]["ink"] == "hint")
    host.do(host.table.do, "score chance")
    host.do(host.table.do, "confirm")
    ben.look()
    assert "hint" not in ben.tap("roll")["actions"]
    ben.tap("hint")
    assert host.table.record.helped == (0,)


def test_the_others_read_what_the_mover_holds(host):
    host.start("Ana", "Ben", events=(Roll((4, 2, 4, 4, 6)),))
    ben = host.phone("Ben")
    host.play("hold 0 2 3")
    assert ben.look()["view"]["guide"]["text"] == "Ana holds three 4s."


def test_only_a_computers_turn_can_be_skipped_from_another_phone(host):
    host.moves_by_itself = False
    host.start("Ana", computer("classic"), "Ben", events=(Roll((4, 2, 4, 4, 6)),))
    ben = host.phone("Ben")
    assert ben.screen["view"]["main"] is None
    host.play("score fours")
    assert ben.look()["view"]["main"]["action"] == "skip"


def test_each_phone_has_its_own_language(host):
    host.start("Ana", "Ben")
    ana, ben = host.phone("Ana", language="pseudo"), host.phone("Ben", language="../xx")
    assert ana.look()["heading"].startswith("⟦")
    assert ben.screen["heading"] == "You're next"


@pytest.fixture
def freed(host):
    host.start("Ana", "Ben")
    old = host.phone("Ana")
    host.do(host.invitation.free, host.invitation.phones[0])
    return old


def test_a_freed_seat_is_lost_to_its_phone(host, freed):
    assert freed.tap("roll", revision=host.table.revision)["kind"] == "choosing"
    assert host.events == []


def test_a_freed_seat_is_free_for_another_phone(host, freed):
    assert host.phone("Ana").screen["your_turn"]


def test_after_a_restart_a_key_needs_the_new_link(host):
    host.start("Ana", "Ben")
    key, old_secret = host.phone("Ben").screen["key"], host.secret
    host.restart()
    assert host.phone(key=key, secret=old_secret).screen["kind"] == "knocking"
    assert host.phone(key=key).screen["names"] == ["Ana", "You"]


def test_after_a_restart_a_seat_goes_to_the_first_phone_that_takes_it(host):
    host.start("Ana", "Ben")
    key = host.phone("Ben").screen["key"]
    host.restart()
    host.phone("Ben")
    assert names(host.phone(key=key).screen) == ["Ana"]


@pytest.mark.parametrize("age", [BREAK + 1, "damaged"])
def test_the_seats_of_an_earlier_evening_or_a_damaged_file_are_forgotten(host, age):
    host.start("Ana", "Ben")
    key = host.phone("Ben").screen["key"]

    def spoil():
        stored = json.loads(seats_file().read_bytes())
        stored["time"] = age if isinstance(age, str) else stored["time"] - age
        seats_file().write_bytes(json.dumps(stored).encode())

    host.restart(meanwhile=spoil)
    assert host.phone(key=key).screen["kind"] == "choosing"


def test_ending_the_invitation_forgets_the_keys(host):
    host.start("Ana", "Ben")
    host.phone("Ben")
    assert host.room.saves.wait()
    assert seats_file().exists()
    host.end()
    assert host.room.saves.wait()
    assert not seats_file().exists()


def test_a_tap_at_a_game_nights_table_searches_no_games(host, monkeypatch):
    host.start("Ana", "Ben")
    host.finish()
    host.start("Ana", "Ben")
    ana, searches = host.phone("Ana"), []
    search = host.room.games.library.search
    monkeypatch.setattr(
        host.room.games.library, "search", lambda *a, **k: searches.append(a) or search(*a, **k)
    )
    assert ana.tap("roll")["tonight"]["after"] == "after 1 game"
    assert searches == []

"""The invitation in the window, with phones that have no browser."""

import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from dicegames.core.players import Player
from dicegames.disk.one_copy import being_first
from dicegames.games.catalog import DOUBLES, FIVE_DICE, GAMES
from dicegames.people.roster import computer
from dicegames.phones import server
from dicegames.records.record import Record
from dicegames.ui.requests import GoHome, ShowPlayers, ShowSettings
from tests.phones.host import GIVE_UP_AFTER, LOOPBACK, Client


def port_of(app):
    return int(app.services.phones.invitation.host.rpartition(":")[2])


@pytest.fixture
def scan(app, monkeypatch):
    monkeypatch.setattr(server, "SILENCE", 2 * GIVE_UP_AFTER)

    def scan(name="", invited=True):
        secret = app.services.phones.invitation.link.partition("#")[2] if invited else ""
        phone = stack.enter_context(Client(port_of(app), app.until))
        phone.greet(secret=secret)
        if name:
            phone.sit(name)
        app.spin()
        return phone

    with ExitStack() as stack:
        yield scan


def invite_to(app, *players, game=FIVE_DICE):
    seats = tuple(p if isinstance(p, Player) else app.games.roster.named(p) for p in players)
    app.start(Record(game, seats, GAMES[game].defaults))
    table = app.page.table
    app.ask(ShowPlayers(invite=True))
    return table


def test_a_journey_from_home_to_a_game_of_a_phone_beside_somebody_at_the_computer(app, scan):
    app.click("Play from phones")
    ana = scan()
    ana.tap("add", text="Ana")
    app.type(app.page.people.name, "Dee")
    app.keys("Return")
    assert [row.line.note for row in app.page.players.rows] == ["on a phone", "at this computer"]
    app.click("Start Five Dice")
    ana.until(lambda screen: screen["your_turn"])
    ana.tap("roll")
    ana.tap("hold 0 4")
    assert list(app.record.names) == ["Ana", "Dee"]
    assert app.view.tray.held == {0, 4}


def test_people_who_have_joined_sit_at_a_game_that_is_started_from_home(app, scan):
    app.ask(ShowPlayers(invite=True))
    scan().tap("add", text="Ana")
    scan().tap("add", text="Ben")
    app.ask(GoHome())
    app.click("Five Dice against a friend")
    assert list(app.record.names) == ["Ana", "Ben"]


def test_phones_are_invited_from_a_table(app, scan):
    app.resize(1240, 800)
    app.click("Five Dice against a friend")
    app.click("Play from phones")
    assert [person["name"] for person in scan().screen["people"]] == ["Player 1", "Player 2"]


def test_the_host_can_play_for_a_phone(app, scan):
    invite_to(app, "Ana", "Ben")
    ana = scan("Ana")
    app.click("Back to the game")
    app.keys("R")
    assert tuple(ana.look()["view"]["tray"]["faces"]) == app.game.dice


@pytest.mark.parametrize(
    "cover", [ShowPlayers(invite=True), ShowSettings()], ids=["invitation", "settings"]
)
def test_a_phones_game_goes_on_under_a_page_that_covers_the_table(app, scan, cover):
    table = invite_to(app, computer("classic"), "Ana", "Ben")
    app.ask(cover)
    covering, ana = app.page, scan("Ana")
    ana.until(lambda screen: screen["your_turn"])
    ana.tap("roll")
    assert app.page is covering
    assert table.state.seat == 1
    assert table.state.rolls == 1


def test_without_a_phone_a_covered_table_waits(launch):
    app = launch(speed="normal")
    assert invite_to(app, computer("classic"), "Ana").deadline is None


def test_the_invitation_makes_way_when_a_full_table_begins_to_play(app, scan):
    table = invite_to(app, "Ana", "Ben")
    ana, _ = scan("Ana"), scan("Ben")
    assert app.page.table is None
    ana.tap("roll")
    app.until(lambda: app.page.table is table)


def test_a_rematch_from_a_phone_shows_in_the_window(app, scan):
    table = invite_to(app, "Ana", computer("classic"), game=DOUBLES)
    ana = scan("Ana")
    table.do("control 0 classic")
    ana.until(lambda screen: screen["view"]["result"])
    ana.tap("rematch five-dice")
    assert app.record.game == FIVE_DICE


def test_a_phone_waits_while_the_window_is_at_home(app, scan):
    invite_to(app, "Ana", "Ben")
    ben = scan("Ben")
    app.ask(GoHome())
    assert ben.look()["heading"] == "You're in, Ben"


def test_the_host_can_let_in_a_phone_without_the_link(app, scan):
    invite_to(app, "Ana", "Ben")
    app.click("Back to the game")
    stranger = scan(invited=False)
    assert "A phone asks to join" in app.notice
    app.ask(ShowPlayers(invite=True))
    app.click("Let in")
    stranger.until(lambda screen: screen["kind"] == "choosing")
    assert app.notice == ""


def test_the_host_confirms_another_browser_with_one_click_at_the_table(app, scan):
    invite_to(app, "Ana", "Ben")
    scan("Ana")
    app.click("Back to the game")
    again = scan("Ana")
    app.until(lambda: app.notice == "Another phone says that it is Ana.")
    app.click("Confirm")
    assert again.look()["heading"] == "Your turn, Ana"


def test_a_phone_that_joins_while_the_sheet_is_edited_has_a_seat(app, scan):
    app.ask(ShowPlayers(invite=True))
    app.click("Make your own")
    ana = scan()
    ana.tap("add", text="Ana")
    app.keys("Esc")
    app.click("Start Five Dice")
    assert ana.look()["heading"] == "Your turn, Ana"


def test_the_host_frees_a_seat(app, scan):
    invite_to(app, "Ana", "Ben")
    ana = scan("Ana")
    app.pick("Free the seat")
    assert ana.look()["kind"] == "choosing"


@pytest.mark.parametrize("way", ["End the invitation", "quit"])
def test_the_port_closes(app, way):
    app.ask(ShowPlayers(invite=True))
    port = port_of(app)
    if way == "quit":
        app.window.close()
    else:
        app.click(way)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, port))


def test_a_port_that_cannot_be_had_can_be_tried_again(app):
    with socket.create_server((LOOPBACK, 0)) as taken:
        app.services.phones.address = f"{LOOPBACK}:{taken.getsockname()[1]}"
        app.ask(ShowPlayers(invite=True))
        assert f"Cannot listen at {LOOPBACK}" in app.text()
    app.click("Try again")
    assert f"or open {app.services.phones.address}" in app.text()


def test_the_flag_prints_a_link_that_leads_to_the_files_game(record):
    file = record()
    call = [sys.executable, "-m", "dicegames", file, "--phones", f"{LOOPBACK}:0"]
    with subprocess.Popen(call, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address, _, secret = process.stdout.readline().strip().partition("/#")
            with Client(int(address.rpartition(":")[2])) as phone:
                phone.greet(secret=secret)
                assert phone.sit("Ana")["heading"] == "Your turn, Ana"
        finally:
            process.kill()


def test_the_flag_is_refused_while_a_window_is_open(command):
    with being_first(None):
        run = command("--phones", LOOPBACK)
    assert run.status == 1
    assert "--phones needs a new window" in run.err


def test_a_file_after_the_flag_is_refused_as_no_address(command):
    run = command("--phones", "game.json")
    assert run.status == 2
    assert "“game.json” is not an address" in run.err


def test_launch_loads_none_of_the_server():
    code = "import sys, dicegames.ui.shell.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "dicegames.ui.shell.window" in loaded
    assert not {"asyncio", "websockets", "segno", "psutil", "dicegames.phones"} & set(loaded)

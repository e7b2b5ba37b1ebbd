"""Who gets in, and what a phone can do once it is in. Every server is the test's own."""

import json
import socket
from base64 import urlsafe_b64decode
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from dicegames.core.players import Player
from dicegames.phones import invitation, server, site
from dicegames.phones.lobby_screens import sit_action
from dicegames.phones.server import Goodbye
from dicegames.records.record import Origin
from dicegames.table.companion import Saver
from tests.phones.host import GIVE_UP_AFTER, LOOPBACK


@pytest.fixture
def ana(host):
    host.start("Ana", "Ben")
    return host.phone("Ana")


def get(host, path="/", **headers):
    with closing(HTTPConnection(LOOPBACK, host.port, timeout=GIVE_UP_AFTER)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def goodbye(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.socket.recv(GIVE_UP_AFTER)
    return closed.value.rcvd.code


def test_the_link_has_a_fresh_secret_of_128_bits(host):
    first = host.secret
    host.restart()
    assert host.secret != first
    assert len(urlsafe_b64decode(host.secret + "==")) == 16


def test_the_port_closes_with_the_invitation(host, ana):
    host.end()
    assert goodbye(ana) == Goodbye.ENDED
    with pytest.raises(ConnectionRefusedError):
        get(host)


def knock(host, secret):
    stranger = host.phone(secret=secret)
    for action in (sit_action(Player("Ben")), "watch", "roll", "add"):
        assert stranger.tap(action, text="Eve")["kind"] == "knocking"
    return stranger


@pytest.mark.parametrize("secret", ["", "wrong", "ü" * 22])
def test_a_phone_without_the_secret_sees_nothing(host, ana, secret):
    stranger = knock(host, secret)
    assert not any(word in "".join(stranger.heard) for word in ("Ana", "Ben", host.secret))


@pytest.mark.parametrize("secret", ["", "wrong", "ü" * 22])
def test_a_phone_without_the_secret_can_do_nothing(host, ana, secret):
    knock(host, secret)
    assert host.events == []


def test_the_host_can_let_in_a_phone_without_the_secret(host, ana):
    stranger = host.phone(secret="")
    [knocker] = [phone for phone in host.invitation.phones if phone.knock]
    assert str(knocker.knock) in stranger.screen["note"]
    host.do(host.invitation.let_in, knocker)
    assert stranger.sit("Ben")["heading"] == "You're next"


@pytest.mark.parametrize("path", ["/", "/words", "/table"])
def test_another_host_name_is_refused_even_from_its_own_origin(host, path):
    name = f"rebound.test:{host.port}"
    assert get(host, path, Host=name, Origin=f"http://{name}").status == 403


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", f"http://{LOOPBACK}:1"])
def test_only_the_page_itself_may_connect(host, origin):
    address = f"ws://{LOOPBACK}:{host.port}/table"
    with pytest.raises(InvalidStatus, match="403"), connect(address, origin=origin, proxy=None):
        pass


@pytest.mark.parametrize("path", ["/../site.py", "/%2e%2e/site.py", "/phones.json", "//main.js"])
def test_only_the_pages_own_files_are_served(host, path):
    assert get(host, path).status == 404


def test_the_page_comes_with_a_strict_policy(host):
    policy = get(host).headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in policy
    assert "*" not in policy


def test_all_that_the_page_loads_is_under_100_kb(host):
    files = [f"/{path.name}" for path in site.PAGE.iterdir() if path.suffix != ".html"]
    answers = [get(host, path) for path in ["/", "/words", "/emblems", "/colours.css", *files]]
    assert {answer.status for answer in answers} == {200}
    assert sum(len(answer.text.encode()) for answer in answers) < 100_000


def test_a_phone_acts_only_for_its_own_seat(host, ana):
    ben, watcher = host.phone("Ben"), host.phone()
    watcher.tap("watch")
    for action in ("roll", "leave 0", "control 0 expert"):
        ben.tap(action)
        watcher.tap(action)
    assert host.events == []


def test_a_phone_that_asks_for_a_taken_seat_waits_for_the_host(host, ana):
    assert host.phone().tap(sit_action(Player("Ana")))["kind"] == "waiting"


def test_a_phone_that_types_the_name_of_a_taken_seat_waits_for_the_host(host, ana):
    assert host.phone().tap("add", text=" ANA ")["note"].startswith("Ana is on another phone.")


@pytest.mark.parametrize("origin", [Origin.APP, Origin.CODE])
def test_a_phone_is_never_sent_the_seed_a_file_or_another_phones_key(host, origin):
    for _ in range(2):  # The room's first seed is too short to look for.
        host.start("Ana", "Ben", origin=origin)
    ana, ben = host.phone("Ana"), host.phone("Ben")
    ana.tap("roll")
    ben.look()
    heard, record = "".join(ben.heard), host.table.record
    for kept_back in (str(record.seed), host.table.companion(Saver).file.name, ana.screen["key"]):
        assert kept_back not in heard


def test_a_replayed_hold_changes_nothing(host, ana):
    ana.tap("roll")
    old = ana.next_tap("hold 0")
    ana.tap("hold 0")
    ana.tap("hold 0 1")
    ana.send(**old)
    assert ana.look()["view"]["tray"]["held"] == [0, 1]


def test_a_replayed_hello_leaves_the_phone_at_its_seat(host, ana):
    host.phone(key=ana.screen["key"])
    assert ana.tap("roll")["view"]["events"] == 1


def test_a_phones_oldest_connection_gives_way_to_its_newest(host, ana):
    again = [host.phone(key=ana.screen["key"]) for _ in range(invitation.MOST_LINES)]
    assert goodbye(ana) == Goodbye.AWAY
    assert again[-1].tap("roll")["view"]["events"] == 1


def test_a_double_tap_rolls_once(host, ana):
    first = ana.next_tap("roll")
    ana.send(**first)
    ana.tap("roll", number=first["number"] + 1, revision=first["revision"])
    assert len(host.events) == 1


NONSENSE = [
    "",
    "[" * 1000,
    b"\xff\x00",
    '{"type": "tap"}',
    '{"type": "tap", "number": 1e99, "action": "roll"}',
    '{"type": "tap", "number": 9, "action": ["roll"]}',
    '{"type": "tap", "number": 9, "action": "add", "text": "\\ud800"}',
    '{"type": "hello"}',
]


@pytest.mark.parametrize("nonsense", NONSENSE, ids=range(len(NONSENSE)))
def test_nonsense_ends_only_its_own_connection(host, ana, nonsense):
    ben = host.phone("Ben")
    ben.socket.send(nonsense)
    assert goodbye(ben) == Goodbye.REFUSED
    assert ana.tap("roll")["view"]["events"] == 1
    assert host.phone(key=ben.screen["key"]).screen["heading"] == "You're next"


def test_a_tap_before_any_hello_is_refused(host, ana):
    (line := host.line()).send(**ana.next_tap("roll"))
    assert goodbye(line) == Goodbye.REFUSED
    assert host.events == []


def test_a_message_past_the_limit_is_refused(host, ana):
    ana.socket.send(json.dumps(ana.next_tap("roll")).ljust(server.MOST_BYTES + 1))
    assert goodbye(ana) == 1009
    assert host.events == []


def test_a_flood_ends_only_its_own_connection(host, ana):
    flooder = host.phone()
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(100 * server.BURST):
            flooder.socket.send("ping")
            flooder.socket.recv(GIVE_UP_AFTER)
    assert closed.value.rcvd.code == Goodbye.REFUSED
    assert ana.tap("roll")["view"]["events"] == 1


def test_idle_connections_push_out_only_each_other(host, ana):
    ben = host.phone("Ben")
    with ExitStack() as stack:
        idle = [
            stack.enter_context(socket.create_connection((LOOPBACK, host.port), GIVE_UP_AFTER))
            for _ in range(server.MOST_STRANGERS + 10)
        ]
        assert idle[0].recv(1) == b""
        assert ana.tap("roll")["view"]["events"] == 1
        assert host.phone(key=ben.screen["key"]).screen["view"]["events"] == 1


@pytest.mark.parametrize(
    ("most", "hello"), [(invitation.MOST_UNSEATED, {}), (invitation.MOST_KNOCKING, {"secret": ""})]
)
def test_a_full_room_admits_only_a_seated_phone(host, ana, most, hello):
    for _ in range(most):
        host.phone(**hello)
    with pytest.raises(ConnectionClosed) as closed:
        host.phone(**hello)
    assert closed.value.rcvd.code == Goodbye.FULL
    assert host.phone(key=ana.screen["key"], **hello).screen["your_turn"]


def test_a_phone_that_is_hung_up_on_for_silence_keeps_its_seat(host, ana, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(server, "SILENCE", 0.01)
        with suppress(ConnectionClosed):
            ana.socket.send("ping")
        assert goodbye(ana) == Goodbye.REFUSED
    assert host.phone(key=ana.screen["key"]).screen["your_turn"]


def shows_held(places, screen):
    return screen["view"]["tray"]["held"] == places


def test_a_phone_that_reads_nothing_stalls_nobody(host, ana, long):
    if not long:
        pytest.skip("it takes thousands of screens to fill the system's buffers")
    host.moves_by_itself = False
    deaf, holds = host.phone("Ben"), 2000
    ana.tap("roll")
    for turn in range(holds):
        host.do(host.table.do, f"hold {turn % 5}")
        ana.until(partial(shows_held, [turn % 5]))
        if turn % 100 == 0:
            # Either would be dropped for its silence.
            ana.look()
            deaf.send(**deaf.next_tap(""))
    assert shows_held([1, 2], ana.tap("hold 1 2"))
    deaf.until(partial(shows_held, [1, 2]))
    assert len(deaf.heard) < holds, "the buffers never filled, so no screen was skipped"

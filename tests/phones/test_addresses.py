import socket

import ifaddr
import pytest

from dicegames.core.errors import GameError
from dicegames.phones.addresses import Place, place_of
from tests.phones.host import LOOPBACK


@pytest.fixture
def adapters(monkeypatch):
    def have(**addresses):
        found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return have


@pytest.mark.parametrize(
    "other",
    [
        {"docker0": "172.17.0.1"},
        {"virbr0": "192.168.122.1"},
        {"tun0": "10.8.0.2"},
        {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1"},
        {"eth1": "169.254.3.4"},
        {"lo": LOOPBACK},
    ],
)
def test_the_home_network_is_guessed_before_any_other(adapters, other):
    adapters(**other, wlan0="10.0.0.7")
    assert place_of("").address == "10.0.0.7"


def test_a_computer_on_no_network_says_so(adapters):
    adapters(lo=LOOPBACK)
    with pytest.raises(GameError, match="on no network"):
        place_of("")


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("192.168.1.20", Place("192.168.1.20", "192.168.1.20")),
        ("192.168.1.20:9000", Place("192.168.1.20", "192.168.1.20", 9000)),
        ("::1", Place("::1", "[::1]")),
        ("[::1]:0", Place("::1", "[::1]", 0)),
    ],
)
def test_an_address_may_have_a_port(text, place):
    assert place_of(text) == place


@pytest.mark.parametrize("text", ["game.json", "192.168.1", "1.2.3.4:99999"])
def test_what_is_no_address_is_refused_by_name(text):
    with pytest.raises(GameError, match=text.rpartition(":")[2]):
        place_of(text)


def test_a_port_that_is_taken_leaves_the_invitation_where_it_was(host):
    with socket.create_server((LOOPBACK, 0)) as taken, pytest.raises(GameError, match="listen"):
        host.do(host.invitation.move, place_of(f"{LOOPBACK}:{taken.getsockname()[1]}"))
    assert host.phone().screen["kind"] == "choosing"

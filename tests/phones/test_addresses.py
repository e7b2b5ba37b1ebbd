import socket
from types import SimpleNamespace

import psutil
import pytest

from dicegames.core.errors import GameError
from dicegames.phones.addresses import Place, networks, place_of
from tests.phones.host import LOOPBACK


@pytest.fixture
def adapters(monkeypatch):
    def have(*, unplugged=(), tunnels=(), **addresses):
        found = {
            name: [SimpleNamespace(family=socket.AF_INET, address=ip, netmask="255.255.255.0")]
            for name, ip in addresses.items()
        }
        for name in found.keys() - tunnels:
            found[name].append(SimpleNamespace(family=psutil.AF_LINK))
        states = {name: SimpleNamespace(isup=name not in unplugged) for name in found}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    return have


@pytest.mark.parametrize(
    "other",
    [
        {"docker0": "172.17.0.1"},
        {"virbr0": "192.168.122.1"},
        {"tun0": "10.8.0.2"},
        {"Hyper-V Virtual Ethernet Adapter": "192.168.80.1"},
        {"Ethernet 2": "192.168.56.1"},
        {"Office": "192.168.7.2", "tunnels": ["Office"]},
    ],
)
def test_the_home_network_is_guessed_before_any_other(adapters, other):
    adapters(**other, eth0="10.0.0.7")
    assert place_of("").address == "10.0.0.7"


@pytest.mark.parametrize("adapter", ["Wi-Fi", "en0"])
def test_a_hotspot_is_guessed_before_a_vpn_whose_name_gives_nothing_away(adapters, adapter):
    adapters(**{"Ethernet 3": "10.5.0.2", adapter: "172.20.10.2"})
    assert place_of("").address == "172.20.10.2"


@pytest.mark.parametrize(
    "other",
    [
        {"eth0": "192.168.1.5", "unplugged": ["eth0"]},
        {"eth0": "169.254.3.4"},
        {"en0": "192.0.0.2"},
        {"lo": LOOPBACK},
    ],
)
def test_an_address_that_no_phone_can_reach_is_not_offered(adapters, other):
    adapters(**other)
    assert networks() == []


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


def test_a_port_that_is_taken_is_named(host):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(GameError, match=f"another program is using port {port}"):
            host.do(host.invitation.move, place_of(f"{LOOPBACK}:{port}"))


def test_a_port_that_is_taken_leaves_the_invitation_where_it_was(host):
    with socket.create_server((LOOPBACK, 0)) as taken, pytest.raises(GameError, match="listen"):
        host.do(host.invitation.move, place_of(f"{LOOPBACK}:{taken.getsockname()[1]}"))
    assert host.phone().screen["kind"] == "choosing"

"""Where phones can reach this computer."""

import re
import socket
from ipaddress import IPv4Address, IPv4Network, ip_address
from typing import NamedTuple

import psutil

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr

USUAL_PORTS = range(8765, 8775)
"""The server takes the first free port of these. A browser keeps a seat's key by port, so it should
seldom change."""
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|veth|virbr|lx[cd]|cni|u?tun|tap|wg|ppp|zt|vmnet|vbox)"
    r"|virtual|vpn|vmware|wireguard|tailscale|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|wi-?fi)", re.IGNORECASE)
_DEAD_ENDS = tuple(
    map(
        IPv4Network, ("0.0.0.0/8", "127.0.0.0/8", "169.254.0.0/16", "192.0.0.0/24", "198.18.0.0/15")
    )
)
"""An adapter has such an address when it found no network, or only translates for another."""
_WITH_PORT = re.compile(r"(?:(?P<four>[\d.]+)|\[(?P<six>.+)\])(?::(?P<port>\d{1,5}))?")


class Place(NamedTuple):
    address: str
    """The server listens at this address."""
    name: str
    """The link has this name, so it is the only `Host` that is answered."""
    port: int | None = None
    """None means one of the usual ports, and 0 any port."""


class Network(NamedTuple):
    address: str
    adapter: str


def networks() -> list[Network]:
    """Lists the addresses that a phone could reach, with the home network's likeliest first."""
    up = {adapter for adapter, state in psutil.net_if_stats().items() if state.isup}
    doubts: dict[Network, tuple[bool, ...]] = {}
    for adapter, addresses in psutil.net_if_addrs().items():
        has_hardware = any(one.family == psutil.AF_LINK for one in addresses)
        for one in addresses:
            if adapter in up and one.family == socket.AF_INET and _leads_somewhere(one.address):
                is_tunnel = not has_hardware or one.netmask == "255.255.255.255"
                network = Network(one.address, adapter)
                doubts[network] = is_tunnel, *_doubts(network)
    return sorted(doubts, key=doubts.__getitem__)


def _leads_somewhere(address: str) -> bool:
    return not any(IPv4Address(address) in dead_end for dead_end in _DEAD_ENDS)


def _doubts(network: Network) -> tuple[bool, ...]:
    """Lists the doubts, the gravest first. A router has the .1, and so has a virtual machine's
    host."""
    return (
        bool(_VIRTUAL.search(network.adapter)),
        not IPv4Address(network.address).is_private,
        not _WIRELESS.search(network.adapter),
        network.address.endswith(".1"),
        network.address.startswith("10."),
    )


def place_of(text: str) -> Place:
    """Reads an address, which may have a port. With no text, it guesses the home network's."""
    if not text:
        return Place(guess := _likeliest(), guess)
    parts = _WITH_PORT.fullmatch(text)
    port = int(parts["port"]) if parts and parts["port"] else None
    try:
        address = ip_address(parts["four"] or parts["six"] if parts else text)
    except ValueError:
        example = tr("“{text}” is not an address such as 192.168.1.20.", text=text)
        raise GameError(example) from None
    if port and port >= 2**16:
        raise GameError(tr("There is no port {n}.", n=port))
    if address.is_unspecified:
        return Place("0.0.0.0", _likeliest(), port)
    return Place(str(address), str(address) if address.version == 4 else f"[{address}]", port)


def _likeliest() -> str:
    if not (found := networks()):
        raise GameError(tr("This computer is on no network. Join the Wi-Fi that the phones use."))
    return found[0].address

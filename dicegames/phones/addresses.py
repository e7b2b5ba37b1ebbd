"""Where phones can reach this computer."""

import re
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr

from dicegames.core.errors import GameError
from dicegames.i18n.text import tr

USUAL_PORTS = range(8765, 8775)
"""The first that is free. A browser keeps a seat's key by port, so it should seldom change."""
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|veth|virbr|lx[cd]|cni|u?tun|tap|wg|ppp|zt|vmnet|vbox)"
    r"|virtual|vpn|vmware|wireguard|tailscale|zerotier|tap-windows",
    re.IGNORECASE,
)
_WITH_PORT = re.compile(r"(?:(?P<four>[\d.]+)|\[(?P<six>.+)\])(?::(?P<port>\d{1,5}))?")


class Place(NamedTuple):
    address: str
    """Where the server listens."""
    name: str
    """What the link calls it, and so the only `Host` that is answered."""
    port: int | None = None
    """None for one of the usual ports, and 0 for any."""


class Network(NamedTuple):
    address: str
    adapter: str


def networks() -> list[Network]:
    """This computer's addresses, with the likeliest to be the home network's first."""
    found = [
        Network(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_doubts)


def _doubts(network: Network) -> tuple[bool, ...]:
    address = IPv4Address(network.address)
    return (
        address.is_link_local,
        bool(_VIRTUAL.search(network.adapter)),
        not address.is_private,
        not network.address.startswith("192.168."),
        not network.address.startswith("10."),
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

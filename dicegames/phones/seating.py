"""Which phone plays for whom, through all the games of an evening and a restart of the app."""

import secrets
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from dicegames.core.players import Player, is_unnamed
from dicegames.disk.files import write_atomically
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.evening.standings import BREAK
from dicegames.people.results import Who
from dicegames.people.roster import Roster


def new_secret() -> str:
    """128 bits."""
    return secrets.token_urlsafe(16)


@dataclass(eq=False)
class Phone:
    key: str = field(default_factory=new_secret)
    knock: int = 0
    """While it waits to be let in: the number that it and the window both show."""
    player: Player | None = None
    watching: bool = False
    """Whether it has chosen to do without a seat."""
    taps: int = 0
    """The number of its last tap."""
    problem: str = ""
    """Why that tap was refused."""
    connected: bool = False


class _Stored(msgspec.Struct):
    time: float
    seats: dict[str, Player]
    """By key."""


def seats_file() -> Path:
    return data_folder() / "phones.json"


class Seating:
    """A phone holds a person and not a seat's number, as a rematch moves the seats on."""

    def __init__(self, roster: Roster, saves: SaveQueue, game: str) -> None:
        self._roster, self._saves = roster, saves
        self.phones: list[Phone] = []
        self._earlier = _stored_seats()
        """From before a restart. Such a seat is free until its phone is back."""
        self._company = self._people(p for p in roster.friends(game) if not is_unnamed(p))

    def same(self, one: Player | None, other: Player | None) -> bool:
        people = self._roster.people
        return bool(one and other and Who.of(one, people) == Who.of(other, people))

    def holder(self, player: Player) -> Phone | None:
        return next((phone for phone in self.phones if self.same(phone.player, player)), None)

    def with_key(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones if are_equal(phone.key, key)), None)

    def earlier_seat(self, key: str) -> Player | None:
        return self._earlier.get(key)

    # Who plays the next game

    @property
    def company(self) -> list[Player]:
        """Those of the last table, and whoever has come since."""
        return self._people([*self._company, *(p.player for p in self.phones if p.player)])

    def gather(self, players: Iterable[Player]) -> None:
        self._company = self._people(players)

    def _people(self, players: Iterable[Player]) -> list[Player]:
        """As they are today, once each, and without computers or anybody who has been removed."""
        people, found = self._roster.people, dict[Who, Player]()
        for player in players:
            if not player.computer and (player.guest or people.of(player)):
                found.setdefault(Who.of(player, people), people.current(player))
        return list(found.values())

    # Changes

    def admit(self, phone: Phone) -> None:
        phone.knock = 0
        if not phone.player and (player := self.earlier_seat(phone.key)):
            self.seat(phone, player)

    def seat(self, phone: Phone, player: Player) -> None:
        self._earlier = {k: p for k, p in self._earlier.items() if not self.same(p, player)}
        phone.player, phone.watching = player, False
        self._company = self.company
        self.save()

    def watch(self, phone: Phone) -> None:
        phone.watching = True

    def unseat(self, phone: Phone) -> None:
        phone.player, phone.watching = None, False
        self.save()

    def save(self) -> None:
        seats = self._earlier | {phone.key: phone.player for phone in self.phones if phone.player}
        data = msgspec.json.encode(_Stored(time.time(), seats))
        self._saves.put(seats_file(), partial(write_atomically, seats_file(), data, durable=False))

    def forget(self) -> None:
        self._saves.put(seats_file(), partial(seats_file().unlink, missing_ok=True))


def are_equal(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


def _stored_seats() -> dict[str, Player]:
    """A file that cannot be read costs each phone one tap, so nobody is told."""
    try:
        stored = msgspec.json.decode(seats_file().read_bytes(), type=_Stored)
    except (OSError, ValueError):
        return {}
    return stored.seats if time.time() - stored.time < BREAK else {}

"""Which phone plays for whom, through all the games of an evening and a restart of the app."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import msgspec

from dicegames.core.players import Player
from dicegames.disk.files import write_atomically
from dicegames.disk.paths import data_folder
from dicegames.disk.save_queue import SaveQueue
from dicegames.evening.standings import BREAK
from dicegames.people.line_up import are_same
from dicegames.people.next_game import NextGame
from dicegames.people.roster import Roster
from dicegames.storage.members import Member


def new_secret() -> str:
    """Returns a secret of 128 bits."""
    return secrets.token_urlsafe(16)


@dataclass(eq=False)
class Phone:
    key: str = field(default_factory=new_secret)
    knock: int = 0
    """The phone and the window both show this number while the phone waits to be let in."""
    player: Player | None = None
    claim: Player | None = None
    """The phone says that it is this player, who is on another, until the host has answered."""
    added: Player | None = None
    """The phone has typed this name, perhaps by mistake, and so given its person a place."""
    watching: bool = False
    """This says whether the phone has chosen to do without a seat."""
    renaming: bool = False
    news: Callable[[], str] = str
    """Says why it has no seat, in the language of its screen."""
    taps: int = 0
    """This is the number of the phone's last tap."""
    problem: str = ""
    """This says why the last tap was refused."""
    connected: bool = False


class _StoredSeats(msgspec.Struct):
    time: float
    seats: dict[str, Player]
    """Each phone's key leads to its player."""


def seats_file() -> Path:
    return data_folder() / "phones.json"


class Seating:
    """A phone holds a person and not a seat's number, as a rematch moves the seats on."""

    def __init__(self, roster: Roster, next_game: NextGame, saves: SaveQueue) -> None:
        self._roster, self._next_game, self._saves = roster, next_game, saves
        self.phones: list[Phone] = []
        self._earlier = _stored_seats()
        """These seats are from before a restart. Each is free until its phone is back."""

    def same(self, one: Player | None, other: Player | None) -> bool:
        current = self._roster.people.current
        return are_same(one and current(one), other and current(other))

    def holder(self, player: Player) -> Phone | None:
        return next((phone for phone in self.phones if self.same(phone.player, player)), None)

    def with_key(self, key: str) -> Phone | None:
        return next((phone for phone in self.phones if are_equal(phone.key, key)), None)

    def earlier_seat(self, key: str) -> Player | None:
        player = self._earlier.get(key)
        return player and self._roster.people.current(player)

    # Changes

    def admit(self, phone: Phone) -> None:
        phone.knock = 0
        if not phone.player and (player := self.earlier_seat(phone.key)):
            self.seat(phone, player)

    def seat(self, phone: Phone, player: Player) -> None:
        self._earlier = {k: p for k, p in self._earlier.items() if not self.same(p, player)}
        self._set(phone, Member.of(player).player(), str)

    def unseat(self, phone: Phone, why: Callable[[], str] = str) -> None:
        self._set(phone, None, why)

    def _set(self, phone: Phone, player: Player | None, news: Callable[[], str]) -> None:
        phone.player, phone.news, phone.claim = player, news, None
        phone.watching = phone.renaming = False
        self._next_game.on_phones = [other.player for other in self.phones if other.player]
        self.save()

    def save(self) -> None:
        seats = self._earlier | {phone.key: phone.player for phone in self.phones if phone.player}
        data = msgspec.json.encode(_StoredSeats(time.time(), seats))
        self._saves.put(seats_file(), partial(write_atomically, seats_file(), data, durable=False))

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, the phones have their seats again in the next invitation."""
        self._next_game.on_phones = ()
        if for_good:
            self._saves.put(seats_file(), partial(seats_file().unlink, missing_ok=True))
        else:
            self.save()


def are_equal(secret: str, guess: str) -> bool:
    return secrets.compare_digest(secret.encode(), guess.encode())


def _stored_seats() -> dict[str, Player]:
    """A file that cannot be read costs each phone one tap, so nobody is told."""
    try:
        stored = msgspec.json.decode(seats_file().read_bytes(), type=_StoredSeats)
    except (OSError, ValueError):
        return {}
    return stored.seats if time.time() - stored.time < BREAK else {}

"""An open invitation: its link, who is let in, and keeping every phone's screen up to date."""

import secrets
from collections.abc import Callable, Iterable
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.i18n import text
from dicegames.phones.addresses import Place
from dicegames.phones.messages import Hello, Message, Tap
from dicegames.phones.party import Party
from dicegames.phones.screens import Encoder
from dicegames.phones.seating import Phone, are_equal, new_secret
from dicegames.phones.server import Goodbye, PhoneLine, Post, Server
from dicegames.phones.site import Looks
from dicegames.table.table import Table

MOST_UNSEATED = 24
"""So many phones may be let in that watch or have still to choose."""
MOST_KNOCKING = 8
"""So many phones may wait to be let in, besides those that had a seat before a restart."""
MOST_LINES = 3
"""A phone may have so many connections, as old ones die unnoticed. The oldest gives way."""
_KNOCK_NUMBERS = range(10, 100)


class _Caller(NamedTuple):
    phone: Phone
    language: str


class Invitation:
    """An invitation lives on the table's thread. Its port is open from its making until `close`."""

    def __init__(self, party: Party, place: Place, looks: Looks, post: Post) -> None:
        self.party, self._seating, self._looks, self._post = party, party.seating, looks, post
        self.listeners: list[Callable[[], object]] = []
        """Each listener is called whenever the phones or their seats may have changed."""
        self._secret, self._callers = new_secret(), dict[PhoneLine, _Caller]()
        self._stale: set[PhoneLine] = set()
        self._due = self._closed = False
        self.place, self._server = place, Server(place, looks, self, post)

    @property
    def host(self) -> str:
        return self._server.host

    @property
    def link(self) -> str:
        """A browser keeps what follows the # out of its requests."""
        return f"http://{self.host}/#{self._secret}"

    @property
    def phones(self) -> list[Phone]:
        return self._seating.phones

    # For the host

    def show(self, table: Table | None) -> None:
        if table is not self.party.table:
            self._stop_listening()
            self.party.move_to(table)
            if table:
                table.listeners.append(self.refresh)
        self.refresh()

    def move(self, place: Place) -> None:
        """Moves to another of this computer's addresses. The old one stays if the new one fails."""
        old, self._server = self._server, Server(place, self._looks, self, self._post)
        self.place = place
        old.stop()
        for line in list(self._callers):
            self.lost(line)
        self.refresh()

    def let_in(self, phone: Phone) -> None:
        self._seating.admit(phone)
        self.refresh()

    def free(self, phone: Phone) -> None:
        self.party.introductions.free(phone)
        self.refresh()

    def confirm(self, phone: Phone, claim: Player) -> None:
        """Nothing happens if the phone has since said that it is somebody else."""
        if phone.claim == claim:
            self.party.introductions.confirm(phone)
        self.refresh()

    def refuse(self, phone: Phone) -> None:
        self.party.introductions.refuse(phone)
        self.refresh()

    def close(self, *, for_good: bool) -> None:
        """Unless it is for good, the phones have their seats again after a new scan."""
        self._closed = True
        self._stop_listening()
        self._server.stop(Goodbye.ENDED if for_good else Goodbye.AWAY)
        self._seating.close(for_good=for_good)

    def _stop_listening(self) -> None:
        if self.party.table:
            self.party.table.listeners.remove(self.refresh)

    # For the server

    def heard(self, line: PhoneLine, message: Message) -> None:
        caller = self._callers.get(line)
        if caller and isinstance(message, Tap):
            with text.speaking(caller.language):
                seats_changed = self.party.tap(caller.phone, message)
            self._renew(self._callers if seats_changed else self._lines_of(caller.phone))
        elif isinstance(message, Hello) and not (caller or line.closed):
            self._greet(line, message)
        else:
            line.close(Goodbye.REFUSED)

    def lost(self, line: PhoneLine) -> None:
        if caller := self._callers.pop(line, None):
            phone = caller.phone
            phone.connected = bool(self._lines_of(phone))
            self._renew(())

    def _lines_of(self, phone: Phone) -> list[PhoneLine]:
        """Lists the phone's connections, the oldest first."""
        return [line for line, caller in self._callers.items() if caller.phone is phone]

    def _greet(self, line: PhoneLine, hello: Hello) -> None:
        invited = are_equal(self._secret, hello.secret)
        phone = self._seating.with_key(hello.key) or self._newcomer(hello.key, invited=invited)
        if phone is None:
            line.close(Goodbye.FULL)
            return
        if invited:
            self._seating.admit(phone)
        known = hello.language in (*text.languages(), text.PSEUDO)
        self._callers[line] = _Caller(phone, hello.language if known else text.language())
        phone.connected = True
        line.keep()
        for old in self._lines_of(phone)[:-MOST_LINES]:
            del self._callers[old]
            old.close(Goodbye.AWAY)
        self._renew(self._callers if invited else [line])

    def _newcomer(self, key: str, *, invited: bool) -> Phone | None:
        """Returns None if there is no room. There always is for a phone that had a seat."""
        returning = self._seating.earlier_seat(key) is not None
        if not (returning or self._make_room(knocking=not invited)):
            return None
        phone = Phone(key) if returning else Phone()
        if not invited:
            numbers = {other.knock for other in self.phones}
            phone.knock = secrets.choice([n for n in _KNOCK_NUMBERS if n not in numbers])
        self.phones.append(phone)
        return phone

    def _make_room(self, *, knocking: bool) -> bool:
        """Says whether there is room. A lost phone keeps its place and number until room is
        needed."""
        alike = [
            phone
            for phone in self.phones
            if bool(phone.knock) == knocking
            and not (phone.player or self._seating.earlier_seat(phone.key))
        ]
        if len(alike) < (MOST_KNOCKING if knocking else MOST_UNSEATED):
            return True
        gone = next((phone for phone in alike if not phone.connected), None)
        if gone:
            self.phones.remove(gone)
        return gone is not None

    # Screens

    def refresh(self) -> None:
        self._renew(self._callers)

    def _renew(self, lines: Iterable[PhoneLine]) -> None:
        """Sends these connections their screens soon, and once for any number of changes."""
        self._stale.update(lines)
        if not self._due:
            self._due = True
            self._post(self._send_screens)

    def _send_screens(self) -> None:
        stale, self._stale, self._due = self._stale, set(), False
        if self._closed:
            return
        self.party.settle()
        encoder = Encoder()
        for line, (phone, language) in self._callers.items():
            if line in stale:
                with text.speaking(language):
                    line.show(encoder.as_json(self.party.screen(phone)))
        for listener in list(self.listeners):
            listener()

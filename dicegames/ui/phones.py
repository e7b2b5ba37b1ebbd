"""The window's side of an invitation. The server's code loads with the pages, after Home."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from dicegames.core.players import Player
from dicegames.i18n.text import tr
from dicegames.table.table import Table
from dicegames.ui.requests import Play, Request, ShowPlayers, Tell
from dicegames.ui.table_model import Driver
from dicegames.ui.workers import Workers

if TYPE_CHECKING:
    from dicegames.phones.invitation import Invitation
    from dicegames.phones.seating import Phone

_KNOCK, _CLAIM = "knock", "claim"


class Plea(NamedTuple):
    """What a phone asks of the host."""

    text: str
    answers: list[tuple[str, Callable[[], object]]]
    """The yes comes first."""


class Phones(QObject):
    """While a phone is in, its game goes on under whatever page covers it in the window."""

    requested = Signal(Request)
    changed = Signal()
    posted = Signal(object)
    """Any thread may emit this with a function, which is then called on the window's thread."""

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self._workers = workers
        self.address = ""
        """The server listens at this address. Without one, the home network's is guessed."""
        self.invitation: Invitation | None = None
        self.failure = ""
        """This says why the last try at an invitation opened none."""
        self.on_show = False
        """This says whether the Players page is on show."""
        self.table: Table | None = None
        """This is the game that is open in the window, if any is."""
        self._driver: Driver | None = None
        self._told_of_knock, self._claim_told = False, ""
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def begin(self, invitation: Invitation) -> None:
        self.invitation, self.failure = invitation, ""
        invitation.listeners.append(self._follow)
        invitation.show(self.table)

    def show(self, table: Table | None) -> None:
        self.table = table
        if self.invitation:
            self.invitation.show(table)
            self._drive()

    def end(self, *, for_good: bool) -> None:
        if self.invitation:
            self.invitation.close(for_good=for_good)
            self.invitation = None
            self._follow()

    def refresh(self) -> None:
        """The line-up, the evening or a person may have changed."""
        if self.invitation:
            self.invitation.refresh()

    def play(self, table: Table) -> None:
        self.requested.emit(Play(table))

    def ask_host(self, game: str) -> None:
        """A phone has asked for a game that cannot start until the line-up is changed."""
        if not self.on_show:
            self.requested.emit(ShowPlayers(game))

    def holder(self, player: Player) -> Phone | None:
        return self.invitation.party.seating.holder(player) if self.invitation else None

    def pleas(self) -> list[Plea]:
        return [*self._claims(), *self._knocks()]

    def _claims(self) -> list[Plea]:
        if (invitation := self.invitation) is None:
            return []
        return [
            Plea(
                tr("Another phone says that it is {name}.", name=phone.claim.label),
                [
                    (tr("Confirm"), partial(invitation.confirm, phone, phone.claim)),
                    (tr("Refuse"), partial(invitation.refuse, phone)),
                ],
            )
            for phone in invitation.phones
            if phone.claim and phone.connected
        ]

    def _knocks(self) -> list[Plea]:
        if (invitation := self.invitation) is None:
            return []
        pleas = []
        for phone in invitation.phones:
            if phone.knock and phone.connected:
                text = tr("Phone {n} asks to join.", n=phone.knock)
                if had := invitation.party.seating.earlier_seat(phone.key):
                    text = tr("Phone {n} asks to be {name} again.", n=phone.knock, name=had.label)
                pleas.append(Plea(text, [(tr("Let in"), partial(invitation.let_in, phone))]))
        return pleas

    def _call(self, function: Callable[[], object]) -> None:
        function()

    def _follow(self) -> None:
        self._drive()
        self._tell_of_knock()
        self._tell_of_claim()
        self.changed.emit()

    def _drive(self) -> None:
        phones = self.invitation.phones if self.invitation else []
        in_play = any(phone.player or (phone.watching and phone.connected) for phone in phones)
        table = self.table if in_play else None
        if self._driver and self._driver.table is not table:
            self._driver.leave(self)
            self._driver = None
        if table and not self._driver:
            self._driver = Driver.join(self, table, self._workers)
            table.resume()

    def _tell_of_knock(self) -> None:
        """Tells the host once until they have looked, so that a stranger cannot pester the
        table."""
        if self.on_show:
            if self._told_of_knock:
                self.requested.emit(Tell("", _KNOCK))
            self._told_of_knock = False
        elif not self._told_of_knock and self._knocks():
            self._told_of_knock = True
            text = tr("A phone asks to join. You can let it in under Players.")
            self.requested.emit(Tell(text, _KNOCK))

    def _tell_of_claim(self) -> None:
        """The notice has the button, so that the host need not leave the table."""
        text, answers = next(iter(() if self.on_show else self._claims()), Plea("", []))
        if text != self._claim_told:
            self._claim_told = text
            self.requested.emit(Tell(text, _CLAIM, next(iter(answers), None)))

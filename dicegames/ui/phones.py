"""The window's side of an invitation. Until there is one, none of the server's code is loaded."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from dicegames.i18n.text import tr
from dicegames.ui.requests import Request, Tell
from dicegames.ui.table_model import Driver
from dicegames.ui.workers import Workers

if TYPE_CHECKING:
    from dicegames.phones.invitation import Invitation
    from dicegames.table.table import Table

_KNOCK = "knock"


class Phones(QObject):
    """While a phone is in, its game goes on under whatever page covers it in the window."""

    requested = Signal(Request)
    changed = Signal()
    posted = Signal(object)
    """Any thread may emit it with a function, which is then called on the window's."""

    def __init__(self, parent: QObject, workers: Workers) -> None:
        super().__init__(parent)
        self._workers = workers
        self.address = ""
        """Where to listen. Without one, the home network's is guessed."""
        self.invitation: Invitation | None = None
        self.failure = ""
        """Why the last try at an invitation opened none."""
        self.on_show = False
        """Whether the invitation's page is."""
        self._table: Table | None = None
        self._driver: Driver | None = None
        self._told = False
        self.posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def begin(self, invitation: Invitation) -> None:
        self.invitation, self.failure = invitation, ""
        invitation.listeners.append(self._follow)
        invitation.show(self._table)

    def show(self, table: Table | None) -> None:
        """The game that is open in the window, if any is."""
        self._table = table
        if self.invitation:
            self.invitation.show(table)
            self._drive()

    def end(self, *, for_good: bool) -> None:
        if self.invitation:
            self.invitation.close(for_good=for_good)
            self.invitation = None
            self._follow()

    def _call(self, function: Callable[[], object]) -> None:
        function()

    def _follow(self) -> None:
        self._drive()
        self._tell_of_knock()
        self.changed.emit()

    def _drive(self) -> None:
        phones = self.invitation.phones if self.invitation else []
        in_play = any(phone.player or (phone.watching and phone.connected) for phone in phones)
        table = self._table if in_play else None
        if self._driver and self._driver.table is not table:
            self._driver.leave(self)
            self._driver = None
        if table and not self._driver:
            self._driver = Driver.join(self, table, self._workers)
            table.resume()

    def _tell_of_knock(self) -> None:
        """Once until the host has looked, so that a stranger cannot pester the table."""
        if self.on_show:
            if self._told:
                self.requested.emit(Tell("", _KNOCK))
            self._told = False
        elif self.invitation and not self._told and any(p.knock for p in self.invitation.phones):
            self._told = True
            text = tr("A phone asks to join. You can let it in under Play from phones.")
            self.requested.emit(Tell(text, _KNOCK))

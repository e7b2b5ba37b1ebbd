"""Play from phones: the code, who is in, and what the host can do about them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicegames.core.errors import GameError
from dicegames.core.players import Mark, Player
from dicegames.disk.save_queue import SaveQueue
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.lobby import Lobby
from dicegames.phones.addresses import networks, place_of
from dicegames.phones.invitation import Invitation
from dicegames.phones.party import Party
from dicegames.phones.seating import Phone
from dicegames.ui.page import Page
from dicegames.ui.pages.phones.code import Code
from dicegames.ui.pages.phones.looks import looks
from dicegames.ui.phones import Phones
from dicegames.ui.requests import Back, Play, ShowNewGame
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.labels import FitLabel, Label, Picture
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, stacked
from dicegames.ui.widgets.paint import CENTRE, LEFT

_HELP_AFTER = 40_000
"""Milliseconds without any phone."""


class _Entry(NamedTuple):
    """A line of the list."""

    name: str
    mark: Mark | None
    status: str
    button: str = ""
    about: Phone | Player | None = None


class _Emblem(Picture):
    def __init__(self, mark: Mark | None) -> None:
        super().__init__(2, 2)
        self._mark = mark

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if self._mark:
            paint_mark(painter, rect, self._mark)


class PhonesPage(Page):
    def __init__(self, phones: Phones, games: Lobby, saves: SaveQueue) -> None:
        super().__init__(tr("Play from phones"))
        self._phones, self._games, self._saves = phones, games, saves
        self._entries: list[_Entry] | None = None
        self._full_at: int | None = None
        self._had_free_seat = False
        self._body = Column()
        self.lay_out(self.heading(), self._body)
        self._invite()

    def _invite(self) -> None:
        phones = self._phones
        try:
            if not phones.invitation:
                party = Party(self._games, self._saves, lambda t: phones.requested.emit(Play(t)))
                place = place_of(phones.address)
                phones.begin(Invitation(party, place, looks(), phones.posted.emit))
        except GameError as error:
            phones.failure = str(error)
            again = Button(tr("Try again"), self._invite, "main")
            self._body.refill(Card(Label(str(error), ink="bad"), Row(again, None)), None)
            self.first = again
        else:
            assert phones.invitation
            self.invitation, self._party = phones.invitation, phones.invitation.party
            self._body.refill(Row((self._code_card(), 1), (self._people_card(), 1), gap=0.8))
            phones.changed.connect(self._follow)
            self._show_link()
            self._follow()
        self.first.setFocus()

    def entered(self) -> None:
        self._phones.on_show = True
        if self._phones.invitation:
            self._phones.invitation.refresh()
        super().entered()

    def left(self) -> None:
        """Whoever has joined is also at the table of any game that is started from Home."""
        self._phones.on_show = False
        if (invitation := self._phones.invitation) and not invitation.party.table:
            company = invitation.party.seating.company
            if len(company) > 1:
                self._games.roster.remember(company)

    # The code

    def _code_card(self) -> Card:
        self.code, self.address = Code(), FitLabel(role="strong", lines=1)
        about = tr("Join this computer's Wi-Fi, and point your camera here. Nothing to install.")
        trouble = Button(tr("Phone can't connect?"), self._toggle_help, "link")
        QTimer.singleShot(_HELP_AFTER, self, self._help_if_alone)
        return Card(
            Label(about, ink="soft", align=CENTRE), (self.code, 1), self.address, trouble, gap=0.3
        )

    def _show_link(self) -> None:
        self.code.show_link(self.invitation.link)
        self.address.say(tr("or open {address}", address=self.invitation.host))

    def _help_if_alone(self) -> None:
        if not (self.invitation.phones or self.name.text()):
            self._show_help()

    def _toggle_help(self) -> None:
        if self.help.isVisible():
            self._side.setCurrentIndex(0)
        else:
            self._show_help()

    def _show_help(self) -> None:
        tips = [
            tr("The phone must be on this computer's network, and not on mobile data or a VPN."),
            tr("Guest and hotel Wi-Fi often keep devices apart. Use a phone's hotspot instead."),
            tr("Allow Dice Games in the firewall. On Windows, mark the network as private."),
        ]
        own = self.invitation.place.address
        others = [
            Button(f"{address} ({adapter[:24]})", partial(self._move, address))
            for address, adapter in ([] if self._phones.address else networks())
            if address != own
        ]
        asking = [Label(tr("Or try another of this computer's addresses:"))] if others else []
        back = Button(tr("Who is in"), self._toggle_help, "link")
        heading = Row((Label(tr("Phone can't connect?"), "heading"), 1), back)
        self.help.refill(heading, *map(Label, tips), *asking, *others, None)
        self._side.setCurrentIndex(1)

    def _move(self, address: str) -> None:
        if self._tried(lambda: self.invitation.move(place_of(address))):
            self._show_link()
            self._show_help()

    def _tried(self, change: Callable[[], object]) -> bool:
        self.problem.say("")
        try:
            change()
        except GameError as error:
            self.problem.say(str(error))
        self.invitation.refresh()
        return not self.problem.text()

    # Who is in

    def _people_card(self) -> Card:
        self.people, self.help = Column(gap=0.3), Column()
        self.problem = Label(role="small", ink="bad")
        self.name = TextField(tr("A player without a phone"))
        self.name.returnPressed.connect(self._add)
        adding = Row((self.name, 1), Button(tr("Add"), self._add))
        listing = Column(Label(tr("Who is in"), "heading"), (Scroller(self.people), 1), adding)
        self._side = stacked(listing, Scroller(self.help))
        self._side.setSizePolicy(listing.sizePolicy())
        end = Button(tr("End the invitation"), self._end, "link")
        if self._party.table:
            self.first = Button(tr("Done"), lambda: self.ask(Back()), "main")
            return Card((self._side, 1), self.problem, Row(end, None, self.first))
        starts = [
            Button(tr("Play {game}", game=kind.title()), partial(self._start, game), "main")
            for game, kind in GAMES.items()
        ]
        self.first = starts[0]
        options = Button(tr("More options"), self._show_options, "link")
        return Card(
            (self._side, 1),
            self.problem,
            Row(*((start, 1) for start in starts)),
            Row(end, None, options),
        )

    def _follow(self) -> None:
        if self._phones.invitation is not self.invitation:
            return
        if (entries := self._listed()) != self._entries:
            if self._entries is not None:
                self._side.setCurrentIndex(0)
            self._entries = entries
            nobody = [Label(tr("Nobody yet. Each phone says who it is."), ink="soft")]
            self.people.refill(*(list(map(self._row, entries)) or nobody), None)
        self._make_way()

    def _make_way(self) -> None:
        """Once the last seat is taken and play begins, the window is the table again."""
        table, holder = self._party.table, self._party.seating.holder
        if not table:
            return
        if not all(holder(player) for player, _ in self._party.places):
            self._had_free_seat, self._full_at = True, None
        elif self._had_free_seat and self._full_at is None:
            self._full_at = len(table.record.events)
        elif self._full_at is not None and len(table.record.events) > self._full_at:
            self.ask(Back())

    def _listed(self) -> list[_Entry]:
        phones, entries = self.invitation.phones, []
        for phone in phones:
            if phone.knock:
                name = tr("Phone {n}", n=phone.knock)
                entries.append(_Entry(name, None, tr("asks to join"), tr("Let in"), phone))
        for player, (name, mark, *_) in self._party.places:
            if holder := self._party.seating.holder(player):
                status = tr("on a phone") if holder.connected else tr("not connected")
                entries.append(_Entry(name, mark, status, tr("Free the seat"), holder))
            else:
                remove = "" if self._party.table else tr("Remove")
                entries.append(_Entry(name, mark, tr("at this computer"), remove, player))
        for phone in phones:
            if phone.connected and not (phone.knock or phone.player):
                status = tr("watching") if phone.watching else tr("choosing a seat…")
                entries.append(_Entry(tr("A phone"), None, status))
        return entries

    def _row(self, entry: _Entry) -> QWidget:
        name = FitLabel(entry.name, "strong", entry.mark.ink if entry.mark else "", LEFT, lines=1)
        status = FitLabel(entry.status, "small", "soft", LEFT, lines=1)
        row = Row(_Emblem(entry.mark), (Column(name, status, gap=0), 1))
        if entry.button:
            button = Button(entry.button, partial(self._press, entry.about))
            button.setAccessibleDescription(entry.name)
            row.add(button)
        return row

    def _press(self, about: Phone | Player | None) -> None:
        if isinstance(about, Player):
            self._tried(partial(self._party.remove, about))
        elif about and about.knock:
            self.invitation.let_in(about)
        elif about:
            self.invitation.free(about)

    def _add(self) -> None:
        if self._tried(lambda: self._party.add(self.name.text())):
            self.name.clear()

    # Ways on

    def _start(self, game: str) -> None:
        if not self.name.text().strip() or self._tried(lambda: self._party.add(self.name.text())):
            self._tried(lambda: self.ask(Play(self._party.start(game))))

    def _show_options(self) -> None:
        self._games.roster.remember(self._party.seating.company)
        self.ask(ShowNewGame(FIVE_DICE))

    def _end(self) -> None:
        self._phones.end(for_good=True)
        self.ask(Back())

"""The seats of a game in progress: who sits there, help, a stand-in, and leaving."""

from functools import partial

from PySide6.QtCore import QSignalBlocker

from dicegames.core.names import computer_titles
from dicegames.core.players import Mark, Player, is_unnamed
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.joining import reseat
from dicegames.lobby.lobby import Lobby
from dicegames.lobby.naming import SeatNaming
from dicegames.records.record import Record
from dicegames.table.seats import come_back_action, hand_over_action, leave_action
from dicegames.table.table import Table
from dicegames.ui.actions import Act, Offer, Offers
from dicegames.ui.page import Page
from dicegames.ui.requests import Back, PersonTab, ShowJoin, ShowPerson, ShowPhones
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.fields import Switch
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.naming import NameChoice
from dicegames.ui.widgets.people import LookChoice, PersonButton
from dicegames.ui.widgets.picker import in_rows

_PERSON = "person"
_ACROSS = 4


class SeatPage(Page):
    def __init__(self, table: Table, seat: int, games: Lobby) -> None:
        super().__init__(tr("Seats"))
        self._table, self._seat, self._games, self._roster = table, seat, games, games.roster
        record = table.record
        self.seats = [PersonButton(partial(self._go_to, n)) for n in range(len(record.players))]
        self._name = NameChoice(lambda: self.ask(Back()))
        self.picker = self._name.picker
        self.look = LookChoice(self._restyle)
        self._edit = Button(tr("Rename, merge or remove"), self._show_people, "link")
        self._who = Card(
            Label(tr("Who sits here?"), "heading"),
            self._name,
            Row(self._edit, None),
            None,
        )
        self.help = Switch(tr("Help for this seat"), False, self._set_help)
        self.child = Switch(tr("A child's seat"), False, self._set_child)
        self._about_help = Label(role="small", ink="soft")
        titles = {_PERSON: tr("In person")}
        titles |= {level: computer_titles()[level] for level in GAMES[record.game].computers}
        self.control = Choices(tr("Who plays this seat"), titles, _PERSON, self._hand_over, 36)
        self._control = Column(
            Label(tr("Hand the seat to a computer, or take it back"), "strong"),
            self.control,
            gap=0.2,
        )
        self.leave, self._about_leaving = Button("", self._leave), Label(role="small", ink="soft")
        self._playing = Card(
            Column(Row(self.help, None), self._about_help, gap=0.1),
            Row(self.child, None),
            self._control,
            Row(self.leave, (self._about_leaving, 1)),
            None,
            gap=0.6,
        )
        self._looks = Card(Label(tr("Colour and emblem"), "heading"), (self.look, 1))
        left = Column((self._who, 1), self._playing, gap=0.7)
        add = Button(tr("Add a player"), lambda: self.ask(ShowJoin(table)))
        add.setEnabled(table.seats.can_reseat)
        phones = Button(tr("Play from phones"), lambda: self.ask(ShowPhones()))
        body = Column(
            Row(add, phones, None, gap=0.3),
            Column(*in_rows(self.seats, min(max(2, len(self.seats)), _ACROSS)), gap=0.3),
            (Row((left, 5), (self._looks, 3), gap=0.7, needs=50), 1),
            gap=0.7,
        )
        self.done = Button(tr("Done"), self._finish, "main")
        self.lay_out(self.heading(self.done), Scroller(body))
        self.first = self.picker.name if is_unnamed(self._player) else self.done

    @property
    def _record(self) -> Record:
        return self._roster.people.shown(self._table.record)

    @property
    def _player(self) -> Player:
        return self._record.players[self._seat]

    @property
    def _can_come_back(self) -> bool:
        return self._table.allows(come_back_action(self._seat))

    def offers(self) -> Offers:
        return {Act.UNDO: Offer(self._leave if self._can_come_back else None)}

    def entered(self) -> None:
        if self._table.closed:
            self.ask(Back())
            return
        self._show()
        super().entered()

    # What is shown

    def _show(self) -> None:
        record, player, seat = self._record, self._player, self._seat
        marks = record.marks
        for number, button in enumerate(self.seats):
            button.show_person(record.names[number], marks[number])
            button.setCheckable(True)
            button.show_checked(number == seat)
        self._who.setVisible(not player.computer)
        self._looks.setEnabled(not player.computer)
        self.look.show_mark(marks[seat], marks[:seat] + marks[seat + 1 :])
        self._show_who(player)
        self._show_help(player)
        self._control.setVisible(not (player.computer or record.real_dice))
        self._control.setEnabled(bool(self._table.seats.stand_ins(seat)))
        if not player.computer:
            self.control.pick(record.computers()[seat] or _PERSON)
        self._show_leaving(player.label)
        self.offers_changed.emit()

    def _show_who(self, player: Player) -> None:
        self._name.show_seat(SeatNaming(self._games, self._table, self._seat))
        self._edit.setVisible(self._roster.people.of(player) is not None)

    def _show_help(self, player: Player) -> None:
        has_choices = GAMES[self._record.game].has_choices(self._record.options)
        for widget in (self.help, self._about_help):
            widget.setVisible(has_choices and not player.computer)
        state = self._table.state
        self.help.setEnabled(self._seat in state.playing and not state.finished)
        with QSignalBlocker(self.help):
            self.help.setChecked(player.help)
        person = self._roster.people.of(player)
        self.child.setVisible(person is not None)
        with QSignalBlocker(self.child):
            self.child.setChecked(bool(person and person.child))
        self._about_help.say(GAMES[self._record.game].about_help(self._table.settings.tutor))

    def _show_leaving(self, name: str) -> None:
        table, seat = self._table, self._seat
        if seat in table.seats.joining:
            about = tr("{name} joins when this turn is over.", name=name)
        elif seat in table.state.left:
            about = table.seats.about_coming_back(seat, name)
            about = about or tr("{name} has left the game.", name=name)
        elif self._can_come_back:
            about = tr("{name} leaves when this round or turn is over.", name=name)
        elif table.state.finished:
            about = tr("The game is over.")
        elif table.allows(leave_action(seat)):
            about = tr("The score stays as it is, and the others play on.")
        else:
            about = tr("The last player cannot leave.")
        self._about_leaving.say(about)
        self.leave.relabel(tr("Come back") if self._can_come_back else tr("Leave the game"))
        self.leave.setEnabled(table.allows(leave_action(seat)) or self._can_come_back)

    # Commands

    def _go_to(self, seat: int) -> None:
        self._seat = seat
        self._show()

    def _finish(self) -> None:
        if self.picker.submit():
            self.ask(Back())

    def _restyle(self, mark: Mark) -> None:
        if person := self._roster.people.of(self._player):
            self._roster.file.restyle(person.id, **mark._asdict())
        else:
            self._amend(self._player._replace(colour=mark.colour, emblem=mark.emblem))
        self._show()

    def _set_help(self, on: bool) -> None:
        self._amend(self._player._replace(help=on))

    def _set_child(self, on: bool) -> None:
        self._roster.file.set_child(self._player.person, on)
        self._amend(self._player)

    def _amend(self, player: Player) -> None:
        reseat(self._games, self._table, self._seat, player)

    def _hand_over(self, level: str) -> None:
        self._table.do(hand_over_action(self._seat, None if level == _PERSON else level))
        self._show()

    def _leave(self) -> None:
        action = come_back_action if self._can_come_back else leave_action
        self._table.do(action(self._seat))
        self._show()
        announce(self, self._about_leaving.text())

    def _show_people(self) -> None:
        self.ask(ShowPerson(self._player, PersonTab.NAME))

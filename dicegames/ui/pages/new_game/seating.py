"""The seats of a table that is being set up, beside the people who can be added to it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from dicegames.core.names import computer_titles
from dicegames.core.players import Mark, Player
from dicegames.core.words import about_childs_seat
from dicegames.i18n.text import tr
from dicegames.lobby.new_table import NewTable
from dicegames.people.roster import Roster
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.fields import Switch
from dicegames.ui.widgets.labels import Label, as_tooltip
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.people import Lineup
from dicegames.ui.widgets.picker import Picker, order_tabs


class SeatRow(Column):
    def __init__(self, seating: "Seating", seat: int, mark: Mark) -> None:
        table = seating.table
        player, name = table.players[seat], Lineup()
        name.show_line([mark], [player.label])
        earlier = Button("↑", partial(seating.do, table.move_up, seat))
        earlier.setAccessibleName(tr("Move {name} up", name=player.label))
        earlier.setEnabled(seat > 0)
        remove = Button("×", partial(seating.remove, seat))
        remove.setAccessibleName(tr("Remove seat {n}", n=seat + 1))
        line = Row((name, 1), gap=0.2)
        super().__init__(line, gap=0.15)
        if player.computer:
            titles = {level: computer_titles()[level] for level in table.computers}

            def set_level(level: str) -> None:
                renamed = table.set_level(seat, level)
                name.show_line([mark], [renamed])
                earlier.setAccessibleName(tr("Move {name} up", name=renamed))
                seating.changed.emit()

            self.levels = Choices(tr("Computer's level"), titles, player.computer, set_level)
            self.add(self.levels)
        elif player.guest:
            line.add(Label(tr("guest"), "small", "soft"))
        else:
            edit = Button(tr("Edit"), partial(seating.edit, player), "link")
            edit.setAccessibleName(tr("Name, colour and emblem of {name}", name=player.label))
            self.child = Switch(tr("Child"), table.is_child(seat), partial(seating.set_child, seat))
            self.child.setAccessibleName(tr("A child's seat for {name}", name=player.label))
            self.child.setToolTip(as_tooltip(about_childs_seat()))
            line.add(self.child, edit)
        line.add(earlier, remove)


class Seating(Row):
    changed = Signal()

    def __init__(self, table: NewTable, roster: Roster, edit: Callable[[Player], object]) -> None:
        self.table, self._roster, self.edit = table, roster, edit
        self.rows: list[SeatRow] = []
        self._list = Column(gap=0.25)
        ways_in = table.toggle, table.seat_named, table.seat_guest
        self.picker = Picker(*(partial(self.do, way) for way in ways_in))
        seats = Card(Label(tr("Seats, in playing order"), "heading"), self._list, None)
        people = Card(Label(tr("Add a player"), "heading"), self.picker)
        if table.computers:
            add = partial(self.picker.problem.attempt, partial(self.do, table.seat_computer))
            people.add(Row(Button(tr("+ Add a computer"), add, "link"), None))
        people.add(None)
        super().__init__((seats, 1), (people, 1), gap=0.7, needs=50)

    def refresh(self) -> None:
        self.table.refresh()
        marks, seated = self.table.record.marks, (p.person for p in self.table.players)
        if self._list.isAncestorOf(self.window().focusWidget() or self):
            self.picker.name.setFocus()
        self.rows = [SeatRow(self, seat, mark) for seat, mark in enumerate(marks)]
        self._list.refill(*self.rows)
        self.picker.show_people(self._roster.people.everyone, seated)
        order_tabs(self)
        self.changed.emit()

    def set_child(self, seat: int, child: bool) -> None:
        self.table.set_child(seat, child)
        self.changed.emit()

    def ready(self) -> bool:
        """Seats a name that is still in the field, and says so if the game cannot start."""
        return self.picker.submit() and self.picker.problem.attempt(self.table.expect_enough)

    def do(self, command: Callable[..., None], *arguments: object) -> None:
        command(*arguments)
        self.refresh()

    def remove(self, seat: int) -> None:
        self.picker.problem.hide()
        self.do(self.table.remove, seat)

"""Somebody has arrived: they join the game in progress, or the players of the next one."""

from functools import partial

from dicegames.core.players import Mark, Player, marks_of
from dicegames.i18n.text import tr
from dicegames.lobby.joining import add_person, newcomer
from dicegames.lobby.lobby import Lobby
from dicegames.people.roster import computer, guest
from dicegames.table.table import Table
from dicegames.ui.page import Page
from dicegames.ui.requests import Back, Play
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller
from dicegames.ui.widgets.people import Lineup
from dicegames.ui.widgets.picker import Picker, order_tabs


class JoinPage(Page):
    def __init__(self, table: Table, games: Lobby) -> None:
        self._now = table.seats.takes_latecomers
        """Whether a newcomer gets into this game, and not only into the next."""
        super().__init__(tr("Add a player") if self._now else tr("Who plays next?"))
        self._table, self._games, self._roster = table, games, games.roster
        self._next = games.next_table(table.record)
        self.picker = Picker(self._add, self._typed, self._guest)
        machine = Button(tr("Add a computer"), self._add_computer, "link")
        adding = Card(Label(self._about(), ink="soft"), self.picker, Row(machine, None), None)
        machine.setHidden(table.record.real_dice)
        self._seats = Column(gap=0.3)
        heading = tr("At the table") if self._now else tr("In the next game")
        seats = Card(Label(heading, "heading"), self._seats, None)
        body = Row((adding, 3), (seats, 2), gap=0.7, needs=50)
        if table.state.finished:
            self.start = Button(tr("Start the next game"), self._start, "main")
        else:
            self.start = Button(tr("Done"), self._finish, "main")
        self.lay_out(self.heading(self.start), Scroller(Column(body, None)))
        self.first = self.picker.name

    def _about(self) -> str:
        if self._now:
            return tr(
                "A latecomer starts between two turns, catches up on the others, and can win."
            )
        if self._table.state.finished:
            return tr("Click somebody or type a name to add them.")
        return tr("This game takes nobody new now. Whoever you add plays in the next one.")

    @property
    def _players(self) -> list[Player]:
        """Those who need no adding."""
        record, seats = self._roster.people.shown(self._table.record), self._table.seats
        if self._now:
            return [record.players[seat] for seat in (*self._table.state.playing, *seats.joining)]
        return self._next.players(record)

    def entered(self) -> None:
        if self._table.closed:
            self.ask(Back())
            return
        self._show()
        super().entered()

    def _show(self) -> None:
        players, people = self._players, self._roster.people
        seated = set(map(people.of, players))
        self.picker.show_people([person for person in people.everyone if person not in seated])
        self._seats.refill(*map(self._seat, players, marks_of(players)))
        order_tabs(self)

    def _seat(self, player: Player, mark: Mark) -> Row:
        name = Lineup()
        name.show_line([mark], [player.label])
        if self._now:
            return Row(name)
        remove = Button(tr("Sit out"), partial(self._remove, player), "link")
        remove.setAccessibleName(tr("{name} sits out", name=player.label))
        return Row((name, 1), remove)

    def _add(self, player: Player) -> None:
        if add_person(self._games, self._table, player) is None:
            self._show()
        else:
            self.ask(Play(self._table))

    def _typed(self, name: str) -> None:
        self._add(newcomer(self._games, self._table, name))

    def _guest(self, name: str) -> None:
        self._add(guest(name, (*self._table.record.players, *self._players)))

    def _add_computer(self) -> None:
        record = self._table.record
        level = self._table.settings.table(record.game).computer
        player = computer(level, (*record.players, *self._players))
        self.picker.problem.attempt(partial(self._add, player))

    def _remove(self, player: Player) -> None:
        self.picker.name.setFocus()
        self._next.remove(player)
        self._show()

    def _finish(self) -> None:
        if self.picker.submit():
            self.ask(Play(self._table))

    def _start(self) -> None:
        if self.picker.submit():
            record = self._table.record
            self.picker.problem.attempt(lambda: self.ask(Play(self._games.rematch(record))))

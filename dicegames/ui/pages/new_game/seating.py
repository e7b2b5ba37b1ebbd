"""The list of seats, to name and to fill with people or computers."""

from collections.abc import Sequence
from functools import partial

from dicegames.record import MAX_NAME, Player
from dicegames.record.reader import checked_name
from dicegames.rules.core import GameError
from dicegames.storage.settings import Settings
from dicegames.text import tr
from dicegames.ui import words
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.fields import TextField
from dicegames.ui.widgets.layout import Column, Row

_PERSON = "person"


class SeatRow(Row):
    def __init__(self, seating: "Seating", player: Player, computers: Sequence[str]) -> None:
        self._seating, self.computer = seating, player.computer
        self.name = TextField(tr("Name"), player.name)
        self.remove = Button("×", partial(seating.remove, self))
        titles = {_PERSON: tr("Person")} | {c: words.computer_titles()[c] for c in computers}
        self.kind = Choices(tr("Who sits here"), titles, player.computer or _PERSON, self._fill)
        if not computers:
            self.kind.hide()
        super().__init__(
            Row((self.name, 1), (self.kind, 0), gap=0.4, needs=52), self.remove, gap=0.2
        )
        self.box.setStretch(0, 1)

    def _fill(self, kind: str) -> None:
        """A name that the player typed stays; one that the app made up follows the seat."""
        self.computer = None if kind == _PERSON else kind
        if not self.name.isModified():
            self.name.setText("")
            self.name.setText(self._seating.free_name(self.computer))


class Seating(Column):
    def __init__(
        self, settings: Settings, players: Sequence[Player], sizes: range, computers: Sequence[str]
    ) -> None:
        self._settings, self._sizes, self._computers = settings, sizes, computers
        self.rows: list[SeatRow] = []
        self._list = Column(gap=0.15)
        self.more = Button(tr("+ Add a seat"), self._add_one, "link")
        super().__init__(self._list, Row(self.more, None), gap=0.2)
        for player in players:
            self._seat(player)

    def players(self) -> tuple[Player, ...]:
        players = []
        for number, row in enumerate(self.rows, 1):
            try:
                players.append(Player(checked_name(row.name.text().strip()), row.computer))
            except GameError as error:
                row.name.setFocus()
                raise GameError(tr("Seat {n}: {cause}.", n=number, cause=error)) from None
        return tuple(players)

    def free_name(self, computer: str | None) -> str:
        taken = {row.name.text() for row in self.rows}
        if computer:
            base = words.computer(computer).name
            offers = [base, *(f"{base[: MAX_NAME - 3]} {n}" for n in range(2, 10))]
        else:
            offers = [*self._settings.names, *(tr("Player {n}", n=n) for n in range(1, 10))]
        return next(name for name in offers if name not in taken)

    def remove(self, row: SeatRow) -> None:
        self.rows.remove(row)
        self._update()
        self.more.setFocus()
        row.hide()
        row.deleteLater()

    def _add_one(self) -> None:
        self._seat(Player(self.free_name(None)))
        self.rows[-1].name.setFocus()
        self.rows[-1].name.selectAll()

    def _seat(self, player: Player) -> None:
        row = SeatRow(self, player, self._computers)
        self.rows.append(row)
        self._list.add(row)
        self._update()

    def _update(self) -> None:
        self.more.setEnabled(len(self.rows) < self._sizes[-1])
        for number, row in enumerate(self.rows, 1):
            row.remove.setEnabled(len(self.rows) > self._sizes[0])
            row.remove.setAccessibleName(tr("Remove seat {n}", n=number))
            row.name.setAccessibleName(tr("Name in seat {n}", n=number))

"""The seats of a table that is being set up, beside the people who can be added to it."""

from collections.abc import Callable, Sequence
from functools import partial

from dicegames.play.roster import Roster, computer, guest, is_unnamed
from dicegames.record import GAMES, Player, Record
from dicegames.record.names import computer_titles
from dicegames.rules.core import GameError
from dicegames.text import tr, trn
from dicegames.ui.widgets.buttons import Button, Choices
from dicegames.ui.widgets.emblem import Mark, marks_of
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Card, Column, Row
from dicegames.ui.widgets.people import Lineup
from dicegames.ui.widgets.picker import Picker, order_tabs


class SeatRow(Column):
    def __init__(self, seating: "Seating", seat: int, mark: Mark) -> None:
        player, name = seating.players[seat], Lineup()
        name.show_line([mark], [player.label])
        earlier = Button("↑", partial(seating.move_up, seat))
        earlier.setAccessibleName(tr("Move {name} up", name=player.label))
        earlier.setEnabled(seat > 0)
        remove = Button("×", partial(seating.remove, seat))
        remove.setAccessibleName(tr("Remove seat {n}", n=seat + 1))
        line = Row((name, 1), gap=0.2)
        super().__init__(line, gap=0.15)
        if player.computer:
            titles = {level: computer_titles()[level] for level in seating.computers}

            def set_level(level: str) -> None:
                renamed = seating.set_level(seat, level)
                name.show_line([mark], [renamed])
                earlier.setAccessibleName(tr("Move {name} up", name=renamed))

            self.levels = Choices(tr("Computer's level"), titles, player.computer, set_level)
            self.add(self.levels)
        elif player.guest:
            line.add(Label(tr("guest"), "small", "soft"))
        else:
            edit = Button(tr("Edit"), partial(seating.edit, player), "link")
            edit.setAccessibleName(tr("Name, colour and emblem of {name}", name=player.label))
            line.add(edit)
        line.add(earlier, remove)


class Seating(Row):
    def __init__(
        self,
        roster: Roster,
        game: str,
        computers: Sequence[str],
        edit: Callable[[Player], object],
    ) -> None:
        self._roster, self._game, self.computers, self.edit = roster, game, computers, edit
        self.players = list(roster.seats(game, computers=bool(computers)))
        self.rows: list[SeatRow] = []
        self._list = Column(gap=0.25)
        self.picker = Picker(self._toggle, self._seat_named, self._seat_guest)
        seats = Card(Label(tr("Seats, in playing order"), "heading"), self._list, None)
        people = Card(Label(tr("Add a player"), "heading"), self.picker)
        if computers:
            add = partial(self.picker.problem.attempt, self._seat_computer)
            people.add(Row(Button(tr("+ Add a computer"), add, "link"), None))
        people.add(None)
        super().__init__((seats, 1), (people, 1), gap=0.7, needs=50)

    def refresh(self) -> None:
        self.players = list(self._roster.seated(self._game, self.players, 0))
        marks = marks_of(Record(self._game, tuple(self.players), GAMES[self._game].defaults))
        if self._list.isAncestorOf(self.window().focusWidget() or self):
            self.picker.name.setFocus()
        self.rows = [SeatRow(self, seat, mark) for seat, mark in enumerate(marks)]
        self._list.refill(*self.rows)
        self.picker.show_people(self._roster.people.everyone, (p.person for p in self.players))
        order_tabs(self)

    def ready(self) -> bool:
        """Seats a name that is still in the field, and says so if the game cannot start."""
        return self.picker.submit() and self.picker.problem.attempt(self._expect_enough)

    def remove(self, seat: int) -> None:
        del self.players[seat]
        self.picker.problem.hide()
        self.refresh()

    def move_up(self, seat: int) -> None:
        self.players.insert(seat - 1, self.players.pop(seat))
        self.refresh()

    def set_level(self, seat: int, level: str) -> str:
        """Gives the seat's new name."""
        self.players[seat] = computer(level, self.players[:seat] + self.players[seat + 1 :])
        return self.players[seat].label

    def _toggle(self, player: Player) -> None:
        ids = [other.person for other in self.players]
        self.remove(ids.index(player.person)) if player.person in ids else self._seat(player)

    def _seat_named(self, name: str) -> None:
        """The name is tried first, so that one that is refused makes no person."""
        self._with(Player(name))
        self._seat(self._roster.named(name))

    def _seat_guest(self, name: str) -> None:
        self._seat(guest(name, self.players), naming=bool(name.strip()))

    def _seat_computer(self) -> None:
        self._seat(computer("classic", self.players), naming=False)

    def _seat(self, player: Player, *, naming: bool = True) -> None:
        self.players = self._with(player, naming=naming and not is_unnamed(player))
        self.refresh()

    def _with(self, player: Player, *, naming: bool = True) -> list[Player]:
        """Somebody with a name takes the place of a “Player 1”."""
        players, most = list(self.players), GAMES[self._game].seats[-1]
        unnamed = [seat for seat, other in enumerate(players) if naming and is_unnamed(other)]
        place = unnamed[0] if unnamed else len(players)
        players[place : place + 1] = [player]
        self._roster.people.check_table(players)
        if len(players) > most:
            raise GameError(trn("This game has {n} seat.", "This game has {n} seats.", most))
        return players

    def _expect_enough(self) -> None:
        if len(self.players) < (least := GAMES[self._game].seats[0]):
            raise GameError(
                trn("This game needs {n} player.", "This game needs {n} players.", least)
            )

"""Who sits at a game in progress: help for a seat, stand-ins, leaving, and the evening's tally."""

from collections.abc import Callable
from typing import Any

from dicegames.core.events import Control, Leave
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.records.record import Origin, Record
from dicegames.records.session import S
from dicegames.storage.games import GameFile
from dicegames.table.context import Context
from dicegames.table.controller import Controller, command
from dicegames.table.evenings import Evenings


class Seated(Controller[S]):
    """The base of each game's controller."""

    closed = False
    successor: "Game | None" = None
    """The game that takes its place when it closes."""
    evenings: Evenings | None = None
    _leaving: frozenset[int] = frozenset()

    @property
    def can_reseat(self) -> bool:
        """A try at a code stays with the person who made it."""
        return self.record.origin != Origin.CODE

    @command
    def reseat(self, seat: int, player: Player) -> None:
        """Says who a person's seat is, for the whole game, and whether it has help."""
        record, people = self.record, self._context.people.people
        old = people.current(record.players[seat])
        same = people.current(player)._replace(help=old.help) == old
        if seat in record.people and not player.computer and (same or self.can_reseat):
            players: list[Player] = list(record.players)
            del players[seat]
            for other in () if same else players:
                people.check_table([other, player])
            players.insert(seat, player)
            self._session.amend(players=tuple(players))
            if not record.events:
                self._saved = self.record

    def can_help(self, seat: int) -> bool:
        return seat in self.record.people

    def stand_ins(self, seat: int) -> tuple[str, ...]:
        """The computers that could take over this seat. None of them can throw real dice."""
        record, state = self.record, self.state
        free = seat in record.people and seat in state.playing and not state.finished
        return GAMES[record.game].computers if free and not record.real_dice else ()

    @command
    def hand_over(self, seat: int, computer: str | None) -> None:
        """With None, the person takes the seat back."""
        levels: tuple[str, ...] = self.stand_ins(seat)
        if levels and computer in (*levels, None) and computer != self.record.computers()[seat]:
            self._interrupt()
            self._session.apply(Control(seat, computer))

    def can_leave(self, seat: int) -> bool:
        staying = set(self.state.playing) - self._leaving
        return not self.state.finished and seat in staying and len(staying) > 1

    @command
    def leave(self, seat: int) -> None:
        """Where the rules make the player wait, a computer plays the seat until then."""
        if self.can_leave(seat):
            self._leaving |= {seat}
            if not (self.state.can_leave(seat) or self.record.computers()[seat]):
                self.hand_over(seat, "classic")

    def can_come_back(self, seat: int) -> bool:
        """Until play has gone on without them."""
        return seat in self._leaving or self._session.events[-1:] == [Leave(seat)]

    @command
    def come_back(self, seat: int) -> None:
        if seat in self._leaving:
            self._leaving -= {seat}
            self.hand_over(seat, None)
        elif self.can_come_back(seat):
            self._session.rewind(len(self._session.events) - 1)

    def save(self) -> None:
        super().save()
        if self.evenings:
            self.evenings.note(self.record, self.state)

    @property
    def _at_rest(self) -> bool:
        """Whether there is nothing on show that a player's leaving would sweep away."""
        return True

    def _interrupt(self) -> None:
        """Drops what was begun for the mover, as the seats are about to change."""
        self._skip_from, self._stalled = None, False

    @property
    def _in_person(self) -> list[int]:
        """The seats that people are playing themselves."""
        computers = self.record.computers()
        return [seat for seat in self.state.playing if not computers[seat]]

    @property
    def _seat_has_help(self) -> bool:
        return self.person_to_move and self.record.players[self.state.seat].help

    def _see_off(self) -> None:
        for seat in sorted(self._leaving):
            if self._at_rest and self.state.can_leave(seat):
                self._interrupt()
                self._session.play(Leave(seat))
        self._leaving -= set(self._leaving if self.state.finished else self.state.left)

    def _stepped(self) -> None:
        self._see_off()

    def _settle(self) -> None:
        self._see_off()
        super()._settle()

    def _shared_view(self) -> dict[str, Any]:
        tonight = self.evenings and self.evenings.tonight(self.record)
        return super()._shared_view() | {"tonight": tonight, "leaving": self._leaving}


Game = Seated[Any]
MakeGame = Callable[[Record, GameFile, Context], Game]

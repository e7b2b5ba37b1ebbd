"""Saying who sits in a seat. A typed name may correct the seat's person, or mean somebody else."""

from difflib import SequenceMatcher

from dicegames.core.errors import GameError
from dicegames.core.names import plain
from dicegames.core.players import Player, is_unnamed
from dicegames.i18n.text import tr
from dicegames.lobby.joining import reseat
from dicegames.lobby.lobby import Lobby
from dicegames.people.roster import guest
from dicegames.records.fields import typed_name
from dicegames.storage.people import Person, folded
from dicegames.table.table import Table

_ALIKE = 0.7


class SeatNaming:
    """What it cannot do, it refuses with a `GameError`."""

    def __init__(self, games: Lobby, table: Table, seat: int) -> None:
        self._games, self._roster, self._table, self._seat = games, games.roster, table, seat

    @property
    def player(self) -> Player:
        return self._roster.people.current(self._table.record.players[self._seat])

    @property
    def is_free(self) -> bool:
        """Whether the seat can go to somebody else."""
        return self._table.seats.can_reseat

    @property
    def candidates(self) -> list[Person]:
        """Those who could take the seat."""
        people = self._roster.people
        seated = set(map(people.of, self._table.record.players))
        return [person for person in people.everyone if self.is_free and person not in seated]

    @property
    def about(self) -> str:
        name = self.player.label
        if is_unnamed(self.player):
            return tr("A new name takes over the games of {name}.", name=name)
        if self.is_free:
            return tr("The whole game counts for whoever sits here. A guest's counts for nobody.")
        return tr("This try at the dice belongs to {name}.", name=name)

    def enter(self, name: str) -> bool:
        """Does what the name must mean. False if it could rename somebody, who must be asked."""
        if plain(name).split() == plain(self.player.label).split():
            return True
        name, people = typed_name(name), self._roster.people
        self._expect_nobody_called(name)
        person, namesake = people.of(self.player), people.named(name)
        if person is None or is_unnamed(self.player) or namesake not in (None, person):
            self.seat_another(name)
            return True
        return False

    def could_be_another(self, name: str) -> bool:
        """Whether a name that `enter` has left open could seat somebody else."""
        return self.is_free and self._roster.people.named(name) is None

    def looks_like_a_typo(self, name: str) -> bool:
        """Which of the two answers is the likelier."""
        return SequenceMatcher(None, folded(name), folded(self.player.name)).ratio() >= _ALIKE

    def rename(self, name: str) -> None:
        """The person keeps their games, their colour and their emblem."""
        if " ".join(name.split()) != self.player.name:
            self._roster.file.rename(self.player.person, name)
        self.sit(self.player)

    def seat_another(self, name: str) -> None:
        self._expect_nobody_called(name)
        if not is_unnamed(self.player):
            self._expect_free()
        self.sit(self._roster.named(name, self.player))

    def seat_guest(self, name: str) -> None:
        self.sit(guest(name, self._table.record.players))

    def sit(self, player: Player) -> None:
        own = self.player
        if player.person != own.person:
            self._expect_free()
        reseat(self._games, self._table, self._seat, player._replace(help=own.help))

    def _expect_free(self) -> None:
        if not self.is_free:
            raise GameError(tr("This try at the dice belongs to {name}.", name=self.player.label))

    def _expect_nobody_called(self, name: str) -> None:
        """It comes first, so that a name which is refused makes no person."""
        for seat, other in enumerate(self._table.record.players):
            if seat != self._seat:
                self._roster.people.check_table([other, Player(name)])

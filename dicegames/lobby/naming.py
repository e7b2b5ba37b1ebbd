"""Saying who sits in a seat. A typed name may correct the seat's person, or mean somebody else."""

from collections.abc import Callable
from difflib import SequenceMatcher

from dicegames.core.errors import GameError
from dicegames.core.names import plain
from dicegames.core.players import Player, is_unnamed
from dicegames.i18n.text import tr
from dicegames.lobby.joining import Joining
from dicegames.people.line_up import are_same
from dicegames.records.fields import typed_name
from dicegames.storage.people import folded
from dicegames.table.table import Table

_ALIKE = 0.7


class SeatNaming:
    """A name that cannot be taken is refused with a `GameError`."""

    def __init__(
        self,
        joining: Joining,
        table: Table | None,
        player: Player,
        own_try: Callable[[Player], object] | None = None,
    ) -> None:
        """The player sits at the table, or else has a place in the line-up.

        A try at a code cannot change hands, so `own_try` opens another for whoever wants its seat.
        """
        self._own_try = own_try
        self._joining, self._roster, self._table = joining, joining.roster, table
        self._player = player

    @property
    def player(self) -> Player:
        return self._roster.people.current(self._player)

    @property
    def is_free(self) -> bool:
        """Says whether the seat can go to somebody else."""
        table = self._table
        return not table or table.seats.can_reseat or not self._is_seated

    @property
    def _is_seated(self) -> bool:
        return self._joining.seat_of(self._table, self.player) is not None

    @property
    def about(self) -> str:
        name = self.player.label
        if is_unnamed(self.player):
            return tr("A new name takes over the games of {name}.", name=name)
        if not self.is_free:
            return tr("This try at the dice belongs to {name}.", name=name)
        if self._is_seated:
            return tr("The whole game counts for whoever sits here.")
        return tr("Type a name to rename {name}, or to seat somebody else.", name=name)

    def enter(self, name: str) -> bool:
        """Does what the name must mean. Returns False where a question must come first, as the
        name could rename somebody or give their game away."""
        if plain(name).split() == plain(self.player.label).split():
            return True
        name, people = typed_name(name), self._roster.people
        self._expect_nobody_called(name)
        if self.would_give_away(name):
            return False
        person, namesake = people.of(self.player), people.named(name)
        if person is None or is_unnamed(self.player) or namesake not in (None, person):
            self.seat_another(name)
            return True
        return False

    def would_give_away(self, name: str) -> bool:
        """Says whether this is a known person, who would get what somebody else has played."""
        people, own = self._roster.people, self.player
        is_another = people.named(name) not in (None, people.of(own))
        has_a_stake = not is_unnamed(own) and self._joining.has_moved(self._table, own)
        return is_another and has_a_stake and self.is_free

    def could_be_another(self, name: str) -> bool:
        """Says whether a name that `enter` has left open could seat somebody else."""
        has_room = self.is_free or self._own_try is not None
        return has_room and self._roster.people.named(name) is None

    def looks_like_a_typo(self, name: str) -> bool:
        """Says whether the name is likelier to be a correction than somebody else's."""
        return SequenceMatcher(None, folded(name), folded(self.player.name)).ratio() >= _ALIKE

    def rename(self, name: str) -> None:
        """The person keeps their games, their colour and their emblem."""
        self._expect_nobody_called(name)
        if " ".join(name.split()) != self.player.name:
            self._roster.file.rename(self.player.person, name)
        self._sit(self.player)

    def seat_another(self, name: str) -> None:
        self._expect_nobody_called(name)
        only_names_it = is_unnamed(self.player) and not self._roster.people.named(name)
        if self._own_try and not (self.is_free or only_names_it):
            self._own_try(self._roster.named(name))
            return
        if not only_names_it:
            self._expect_free()
        self._sit(self._roster.named(name, self.player))

    def _sit(self, player: Player) -> None:
        own = self.player
        if player.person != own.person:
            self._expect_free()
        self._player = player._replace(help=own.help)
        self._joining.replace(self._table, own, self._player)

    def _expect_free(self) -> None:
        if not self.is_free:
            raise GameError(tr("This try at the dice belongs to {name}.", name=self.player.label))

    def _expect_nobody_called(self, name: str) -> None:
        """Refuses a name that another player has, before it can make a person. Somebody who waits
        for the next game may still take over a seat in this one."""
        joining, table = self._joining, self._table
        for other in joining.seated(table) if self._is_seated else joining.everybody(table):
            if not are_same(other, self.player):
                self._roster.people.check_table([other, Player(name)])

"""How a phone says who it is: by picking a name, typing a new one, or correcting its own."""

from functools import partial

from dicegames.core.errors import GameError
from dicegames.core.players import Mark, Player, is_unnamed, marks_of
from dicegames.i18n.text import tr
from dicegames.lobby.joining import Joining
from dicegames.lobby.naming import SeatNaming
from dicegames.phones.seating import Phone, Seating
from dicegames.records.fields import typed_name
from dicegames.storage.people import folded, likeness
from dicegames.table.seats import leave_action
from dicegames.table.table import Table

MOST_NAMES = 32
"""Phones may add or correct so many names under one invitation."""


class Introductions:
    """What a phone cannot do is refused with a `GameError`."""

    def __init__(self, seating: Seating, joining: Joining) -> None:
        self._seating, self._joining, self._roster = seating, joining, joining.roster
        self.table: Table | None = None
        self._names_typed = 0
        self._new_people: set[str] = set()
        """Phones have made the people of these ids, who have sat at no table before this one."""

    def move_to(self, table: Table | None) -> None:
        """A name that somebody has played a game under is no longer taken for a slip."""
        for phone in self._seating.phones:
            if phone.added and self._joining.has_moved(self.table, phone.added):
                phone.added = None
        if table is not self.table:
            self._new_people -= {one.person for one in self._joining.seated(self.table)}
        self.table = table

    def people(self) -> list[tuple[Player, Mark]]:
        """Lists those whom a phone can be. Between games a “Player 2” is nobody yet."""
        holder, marked = self._seating.holder, self._joining.marked(self.table)
        listed = [
            (player, mark)
            for player, mark in marked
            if not player.computer and (self.table or holder(player) or not is_unnamed(player))
        ]
        holding = [holder(player) for player, _ in listed]
        for phone in self._seating.phones:
            if phone.player and phone not in holding:
                player = self._roster.people.current(phone.player)
                listed.append((player, marks_of([player])[0]))
        return listed

    # For a phone

    def pick(self, phone: Phone, player: Player) -> None:
        """Somebody who is on another phone moves to this one when the host has confirmed it."""
        if self._seating.holder(player):
            self._seating.unseat(phone)
            phone.claim = player
        else:
            self._take(phone, player)

    def type_name(self, phone: Phone, name: str) -> None:
        """The name takes the place of the phone's slip, if it has one, and renames nobody."""
        name, table = typed_name(name), self.table
        if listed := self._listed_as(name):
            self.pick(phone, listed)
            return
        self._count_name()
        slip, is_new = self._slip(phone), self._roster.people.named(name) is None
        if place := slip or self._unnamed_seat():
            self._joining.replace(table, place, player := self._roster.named(name))
        else:
            player = self._joining.add_named(table, name)
        self._seating.seat(phone, player)
        phone.added = player
        if is_new:
            self._new_people.add(player.person)
        if slip:
            self._forget(slip)

    def correct_name(self, phone: Phone, name: str) -> None:
        """A name that is somebody else's makes the phone that person, and renames nobody."""
        assert phone.player
        name, own = typed_name(name), self._roster.people.current(phone.player)
        listed = self._listed_as(name)
        if listed and not self._seating.same(listed, own):
            self._seating.unseat(phone)
            self.pick(phone, listed)
        else:
            self._count_name()
            self._seating.seat(phone, self._corrected(phone, own, name))

    # For the host

    def confirm(self, phone: Phone) -> None:
        if player := phone.claim:
            if other := self._seating.holder(player):
                self._seating.unseat(other, partial(_moved, player))
            self._take(phone, player)

    def refuse(self, phone: Phone) -> None:
        if player := phone.claim:
            self._seating.unseat(phone, partial(_stays, player))

    def free(self, phone: Phone) -> None:
        if phone.player:
            self._seating.unseat(phone, partial(_freed, self._roster.people.current(phone.player)))

    def settle(self) -> None:
        """Follows the list of people, in which somebody may have been removed or merged."""
        for phone in self._seating.phones:
            if player := phone.player and self._roster.people.current(phone.player):
                is_seated = self._joining.seat_of(self.table, player) is not None
                if not (is_seated or self._roster.present([player])):
                    self._seating.unseat(phone, partial(_removed, player))
                elif self._seating.holder(player) is not phone:
                    self._seating.unseat(phone, partial(_moved, player))
            elif phone.claim and not self._seating.holder(phone.claim):
                self._seating.seat(phone, phone.claim)

    def _take(self, phone: Phone, player: Player) -> None:
        slip, table, joining = self._slip(phone), self.table, self._joining
        if slip and not self._seating.same(slip, player):
            if table and (seat := joining.seat_of(table, slip)) is not None:
                table.do(leave_action(seat))
            joining.withdraw(table, slip)
            self._forget(slip)
        if table and joining.is_playing(table, player):
            joining.keep_in_step(table)
        self._seating.seat(phone, player)

    def _corrected(self, phone: Phone, player: Player, name: str) -> Player:
        """A phone may change a name that it has just made up, and the spelling of any other."""
        naming = SeatNaming(self._joining, self.table, self._with_its_help(player))
        if naming.enter(name):
            return naming.player
        is_its_own = player.person in self._new_people and self._seating.same(player, phone.added)
        if naming.would_give_away(name):
            if not is_its_own:
                raise GameError(_is_somebody_else(Player(name)))
            naming.seat_another(name)
        elif is_its_own or naming.looks_like_a_typo(name):
            naming.rename(name)
        else:
            raise GameError(_only_the_spelling(player))
        return naming.player

    def _with_its_help(self, player: Player) -> Player:
        everybody = self._joining.everybody(self.table)
        return next((one for one in everybody if self._seating.same(one, player)), player)

    def _listed_as(self, name: str) -> Player | None:
        people = self._roster.people
        known = people.named(name)
        everybody = [*self._joining.everybody(self.table), *(one for one, _ in self.people())]
        for player in (one for one in everybody if not one.computer):
            if folded(name) == folded(player.label) or (known and known.id == player.person):
                return player
            # A guest, or somebody who has been removed, is known by their seat's name alone.
            if not people.of(player) and likeness(name) == likeness(player.name):
                return player
        return None

    def _slip(self, phone: Phone) -> Player | None:
        """Returns the person whom the phone has added and left behind before they made a move."""
        added = phone.added
        if not added or self._seating.holder(added) or self._joining.has_moved(self.table, added):
            return None
        return next((player for player, _ in self.people() if player.person == added.person), None)

    def _forget(self, slip: Player) -> None:
        """Takes a slip off the list of people, unless another game may count for that person."""
        people = self._roster.people
        person = people.of(slip)
        if person and slip.person in self._new_people and people.ids_of(person) == [slip.person]:
            self._roster.file.remove(slip.person)

    def _unnamed_seat(self) -> Player | None:
        """Before the first roll, somebody with a name takes the place of a “Player 2”."""
        if self.table is None or self.table.record.events or not self.table.seats.can_reseat:
            return None
        seats = self._joining.seated(self.table)
        return next(
            (one for one in seats if is_unnamed(one) and not self._seating.holder(one)), None
        )

    def _count_name(self) -> None:
        if self._names_typed >= MOST_NAMES:
            raise GameError(tr("Phones cannot add or change any more names. Ask at the computer."))
        self._names_typed += 1


def _is_somebody_else(player: Player) -> str:
    return tr(
        "{name} is somebody else here. To play as {name}, change your seat.", name=player.label
    )


def _only_the_spelling(player: Player) -> str:
    return tr(
        "A phone can only correct how {name} is spelt. If you are somebody else, change your seat.",
        name=player.label,
    )


def _moved(player: Player) -> str:
    return tr("{name} has moved to another phone.", name=player.label)


def _stays(player: Player) -> str:
    return tr("{name} stays on the other phone.", name=player.label)


def _freed(player: Player) -> str:
    return tr("{name} now plays at the computer.", name=player.label)


def _removed(player: Player) -> str:
    return tr("{name} was removed at the computer.", name=player.label)

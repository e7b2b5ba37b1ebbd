"""Who a name means, and who is the person at this computer."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count

from dicegames.core.names import GUEST, computer_name, stock_name
from dicegames.core.players import Player, is_unnamed
from dicegames.records.fields import typed_name
from dicegames.storage.members import Member
from dicegames.storage.people import People, folded, new_id
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore


def computer(level: str, table: Iterable[Player] = ()) -> Player:
    return Player(_free_name(table, partial(_numbered, computer_name(level))), level)


def guest(name: str, table: Iterable[Player]) -> Player:
    free = _free_name(table, partial(_numbered, GUEST))
    return Player(typed_name(name.strip() or free), guest=True)


def _numbered(name: str, number: int) -> str:
    return f"{name} {number}" if number > 1 else name


def _free_name(table: Iterable[Player], name: Callable[[int], str]) -> str:
    taken = {folded(player.name) for player in table}
    return next(name(n) for n in count(1) if folded(name(n)) not in taken)


class Roster:
    """Asking changes nothing: whoever it makes up becomes a person only when a game seats them."""

    def __init__(self, settings: SettingsStore, file: PeopleFile) -> None:
        self._settings, self.file = settings, file
        players = self._remembered
        made_up = [p for p in players if is_unnamed(p) and p.person not in self.people.entries]
        self._ids_on_offer = {player.name: player.person for player in made_up}
        """These ids wait, by name, for those who are made up and have not sat down yet."""
        file.adopt([player for player in players if player not in made_up], played_here=True)

    @property
    def people(self) -> People:
        return self.file.people

    @property
    def playing(self) -> Player:
        """This is the person at this computer, who plays alone and against the computer."""
        return self.filled([player for player in self._remembered if not player.computer], 1)[0]

    @property
    def _remembered(self) -> list[Player]:
        now = self._settings.current
        return [member.player() for member in (*now.playing, *now.line_up)]

    def play_as(self, player: Player) -> None:
        self.file.adopt([player])
        self._settings.change(playing=(Member.of(self.people.current(player)),))

    def sit(self, table: Sequence[Player]) -> None:
        """A game begins. Whoever was made up for it is kept, so that a new name stays with them."""
        playing = self.playing
        self.file.adopt(table)
        if Member.of(playing) in map(Member.of, table):
            self.play_as(playing)

    def named(self, name: str, seat: Player | None = None) -> Player:
        """Returns the person of this name. An unnamed `seat` takes its games to a new name."""
        name = next((p.name for p in self.people.everyone if folded(p.label) == folded(name)), name)
        person = self.people.of(seat) if seat else None
        if seat and person and is_unnamed(person.player()) and not self.people.named(name):
            self.file.rename(person.id, name)
            return self.people.current(seat)
        return self.file.add(name).player()

    def present(self, players: Iterable[Player]) -> list[Player]:
        """Returns these players as they are today: nobody removed, and nobody twice."""
        players = tuple(players)
        # They are sorted by name, so that a made-up person's look does not change with their place.
        people = self.people.adopting(sorted(players, key=lambda player: player.name))
        table, names = [], set()
        for player in players:
            if player.computer:
                table.append(player)
            elif player.guest or people.of(player):
                player = people.current(player)
                if folded(player.name) not in names:
                    table.append(player)
                    names.add(folded(player.name))
        return table

    def filled(self, players: Iterable[Player], least: int) -> list[Player]:
        """Makes up players until there are enough.

        Each has the number of their seat, unless that name is at the table.
        """
        table = self.present(players)
        while len(table) < least:
            name = stock_name(len(table) + 1)
            if any(folded(player.name) == folded(name) for player in table):
                name = _free_name(table, stock_name)
            table = self.present((*table, self._unnamed(name)))
        return table

    def _unnamed(self, name: str) -> Player:
        if person := self.people.named(name):
            return person.player()
        id = self._ids_on_offer.get(name)
        if id is None or id in self.people.entries:
            id = self._ids_on_offer[name] = new_id()
        return Player(name, person=id)

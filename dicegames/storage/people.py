"""Who the players are. Records are never rewritten: this list says whom each of their seats means.

Nobody is ever dropped from it. A merged or removed person stays as an entry, so that their old
games do not bring them back, and so that the change can be undone.

A new person's id is random, and means them anywhere. The shorter ids were made from a name, so the
same one can mean Ana here and Carl on another computer. Such an id counts only together with a
name that its person has had here.
"""

import hashlib
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.names import is_stock_name, plain, visible
from dicegames.core.players import COLOURS, EMBLEMS, Player
from dicegames.i18n.text import tr
from dicegames.records.record import Record

SENDER_MARK_BYTES = 5
_ID_BYTES = 8
_TYPEWRITER = str.maketrans(
    dict.fromkeys("`\u00b4\u02bb\u02bc\u2018\u2019\u201b\u2032", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)
"""The apostrophes, quotes and dashes that keyboards put in the place of the plain ones."""


class Person(NamedTuple):
    id: str
    name: str
    colour: int
    emblem: int
    merged_into: str = ""
    removed: bool = False
    known_as: tuple[str, ...] = ()
    """The names that this id has had here."""
    child: bool = False
    """Whether their seat is a child's, wherever they sit."""
    sender_mark: str = ""
    """Their result lines carry these random bytes, in hexadecimal, by which friends know them."""

    @property
    def label(self) -> str:
        return self.player().label

    def player(self, *, help: bool = False) -> Player:
        """Returns this person in a seat."""
        return Player(self.name, person=self.id, colour=self.colour, emblem=self.emblem, help=help)

    def also_called(self, name: str) -> "Person":
        if self.was_called(name):
            return self
        return self._replace(known_as=(*self.known_as, name))

    def was_called(self, name: str) -> bool:
        return folded(name) in map(folded, (self.name, *self.known_as))


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """Folds away a name's case, spacing and marks of direction.

    Stored ids are made from it, so it cannot change.
    """
    return "".join(unicodedata.normalize("NFKC", plain(name)).casefold().split())


@lru_cache(maxsize=1024)
def likeness(name: str) -> str:
    """Returns a text that is equal for names that read the same, from any keyboard or chat."""
    return folded(visible(name).translate(_TYPEWRITER))


def new_id() -> str:
    return os.urandom(_ID_BYTES).hex()


@lru_cache(maxsize=1024)
def id_for(name: str) -> str:
    """Returns the id of a seat that has only a name. It is the same on every computer."""
    return hashlib.sha256(folded(name).encode()).hexdigest()[:12]


def _is_unique(id: str) -> bool:
    return len(id) == 2 * _ID_BYTES


def _is_person(player: Player) -> bool:
    return not player.computer and not player.guest


class People:
    """The list of people, as a value that never changes and that can go to a worker."""

    def __init__(self, entries: Iterable[Person] = ()) -> None:
        self.entries = {person.id: person for person in entries}
        """This has everybody by id, with those who are merged or removed."""
        self._present = [p for p in self.entries.values() if self.get(p.id) is p]
        self._by_name = {folded(person.name): person for person in reversed(self._present)}
        self._by_likeness = {likeness(person.name): person for person in reversed(self._present)}

    @property
    def everyone(self) -> list[Person]:
        """Lists the people who can take a seat, sorted by name."""
        return sorted(self._present, key=lambda person: folded(person.name))

    def get(self, id: str) -> Person | None:
        """Returns the person whom an id means after any merges, or None if unknown or removed."""
        person = self._heir(id)
        return None if person is None or person.removed else person

    def _heir(self, id: str) -> Person | None:
        """A circle of merges, which a file may hold, ends at its lowest id."""
        path: list[str] = []
        while id in self.entries and id not in path:
            path.append(id)
            id = self.entries[id].merged_into
        if not path:
            return None
        return self.entries[min(path[path.index(id) :]) if id in path else path[-1]]

    def named(self, name: str) -> Person | None:
        """Of two stored people whose names read the same, each answers to their own spelling."""
        return self._by_name.get(folded(name)) or self._by_likeness.get(likeness(name))

    def marked(self, sender_mark: str) -> Person | None:
        """Returns the person whose lines have this mark. A merged person answers to both marks."""
        owners = (p for p in self.entries.values() if sender_mark and p.sender_mark == sender_mark)
        return next((self.get(person.id) for person in owners), None)

    def with_sender_marks(self) -> "People":
        """Returns the list with a new mark for everybody who has none of their own."""
        entries, taken = [], {""}
        for person in self.entries.values():
            mark = person.sender_mark
            if mark in taken:
                mark = os.urandom(SENDER_MARK_BYTES).hex()
            entries.append(person._replace(sender_mark=mark))
            taken.add(mark)
        return self if entries == list(self.entries.values()) else People(entries)

    def of(self, player: Player) -> Person | None:
        """Returns who sits there, or None for a computer, a guest, or someone not in the list."""
        if not _is_person(player):
            return None
        id = _id_of(player, self.entries)
        if id in self.entries:
            return self.get(id)
        return None if _is_unnamed_stranger(player, id) else self.named(player.name)

    def children(self, players: Iterable[Player]) -> frozenset[int]:
        """Returns the seats that are a child's."""
        people = map(self.of, players)
        return frozenset(seat for seat, person in enumerate(people) if person and person.child)

    def from_elsewhere(self, player: Player) -> Player:
        """Returns a seat of a game that was not played here, as it is to be stored.

        Only a unique id, or a name of today, makes it somebody's who is known here; and another
        computer's Player 1 is a guest.
        """
        if not _is_person(player) or (_is_unique(player.person) and player.person in self.entries):
            return player
        if is_stock_name(player.name):
            return player._replace(person="", guest=True)
        person = self._heir(_id_of(player, self.entries))
        if person and folded(person.name) != folded(player.name):
            return player._replace(person=id_for(f"elsewhere {player.name}"))
        return player

    def ids_of(self, person: Person) -> list[str]:
        """Returns every id under which this person has played."""
        return [id for id in self.entries if (found := self.get(id)) and found.id == person.id]

    def current(self, player: Player) -> Player:
        """Returns a seat of an older game or table, with its person's name and look of today."""
        person = self.of(player)
        if _is_person(player) and not person:
            person = self._heir(_id_of(player, self.entries))
        if not person:
            return player
        return player._replace(
            name=person.name, person=person.id, colour=person.colour, emblem=person.emblem
        )

    def shown(self, record: Record) -> Record:
        """Returns a game with its people's names and looks of today."""
        return record._replace(players=tuple(map(self.current, record.players)))

    def check_table(self, players: Iterable[Player]) -> None:
        """Refuses a table at which someone sits twice, or a guest has another's name."""
        humans = [self.current(player) for player in players if not player.computer]
        for first, second in combinations(humans, 2):
            spelling = folded if self.of(first) and self.of(second) else likeness
            if spelling(first.name) == spelling(second.name):
                raise GameError(tr("{name} is already at the table.", name=second.label))

    def adopting(self, players: Iterable[Player], *, played_here: bool = False) -> "People":
        """Returns the list with everyone in these seats.

        Give the newest first, since their name and look count.
        Seats that are known to have been `played_here` show which names an id has had. Those
        were people of their own, even if their names read the same.
        """
        entries, by_name = dict(self.entries), dict(self._by_name)
        alike = {} if played_here else self._by_likeness
        colours = Counter(person.colour for person in self._present)
        emblems = Counter(person.emblem for person in self._present)
        for player in filter(_is_person, players):
            if played_here and (known := entries.get(player.person or id_for(player.name))):
                entries[known.id] = known.also_called(player.name)
            if (id := _id_of(player, entries)) in entries:
                continue
            namesake = by_name.get(folded(player.name)) or alike.get(likeness(player.name))
            if namesake and _is_unnamed_stranger(player, id):
                entries[id] = Person(id, player.name, COLOURS[0], EMBLEMS[0], removed=True)
            elif namesake:
                entries[id] = namesake._replace(id=id, merged_into=namesake.id, known_as=())
            else:
                entries[id] = by_name[folded(player.name)] = Person(
                    id,
                    " ".join(player.name.split()),
                    _take(colours, COLOURS, player.colour),
                    _take(emblems, EMBLEMS, player.emblem),
                )
        return self if entries == self.entries else People(entries.values())


def _id_of(player: Player, entries: dict[str, Person]) -> str:
    id = player.person or id_for(player.name)
    if _is_unique(id) or id not in entries or entries[id].was_called(player.name):
        return id
    return id_for(f"{id} {player.name}")


def _is_unnamed_stranger(player: Player, id: str) -> bool:
    """Says whether a seat with an unknown id must not be taken for the person of its name."""
    return is_stock_name(player.name) and id != id_for(player.name)


def _take(used: Counter[int], choices: range, wanted: int | None) -> int:
    choice = min(choices, key=used.__getitem__) if wanted is None else wanted
    used[choice] += 1
    return choice

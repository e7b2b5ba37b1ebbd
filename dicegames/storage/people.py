"""Who the players are. Records are never rewritten: this list says whom each of their seats means.

Nobody is ever dropped from it. A merged or removed person stays as a mark, so that their old games
do not bring them back, and so that the change can be undone.
"""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.players import COLOURS, EMBLEMS, Player
from dicegames.i18n.text import tr
from dicegames.records.record import Record


class Person(NamedTuple):
    id: str
    name: str
    colour: int
    emblem: int
    merged_into: str = ""
    removed: bool = False

    @property
    def label(self) -> str:
        return self.player().label

    def player(self, *, help: bool = False) -> Player:
        """This person in a seat."""
        return Player(self.name, person=self.id, colour=self.colour, emblem=self.emblem, help=help)


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """Equal for names that differ only in case and spacing."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=1024)
def id_for(name: str) -> str:
    """The id of whoever first had this name, the same in every copy of the app."""
    return hashlib.sha256(folded(name).encode()).hexdigest()[:12]


def _id_of(player: Player) -> str:
    return player.person or id_for(player.name)


def _is_person(player: Player) -> bool:
    return not player.computer and not player.guest


class People:
    """A value that never changes, and that can go to a worker."""

    def __init__(self, entries: Iterable[Person] = ()) -> None:
        self.entries = {person.id: person for person in entries}
        """By id, marks included."""
        self._present = [p for p in self.entries.values() if self.get(p.id) is p]
        self._by_name = {folded(person.name): person for person in reversed(self._present)}

    @property
    def everyone(self) -> list[Person]:
        """Those who can sit, by name."""
        return sorted(self._present, key=lambda person: folded(person.name))

    def get(self, id: str) -> Person | None:
        """The person whom an id means now, after any merges; None if unknown or removed."""
        path: list[str] = []
        while id in self.entries and id not in path:
            path.append(id)
            id = self.entries[id].merged_into
        if not path:
            return None
        # Two copies of the app can each merge one of a pair into the other.
        person = self.entries[min(path[path.index(id) :]) if id in path else path[-1]]
        return None if person.removed else person

    def named(self, name: str) -> Person | None:
        return self._by_name.get(folded(name))

    def of(self, player: Player) -> Person | None:
        """Who sits there: None for a computer, a guest, or someone removed or not yet adopted."""
        if not _is_person(player):
            return None
        id = _id_of(player)
        return self.get(id) if id in self.entries else self.named(player.name)

    def ids_of(self, person: Person) -> list[str]:
        """Every id under which this person has played."""
        return [id for id in self.entries if (found := self.get(id)) and found.id == person.id]

    def current(self, player: Player) -> Player:
        """A seat of an older game or table, with its person's name and look of today."""
        person = self.of(player)
        return person.player(help=player.help) if person else player

    def shown(self, record: Record) -> Record:
        """A game with its people's names and looks of today."""
        return record._replace(players=tuple(map(self.current, record.players)))

    def check_table(self, players: Iterable[Player]) -> None:
        """Refuses a table at which someone sits twice, or a guest has another's name."""
        seen = set()
        for player in map(self.current, players):
            if not player.computer:
                if folded(player.name) in seen:
                    raise GameError(tr("{name} is already at the table.", name=player.label))
                seen.add(folded(player.name))

    def adopting(self, players: Iterable[Player]) -> "People":
        """With everyone in these seats. Give the newest first, since their name and look count."""
        entries, by_name = dict(self.entries), dict(self._by_name)
        colours = Counter(person.colour for person in self._present)
        emblems = Counter(person.emblem for person in self._present)
        for player in filter(_is_person, players):
            if (id := _id_of(player)) in entries:
                continue
            if namesake := by_name.get(folded(player.name)):
                entries[id] = namesake._replace(id=id, merged_into=namesake.id)
                continue
            entries[id] = by_name[folded(player.name)] = Person(
                id,
                " ".join(player.name.split()),
                _take(colours, COLOURS, player.colour),
                _take(emblems, EMBLEMS, player.emblem),
            )
        return self if len(entries) == len(self.entries) else People(entries.values())


def _take(used: Counter[int], choices: range, wanted: int | None) -> int:
    choice = min(choices, key=used.__getitem__) if wanted is None else wanted
    used[choice] += 1
    return choice

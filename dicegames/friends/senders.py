"""Says who sent each pasted result, so that a friend is the same friend tomorrow.

A line with a mark is its mark's, whatever its name. A line without one goes by its name.
"""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from dicegames.core.names import is_stock_name
from dicegames.core.players import COLOURS, EMBLEMS, MAX_NAME, Player
from dicegames.friends.folder import FriendsFolder, MarkedSender
from dicegames.friends.packed_game import short_name
from dicegames.friends.result_line import SharedResult
from dicegames.i18n.text import tr
from dicegames.people.results import Who
from dicegames.storage.people import People, Person, likeness


class Sender(NamedTuple):
    key: str
    """The key is made from the mark, or else from the name. Answers are stored under it."""
    name: str
    number: int = 1
    """The number tells namesakes apart."""

    @property
    def label(self) -> str:
        name = Player(self.name, guest=True).label if self.name else tr("A friend")
        return _numbered(name, self.number)


class Senders:
    def __init__(self, folder: FriendsFolder) -> None:
        self._folder = folder

    @property
    def _answers(self) -> dict[str, str]:
        return self._folder.senders.answers

    @property
    def _marks(self) -> dict[str, MarkedSender]:
        return self._folder.senders.marks

    def meet(self, result: SharedResult, people: People) -> None:
        """Notes the mark and the name of a result that has just been pasted."""
        mark, today = result.sender_mark, date.today().isoformat()
        day, name = result.daily or today, likeness(result.name)
        if not mark:
            return
        if known := self._marks.get(mark):
            if day >= known.named_on:
                self._marks[mark] = known._replace(name=result.name, named_on=day)
        elif person := people.marked(mark):
            self._marks[mark] = MarkedSender(result.name, day)
            self._answers[_key_of(mark)] = person.id
        else:
            takes_over = "" if self._heir_of(name) else name
            self._marks[mark] = MarkedSender(result.name, day, takes_over, max(day, today))
        self._folder.save_senders()

    def of(self, results: Sequence[SharedResult]) -> Iterator[Sender]:
        """Yields the sender of each of one code's results.

        Two first tries at one code are by two people, unless a mark says otherwise.
        """
        tried = {result.sender_mark for result in results if not result.repeat}
        first_tries: Counter[str] = Counter()
        for result in results:
            if result.sender_mark:
                yield self._marked(result.sender_mark, result.name)
                continue
            first_tries[likeness(result.name)] += not result.repeat
            number = max(1, first_tries[likeness(result.name)])
            key = likeness(_numbered(result.name, number))
            heir = self._heir_of(key)
            if heir and (result.repeat or heir not in tried) and self._inherits(heir, key, result):
                yield self._marked(heir, result.name)
            else:
                yield Sender(key, result.name, number + len(self._friends_called(result.name)))

    def _heir_of(self, key: str) -> str:
        return next((mark for mark, s in self._marks.items() if key and s.takes_over == key), "")

    def _inherits(self, heir: str, key: str, result: SharedResult) -> bool:
        """Only an answer about the name can make its results those of somebody here."""
        agrees = self._answers.get(key, "") == self._answers.get(_key_of(heir), "")
        return agrees and result.daily <= self._marks[heir].met

    def _marked(self, mark: str, name_in_line: str) -> Sender:
        name = self._marks[mark].name if mark in self._marks else name_in_line
        namesakes = [*self._friends_called(name), mark]
        return Sender(_key_of(mark), name, namesakes.index(mark) + 1)

    def _friends_called(self, name: str) -> list[str]:
        """Returns their marks, without those that belong to somebody here."""
        marks = (mark for mark, s in self._marks.items() if likeness(s.name) == likeness(name))
        return [mark for mark in marks if not self._answers.get(_key_of(mark))]

    # Whether a sender is somebody here

    def person_of(self, sender: Sender, people: People) -> Person | None:
        return people.get(self._answers.get(sender.key, ""))

    def has_sent(self, who: Who, people: People) -> bool:
        """Says whether any lines count as this person's."""
        return any((p := people.get(id)) and p.id == who.person for id in self._answers.values())

    def is_answered(self, sender: Sender, people: People) -> bool:
        """An answer that names somebody who has since been removed no longer holds."""
        return self._answers.get(sender.key) == "" or bool(self.person_of(sender, people))

    def answer(self, sender: Sender, person: Person | None) -> None:
        self._answers[sender.key] = person.id if person else ""
        self._folder.save_senders()

    def take_answer_back(self, sender: Sender) -> None:
        self._answers.pop(sender.key, None)
        self._folder.save_senders()

    def shown(self, sender: Sender, people: People) -> tuple[Who, Player]:
        """A namesake of somebody here is somebody else, until the player says otherwise."""
        if person := self.person_of(sender, people):
            return Who(person.id), person.player()
        name = sender.label
        if people.named(sender.name):
            name = tr("{name} (friend)", name=name)
        # The look comes from the key alone, so it stays. The first look is usually the player's.
        number, colours, emblems = zlib.crc32(sender.key.encode()), COLOURS[1:], EMBLEMS[1:]
        colour, emblem = colours[number % len(colours)], emblems[(number >> 8) % len(emblems)]
        player = Player(name[:MAX_NAME], colour=colour, emblem=emblem, guest=True)
        return Who(name=f"friend {sender.key}"), player


def namesake_of(sender: Sender, people: People) -> Person | None:
    """Returns the person here who may have sent it. Every computer has a Player 1 of its own."""
    if is_stock_name(sender.name):
        return None
    name = likeness(sender.name)
    return next((p for p in people.everyone if likeness(short_name(p.name)) == name), None)


def _key_of(mark: str) -> str:
    """No name's likeness has a space, so no name can pass for a mark."""
    return f"mark {mark}"


def _numbered(name: str, number: int) -> str:
    ending = f" ({number})" if number > 1 else ""
    return name[: MAX_NAME - len(ending)] + ending

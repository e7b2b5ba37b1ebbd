"""Who has played a code's dice, here or elsewhere, and what a pasted text adds to that."""

import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.errors import GameError
from dicegames.core.players import COLOURS, EMBLEMS, MAX_NAME, Player
from dicegames.core.words import joined
from dicegames.friends.daily import days_finished, run_to
from dicegames.friends.folder import FriendsFolder
from dicegames.friends.packed_game import short_name
from dicegames.friends.result_line import Found, SharedResult
from dicegames.friends.week import Entry, first_tries
from dicegames.games.five_dice.codes import Code, daily_code
from dicegames.games.five_dice.parting import parting
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.people.results import Who
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.storage.games import Library
from dicegames.storage.people import People, folded
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.summary import Summary

_DAYS_AT_ONCE = 64
DAYS_AHEAD = 2
"""The earliest time zone and the latest are 26 hours apart."""


def day_in_time(code: Code, today: date) -> date | None:
    """The day whose daily game this code is, if that is today or has begun somewhere else."""
    days = (today + timedelta(ahead) for ahead in range(DAYS_AHEAD + 1))
    return next((day for day in days if code == daily_code(day)), None)


def remarks(result: SharedResult, *, has_moves: bool) -> str:
    """What sets a result apart from a first try, unaided, that has been checked."""
    return joined(
        tr("with help") if result.helped else "",
        tr("not the first try") if result.repeat else "",
        "" if has_moves else tr("score only"),
    )


def _is_whole_try(game: Summary) -> bool:
    return game.origin == Origin.CODE and len(game.players) == 1 and bool(game.winners)


def _senders(results: Sequence[SharedResult]) -> Iterator[str]:
    """Two first tries at one code are by two people, even if both are called Player 1."""
    first_tries_of: Counter[str] = Counter()
    for result in results:
        name = folded(result.name)
        if not result.repeat:
            first_tries_of[name] += 1
        number = f" ({first_tries_of[name]})" if first_tries_of[name] > 1 else ""
        yield (result.name or tr("A friend"))[: MAX_NAME - len(number)] + number


class Taken(NamedTuple):
    """What came of a pasted text."""

    friends: list[SharedResult]
    own: list[SharedResult]
    """The lines of games that were played here."""
    problems: list[str]


class Scoreboard:
    """It reads the index and a small file for each code, so it needs no worker."""

    def __init__(self, library: Library, friends: FriendsFolder, people: PeopleFile) -> None:
        self._library, self.friends, self._people = library, friends, people
        self._chosen: dict[Code, SharedResult] = {}

    def entries(self, codes: Sequence[Code]) -> dict[Code, list[Entry]]:
        """For each code, the games played here and then the friends', the earliest first."""
        found: dict[Code, list[Entry]] = {code: [] for code in codes}
        games = self._library.search("seed", *(code.seed for code in codes))
        people = self._people.people.adopting(game.players[0] for game in games if game.players)
        by_dice = {(code.seed, code.rules.key): code for code in codes}
        for game in reversed(games):
            code = game.options and by_dice.get((game.seed or 0, game.options.key))
            if code and _is_whole_try(game) and not game.repeat:
                player, helped = people.current(game.players[0]), game.helped or game.stood_in
                result = SharedResult(code, player.name, game.scores[0], game.daily, bool(helped))
                found[code].append(Entry(Who.of(player, people), player, result, game.name))
        for code in codes:
            results = self.friends.on(code)
            senders = zip(results, _senders(results), strict=True)
            found[code] += [self._friend(result, sender, people) for result, sender in senders]
        return found

    def on(self, code: Code) -> list[Entry]:
        return self.entries([code])[code]

    def on_days(self, days: Sequence[date]) -> dict[date, list[Entry]]:
        found = self.entries([daily_code(day) for day in days])
        return dict(zip(days, found.values(), strict=True))

    def who(self, player: Player) -> Who:
        return Who.of(player, self._people.people.adopting([player]))

    def others(self, code: Code, player: Player) -> list[Entry]:
        """The first tries, the best first, and then any further lines."""
        entries, own = self.on(code), self.who(player)
        firsts = first_tries(entries)
        ordered = [*firsts, *(entry for entry in entries if entry not in firsts)]
        return [entry for entry in ordered if entry.who != own or not entry.file]

    def choose(self, result: SharedResult) -> None:
        self._chosen[result.code] = result

    def rival(self, code: Code, player: Player) -> Entry | None:
        """Whom this player plays against: the line that was chosen, or else the best."""
        others = self.others(code, player)
        chosen = (entry for entry in others if entry.result == self._chosen.get(code))
        return next(chosen, others[0] if others else None)

    def game_of(self, entry: Entry) -> Record | None:
        """None where only the score is known."""
        record = None
        if entry.file and (saved := self._library.find(entry.file)):
            record = saved.record
        with suppress(GameError):
            record = record or entry.result.game()
        return record and record._replace(players=(entry.player,))

    def take(self, found: Found) -> Taken:
        """Keeps the friends' results. A whole chat also holds the player's own lines."""
        own = [result for result in found.results if self._was_played_here(result)]
        friends = [result for result in found.results if result not in own]
        for result in friends:
            self.friends.add(result)
        return Taken(friends, own, found.problems)

    def count_as_person(self, entry: Entry) -> None:
        """The friend becomes one of this computer's people, or the one who has that name."""
        name = entry.sender
        person = self._people.people.named(name) or self._people.add(name)
        self.friends.count_as(name, person.id)

    def streak(self, player: Player, today: date, ahead: int = 0) -> int:
        """It stands until a whole day has been missed. Up to `ahead` later days may add to it."""
        days: set[int] = set()
        people, asked = self._people.people.adopting([player]), -ahead
        while True:
            dates = [str(today - timedelta(asked + n)) for n in range(_DAYS_AT_ONCE)]
            games = self._library.search("daily", *dates)
            people = people.adopting(game.players[0] for game in games)
            days |= days_finished(games, player, people)
            asked += _DAYS_AT_ONCE
            last = today.toordinal() - 1
            while last + 1 in days:
                last += 1
            streak = run_to(last, days)
            if streak < asked - 1:
                return streak

    def _was_played_here(self, result: SharedResult) -> bool:
        index.catch_up(str(result.code.seed))
        for game in self._library.search("seed", result.code.seed, deleted_too=True):
            if _is_whole_try(game) and game.scores[0] == result.score:
                person = self._people.people.of(game.players[0])
                names = [game.players[0].name, *((person.name, *person.known_as) if person else ())]
                if result.name in ("", *map(short_name, names)) and self._may_be(game, result):
                    return True
        return False

    def _may_be(self, game: Summary, result: SharedResult) -> bool:
        """Another computer's Player 1 can make the same score in another way."""
        own, theirs = self._library.even_deleted(game.id), result.game()
        start = FiveDice.start(1, result.code.rules)
        return not (own and theirs and parting(start, own.events, theirs.events))

    def _friend(self, result: SharedResult, sender: str, people: People) -> Entry:
        """A namesake of somebody here is somebody else, until the player says otherwise."""
        if person := people.get(self.friends.person_of(sender)):
            return Entry(Who(person.id), person.player(), result, sender=sender)
        name = Player(sender, guest=True).label
        if people.named(sender):
            name = tr("{name} (friend)", name=name)
        # The look comes from the name alone, so it stays. The first colour is usually the player's.
        number, colours = zlib.crc32(folded(sender).encode()), COLOURS[1:]
        colour, emblem = colours[number % len(colours)], EMBLEMS[(number >> 8) % len(EMBLEMS)]
        player = Player(name[:MAX_NAME], colour=colour, emblem=emblem, guest=True)
        return Entry(Who(name=f"friend {folded(sender)}"), player, result, sender=sender)

"""Knows who has played a code's dice, here or elsewhere, and whom a player meets on them."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from dicegames.core.players import Player
from dicegames.friends.codes import Code, daily_code
from dicegames.friends.folder import FriendsFolder
from dicegames.friends.packed_game import have_same_moves, short_name
from dicegames.friends.result_line import SharedResult
from dicegames.friends.senders import Sender, Senders, namesake_of
from dicegames.friends.week import ScoreEntry, entry_of, first_tries, run_to
from dicegames.learning.grades import can_be_graded, known_verdicts
from dicegames.people.results import Who
from dicegames.records.record import Origin, Record
from dicegames.storage import index
from dicegames.storage.games import Library, Saved
from dicegames.storage.people import People, Person, likeness
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.summary import Summary

_DAYS_AT_ONCE = 64


class Namesake(NamedTuple):
    """A pasted line has the name of this person here, and may be theirs."""

    sender: Sender
    person: Person
    result: SharedResult
    is_theirs: bool | None
    """This is None until the player has said."""


class Scoreboard:
    """The scoreboard reads the index and a small file for each code, so it needs no worker."""

    def __init__(self, library: Library, folder: FriendsFolder, people: PeopleFile) -> None:
        self._library, self._folder, self._people = library, folder, people
        self.senders = Senders(folder)
        self._chosen: dict[Code, SharedResult] = {}

    def who(self, player: Player) -> Who:
        return Who.of(player, self._people.people.adopting([player]))

    # Results

    def on(self, code: Code) -> list[ScoreEntry]:
        """Returns the games played here and then the pasted ones, the earliest first."""
        return self._entries([code], self._library.search("seed", code.seed))[code]

    def on_days(self, days: Sequence[date]) -> dict[date, list[ScoreEntry]]:
        codes = [daily_code(day) for day in days]
        found = self._entries(codes, self._library.search("seed", *(code.seed for code in codes)))
        return {day: found[code] for day, code in zip(days, codes, strict=True)}

    def of_all_time(self) -> dict[Code, list[ScoreEntry]]:
        """Returns every code's entries. The code of the latest pasted result comes first."""
        games = self._library.search("origin", Origin.CODE)
        codes = [*self._folder.codes(), *filter(None, map(_code_of_try, games))]
        return self._entries(codes, games)

    def _entries(self, codes: Iterable[Code], games: list[Summary]) -> dict[Code, list[ScoreEntry]]:
        found: dict[Code, list[ScoreEntry]] = {code: [] for code in codes}
        people = self._people_with(games)
        verdicts = known_verdicts(games)
        for game in reversed(games):
            if (code := _code_of_try(game)) and code in found and not game.repeat:
                player, helped = people.current(game.players[0]), game.helped or game.stood_in
                result = SharedResult(code, player.name, game.scores[0], game.daily, bool(helped))
                verdict = verdicts.get((game.name, 0))
                result = result._replace(medal=verdict.medal if verdict else None)
                who = Who.of(player, people)
                found[code].append(ScoreEntry(who, player, result, game.name, verdict=verdict))
        for code, entries in found.items():
            results = self._folder.on(code)
            for result, sender in zip(results, self.senders.of(results), strict=True):
                entries.append(
                    ScoreEntry(*self.senders.shown(sender, people), result, sender=sender)
                )
        return found

    def _people_with(self, games: Iterable[Summary]) -> People:
        return self._people.people.adopting(game.players[0] for game in games if game.players)

    def ungraded(self, entries: Iterable[ScoreEntry]) -> tuple[Summary, ...]:
        """Returns the games among these whose medals the coach has still to work out."""
        files = {e.file: e.result.code.seed for e in entries if e.file and not e.verdict}
        games = self._library.search("seed", *files.values())
        return tuple(game for game in games if game.name in files and can_be_graded(game))

    def game_of(self, entry: ScoreEntry) -> Record | None:
        """Returns None if the entry has no moves."""
        saved = self._library.find(entry.file) if entry.file else None
        record = saved.record if saved else entry.result.game()
        return record and record._replace(players=(entry.player,))

    # One player's tries

    def first_try_here(self, player: Player, code: Code) -> Saved | None:
        """Returns it whether it is finished or not, as far as the index knows."""
        tries = self._tries(player, code)
        firsts = (game for game in tries if game.origin == Origin.CODE and not game.repeat)
        return next(filter(None, (self._library.find(game.name) for game in firsts)), None)

    def has_met_dice(self, player: Player, code: Code) -> bool:
        """A deleted game counts, and so does the player's own line from another computer."""
        elsewhere = any(e.who == self.who(player) and e.has_moves for e in self.on(code))
        return elsewhere or bool(self._tries(player, code, deleted_too=True))

    def finished_first_try(self, player: Player, code: Code) -> Record | None:
        entry = entry_of(self.who(player), self.on(code))
        return entry and self.game_of(entry)

    def _tries(self, player: Player, code: Code, *, deleted_too: bool = False) -> list[Summary]:
        """Returns this player's games on these dice, the oldest first."""
        games = self._library.search("seed", code.seed, deleted_too=deleted_too)
        games = [game for game in reversed(games) if game.options == code.rules]
        people = self._people.people.adopting([player, *(game.players[0] for game in games)])
        return [game for game in games if Who.of(game.players[0], people) == Who.of(player, people)]

    def streak(self, player: Player, today: date, ahead: int = 0) -> int:
        """A streak stands until a whole day is missed. Up to `ahead` later days may add to it."""
        days: set[date] = set()
        asked = -ahead
        while True:
            more = [today - timedelta(asked + n) for n in range(_DAYS_AT_ONCE)]
            days |= self._days_finished(player, more)
            asked += _DAYS_AT_ONCE
            last = today - timedelta(1)
            while last + timedelta(1) in days:
                last += timedelta(1)
            if (length := run_to(last, days)) < asked - 1:
                return length

    def _days_finished(self, player: Player, days: Sequence[date]) -> set[date]:
        """Returns those of the days whose game this player began in time, and finished."""
        games = self._library.search("daily", *map(str, days))
        people = self._people_with(games).adopting([player])
        who = Who.of(player, people)
        own = (game for game in games if Who.of(game.players[0], people) == who)
        dates = {game.daily for game in own if _code_of_try(game) and not game.repeat}
        if self.senders.has_sent(who, people):
            firsts = (entry_of(who, entries) for entries in self.on_days(days).values())
            dates |= {entry.result.daily for entry in firsts if entry}
        return {day for day in days if str(day) in dates}

    # The rival

    def others(self, code: Code, player: Player) -> list[ScoreEntry]:
        """Returns the games to play against: the first tries, best first, and then any others."""
        entries, own = self.on(code), self.who(player)
        firsts = first_tries(entries)
        ordered = [*firsts, *(entry for entry in entries if entry not in firsts)]
        return [entry for entry in ordered if entry.who != own and entry.has_moves]

    def choose(self, result: SharedResult) -> None:
        self._chosen[result.code] = result

    def rival(self, code: Code, player: Player) -> ScoreEntry | None:
        """Returns the result that was chosen, or else the best."""
        others = self.others(code, player)
        chosen = (entry for entry in others if entry.result == self._chosen.get(code))
        return next(chosen, others[0] if others else None)

    # Pasted results

    def add(self, result: SharedResult) -> None:
        """A game that is sent again, as under a new name, takes the place of its earlier line."""
        known = self._folder.on(result.code)
        # A line of the last release adds nothing to the same game with a mark.
        fuller = (old for old in known if old.sender_mark and not result.sender_mark)
        if result in known or any(_is_sent_again(result, old) for old in fuller):
            return
        again = next((n for n, old in enumerate(known) if _is_sent_again(old, result)), len(known))
        self._folder.keep(result.code, [*known[:again], result, *known[again + 1 :]])
        self.senders.meet(result, self._people.people)

    def forget(self, result: SharedResult) -> None:
        known = self._folder.on(result.code)
        self._folder.keep(result.code, [other for other in known if other != result])

    def was_played_here(self, result: SharedResult) -> bool:
        index.catch_up(str(result.code.seed))
        for game in self._library.search("seed", result.code.seed, deleted_too=True):
            same_score = _code_of_try(game) == result.code and game.scores[0] == result.score
            if same_score and self._may_have_sent(game.players[0], result):
                own, theirs = self._library.even_deleted(game.id), result.game()
                if not (own and theirs) or have_same_moves(own, theirs):
                    return True
        return False

    def _may_have_sent(self, player: Player, result: SharedResult) -> bool:
        people = self._people.people
        person = people.of(player)
        if result.sender_mark:
            return person is not None and people.marked(result.sender_mark) == person
        names = [player.name, *((person.name, *person.known_as) if person else ())]
        return result.name in map(short_name, names)

    def namesakes(self, entries: Iterable[ScoreEntry]) -> list[Namesake]:
        """Returns each sender among these who is somebody here, or has the name of somebody."""
        people, found = self._people.people, []
        latest = {entry.sender: entry for entry in entries if entry.sender and entry.has_moves}
        for sender, entry in latest.items():
            theirs = self.senders.person_of(sender, people)
            if person := theirs or namesake_of(sender, people):
                answer = bool(theirs) if self.senders.is_answered(sender, people) else None
                found.append(Namesake(sender, person, entry.result, answer))
        return found


def _code_of_try(game: Summary) -> Code | None:
    """Returns the code of a finished game of one that was dealt from a code."""
    whole = game.origin == Origin.CODE and len(game.players) == 1 and game.winners
    if whole and game.seed is not None and game.rules:
        return Code(game.seed, game.rules)
    return None


def _is_sent_again(old: SharedResult, new: SharedResult) -> bool:
    if old.sender_mark:
        same_sender = old.sender_mark == new.sender_mark
    else:
        same_sender = likeness(old.name) in ("", likeness(new.name))
    if not same_sender or (old.score, old.repeat) != (new.score, new.repeat):
        return False
    before, now = old.game(), new.game()
    return not (before and now) or have_same_moves(before, now)

"""Who is playing: the person for solo games, and the last table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import count

from dicegames.core.names import GUEST, computer_name, computer_titles, stock_name
from dicegames.core.players import Player, is_unnamed
from dicegames.games.catalog import GAMES
from dicegames.records.fields import typed_name
from dicegames.storage.people import People, folded, new_id
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore, field_of

Seats = tuple[Player, ...]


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


def _humans(table: Iterable[Player]) -> Seats:
    return tuple(player for player in table if not player.computer)


def _without_head_starts(table: Iterable[Player]) -> Seats:
    return tuple(player._replace(head_start=0) for player in table)


def _against(pair: Seats, opponent: Player) -> Seats:
    """A person and a computer, at the opponent's level. One with a name of its own keeps it."""
    [old] = [player for player in pair if player.computer]
    if old.computer == opponent.computer:
        return pair
    if old.name not in map(computer_name, computer_titles()):
        opponent = opponent._replace(name=old.name)
    return _without_head_starts(opponent if player.computer else player for player in pair)


class Roster:
    """Asking changes nothing: whoever it makes up becomes a person only when a game seats them."""

    def __init__(self, settings: SettingsStore, file: PeopleFile) -> None:
        self._settings, self.file = settings, file
        self._ids_on_offer: dict[str, str] = {}
        """By name, for those who are made up and have not sat down yet."""
        current = settings.current
        seats = (player for game in GAMES for player in current.table(game).seats)
        file.adopt([*current.playing, *current.last_table, *seats], played_here=True)

    @property
    def people(self) -> People:
        return self.file.people

    @property
    def playing(self) -> Player:
        """Whose the solo games are, and those against the computer."""
        known = self._present(self._settings.current.playing) or _humans(self._last_table)
        return self._filled(known, 1)[0]

    def play_as(self, player: Player) -> None:
        self._settings.change(playing=self._adopted([player]))

    def friends(self, game: str) -> Seats:
        """The last table with several people, as far as this game has seats."""
        table = self._last_table
        if len(_humans(table)) < 2:
            table = self._present([self.playing, *_humans(table)])
        return self.seated(game, table, 2)

    def seats(self, game: str, *, computers: bool = True) -> Seats:
        """What the page of options starts from: the table last set up, as Home shows it now."""
        remembered = self._settings.current.table(game)
        table = self._present(remembered.seats)
        several = len(_humans(self._last_table)) > 1
        if not computers:
            people = _humans(self._last_table) if several else (self.playing,)
            return self.seated(game, people, GAMES[game].seats[0])
        opponent = computer(remembered.computer, [self.playing])
        if not table:
            table = self._last_table if several else (self.playing, opponent)
        elif len(_humans(table)) == 1:
            was = _humans(table)[0]
            playing = was if was.person and was.person == self.playing.person else self.playing
            table = tuple(player if player.computer else playing for player in table)
        if len(table) == 2 and len(_humans(table)) == 1:
            table = _against(table, opponent)
        return self.seated(game, table, GAMES[game].seats[0])

    def seated(self, game: str, players: Iterable[Player], least: int) -> Seats:
        """An earlier table, fit for this game today: nobody removed, and nobody twice."""
        levels = GAMES[game].computers

        def fit(player: Player) -> Player:
            player = player._replace(late=False)
            if not player.computer:
                return player
            # A Champion who sat out Doubles as an Expert is a Champion again in Five Dice.
            named = [level for level in levels if computer(level).name == player.name]
            wanted = levels[-1] if levels[-1] in named else player.computer
            return player._replace(computer=wanted if wanted in levels else levels[-1])

        table = self._filled(self._present(players), least)
        if not GAMES[game].has_head_starts:
            table = _without_head_starts(table)
        return tuple(map(fit, table[: GAMES[game].seats[-1]]))

    def sit(self, table: Sequence[Player]) -> None:
        """A game begins. Whoever was made up for it is kept, so that a new name stays with them."""
        settings, playing = self._settings.current, self.playing
        seats = self._adopted(table)
        if playing in _without_head_starts(table):
            self._settings.change(playing=(playing,))
        if len(_humans(table)) > 1 and len(_humans(self._present(settings.last_table))) < 2:
            self._settings.change(last_table=seats)

    def remember(self, table: Sequence[Player]) -> None:
        """A table that somebody has set up, for the games of one click."""
        table = self._adopted(table)
        people = _humans(table)
        if len(people) == 1:
            self.play_as(people[0])
        elif people:
            playing = self.playing
            replaced = is_unnamed(playing) and playing.person not in (p.person for p in people)
            own_seats = {field_of(game, "seats"): () for game in GAMES}
            self._settings.change(
                playing=(people[0] if replaced else playing,),
                last_table=table,
                **own_seats,
            )

    def unseat(self, leavers: Sequence[Player]) -> None:
        """They have gone home, so no remembered table seats them again."""
        gone = {folded(self.people.current(player).name) for player in leavers}
        for field in ("last_table", *(field_of(game, "seats") for game in GAMES)):
            table: Seats = getattr(self._settings.current, field)
            staying = [p for p in table if folded(self.people.current(p).name) not in gone]
            self._settings.change(**{field: tuple(staying)})

    def named(self, name: str, seat: Player | None = None) -> Player:
        """The person of this name. A new name for an unnamed `seat` takes its games along."""
        name = next((p.name for p in self.people.everyone if folded(p.label) == folded(name)), name)
        person = self.people.of(seat) if seat else None
        if seat and person and is_unnamed(person.player()) and not self.people.named(name):
            self.file.rename(person.id, name)
            return self.people.current(seat)
        return self.file.add(name).player()

    def _adopted(self, table: Sequence[Player]) -> Seats:
        """With the ids that they have here, which is how the settings must hold them.

        A game of one click has no head starts, as nobody would have seen them being set, and
        whoever came late to this game is in time for that one.
        """
        self.file.adopt(table)
        return _without_head_starts(self.people.current(p)._replace(late=False) for p in table)

    @property
    def _last_table(self) -> Seats:
        settings = self._settings.current
        return self._present(settings.last_table)

    def _present(self, players: Iterable[Player]) -> Seats:
        players = tuple(players)
        people, table, names = self.people.adopting(players), [], set()
        for player in players:
            if player.computer:
                table.append(player)
            elif player.guest or people.of(player):
                player = people.current(player)
                if folded(player.name) not in names:
                    table.append(player)
                    names.add(folded(player.name))
        return tuple(table)

    def _filled(self, table: Seats, least: int) -> Seats:
        """Whoever is made up has the number of their seat, unless that name is at the table."""
        while len(table) < least:
            name = stock_name(len(table) + 1)
            if any(folded(player.name) == folded(name) for player in table):
                name = _free_name(table, stock_name)
            table = self._present((*table, self._unnamed(name)))
        return table

    def _unnamed(self, name: str) -> Player:
        if person := self.people.named(name):
            return person.player()
        id = self._ids_on_offer.get(name)
        if id is None or id in self.people.entries:
            id = self._ids_on_offer[name] = new_id()
        return Player(name, person=id)

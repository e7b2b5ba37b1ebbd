"""Who sits down for the game after this one."""

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import trn
from dicegames.people.results import Who
from dicegames.records.record import Record
from dicegames.storage.people_file import PeopleFile


class NextTable:
    """It holds only what was asked for, as players may still leave the game before it.

    Each call takes that game as it stands.
    """

    def __init__(self, people: PeopleFile) -> None:
        self._people = people
        self._added: list[Player] = []
        self._sitting_out: set[Who] = set()
        self.shared_win: Record | None = None
        """While a decider is played, the game that it settles. The rematch is of that game."""

    def players(self, record: Record) -> list[Player]:
        """The first turn moves on by one seat. Whoever left stays away, and newcomers sit last."""
        record = self.shared_win or record
        away = set(record.state().left) - set(record.joining)
        seats = [*range(1, len(record.players)), 0]
        staying = [record.players[seat]._replace(late=False) for seat in seats if seat not in away]
        table = {self._who(player): player for player in (*self._added, *staying)}
        order = dict.fromkeys(map(self._who, (*staying, *self._added)))
        current = self._people.people.current
        return [current(table[who]) for who in order if who not in self._sitting_out]

    def add(self, record: Record, player: Player) -> None:
        """Refuses with a `GameError`."""
        self.check(record, player)
        self._sitting_out.discard(self._who(player))
        self._added.append(player._replace(late=False))

    def check(self, record: Record, player: Player) -> None:
        players, most = self.players(record), GAMES[record.game].seats[-1]
        self._people.people.check_table([*players, player])
        if len(players) >= most:
            raise GameError(trn("This game has {n} seat.", "This game has {n} seats.", most))

    def remove(self, player: Player) -> None:
        self._sitting_out.add(self._who(player))

    def lacks_players(self, record: Record) -> bool:
        """Whether a game of several has nobody left to play against."""
        return len(self.players(record)) < min(2, len(record.players))

    def _who(self, player: Player) -> Who:
        return Who.of(player, self._people.people)

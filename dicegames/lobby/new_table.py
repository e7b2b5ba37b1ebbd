"""A table that is being set up: who can sit there, and in what order."""

from collections.abc import Hashable, Iterable

from dicegames.core.errors import GameError
from dicegames.core.players import Player, is_unnamed
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.head_starts import Proposal
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import trn
from dicegames.learning.head_starts import propose
from dicegames.lobby.lobby import Lobby
from dicegames.people.roster import computer, guest
from dicegames.records.record import Origin, Record
from dicegames.table.table import Table
from dicegames.workers.job import Job, Worker


class NewTable:
    """A player who cannot be seated is refused with a `GameError`."""

    def __init__(self, games: Lobby, game: str, origin: Origin) -> None:
        self._games, self._roster, self._settings = games, games.roster, games.context.settings
        self.game, self._origin = game, origin
        self.computers = () if origin == Origin.REAL else GAMES[game].computers
        self.players = list(self._roster.seats(game, computers=bool(self.computers)))

    @property
    def record(self) -> Record:
        options = self._settings.current.table(self.game).options
        return Record(self.game, tuple(self.players), options)

    @property
    def takes_head_starts(self) -> bool:
        return GAMES[self.game].has_head_starts and len(self.players) > 1

    @property
    def line_up(self) -> Hashable:
        """All that fair head starts depend on."""
        players = tuple(player._replace(head_start=0) for player in self.players)
        return players, self.record.options, self._children

    @property
    def fair_job(self) -> Job[list[Proposal]]:
        """It gives a proposal for each seat."""
        players, people = tuple(self.players), self._roster.people
        rules = self.record.options
        assert isinstance(rules, RuleSet)
        return Job(Worker.GRADES, propose, players, people, rules, self._children)

    @property
    def _children(self) -> tuple[int, ...]:
        return tuple(sorted(self._roster.people.children(self.players)))

    def is_child(self, seat: int) -> bool:
        return seat in self._children

    def set_child(self, seat: int, child: bool) -> None:
        """It is kept with the person."""
        self._roster.file.adopt([self.players[seat]])
        self._roster.file.set_child(self._roster.people.current(self.players[seat]).person, child)

    def set_head_start(self, seat: int, points: int) -> None:
        self.players[seat] = self.players[seat]._replace(head_start=points)

    def set_head_starts(self, by_seat: Iterable[int]) -> None:
        for seat, points in enumerate(by_seat):
            self.set_head_start(seat, points)

    def refresh(self) -> None:
        """Follows the list of people."""
        self.players = list(self._roster.seated(self.game, self.players, 0))

    def start(self) -> Table:
        """The table is remembered for next time."""
        if not self.takes_head_starts:
            self.set_head_starts([0] * len(self.players))
        players = tuple(self.players)
        self._roster.remember(players)
        if self.computers:
            usual = self._settings.current.table(self.game).computer
            level = next((player.computer for player in players if player.computer), usual)
            self._settings.change_table(self.game, seats=players, computer=level)
        return self._games.start(self.record, self._origin)

    def remove(self, seat: int) -> None:
        del self.players[seat]

    def move_up(self, seat: int) -> None:
        self.players.insert(seat - 1, self.players.pop(seat))

    def set_level(self, seat: int, level: str) -> str:
        """Gives the seat's new name. A game of one click takes this level from now on."""
        self.players[seat] = computer(level, self.players[:seat] + self.players[seat + 1 :])
        self._settings.change_table(self.game, computer=level)
        return self.players[seat].label

    def toggle(self, player: Player) -> None:
        ids = [other.person for other in self.players]
        if player.person in ids:
            self.remove(ids.index(player.person))
        else:
            self._seat(player)

    def seat_named(self, name: str) -> None:
        """The name is tried first, so that one that is refused makes no person."""
        self._with(Player(name))
        self._seat(self._roster.named(name))

    def seat_guest(self, name: str) -> None:
        self._seat(guest(name, self.players), naming=bool(name.strip()))

    def seat_computer(self) -> None:
        level = self._settings.current.table(self.game).computer
        self._seat(computer(level, self.players), naming=False)

    def _seat(self, player: Player, *, naming: bool = True) -> None:
        self.players = self._with(player, naming=naming and not is_unnamed(player))

    def _with(self, player: Player, *, naming: bool = True) -> list[Player]:
        """Somebody with a name takes the place of a “Player 1”."""
        players, most = list(self.players), GAMES[self.game].seats[-1]
        unnamed = [seat for seat, other in enumerate(players) if naming and is_unnamed(other)]
        place = unnamed[0] if unnamed else len(players)
        players[place : place + 1] = [player]
        self._roster.people.check_table(players)
        if len(players) > most:
            raise GameError(trn("This game has {n} seat.", "This game has {n} seats.", most))
        return players

    def expect_enough(self) -> None:
        if len(self.players) < (least := GAMES[self.game].seats[0]):
            raise GameError(
                trn("This game needs {n} player.", "This game needs {n} players.", least)
            )

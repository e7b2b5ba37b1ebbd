"""Tables with no window: the real lobby, settings and save queue, on a clock of the test's own."""

from dicegames.core.progress import unwatched
from dicegames.disk.save_queue import SaveQueue
from dicegames.friends.folder import FriendsFolder
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.lobby.lobby import Lobby
from dicegames.phones.party import Party
from dicegames.phones.seating import Seating
from dicegames.records.record import Origin, Record
from dicegames.storage.folders import path_of
from dicegames.storage.games import Library
from dicegames.storage.members import Member
from dicegames.storage.people_file import PeopleFile
from dicegames.storage.settings import SettingsStore
from dicegames.table.commands import Command
from dicegames.table.companion import Saver
from dicegames.table.context import Context
from tests.support.record_files import read_file


class Room:
    def __init__(self):
        self.saves, self.now = SaveQueue(), 0
        self.settings = SettingsStore(self.saves)
        self.settings.change(ask_before_zero=False, learned=tuple(GAMES))
        context = Context(self.settings, PeopleFile(self.saves.put), lambda: self.now)
        self.games = Lobby(Library(self.saves), FriendsFolder(self.saves), context, seed=7)
        self.roster, self.next_game = self.games.roster, self.games.next_game
        self.starter, self.joining = self.games.starter, self.games.joining

    def close(self):
        self.saves.wait()
        self.saves.close()

    def people(self, *names):
        return tuple(map(self.roster.named, names))

    def line_up(self, *players):
        """Makes these the line-up. A player is a name, or else a `Player`."""
        players = [self.roster.named(one) if isinstance(one, str) else one for one in players]
        self.settings.change(line_up=tuple(map(Member.of, players)))
        return players

    def party(self, play):
        seating = Seating(self.roster, self.next_game, self.saves)
        return Party(seating, self.joining, self.starter, self.games.evenings, play)

    def start(self, players, game=FIVE_DICE, options=None, origin=Origin.APP, events=()):
        record = Record(game, players, options or GAMES[game].defaults, events)
        return self.games.starter.start(record, origin)

    def rolled(self, *players, game=FIVE_DICE):
        table = self.start(players, game)
        self.play(table, "roll")
        return table

    def play(self, table, *actions):
        """As the host, with time for the dice to land before each action and after the last."""
        for action in actions:
            self.now += 2
            assert table.do(action) is None, action
        table.do("land")

    def wait(self, table):
        """Until the table's next deadline."""
        self.now = table.deadline
        table.tick()

    def finish(self, table):
        """Computers stand in for everybody, so the seed decides."""
        for seat in table.record.people:
            table.do(f"control {seat} classic")
        while not table.state.finished:
            self.play(table, "skip")
        self.games.tables.close(table)
        return table

    def saved(self, table):
        assert self.saves.wait()
        return read_file(path_of(table.companion(Saver).file.name))[0]


def send(table, seat, action):
    """As a screen that has just been given its view."""
    return table.submit(Command(seat, table.view(seat).revision, action))


def answer(table):
    """Does all the slow work that the table asks for."""
    while needs := table.needs():
        table.answer(needs[0], needs[0].run(unwatched))


def events(table):
    return [str(event) for event in table.record.events]


def reseat(games, table, seat, player):
    games.joining.replace(table, games.joining.seated(table)[seat], player)

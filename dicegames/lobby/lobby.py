"""Puts together the parts that serve the time between games. A page is handed only parts."""

from dicegames.evening.evenings import Evenings
from dicegames.evening.tally import TallyAtTable
from dicegames.friends.at_table import CodeAtTable, RivalAtTable
from dicegames.friends.folder import FriendsFolder
from dicegames.friends.scoreboard import Scoreboard
from dicegames.learning.verdict_at_table import VerdictAtTable
from dicegames.lobby.after_result import AfterResult
from dicegames.lobby.joining import Joining, Leavers
from dicegames.lobby.opening import Opener
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.lobby.tries import Tries
from dicegames.people.next_game import NextGame
from dicegames.people.past_games import PastGamesAtTable
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.storage.games import GameFile, Library
from dicegames.table.companion import FirstLessons, Saver
from dicegames.table.context import Context
from dicegames.table.table import Table


class Lobby:
    def __init__(
        self, library: Library, friends: FriendsFolder, context: Context, seed: int | None = None
    ) -> None:
        self.library, self.context = library, context
        settings, people = context.settings, context.people
        self.roster = Roster(settings, people)
        self.next_game = NextGame(settings, self.roster)
        self.scoreboard = Scoreboard(library, friends, people)
        self.evenings = Evenings(library, settings, people)
        self.tables = OpenTables(library, people, self.evenings, self._open_table)
        self.starter = Starter(
            self.tables, self.roster, self.next_game, settings, self.evenings, seed
        )
        self.tries = Tries(self.scoreboard, self.roster, self.tables, self.starter)
        self.joining = Joining(self.roster, self.next_game, self.evenings)
        self.opener = Opener(library, people, self.tables, self.starter.new_seed)

    def _open_table(self, record: Record, file: GameFile) -> Table:
        """Gives a stored game all that goes along with it. Each adds to the view in this order."""
        companions = (
            # A change of the settings makes the others look again, so the game is saved before it.
            Saver(file),
            FirstLessons(self.context.settings),
            Leavers(self.next_game),
            RivalAtTable(record, self.scoreboard),
            CodeAtTable(self.scoreboard),
            PastGamesAtTable(self.context.people),
            VerdictAtTable(self.context.people),
            TallyAtTable(self.evenings),
            AfterResult(self.next_game),
        )
        return Table(record, self.context, companions)

"""Puts together the parts that serve the time between games. A page is handed only parts."""

from functools import partial

from dicegames.evening.evenings import Evenings
from dicegames.friends.folder import FriendsFolder
from dicegames.friends.scoreboard import Scoreboard
from dicegames.lobby.joining import Joining
from dicegames.lobby.late import open_table
from dicegames.lobby.opening import Opener
from dicegames.lobby.starting import Starter
from dicegames.lobby.tables import OpenTables
from dicegames.lobby.tries import Tries
from dicegames.people.next_game import NextGame
from dicegames.people.roster import Roster
from dicegames.storage.games import Library
from dicegames.table.context import Context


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
        make_table = partial(
            open_table,
            context=context,
            next_game=self.next_game,
            evenings=self.evenings,
            scoreboard=self.scoreboard,
        )
        self.tables = OpenTables(library, people, self.evenings, make_table)
        self.starter = Starter(
            self.tables, self.roster, self.next_game, settings, self.evenings, seed
        )
        self.tries = Tries(self.scoreboard, self.roster, self.tables, self.starter)
        self.joining = Joining(self.roster, self.next_game, self.evenings)
        self.opener = Opener(library, people, self.tables, self.starter.new_seed)

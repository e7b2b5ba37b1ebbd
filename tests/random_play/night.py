"""What a host and three phones can do, with no window and no network.

Every call that the state machine makes into the app is here, one method for each thing that a
page does. A method may refuse with a `GameError`, as the app does to a player.
"""

from datetime import date

from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.codes import daily_code
from dicegames.games.five_dice.rules.ruleset import SHEETS
from dicegames.lobby.joining import add_person, newcomer
from dicegames.lobby.naming import SeatNaming
from dicegames.lobby.new_table import NewTable
from dicegames.people.roster import computer, guest
from dicegames.phones.messages import Tap
from dicegames.phones.party import Party
from dicegames.phones.screens import Encoder
from dicegames.phones.seating import Phone
from dicegames.records.record import Origin
from tests.support.friends import daily_line, pasted
from tests.support.tables import Room

DAY = date(2026, 1, 1)
PHONES = range(3)


class Night:
    def __init__(self, doubles_options):
        """The games are short, so that an evening has many."""
        self.phones = [Phone() for _ in PHONES]
        self._launch()
        self.room.settings.change_table(FIVE_DICE, options=SHEETS["short"])
        self.room.settings.change_table(DOUBLES, options=doubles_options)

    def _launch(self):
        self.room, self.table = Room(), None
        self.games, self.roster = self.room.games, self.room.roster
        self._party = Party(self.games, self.room.saves, self._show)
        self.phones = [Phone(phone.key) for phone in self.phones]
        for phone in self.phones:
            self._party.seating.phones.append(phone)
            self._party.seating.admit(phone)

    def _show(self, table):
        """As in the window, the game that was on show is closed."""
        if self.table and self.table is not table:
            self.games.tables.close(self.table)
        self.table = table
        self._party.move_to(table)

    def quit(self):
        self._party.seating.save()
        self.room.close()

    def restart(self):
        """The phones scan the new code."""
        self.quit()
        self._launch()

    # Between games

    def go_home(self):
        self._show(None)

    def play_friends(self, game):
        options = self.room.settings.current.table(game).options
        self._show(self.room.start(self.roster.friends(game), game, options))

    def play_computer(self, game):
        options = self.room.settings.current.table(game).options
        self._show(self.room.start((self.roster.playing, computer("classic")), game, options))

    def play_with_phones(self, game):
        self._show(self._party.start(game))

    def play_real_dice(self, game):
        self._show(NewTable(self.games, game, Origin.REAL).start())

    def play_daily(self):
        self._show(self.games.tries.play_code(self.roster.playing, daily_code(DAY)))

    def paste_result(self, name, mark, is_theirs):
        """A friend's result on the daily dice, with an answer if the app asks whose it is."""
        pasted(self.room, daily_line(name, DAY, mark=mark))
        board = self.games.scoreboard
        for asked in board.namesakes(board.on(daily_code(DAY))):
            if asked.is_theirs is None:
                board.senders.answer(asked.sender, asked.person if is_theirs else None)

    def follow_result(self, action):
        if action != "players":
            self._show(self.games.starter.follow(self.table.record, action))

    def resume(self, name):
        self._show(self.games.tables.resume(name))

    def delete_and_restore(self, name):
        self.go_home()
        self.games.tables.restore(self.games.tables.delete(name))

    def end_evening(self):
        self.go_home()
        if view := self.games.evenings.view():
            self.games.evenings.end(view.id)

    # People

    def play_as(self, name):
        self.roster.play_as(self.roster.named(name, self.roster.playing))

    def rename(self, person, name):
        self.roster.file.rename(person.id, name)

    def remove(self, person):
        self.roster.file.remove(person.id)

    def set_child(self, person):
        self.roster.file.set_child(person.id, not person.child)

    def add_person(self, name):
        add_person(self.games, self.table, newcomer(self.games, self.table, name))

    def add_guest(self, name):
        add_person(self.games, self.table, guest(name, self.table.record.players))

    def name_seat(self, seat, name):
        """If the app asks what is meant, the answer is "somebody else"."""
        naming = SeatNaming(self.games, self.table, seat)
        if not naming.enter(name) and naming.could_be_another(name):
            naming.seat_another(name)

    # At the table

    def do(self, action):
        self.room.now += 2
        self.table.do(action)
        self.table.do("land")

    def screen(self, phone):
        screen = self._party.screen(self.phones[phone])
        Encoder().as_json(screen)
        return screen

    def tap(self, phone, action, text=""):
        self.room.now += 2
        own, revision = self.phones[phone], self.table.revision if self.table else 0
        self._party.tap(own, Tap(own.taps + 1, action, revision, text))

"""What a host and three phones can do, with no window and no network.

Every call that the state machine makes into the app is here, one method for each thing that a
page does. A method may refuse with a `GameError`, as the app does to a player.
"""

from datetime import date

from dicegames.friends.codes import daily_code
from dicegames.games.catalog import DOUBLES, FIVE_DICE
from dicegames.games.five_dice.rules.ruleset import SHEETS
from dicegames.lobby.naming import SeatNaming
from dicegames.lobby.who_plays import WhoPlays
from dicegames.phones.messages import Tap
from dicegames.phones.screens import Encoder
from dicegames.phones.seating import Phone
from tests.support.friends import daily_line, pasted
from tests.support.tables import Room

DAY = date(2026, 1, 1)
PHONES = range(3)


class Night:
    def __init__(self, doubles_options):
        """The games are short, so that an evening has many."""
        self.phones = [Phone() for _ in PHONES]
        self._launch()
        self.room.settings.choose_options(FIVE_DICE, SHEETS["short"])
        self.room.settings.choose_options(DOUBLES, doubles_options)

    def _launch(self):
        self.room, self.table = Room(), None
        self.games, self.roster = self.room.games, self.room.roster
        self._party = self.room.party(self._show)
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
        self._show(self.games.starter.with_friends(game))

    def play_computer(self, game):
        self._show(self.games.starter.against_computer(game))

    def play_from_the_page(self, game, *, real_dice=False):
        """From a result the page is opened over it, and otherwise from Home."""
        if self.table and not self.table.state.finished:
            self.go_home()
        self.open_page()
        self.games.next_game.choose(game=game, real_dice=real_dice)
        self._show(self.games.starter.with_line_up())

    def play_real_dice(self, game):
        self.play_from_the_page(game, real_dice=True)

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

    # The Players page

    def open_page(self):
        games = self.games
        return WhoPlays.opening(games.joining, games.next_game, self.table, "", real_dice=False)

    def names_on_the_page(self):
        """Returns the rows of the page as it stands, without opening it anew."""
        under_way = self.table if self.table and not self.table.state.finished else None
        if self.table and not under_way:
            return [player.label for player in self.games.joining.coming(self.table).everybody]
        page = WhoPlays(self.games.joining, self.games.next_game, under_way)
        return [line.player.label for line in page.lines()]

    def add_person(self, name):
        self.open_page().add_named(name)

    def add_guest(self, name):
        self.open_page().add_guest(name)

    def add_computer(self, _):
        page = self.open_page()
        if page.takes_more and page.computers:
            page.add_computer(page.computers[-1])

    def use_a_row(self, choose):
        page, next_game = self.open_page(), self.games.next_game
        if not page.lines():
            return
        line = choose.choice(page.lines())
        player = line.player
        deeds = [deed for _, deed in filter(None, (page.way_in(player), *page.ways_out(player)))]
        if line.sits_out is not None:
            deeds += [lambda: next_game.set_sitting_out(player, not line.sits_out)] * 3
        if line.help is not None:
            deeds.append(lambda: page.set_help(player, False))
        if page.table is None:
            deeds.append(lambda: next_game.move(player, 0))
            deeds.append(lambda: next_game.set_head_starts({player: 10}))
        if deeds:
            choose.choice(deeds)()

    def answer_the_phones(self, answer):
        """The `answer` is confirm, refuse or free."""
        for phone in self.phones:
            if answer != "free" or phone is self.phones[0]:
                getattr(self._party.introductions, answer)(phone)

    def name_seat(self, seat, name):
        """If the app asks what is meant, the answer is "somebody else"."""
        naming = SeatNaming(self.games.joining, self.table, self.table.record.players[seat])
        if naming.enter(name):
            return
        if naming.would_give_away(name) or naming.could_be_another(name):
            naming.seat_another(name)

    # At the table

    def do(self, action):
        self.room.now += 2
        self.table.do(action)
        self.table.do("land")

    def screen(self, phone):
        self._party.settle()
        screen = self._party.screen(self.phones[phone])
        Encoder().as_json(screen)
        return screen

    def person_on(self, phone):
        player = self.phones[phone].player
        return player and self.roster.people.current(player)

    def tap(self, phone, action, text=""):
        self.room.now += 2
        own, revision = self.phones[phone], self.table.revision if self.table else 0
        self._party.tap(own, Tap(own.taps + 1, action, revision, text))

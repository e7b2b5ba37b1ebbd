"""What each phone sees and may do, at a table or between games. It knows nothing of a network."""

from collections.abc import Callable
from functools import partial

from dicegames.core.errors import GameError
from dicegames.core.players import Player
from dicegames.core.turn import Actions
from dicegames.evening.evenings import Evenings
from dicegames.evening.tonight import TonightView
from dicegames.i18n.text import tr
from dicegames.lobby.after_result import DECIDER
from dicegames.lobby.joining import Joining
from dicegames.lobby.starting import Starter
from dicegames.people.line_up import UnsettledError
from dicegames.phones import lobby_screens, playing
from dicegames.phones.introductions import Introductions
from dicegames.phones.lobby_screens import sit_action
from dicegames.phones.messages import Tap
from dicegames.phones.screens import Screen
from dicegames.phones.seating import Phone, Seating
from dicegames.table.commands import Role
from dicegames.table.table import Table


class Party:
    def __init__(
        self,
        seating: Seating,
        joining: Joining,
        starter: Starter,
        evenings: Evenings,
        play: Callable[[Table], object],
        ask_host: Callable[[str], object] = lambda game: None,
    ) -> None:
        """`play` puts a rematch on show. `ask_host` hears of a game whose line-up is unsettled."""
        self.seating, self.introductions = seating, Introductions(seating, joining)
        self._joining, self._starter, self._evenings = joining, starter, evenings
        self._play, self._ask_host = play, ask_host
        self._evening = ""
        """This is the last evening that was under way during this invitation."""

    @property
    def table(self) -> Table | None:
        return self.introductions.table

    def move_to(self, table: Table | None) -> None:
        self.introductions.move_to(table)
        self.seating.save()
        self.settle()

    def settle(self) -> None:
        """Follows what has changed at the computer. It comes before screens are made."""
        self.introductions.settle()
        table = self.table
        if table and self._evenings.goes_on(table.record):
            self._evening = table.record.evening
        elif not (table or self._evening):
            tonight = self._evenings.view()
            self._evening = tonight.id if tonight and not tonight.over else ""

    def _player(self, phone: Phone) -> Player | None:
        return phone.player and self._joining.roster.people.current(phone.player)

    # A phone's taps

    def tap(self, phone: Phone, tap: Tap) -> bool:
        """Says whether the seats may have changed. The table itself tells of a move.

        A tap that does not fit what the phone would be shown now changes nothing.
        """
        if tap.number != phone.taps + 1:
            return False
        phone.taps, phone.problem = tap.number, ""
        table, seat = self.table, self._joining.seat_of(self.table, phone.player)
        actions = self._own_actions(phone, tap.text)
        if table and phone.player and tap.revision == table.revision:
            actions |= self._next_games(phone, table)
        try:
            if action := actions.get(tap.action):
                action()
                return True
            if table and seat is not None:
                playing.play(table, seat, tap)
        except GameError as error:
            phone.problem = str(error)
            if isinstance(error, UnsettledError):
                self._ask_host(error.game)
        return False

    def _own_actions(self, phone: Phone, typed: str = "") -> Actions:
        """Lists what the phone can do about who it is, and about the next game."""
        names, stand = self.introductions, partial(self.seating.unseat, phone)
        if phone.knock:
            return {}
        if phone.claim or phone.watching:
            return {"stand": stand}
        if (player := self._player(phone)) is None:
            picks = {sit_action(one): partial(names.pick, phone, one) for one, _ in names.people()}
            return {
                **picks,
                "add": partial(names.type_name, phone, typed),
                "watch": partial(setattr, phone, "watching", True),
            }
        if phone.renaming:
            return {
                "name": partial(names.correct_name, phone, typed),
                "back": partial(setattr, phone, "renaming", False),
            }
        actions: Actions = {"stand": stand, "rename": partial(setattr, phone, "renaming", True)}
        return actions | self._line_up_actions(player)

    def _line_up_actions(self, player: Player) -> Actions:
        """Somebody who is playing leaves by leaving their game."""
        joining, table, actions = self._joining, self.table, Actions()
        if joining.seat_of(table, player) is None and joining.could_sit(table, player):
            actions["arrive"] = partial(joining.add, table, player)
        if not joining.coming(table).find(player):
            actions["enlist"] = partial(joining.enlist, table, player)
        elif not joining.is_playing(table, player):
            actions["withdraw"] = partial(joining.withdraw, table, player)
        return actions

    def _next_games(self, phone: Phone, table: Table) -> Actions:
        result = table.view(Role.WATCHER).result if table.state.finished else None
        choices = result.choices if result else ()
        return {one.action: partial(self._follow, phone, table, one.action) for one in choices}

    def _follow(self, phone: Phone, table: Table, action: str) -> None:
        """Whoever asks for a rematch wants to play in it, even if they had left."""
        player = self._player(phone)
        if player and action != DECIDER and not self._joining.coming(table).find(player):
            self._joining.enlist(table, player)
        self._play(self._starter.follow(table.record, action))

    # A phone's screen

    def screen(self, phone: Phone) -> Screen:
        """The screen is in the language in use."""
        player, actions = self._player(phone), self._own_actions(phone)
        if phone.knock:
            screen = lobby_screens.knocking(phone.knock)
        elif phone.claim:
            screen = lobby_screens.claiming(phone.claim)
        elif not (player or phone.watching):
            people = self.introductions.people()
            taken = [one for one, _ in people if self.seating.holder(one)]
            screen = lobby_screens.choosing(people, taken, phone.news())
        elif player and phone.renaming:
            screen = lobby_screens.renaming(player)
        else:
            screen = self._in_the_room(player)
            screen = screen._replace(more=(*screen.more, *lobby_screens.menu(actions, player)))
        return screen._replace(
            actions=screen.actions.union(actions),
            key=phone.key,
            taps=phone.taps,
            problem=phone.problem,
        )

    def _in_the_room(self, player: Player | None) -> Screen:
        """Once the evening has its champion, that takes the place of its last result."""
        table = self.table
        if table and not (table.state.finished and self._has_ended(table.record.evening)):
            return self._at_table(player, table)
        line_up, marked = self._joining.coming(table), self.introductions.people()
        screen = lobby_screens.waiting(player, line_up, [*marked, *self._joining.marked(table)])
        tonight = self._tonight(self._evening)
        if tonight and tonight.over:
            screen = lobby_screens.with_champion(screen, tonight)
        return screen._replace(tonight=tonight)

    def _has_ended(self, evening: str) -> bool:
        tonight = self._tonight(evening) if evening == self._evening else None
        return bool(tonight and tonight.over)

    def _at_table(self, player: Player | None, table: Table) -> Screen:
        seat = self._joining.seat_of(table, player)
        screen = playing.table_screen(table, seat)
        result = screen.view.result if screen.view else None
        if table.record.evening == self._evening and (result or not table.state.finished):
            screen = screen._replace(tonight=self._tonight(self._evening))
        if player is None:
            return screen
        if not self._joining.roster.present([player]):
            note = tr("{name} was removed at the computer.", name=player.label)
            return screen._replace(note=note)
        if result:
            line_up, seats = self._joining.coming(table), len(table.record.players)
            note, choices = lobby_screens.after_result(player, line_up, result, seats)
            actions = screen.actions.union(choice.action for choice in choices)
            return screen._replace(note=note, choices=choices, actions=actions)
        if seat is None:
            note = lobby_screens.why_not(player, self._joining.coming(table))
            return screen._replace(note=note or tr("You play from the next game on."))
        return screen

    def _tonight(self, evening: str) -> TonightView | None:
        """Returns the game night without the names of its files, which are the computer's
        business."""
        tonight = self._evenings.remembered_view(evening) if evening else None
        if tonight is None:
            return None
        return tonight._replace(id="", games=tuple(g._replace(file="") for g in tonight.games))

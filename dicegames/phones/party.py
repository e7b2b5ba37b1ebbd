"""What each phone sees and may do, at a table or between games. It knows nothing of a network."""

from collections.abc import Callable
from functools import partial

from dicegames.core.errors import GameError
from dicegames.core.players import Player, is_unnamed, marks_of
from dicegames.core.turn import Actions
from dicegames.core.view import Choice
from dicegames.disk.save_queue import SaveQueue
from dicegames.evening.tonight import TonightView
from dicegames.games.catalog import GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.joining import add_person, newcomer, reseat
from dicegames.lobby.lobby import Lobby
from dicegames.people.roster import computer
from dicegames.phones import lobby_screens, playing
from dicegames.phones.messages import Tap
from dicegames.phones.screens import Listed, Screen
from dicegames.phones.seating import Phone, Seating
from dicegames.records.fields import typed_name
from dicegames.records.record import Record
from dicegames.storage.people import folded, id_for
from dicegames.table.commands import Role
from dicegames.table.table import Table

MOST_NEWCOMERS = 16
"""The people whom phones may add under one invitation."""
_ROOMIEST = max(GAMES, key=lambda game: GAMES[game].seats[-1])


def sit_action(name: str) -> str:
    return f"sit {id_for(name)}"


class Party:
    def __init__(self, lobby: Lobby, saves: SaveQueue, play: Callable[[Table], object]) -> None:
        """`play` puts a rematch on show."""
        self._lobby, self._roster, self._play = lobby, lobby.roster, play
        self.seating = Seating(lobby.roster, saves, _ROOMIEST)
        self.table: Table | None = None
        self._newcomers = 0

    def move_to(self, table: Table | None) -> None:
        """Whoever has just played is expected at the next game too."""
        if self.table and len(self.table.record.people) > 1:
            self.seating.gather(p for p in self.table.record.players if not is_unnamed(p))
        self.table = table
        self.seating.save()

    @property
    def places(self) -> list[tuple[Player, Listed]]:
        """Those whom a phone can play for, each also as a screen shows them."""
        if self.table:
            record = self._roster.people.shown(self.table.record)
            marked = list(zip(record.players, record.marks, strict=True))
            others = [p for p in self._with_phones if self._seat_of(p) is None]
            marks = marks_of([*record.players, *others])[len(marked) :]
            marked += zip(others, marks, strict=True)
        else:
            marked = list(zip(company := self.seating.company, marks_of(company), strict=True))
        return [
            (player, Listed(player.label, mark, sit_action(player.name)))
            for player, mark in marked
            if not player.computer
        ]

    @property
    def _with_phones(self) -> list[Player]:
        return [player for player in self.seating.company if self.seating.holder(player)]

    def _seat_of(self, player: Player | None) -> int | None:
        players = self.table.record.players if self.table else ()
        return next((n for n, p in enumerate(players) if self.seating.same(p, player)), None)

    # Before a game

    def add(self, name: str) -> Player:
        """The person of this name, who from now on has a place. A `GameError` says why not."""
        table, company = self.table, self.seating.company
        name = typed_name(name)
        if known := self._roster.people.named(name):
            name = known.name
        for player, _ in self.places:
            if folded(name) in (folded(player.name), folded(player.label)):
                return player
        full = table is None and len(company) >= GAMES[_ROOMIEST].seats[-1]
        if full or self._newcomers >= MOST_NEWCOMERS:
            raise GameError(tr("There is no room for another player."))
        if table is None:
            player = self._roster.named(name)
        elif (seat := self._unnamed_seat(table)) is not None:
            reseat(self._lobby, table, seat, player := self._roster.named(name))
        else:
            add_person(self._lobby, table, player := newcomer(self._lobby, table, name))
        self._newcomers += 1
        self.seating.gather([*company, player])
        return player

    def _unnamed_seat(self, table: Table) -> int | None:
        """Before the first throw, somebody with a name takes the place of a “Player 2”."""
        if table.record.events or not table.seats.can_reseat:
            return None
        free = (p for p, _ in self.places if is_unnamed(p) and not self.seating.holder(p))
        return self._seat_of(next(free, None))

    def remove(self, player: Player) -> None:
        if phone := self.seating.holder(player):
            self.seating.unseat(phone)
        self.seating.gather(p for p in self.seating.company if not self.seating.same(p, player))

    def start(self, game: str) -> Table:
        """Somebody who is alone plays the computer."""
        company, seats = self.seating.company, GAMES[game].seats
        if len(company) > seats[-1]:
            raise GameError(tr("{game} has only {n} seats.", game=GAMES[game].title(), n=seats[-1]))
        usual = self._lobby.context.settings.current.table(game)
        if len(company) == 1:
            company.append(computer(usual.computer, company))
        players = self._roster.seated(game, company, 2)
        self._roster.remember(players)
        return self._lobby.start(Record(game, players, usual.options))

    # A phone's taps

    def tap(self, phone: Phone, tap: Tap) -> bool:
        """Says whether the seats may have changed. The table itself tells of a move.

        A tap that does not fit what the phone would be shown now changes nothing.
        """
        if tap.number != phone.taps + 1:
            return False
        phone.taps, phone.problem = tap.number, ""
        table, seat = self.table, self._seat_of(phone.player)
        actions = self._seat_actions(phone, tap.text)
        if table and phone.player and tap.revision == table.revision:
            actions |= self._next_games(table)
        try:
            if action := actions.get(tap.action):
                action()
                return True
            if table and seat is not None:
                playing.play(table, seat, tap)
        except GameError as error:
            phone.problem = str(error)
        return False

    def _seat_actions(self, phone: Phone, name: str = "") -> Actions:
        """`name` is what was typed for somebody new."""
        if phone.knock:
            return {}
        if phone.player or phone.watching:
            return {"stand": partial(self.seating.unseat, phone)}
        actions: Actions = {
            person.action: partial(self.seating.seat, phone, player)
            for player, person in self.places
            if not self.seating.holder(player)
        }
        return actions | {
            "add": partial(self._sit_as, phone, name),
            "watch": partial(self.seating.watch, phone),
        }

    def _sit_as(self, phone: Phone, name: str) -> None:
        player = self.add(name)
        if self.seating.holder(player):
            raise GameError(tr("{name} is on another phone.", name=player.label))
        self.seating.seat(phone, player)

    def _next_games(self, table: Table) -> Actions:
        result = table.view(Role.WATCHER).result if table.state.finished else None
        choices = result.choices if result else ()
        return {choice.action: partial(self._follow, table, choice.action) for choice in choices}

    def _follow(self, table: Table, action: str) -> None:
        self._play(self._lobby.starter.follow(table.record, action))

    # A phone's screen

    def screen(self, phone: Phone) -> Screen:
        """In the language in use."""
        if phone.knock:
            screen = lobby_screens.knocking(phone.knock)
        elif not (phone.player or phone.watching):
            screen = self._choosing()
        else:
            screen = self._at_table(phone, self.table) if self.table else self._waiting(phone)
            stand = Choice(tr("Change seat") if phone.player else tr("Take a seat"), "stand")
            screen = screen._replace(more=(*screen.more, stand))
        return screen._replace(
            actions=screen.actions.union(self._seat_actions(phone)),
            key=phone.key,
            taps=phone.taps,
            problem=phone.problem,
        )

    def _choosing(self) -> Screen:
        places, holder = self.places, self.seating.holder
        free = [person for player, person in places if not holder(player)]
        return lobby_screens.choosing(
            free, [person.name for player, person in places if holder(player)]
        )

    def _waiting(self, phone: Phone) -> Screen:
        places = self.places
        own = (person for player, person in places if self.seating.same(player, phone.player))
        screen = lobby_screens.waiting(next(own, None), [person for _, person in places])
        tonight = self._lobby.evenings.view()
        return screen._replace(tonight=_for_a_phone(tonight))

    def _at_table(self, phone: Phone, table: Table) -> Screen:
        seat = self._seat_of(phone.player)
        screen = playing.table_screen(table, seat)
        result = screen.view.result if screen.view else None
        if table.record.evening and (result or not table.state.finished):
            tonight = self._lobby.evenings.view(table.record.evening)
            screen = screen._replace(tonight=_for_a_phone(tonight))
        if result and phone.player:
            choices = result.choices
            actions = screen.actions.union(choice.action for choice in choices)
            screen = screen._replace(choices=choices, actions=actions)
        if seat is not None or phone.player is None or result:
            return screen
        if any(self.seating.same(p, phone.player) for p in self._lobby.next_players(table.record)):
            return screen._replace(note=tr("You play from the next game on."))
        return screen._replace(note=tr("You have no seat in this game."))


def _for_a_phone(tonight: TonightView | None) -> TonightView | None:
    """Earlier evenings are history, and the names of files are the computer's own business."""
    if tonight is None or tonight.over:
        return None
    return tonight._replace(id="", games=tuple(g._replace(file="") for g in tonight.games))

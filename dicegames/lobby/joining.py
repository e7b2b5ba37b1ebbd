"""Who sits at a game, who waits for the next one, and how the two stay in step."""

from dicegames.core.errors import GameError
from dicegames.core.events import Control, Join, Leave
from dicegames.core.players import Mark, Player, is_unnamed, marks_of
from dicegames.core.state import GameState
from dicegames.evening.evenings import Evenings
from dicegames.i18n.text import tr
from dicegames.people.line_up import LineUp, are_same
from dicegames.people.next_game import NextGame, gone_from
from dicegames.people.roster import Roster
from dicegames.records.record import Record
from dicegames.table.companion import Companion
from dicegames.table.seats import come_back_action
from dicegames.table.table import Table
from dicegames.table.work import Work


class Joining:
    """Each call takes the game that is open, or None between games, when there is only the line-up.

    What cannot be done is refused with a `GameError`.
    """

    def __init__(self, roster: Roster, next_game: NextGame, evenings: Evenings) -> None:
        self.roster, self._next_game, self._evenings = roster, next_game, evenings

    # Reading

    def seated(self, table: Table | None) -> list[Player]:
        return list(self.roster.people.shown(table.record).players) if table else []

    def seat_of(self, table: Table | None, player: Player | None) -> int | None:
        player = player and self.roster.people.current(player)
        return next((n for n, one in enumerate(self.seated(table)) if are_same(one, player)), None)

    def coming(self, table: Table | None) -> LineUp:
        """Returns the line-up of the next game, if that were started from here."""
        return self._next_game.after(table.record) if table else self._next_game.line_up

    def everybody(self, table: Table | None) -> list[Player]:
        """Lists the seats, and then those who wait for the next game."""
        coming = self.coming(table).everybody
        return [*self.seated(table), *(one for one in coming if self.seat_of(table, one) is None)]

    def marked(self, table: Table | None) -> list[tuple[Player, Mark]]:
        """Lists everybody with their marks. Those who wait take the marks that are left."""
        players = self.everybody(table)
        if table is None:
            return list(zip(players, marks_of(players), strict=True))
        seats = len(table.record.players)
        waiting = (player._replace(late=True) for player in players[seats:])
        marks = marks_of([*players[:seats], *waiting], table.record.rotation)
        return list(zip(players, marks, strict=True))

    def is_playing(self, table: Table | None, player: Player) -> bool:
        """Says whether they have a seat in a game that goes on, and have not left it."""
        seat = self.seat_of(table, player)
        if table is None or seat is None or table.state.finished:
            return False
        return seat not in gone_from(table.record, table.state)

    def has_moved(self, table: Table | None, player: Player) -> bool:
        """Says whether anything has been played in their seat."""
        if table is None:
            return False
        seat, steps = self.seat_of(table, player), table.record.steps()
        moves = (game for game, event, _ in steps if not isinstance(event, Control | Join | Leave))
        return any(game.seat == seat for game in moves)

    def could_sit(self, table: Table | None, player: Player) -> bool:
        """Says whether `add` would get them into this game, and not only into the next."""
        if table is None:
            return False
        seat = self.seat_of(table, player)
        if seat is None:
            return table.seats.takes_latecomers
        return table.allows(come_back_action(seat))

    # Coming and going

    def add(self, table: Table | None, player: Player) -> None:
        """Puts them in the line-up, and in the open game too where that can take them.

        Somebody who has left comes back to their own seat.
        """
        self._expect_room(table, player)
        if table is None or not self.could_sit(table, player):
            self.enlist(table, player)
            return
        self._bring_in_step(table, player)
        self._next_game.include(player)
        if (seat := self.seat_of(table, player)) is None:
            self._add_latecomer(table, player)
        else:
            table.do(come_back_action(seat))

    def add_named(self, table: Table | None, name: str) -> Player:
        """Adds the person of this name. A name that is refused makes no person."""
        self._expect_room(table, Player(name))
        self.add(table, player := self.roster.named(name))
        return player

    def enlist(self, table: Table | None, player: Player) -> None:
        """Puts them in the line-up, if they are not there yet, and leaves the open game alone."""
        in_step = self._bring_in_step(table, player)
        if not self._next_game.line_up.find(player):
            self._next_game.add(player, gives_way=not in_step)

    def withdraw(self, table: Table | None, player: Player) -> None:
        self._bring_in_step(table, player)
        self._next_game.remove(player)

    def keep_in_step(self, table: Table) -> None:
        """Makes a game that somebody has sat down at from a phone the line-up's own."""
        if table.seats.can_reseat:
            self._next_game.take_over(table.record)

    def replace(self, table: Table | None, old: Player, new: Player) -> None:
        """Gives a seat, or a place in the line-up, to somebody else or turns its help on or off."""
        roster, seat = self.roster, self.seat_of(table, old)
        was_playing = are_same(old, roster.playing)
        if table is None or seat is None:
            self._bring_in_step(table, old)
            self._next_game.replace(old, new)
            follows = is_unnamed(old) or are_same(old, new)
        else:
            follows = self._reseat(table, seat, new)
        if was_playing and follows:
            roster.play_as(new)

    def _reseat(self, table: Table, seat: int, new: Player) -> bool:
        """Says whether the person at this computer changes with the seat, if it was theirs."""
        old, alone = self.seated(table)[seat], len(table.record.people) == 1
        has_rivals = len(table.record.players) > 1
        head_start = self._next_game.head_start(new, table.record.options)
        table.reseat(seat, new._replace(head_start=head_start if has_rivals else 0))
        self.roster.file.adopt(table.record.players)
        if not (are_same(self.seated(table)[seat], new) and self._is_current(table)):
            return False
        if self._next_game.began(table.record):
            self._next_game.replace(old, new)
        elif not alone:
            self._next_game.take_over(table.record)
        return alone or is_unnamed(old) or are_same(old, new)

    def _add_latecomer(self, table: Table, player: Player) -> None:
        record = table.record
        self.roster.file.adopt([player])
        head_start = self._next_game.head_start(player, record.options)
        evening = self._evenings.for_table((*record.players, player), record)
        table.add_latecomer(player._replace(head_start=head_start), evening)

    def _expect_room(self, table: Table | None, player: Player) -> None:
        if table and player.computer and table.record.real_dice:
            raise GameError(tr("A computer cannot roll real dice."))
        if self.seat_of(table, player) is None:
            self.roster.people.check_table([*self.seated(table), player])
        elif self.is_playing(table, player):
            label = self.roster.people.current(player).label
            raise GameError(tr("{name} is already at the table.", name=label))
        if not self.could_sit(table, player):
            self._next_game.joined_by(self.coming(table), player, gives_way=table is None)

    def _bring_in_step(self, table: Table | None, player: Player) -> bool:
        """Makes the open game the line-up's own, unless it is a try at a code or only looked at."""
        if table is None or not table.seats.can_reseat:
            return False
        if self._is_current(table) or self.seat_of(table, player) is not None:
            self._next_game.take_over(table.record)
        return self._next_game.began(table.record)

    def _is_current(self, table: Table) -> bool:
        return not table.state.finished or self._evenings.goes_on(table.record)


class Leavers(Companion):
    """Takes those who leave the line-up's game out of the line-up, and puts back who returns."""

    def __init__(self, next_game: NextGame) -> None:
        self._next_game = next_game
        self._gone: set[int] | None = None

    def follow(self, record: Record, state: GameState, work: Work) -> None:
        before, self._gone = self._gone, gone_from(record, state)
        if before is None or before == self._gone or record.id != self._next_game.last_game:
            return
        players = self._next_game.settled_by(record).players
        for seat in self._gone - before:
            self._next_game.remove(players[seat])
        # A game that ends forgets who had asked to leave, though they still mean it.
        for seat in () if state.finished else before - self._gone:
            self._next_game.include(players[seat])

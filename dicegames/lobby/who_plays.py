"""What the Players page shows and does, before a game and during one."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from dicegames.core.names import computer_titles
from dicegames.core.players import Mark, Player
from dicegames.core.words import joined
from dicegames.games.catalog import GAMES
from dicegames.games.five_dice.head_starts import Proposal
from dicegames.games.five_dice.rules.ruleset import RuleSet
from dicegames.i18n.text import tr
from dicegames.learning.head_starts import propose
from dicegames.lobby.joining import Joining
from dicegames.lobby.naming import SeatNaming
from dicegames.people.line_up import (
    MOST_PLAYERS,
    LineUp,
    Participant,
    are_same,
    key_of,
    nearest_level,
)
from dicegames.people.next_game import NextGame
from dicegames.people.roster import computer, guest
from dicegames.records.record import Record
from dicegames.storage.people import Person
from dicegames.table.seat_views import computer_levels, seat_views
from dicegames.table.seats import hand_over_action
from dicegames.table.table import Table
from dicegames.workers.job import Job, Worker

Deed = tuple[str, Callable[[], object]]
"""A deed is a button's words, and what the button does."""


class PlayerLine(NamedTuple):
    """One row of the page. A switch that is None is not offered."""

    player: Player
    mark: Mark
    note: str
    child: bool | None = None
    help: bool | None = None
    head_start: int | None = None
    sits_out: bool | None = None
    idle: bool = False
    """This says whether the player takes no part in the game that the page is about."""


class WhoPlays:
    """A change that cannot be is refused with a `GameError`."""

    def __init__(self, joining: Joining, next_game: NextGame, table: Table | None) -> None:
        """The `table` has the game that is under way, if one is."""
        self._joining, self._roster = joining, joining.roster
        self.next_game, self.table = next_game, table

    @classmethod
    def opening(
        cls,
        joining: Joining,
        next_game: NextGame,
        table: Table | None,
        game: str,
        *,
        real_dice: bool,
    ) -> "WhoPlays":
        """Returns the page for the game that is open. After a result it starts from the rematch,
        and without a game from what Home would start with friends."""
        if table and not table.state.finished:
            return cls(joining, next_game, table)
        if table and table.seats.can_reseat:
            next_game.plan_rematch(table.record, game)
        else:
            next_game.gather(game, real_dice=real_dice)
        return cls(joining, next_game, None)

    @property
    def line_up(self) -> LineUp:
        return self._joining.coming(self.table)

    @property
    def _game(self) -> Record | LineUp:
        return self.table.record if self.table else self.line_up

    @property
    def has_choices(self) -> bool:
        """Where nobody chooses anything, there is no help, and all computers are alike."""
        return GAMES[self._game.game].has_choices(self._game.options)

    # The rows

    def lines(self) -> list[PlayerLine]:
        line_up, table = self.line_up, self.table
        if table is None:
            marks = (mark for _, mark in self._joining.marked(None))
            return list(map(partial(self._before_a_game, line_up), line_up.participants, marks))
        seated = [self._at_a_seat(table, seat) for seat in range(len(table.record.players))]
        waiting = self._joining.marked(table)[len(seated) :]
        return seated + [self._without_a_seat(line_up, *one) for one in waiting]

    def _without_a_seat(self, line_up: LineUp, player: Player, mark: Mark) -> PlayerLine:
        plays_next = any(are_same(one.player, player) for one in line_up.playing)
        note = tr("waits for the next game") if plays_next else tr("sits out")
        return PlayerLine(player, mark, joined(note, self._on_phone(player)), idle=True)

    def _before_a_game(self, line_up: LineUp, one: Participant, mark: Mark) -> PlayerLine:
        player, plays = one.player, one in line_up.playing
        line = PlayerLine(player, mark, self._where(player), idle=not plays)
        if player.computer and line_up.real_dice:
            return line._replace(note=tr("cannot roll real dice"))
        if line_up.too_many or not plays:
            return line._replace(sits_out=not plays)
        head_start = player.head_start if line_up.takes_head_starts else None
        return self._with_switches(line._replace(head_start=head_start))

    def _at_a_seat(self, table: Table, seat: int) -> PlayerLine:
        record = self._roster.people.shown(table.record)
        player, plays = record.players[seat], self._joining.is_playing(table, record.players[seat])
        status = seat_views(record, table.state, by_touch=True)[seat].note
        note = joined(status, self._on_phone(player)) if status else self._where(player)
        line = PlayerLine(player, record.marks[seat], note, idle=not plays)
        if not plays or self.way_in(player):
            return line
        return self._with_switches(line._replace(head_start=player.head_start or None))

    def _with_switches(self, line: PlayerLine) -> PlayerLine:
        player = line.player
        if player.computer:
            return line
        child = None if player.guest else bool(self._roster.people.children([player]))
        return line._replace(child=child, help=player.help if self.has_choices else None)

    def _where(self, player: Player) -> str:
        if player.computer and not self.has_choices:
            return tr("rolls by itself")
        if player.computer:
            return computer_levels()[nearest_level(player.computer, self._game.game)]
        where = self._on_phone(player) or tr("at this computer")
        return joined(tr("guest"), where) if player.guest else where

    def _on_phone(self, player: Player) -> str:
        return tr("on a phone") if self.next_game.is_on_a_phone(player) else ""

    @property
    def advice(self) -> str:
        """Says what the host should know about these players before going on."""
        if (table := self.table) is None:
            return self.line_up.obstacle
        names = self._roster.people.shown(table.record).names
        return " ".join(filter(None, map(table.seats.about_coming_back, range(len(names)), names)))

    @property
    def about_newcomers(self) -> str:
        """Says what becomes of somebody who is added to the game that is under way."""
        assert self.table
        if not self.table.seats.can_reseat:
            name = self._joining.seated(self.table)[0].label
            return tr("This try at the dice belongs to {name}.", name=name)
        if self.table.seats.takes_latecomers:
            return tr(
                "A latecomer starts between two turns, catches up on the others, and can win."
            )
        return tr("This game takes nobody new now. Whoever you add plays in the next one.")

    @property
    def about_help(self) -> str:
        return GAMES[self.line_up.game].about_help()

    @property
    def all_on_phones(self) -> bool:
        people = (player for player in self._joining.seated(self.table) if not player.computer)
        return all(map(self._on_phone, people))

    @property
    def could_play_alone(self) -> bool:
        line_up = self.line_up
        has_company = (
            len(line_up.playing) > 1 and not line_up.too_many and not self.next_game.on_phones
        )
        return self.table is None and has_company and 1 in GAMES[line_up.game].seats

    # Head starts

    @property
    def can_be_made_fair(self) -> bool:
        line_up = self.line_up
        return self.table is None and line_up.takes_head_starts and not line_up.too_many

    @property
    def fair_job(self) -> Job[list[Proposal]]:
        """The job gives a proposal for each seat."""
        record, people = self.line_up.record, self._roster.people
        players = tuple(player._replace(head_start=0, help=False) for player in record.players)
        assert isinstance(record.options, RuleSet)
        return Job(
            Worker.GRADES, propose, players, people, record.options, people.children(players)
        )

    @property
    def fairness_rests_on(self) -> Hashable:
        """Fair head starts stay the same for as long as this value does."""
        line_up = self.line_up
        return line_up.options, frozenset(
            (key_of(one.player), one.child) for one in line_up.playing
        )

    # One player

    def way_in(self, player: Player) -> Deed | None:
        """Returns the one step that brings somebody back to a seat or into a game, if any does."""
        joining, table = self._joining, self.table
        if table is None:
            return None
        seat = joining.seat_of(table, player)
        for choice in () if seat is None else table.seats.choices(seat):
            if choice.main:
                return choice.label, partial(table.do, choice.action)
        if joining.could_sit(table, player):
            return tr("Join this game"), partial(joining.add, table, player)
        if table.seats.can_reseat and not self.line_up.find(player):
            return tr("Join the next game"), partial(joining.enlist, table, player)
        return None

    def ways_out(self, player: Player) -> list[Deed]:
        """Lists how somebody can leave: the line-up, or their seat for good or for a while."""
        table, seat = self.table, self._joining.seat_of(self.table, player)
        if table is None or seat is None:
            label = tr("Remove {name}", name=player.label)
            return [(label, partial(self._joining.withdraw, table, player))]
        actions = {c.label: c.action for c in table.seats.choices(seat) if not c.main}
        for level in self._distinct(table.seats.stand_ins(seat)):
            label = tr("Hand the seat to the {level} computer", level=computer_titles()[level])
            label = label if self.has_choices else tr("Hand the seat to the computer")
            actions[label] = hand_over_action(seat, level)
        return [(words, partial(table.do, a)) for words, a in actions.items() if table.allows(a)]

    def naming(self, player: Player) -> SeatNaming:
        return SeatNaming(self._joining, self.table, player)

    def set_help(self, player: Player, on: bool) -> None:
        self._joining.replace(self.table, player, player._replace(help=on))

    def set_child(self, player: Player, child: bool) -> None:
        """The child's seat is kept with the person, wherever they sit."""
        self._roster.file.adopt([player])
        self._roster.file.set_child(self._roster.people.current(player).person, child)
        self._joining.replace(self.table, player, player)

    # Adding somebody

    @property
    def takes_more(self) -> bool:
        if self.table and not self.table.seats.can_reseat:
            return False
        return len(self.line_up.participants) < MOST_PLAYERS

    @property
    def others(self) -> list[Person]:
        """Lists the known people who are not on the page."""
        shown = self._joining.everybody(self.table)
        everyone = self._roster.people.everyone
        return [one for one in everyone if not any(are_same(one.player(), p) for p in shown)]

    @property
    def computers(self) -> Sequence[str]:
        line_up = self.line_up
        return () if line_up.real_dice else self._distinct(list(GAMES[line_up.game].computers))

    def _distinct(self, levels: Sequence[str]) -> Sequence[str]:
        return levels if self.has_choices else levels[:1]

    def add(self, player: Player) -> None:
        self._joining.add(self.table, player)

    def add_named(self, name: str) -> None:
        self._joining.add_named(self.table, name)

    def add_guest(self, name: str) -> None:
        self.add(guest(name, self._joining.everybody(self.table)))

    def add_computer(self, level: str) -> None:
        """Home offers this computer from now on, if there was a level to choose."""
        self.add(computer(level, self._joining.everybody(self.table)))
        if self.has_choices:
            self.next_game.prefer(level)

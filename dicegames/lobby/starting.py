"""Starts games: with one click, or after a result."""

import os
from datetime import datetime

from dicegames.core import seeds
from dicegames.core.errors import GameError
from dicegames.core.players import Player, is_unnamed
from dicegames.evening.evenings import Evenings
from dicegames.games.catalog import FIVE_DICE, GAMES
from dicegames.i18n.text import tr
from dicegames.lobby.after_result import DECIDER, decider_options, rematch_action
from dicegames.lobby.tables import OpenTables
from dicegames.people.line_up import LineUp, UnsettledError
from dicegames.people.next_game import NextGame
from dicegames.people.roster import Roster
from dicegames.records.record import Origin, Record
from dicegames.storage.settings import SettingsStore
from dicegames.table.table import Table


class Starter:
    def __init__(
        self,
        tables: OpenTables,
        roster: Roster,
        next_game: NextGame,
        settings: SettingsStore,
        evenings: Evenings,
        seed: int | None,
    ) -> None:
        """With a `seed`, all games of this run get their dice from it."""
        self._tables, self._roster, self._next_game = tables, roster, next_game
        self._settings, self._evenings = settings, evenings
        self._seed, self._seeded = seed, 0

    def start(
        self, record: Record, origin: Origin = Origin.APP, after: Record | None = None
    ) -> Table:
        self._roster.people.check_table(record.players)
        origin = Origin.SEED if self._seed is not None and origin == Origin.APP else origin
        self._roster.sit(record.players)
        evening = self._evenings.for_table(record.players, after)
        return self.deal(record._replace(evening=evening), origin, self.new_seed())

    def deal(self, record: Record, origin: Origin, seed: int) -> Table:
        """Makes the record a game of this app's own: with a new id, the time, and these dice."""
        name = self._settings.current.sheets.name_of(record.options) or record.sheet_name
        return self._tables.sit(
            record._replace(
                id=new_game_id(), started=time_now(), origin=origin, seed=seed, sheet_name=name
            )
        )

    def new_seed(self) -> int:
        self._seeded += 1
        if self._seed is None:
            return seeds.fresh_seed()
        return seeds.nth_seed(self._seed, self._seeded - 1)

    # With one click

    def alone(self, *, real_dice: bool = False) -> Table:
        rules = self._settings.current.five_dice_options
        return self.start(Record(FIVE_DICE, (self._roster.playing,), rules), _origin(real_dice))

    def against_computer(self, game: str) -> Table:
        return self.start(self._next_game.against_computer(game))

    def with_friends(self, game: str) -> Table:
        self._next_game.gather(game)
        return self.with_line_up()

    def with_line_up(self) -> Table:
        """One person who plays here without others is the person at this computer from then on."""
        line_up, playing = self._next_game.line_up, self._roster.playing
        table = self._begin(line_up, line_up.record)
        self._next_game.adopt(line_up, table.record)
        people = [player for player in table.record.players if not player.computer]
        here = [player for player in people if not self._next_game.is_on_a_phone(player)]
        if here and (len(people) == 1 or (is_unnamed(playing) and not line_up.find(playing))):
            self._roster.play_as(here[0])
        return table

    def _begin(self, line_up: LineUp, record: Record, after: Record | None = None) -> Table:
        if line_up.obstacle:
            raise UnsettledError(line_up.obstacle, line_up.game)
        return self.start(record, _origin(line_up.real_dice), after)

    # After a result

    def follow(self, record: Record, action: str) -> Table:
        """Starts what one of a result's choices names."""
        if action == DECIDER:
            return self.decider(record)
        return self.rematch(record, next(game for game in GAMES if rematch_action(game) == action))

    def rematch_of(self, record: Record) -> tuple[Player, ...]:
        """Returns the seats that a rematch would have."""
        return self._next_game.after(record).record.players

    def rematch(self, record: Record, game: str = "") -> Table:
        """Starts the same players with the first turn moved on, at another game if one is named."""
        line_up, record = self._next_game.after(record, game), self._next_game.settled_by(record)
        seats = len(line_up.playing)
        if seats < min(2, len(record.players)):
            raise UnsettledError(tr("Add somebody to play against."), line_up.game)
        again = line_up.record._replace(
            rotation=(record.rotation + 1) % seats,
            sheet_name=record.sheet_name if line_up.game == record.game else "",
        )
        table = self._begin(line_up, again, record)
        has_company = len(again.people) > 1 and not self._next_game.left_out_by(record)
        if self._next_game.began(record) or has_company:
            self._next_game.adopt(line_up, table.record)
        return table

    def decider(self, record: Record) -> Table:
        """Starts a short game between those who share this one's win, which stands."""
        options = decider_options(record)
        if options is None:
            raise GameError(tr("This game has no shared win to settle."))
        shown = self._roster.people.shown(record)
        players = tuple(shown.players[seat] for seat in record.state().winners)
        rotation = record.rotation if len(players) == len(record.players) else 0
        short = Record(record.game, players, options, rotation=rotation)
        table = self.start(short, _origin(record.real_dice), record)
        self._next_game.note_decider(table.record, record)
        return table


def _origin(real_dice: bool) -> Origin:
    return Origin.REAL if real_dice else Origin.APP


def time_now() -> str:
    """The time has the fraction of its second, as games are put in order by it."""
    return datetime.now().astimezone().isoformat()


def new_game_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"

"""A record in play: its history, dealt from its seed, and the fields that decide no dice."""

from functools import partial
from typing import TYPE_CHECKING, Any

from dicegames.core import seeds
from dicegames.core.players import Player
from dicegames.games.catalog import GAMES, State
from dicegames.records.record import Record

if TYPE_CHECKING:
    from dicegames.core.history import History


class Session:
    """Only this knows the seed. A record without one gets a fresh one."""

    def __init__(self, record: Record) -> None:
        seed = seeds.fresh_seed() if record.seed is None else record.seed
        self.head = record._replace(seed=seed, events=(), held=())
        """The record without its events and its holds."""
        computers = [player.computer for player in record.players]
        self.history: History[Any] = (
            GAMES[record.game]
            .parts()
            .history(record.start(), computers, partial(seeds.faces, seed))
        )
        self.history.load(record.events, record.held)

    @property
    def state(self) -> State:
        state: State = self.history.state
        return state

    @property
    def record(self) -> Record:
        history = self.history
        return self.head._replace(events=tuple(history.events), held=tuple(sorted(history.held)))

    def add_latecomer(self, player: Player) -> None:
        """In a new last seat, which has been away so far."""
        self.amend(players=(*self.head.players, player._replace(late=True)))
        self.history.start_over(self.head.start(), self.head.computers())

    def amend(self, **fields: Any) -> None:
        self.head = self.head._replace(**fields)

"""A record in play: its history, dealt from its seed, and the fields that decide no dice."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from dicegames.core import seeds
from dicegames.core.corrections import entries
from dicegames.core.history import History
from dicegames.core.players import Player
from dicegames.core.state import GameState
from dicegames.games.catalog import GAMES
from dicegames.records.record import Record


class _Choice(NamedTuple):
    """This is a choice's place. Unlike its event's number, it survives an undo or a correction."""

    seat: int
    turn: int
    step: int
    """So many events of its turn come before it."""


class Session:
    """A game in progress, and the only holder of its seed, which is fresh if it had none."""

    def __init__(self, record: Record) -> None:
        seed = seeds.fresh_seed() if record.seed is None else record.seed
        self.head = record._replace(seed=seed, events=(), held=(), hinted=())
        """This is the record without its events, its holds and its hints."""
        computers = [player.computer for player in record.players]
        self.history: History[Any] = GAMES[record.game].history(
            record.start(), computers, partial(seeds.faces, seed)
        )
        self.history.load(record.events, record.held)
        choices = self._choices() if record.hinted else ()
        self._hinted = {choice for choice, event in choices if event in record.hinted}

    @property
    def state(self) -> GameState:
        state: GameState = self.history.state
        return state

    @property
    def record(self) -> Record:
        history = self.history
        events, held = tuple(history.events), tuple(sorted(history.held))
        return self.head._replace(events=events, held=held, hinted=self._hinted_events())

    def add_latecomer(self, player: Player) -> None:
        """Adds the player in a new last seat, which has been away so far."""
        self.start_with((*self.head.players, player._replace(late=True)))

    def start_with(self, players: tuple[Player, ...]) -> None:
        """Plays the events again, as if these players had sat there from the start."""
        self.amend(players=players)
        self.history.start_over(self.head.start(), self.head.computers())

    def amend(self, **fields: Any) -> None:
        self.head = self.head._replace(**fields)

    # Help

    def is_helped_throughout(self, seat: int) -> bool:
        return seat in self.head.helped and all(choice.seat != seat for choice in self._hinted)

    def mark_helped(self, seats: Iterable[int]) -> None:
        """Notes help that may have touched any turn, so that hints no longer count apart."""
        people = set(seats) & set(self.head.people)
        self._hinted = {choice for choice in self._hinted if choice.seat not in people}
        self.amend(helped=tuple(sorted({*self.head.helped, *people})))

    def mark_hinted(self) -> None:
        """Notes that the mover sees a hint. Only one in the middle of a turn is that turn's."""
        seat = self.state.seat
        if self.state.between_turns or self.is_helped_throughout(seat):
            self.mark_helped([seat])
        elif seat in self.head.people:
            *_, (coming, _) = self._choices()
            self._hinted.add(coming)
            self.amend(helped=tuple(sorted({*self.head.helped, seat})))

    def _choices(self) -> Iterator[tuple[_Choice, int]]:
        """Yields each event of each turn with its number, and last the one that is to come."""
        found = entries(self.history)
        for entry in found:
            numbers = [place + 1 for place in entry.places]
            if entry is found[-1] and not self.state.between_turns:
                numbers.append(len(self.history.events) + 1)
            for step, number in enumerate(numbers):
                yield _Choice(entry.seat, entry.turn, step), number

    def _hinted_events(self) -> tuple[int, ...]:
        """If a turn is now shorter than when it had its hint, its last event stands for it."""
        if not self._hinted:
            return ()
        numbers = {}
        for choice, number in self._choices():
            for hint in self._hinted:
                if (hint.seat, hint.turn) == (
                    choice.seat,
                    choice.turn,
                ) and choice.step <= hint.step:
                    numbers[hint] = number
        return tuple(sorted(set(numbers.values())))

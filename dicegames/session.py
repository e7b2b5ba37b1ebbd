"""One game in progress: throws the dice, applies moves and takes them back."""

import os
from collections.abc import Iterable
from datetime import datetime

from dicegames import throws
from dicegames.record import Origin, Player, Record, State
from dicegames.rules.boxes import DICE
from dicegames.rules.core import Dice, Event, IllegalError, Keep, Move, Roll, Score, expect_dice
from dicegames.rules.five_dice import FiveDice
from dicegames.text import tr


def begun(record: Record, origin: Origin, seed: int | None = None) -> Record:
    """The record as a game of this app's own: with a new id, the time, and a seed."""
    now = datetime.now().astimezone()
    return record._replace(
        id=f"{now:%Y%m%d-%H%M%S}-{os.urandom(4).hex()}",
        started=now.isoformat(timespec="seconds"),
        origin=origin,
        seed=throws.fresh_seed() if seed is None else seed,
    )


def rematch(record: Record) -> Record:
    """The same players and options, with the first turn moved on by one seat."""
    players = (*record.players[1:], record.players[0])
    rotation = (record.rotation + 1) % len(players)
    return Record(record.game, players, record.options, rotation=rotation)


def places_of(faces: Iterable[int], dice: Dice, prefer: Iterable[int] = ()) -> frozenset[int]:
    """Where these faces lie among the dice, taking the preferred places first."""
    wanted = list(faces)
    places = []
    for place in (*prefer, *range(len(dice))):
        if dice[place] in wanted and place not in places:
            wanted.remove(dice[place])
            places.append(place)
    return frozenset(places)


class Session:
    def __init__(self, record: Record) -> None:
        self._seed = throws.fresh_seed() if record.seed is None else record.seed
        self._head = record._replace(seed=self._seed, events=())
        self.events = list(record.events)
        self.states = list(record.states())
        """The state before each event, and last the present one."""
        self.state: State = self.states[-1]
        self.held: frozenset[int] = frozenset()
        """The places of the held dice in Five Dice."""
        self._held_at_score: frozenset[int] = frozenset()
        self._restore_holds(record.held)

    @property
    def record(self) -> Record:
        return self._head._replace(events=tuple(self.events), held=tuple(sorted(self.held)))

    @property
    def players(self) -> tuple[Player, ...]:
        return self._head.players

    @property
    def computer(self) -> str | None:
        """The computer that is to move, if it is one."""
        return None if self.state.finished else self.players[self.state.seat].computer

    @property
    def person_to_move(self) -> bool:
        return not self.state.finished and not self.computer

    @property
    def real_dice(self) -> bool:
        return self._head.real_dice

    @property
    def can_hold(self) -> bool:
        return isinstance(self.state, FiveDice) and self.state.can_keep

    @property
    def can_roll(self) -> bool:
        return self.state.to_throw > 0 or (self.can_hold and len(self.held) < DICE)

    @property
    def keep(self) -> Keep:
        """The move that the holds stand for."""
        dice = self.state.dice if isinstance(self.state, FiveDice) else ()
        return Keep(tuple(sorted(dice[place] for place in self.held)))

    def toggle(self, place: int) -> None:
        if not self.can_hold:
            raise IllegalError(tr("no die can be held now"))
        self.held ^= {place}

    def hold(self, keep: Keep) -> None:
        if isinstance(self.state, FiveDice):
            self.held = places_of(keep.faces, self.state.dice, self.held)

    def roll(self, real: Dice | None = None) -> None:
        """Throws the dice that are not held, or lays down real ones."""
        state = self.state
        if not isinstance(state, FiveDice):
            faces = throws.faces(self._seed, state.seat, state.throws, 0)
            self._apply(Roll(faces[: state.to_throw]))
            return
        if real is not None:
            expect_dice(Roll(real), DICE - len(self.held))
        fallen = iter(real or throws.faces(self._seed, state.seat, state.turn, state.rolls))
        lying, held = state.dice, self.held
        dice = tuple([lying[place] if place in held else next(fallen) for place in range(DICE)])
        if state.deciding:
            self._apply(self.keep)
        self._apply(Roll(dice))

    def play(self, move: Move) -> None:
        """Makes a move. A keep is written together with its throw."""
        if isinstance(move, Keep):
            self._apply(move)
            self.hold(move)
            self.roll()
        else:
            by_person = not self.computer
            self._apply(move)
            if by_person:
                self._held_at_score = self.held
            self.held = frozenset()

    def mark_helped(self, seats: Iterable[int]) -> None:
        self._head = self._head._replace(helped=tuple(sorted({*self._head.helped, *seats})))

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    def undo(self) -> None:
        point = self._undo_point()
        if point is None:
            raise IllegalError(tr("there is nothing to take back"))
        first, *later = self.events[point:]
        del self.events[point:], self.states[point + 1 :]
        self.state = self.states[-1]
        if later and not self.real_dice:
            self.mark_helped([self.state.seat])
        held, self._held_at_score = self._held_at_score, frozenset()
        if isinstance(first, Keep):
            self.hold(first)
        else:
            self._restore_holds(held if isinstance(first, Score) else ())

    def _undo_point(self) -> int | None:
        """How many events an undo leaves.

        It takes back a person's last box, and only while no person has rolled since, so nobody
        has seen their own next dice. Real dice hide nothing: there every step can be taken back.
        """
        if not isinstance(self.state, FiveDice) or not self.events:
            return None
        last = len(self.events) - 1
        if self.real_dice:
            return last - 1 if last and isinstance(self.events[last - 1], Keep) else last
        if self.state.finished:
            return None
        for point in range(last, -1, -1):
            if not self.players[self.states[point].seat].computer:
                return point if isinstance(self.events[point], Score) else None
        return None

    def _restore_holds(self, places: Iterable[int]) -> None:
        state = self.state
        if not isinstance(state, FiveDice) or not state.rolls:
            self.held = frozenset()
        elif state.kept is None:
            self.held = frozenset(places)
        else:
            self.held = places_of(state.kept, state.dice, places)

    def _apply(self, event: Event) -> None:
        self.state = self.state.apply(event)
        self.states.append(self.state)
        self.events.append(event)

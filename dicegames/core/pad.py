"""What the score pads of both games share: a pencil for each player, corrections, and going back.

The mover's turn is entered with one pencil, which every screen shows. A screen that corrects an
earlier entry takes a pencil of its own, so that the others see nothing of it until it is made.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from dicegames.core.corrections import Entry, corrected, entries
from dicegames.core.errors import IllegalError
from dicegames.core.events import Event, Keep, Roll, Seating, UnseenKeep, Use
from dicegames.core.history import History
from dicegames.core.pencil import Pencil
from dicegames.core.state import S
from dicegames.core.turn import Actions, Coach, Preferences, Turn
from dicegames.i18n.text import tr

P = TypeVar("P", bound=Pencil)


class _EnteredEvent(NamedTuple):
    """One event of a turn that was entered."""

    seat: int


class _Correction(NamedTuple):
    seat: int
    number: int
    """The entry's place among the entries, which no later change moves."""
    was: list[Event]


class Pad(Turn[S], Generic[S, P]):
    def __init__(
        self, history: History[S], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._turn_pencil, self._turn_stamp = self._new_pencil(None), self.stamp
        self._correcting: dict[frozenset[int], P] = {}
        self._done: list[_EnteredEvent | _Correction] = []
        """What has been done since the game was opened, and not taken back."""
        self._over_for_good = history.state.finished
        """Once a game's end has been out of sight, a stray key does not unwind it."""

    @abstractmethod
    def _new_pencil(self, entry: Entry | None) -> P: ...

    @abstractmethod
    def _entering(self, pencil: P) -> Actions:
        """Lists what can be entered with this pencil, by a screen that may use it."""

    def actions(self, plays: Collection[int]) -> Actions:
        pencil = self.pencil(plays)
        actions = self._openers(plays, pencil.entry)
        if self._may_use(pencil, plays):
            actions |= self._entering(pencil)
            if pencil.begun or pencil.refuse:
                actions["cancel"] = partial(self._put_down, pencil)
        if undo := self._undo_for(plays):
            actions["undo"] = undo
        return actions

    @property
    def stamp(self) -> Hashable:
        """A face, a correction and another player's leaving make no tap of the mover's stale."""
        history, every = self._history, entries(self._history)
        under_way = every[-1].places if every and not history.state.between_turns else ()
        events = tuple(history.events[place] for place in under_way)
        return len(every), events, self._next_up(history.state)

    def pause(self) -> None:
        self._over_for_good = self._history.state.finished

    def at_rest(self, leaving: Collection[int]) -> bool:
        return not self._movers_pencil.begun or self._history.state.seat in leaving

    def _next_up(self, game: S) -> Hashable:
        return None if game.finished else (game.seat, self._history.stage(game))

    # Pencils

    def pencil(self, plays: Collection[int]) -> P:
        """Gives the pencil that a screen shows: that of its own correction, or else the mover's."""
        if (stamp := self.stamp) != self._turn_stamp:
            self._turn_pencil, self._turn_stamp = self._new_pencil(None), stamp
        return self._correcting.get(frozenset(plays), self._turn_pencil)

    @property
    def _movers_pencil(self) -> P:
        return self.pencil(())

    def subject(self, pencil: P) -> S:
        """Gives the game that the pencil writes in: as it is, or as it was before the entry."""
        return self._history.states[pencil.entry.places[0] if pencil.entry else -1]

    def _may_use(self, pencil: P, plays: Collection[int]) -> bool:
        history = self._history
        return bool(pencil.entry) or (history.person_to_move and history.state.seat in plays)

    def _put_down(self, pencil: P) -> None:
        """Drops whatever was half entered with it."""
        if pencil.entry:
            self._correcting.pop(pencil.owner, None)
        else:
            self._turn_pencil = self._new_pencil(None)
            self.interrupt()

    def _put(self, pencil: P, *events: Event) -> None:
        """Adds the events to the game, or puts them in the place of the pencil's entry."""
        history = self._history
        if pencil.entry is None:
            for event in events:
                self._make_step(partial(history.apply, event))
            return
        pencil.refuse = partial(self._try_correction, pencil, events)
        if not pencil.refusal():
            entry = pencil.entry
            was = [history.events[place] for place in entry.places]
            self._done.append(_Correction(entry.seat, self.entries.index(entry), was))
            self._correct(entry, self._corrected(entry, events, pencil.owner))

    def _make_step(self, make: Callable[[], None]) -> None:
        seat, before = self._history.state.seat, len(self._history.events)
        make()
        self._done += [_EnteredEvent(seat)] * (len(self._history.events) - before)

    # Corrections

    @property
    def entries(self) -> list[Entry]:
        """Returns the entries that are whole."""
        states = self._history.states
        return [e for e in entries(self._history) if states[e.places[-1] + 1].between_turns]

    def just_corrected(self, plays: Collection[int]) -> bool:
        """Says whether a correction is the last thing that was done for these seats."""
        return self._last_correction(plays) is not None

    def _last_correction(self, plays: Collection[int]) -> _Correction | None:
        last = next((done for done in reversed(self._done) if done.seat in plays), None)
        return last if isinstance(last, _Correction) else None

    def _openers(self, plays: Collection[int], current: Entry | None) -> Actions:
        """Lists the actions that open an entry of these seats: the latest, any, or a neighbour."""
        numbered = [(n, entry) for n, entry in enumerate(self.entries) if entry.seat in plays]
        actions: Actions = {f"correct {n}": partial(self._open, plays, e) for n, e in numbered}
        own = [entry for _, entry in numbered]
        if own:
            actions["correct"] = partial(self._open, plays, own[-1])
        if current in own:
            place = own.index(current)
            actions["up"] = partial(self._open, plays, own[max(0, place - 1)])
            actions["down"] = partial(self._open, plays, own[min(place + 1, len(own) - 1)])
        return actions

    def _open(self, plays: Collection[int], entry: Entry) -> None:
        pencil = self._new_pencil(entry)
        pencil.owner = frozenset(plays)
        self._correcting[pencil.owner] = pencil

    def _try_correction(self, pencil: P, events: Sequence[Event]) -> None:
        if pencil.entry:
            self._corrected(pencil.entry, events, pencil.owner)

    def _corrected(
        self, entry: Entry, events: Sequence[Event], plays: Collection[int]
    ) -> list[Event]:
        """Gives all the events. A turn that somebody else has begun to enter must still follow."""
        history = self._history
        whole = corrected(history, entry, events)
        moves_on = self._next_up(_after(history.states[0], whole)) != self._next_up(history.state)
        if moves_on and history.state.seat not in plays and self._movers_pencil.begun:
            raise IllegalError(tr("Not changed: the turn that is being entered could not follow."))
        return whole

    def _correct(self, entry: Entry, whole: list[Event]) -> None:
        """Pencils at that player's entries are put down, and the others stay at theirs."""
        history, before = self._history, self.entries
        if entry.seat == history.state.seat:
            self._put_down(self._movers_pencil)
        history.load(whole, history.held)
        moved = dict(zip(before, self.entries, strict=True))
        for pencil in list(self._correcting.values()):
            if pencil.entry and pencil.entry.seat != entry.seat:
                pencil.entry = moved[pencil.entry]
            else:
                self._put_down(pencil)

    # Going back

    def _undo_for(self, plays: Collection[int]) -> Callable[[], None] | None:
        """Real dice hide nothing, so a screen can take back all that was done for its own seats."""
        pencil = self.pencil(plays)
        if pencil.begun and self._may_use(pencil, plays):
            return partial(self._erase, pencil)
        try:
            if correction := self._last_correction(plays):
                entry = self.entries[correction.number]
                whole = self._corrected(entry, correction.was, plays)
                return partial(self._take_back, correction, whole)
            if pencil.begun or (self._over_for_good and self._history.state.finished):
                return None
            return self._last_step(plays)
        except IllegalError:
            return None  # What the others have done since could not follow.

    def _erase(self, pencil: P) -> None:
        if not pencil.erase():
            self._put_down(pencil)

    def _take_back(self, correction: _Correction, whole: list[Event]) -> None:
        self._done = [done for done in self._done if done is not correction]
        self._correct(self.entries[correction.number], whole)

    def _last_step(self, plays: Collection[int]) -> Callable[[], None] | None:
        """Returns the undo of these seats' last step. Others who left or joined since stay so."""
        events, states = self._history.events, self._history.states
        for place, event in reversed(list(enumerate(events))):
            if (event.seat if isinstance(event, Seating) else states[place].seat) in plays:
                # A roll goes together with the choice of its dice, so that it can be typed afresh.
                chosen = place > 0 and isinstance(events[place - 1], Keep | UnseenKeep | Use)
                start = place - (chosen and isinstance(event, Roll))
                _after(states[start], later := events[place + 1 :])
                return partial(self._rewind, start, later)
            if not isinstance(event, Seating):
                break
        return None

    def _rewind(self, start: int, later: list[Event]) -> None:
        history = self._history
        dropped = sum(not isinstance(event, Seating) for event in history.events[start:])
        history.rewind(start)
        for event in later:
            history.apply(event)
        history.hold(history.held)
        self.interrupt()
        remaining = self.entries
        steps = [place for place, done in enumerate(self._done) if isinstance(done, _EnteredEvent)]
        for place in steps[::-1][:dropped]:
            del self._done[place]
        self._done = [
            d for d in self._done if isinstance(d, _EnteredEvent) or d.number < len(remaining)
        ]
        self._correcting = {
            owner: pencil for owner, pencil in self._correcting.items() if pencil.entry in remaining
        }


def _after(game: S, events: Iterable[Event]) -> S:
    for event in events:
        game = game.apply(event)
    return game

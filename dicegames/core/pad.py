"""What the score pads of both games share: typing a throw, taking steps back, and corrections."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Generic, NamedTuple

from dicegames.core.corrections import Entry, corrected, entries
from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import IllegalError
from dicegames.core.events import Event, Keep, Roll, UnseenKeep, Use
from dicegames.core.history import History
from dicegames.core.state import S
from dicegames.core.turn import Actions
from dicegames.i18n.text import tr

DIGITS = range(10)


class _Correction(NamedTuple):
    events: list[Event]
    held: frozenset[int]
    """These two are how the game was before it."""
    after: list[Event]


class Pad(Generic[S]):
    """A digit is always something that fell, never a command."""

    def __init__(self, history: History[S], opened: Callable[[Entry | None], None]) -> None:
        """`opened` hears of each entry that is opened, and of None when there is a fresh start."""
        self._history, self._opened = history, opened
        self.typed: Dice = ()
        """The faces so far of the throw that is being entered."""
        self.entry: Entry | None = None
        """The earlier entry that is being corrected."""
        self.refuse: Callable[[], object] | None = None
        """Raises what was wrong with the last input, in the language of whoever asks."""
        self._corrections: list[_Correction] = []
        self._over_for_good = history.state.finished

    @property
    def subject(self) -> S:
        """The game that what is entered goes into: as it is, or as it was before the entry."""
        return self._history.states[self.entry.places[0] if self.entry else -1]

    @property
    def entries(self) -> list[Entry]:
        """Those that are whole."""
        states = self._history.states
        return [e for e in entries(self._history) if states[e.places[-1] + 1].between_turns]

    @property
    def half_done(self) -> bool:
        return bool(self.typed or self.entry)

    @property
    def just_corrected(self) -> bool:
        """Whether a correction is the last thing that was done."""
        return bool(self._corrections) and self._corrections[-1].after == self._history.events

    def refusal(self) -> IllegalError | None:
        try:
            if self.refuse:
                self.refuse()
        except IllegalError as error:
            return error
        return None

    def correcting(self, among: Sequence[Entry], plays: Collection[int]) -> Actions:
        """Opens the latest entry of these seats, or one of them by its number, or the next."""
        own = [entry for entry in among if entry.seat in plays]
        actions: Actions = {f"correct {among.index(e)}": partial(self.open, e) for e in own}
        if own:
            actions["correct"] = partial(self.open, own[-1])
        if self.entry in own:
            place = own.index(self.entry)
            actions["up"] = partial(self.open, own[max(0, place - 1)])
            actions["down"] = partial(self.open, own[min(place + 1, len(own) - 1)])
        return actions

    def open(self, entry: Entry | None = None) -> None:
        """Drops whatever was half entered."""
        self.entry, self.typed, self.refuse = entry, (), None
        self._opened(entry)

    def type(self, digit: int) -> None:
        if digit in FACES:
            self.typed, self.refuse = (*self.typed, digit), None
        else:
            self.refuse = partial(_refuse_face, digit)

    def take_throw(self, count: int) -> Dice:
        """The faces that were typed, once there are that many."""
        if len(self.typed) != count:
            return ()
        faces, self.typed = self.typed, ()
        return faces

    def put(self, *events: Event) -> None:
        """Adds the events to the game, or puts them in the open entry's place."""
        history = self._history
        if self.entry is None:
            for event in events:
                history.apply(event)
        else:
            self.refuse = partial(corrected, history, self.entry, events)
            if self.refusal():
                return
            whole = corrected(history, self.entry, events)
            was_last = self.entry.places[-1] == len(history.events) - 1
            self._corrections.append(_Correction(list(history.events), history.held, whole))
            history.load(whole, () if was_last else history.held)
        self.open()

    @property
    def can_undo(self) -> bool:
        """Real dice hide nothing, so every step can be taken back.

        But once a game's end has been out of sight, a stray key does not unwind it.
        """
        over_for_good = self._over_for_good and self._history.state.finished
        has_steps = bool(self._history.events) and not over_for_good
        return self.half_done or self.just_corrected or has_steps

    def pause(self) -> None:
        self._over_for_good = self._history.state.finished

    @property
    def undo_seat(self) -> int:
        """Whose step an undo takes back."""
        return self.subject.seat if self.half_done else self._history.before.seat

    def undo(self) -> None:
        history = self._history
        if self.typed:
            self.typed, self.refuse = self.typed[:-1], None
            return
        if self.just_corrected and not self.entry:
            correction = self._corrections.pop()
            history.load(correction.events, correction.held)
        elif not self.entry:
            # A throw goes together with the choice of its dice, so that it can be typed afresh.
            *earlier, last = history.events
            chosen = any(isinstance(event, Keep | UnseenKeep | Use) for event in earlier[-1:])
            history.rewind(len(earlier) - (chosen and isinstance(last, Roll)))
            history.hold(history.held)
        self.open()


def _refuse_face(digit: int) -> None:
    raise IllegalError(tr("A die has no {n}. Enter a face from 1 to 6.", n=digit))

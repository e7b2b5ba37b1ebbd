"""What the pads of both games share: typing a throw, taking steps back, and corrections."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dicegames.core.dice import FACES, Dice
from dicegames.core.errors import IllegalError
from dicegames.core.events import Event, Keep, Roll, Use
from dicegames.i18n.text import tr
from dicegames.records.corrections import Entry, corrected, entries
from dicegames.records.record import Record
from dicegames.records.session import S
from dicegames.table.context import Style
from dicegames.table.controller import command
from dicegames.table.seats import Seated


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class PadView:
    typed: Dice
    """The faces so far of the throw that is being entered."""
    to_enter: int
    """How many faces that throw has; 0 while none can be entered."""
    can_correct: bool
    entry: Entry | None
    """The earlier entry that is being corrected."""
    refusal: IllegalError | None
    """Why the last thing that was entered could not be."""
    just_corrected: bool


class Pad(Seated[S]):
    """It comes before a game's controller among the bases of that game's pad.

    A digit is always something that fell, never a command.
    """

    style = Style.PAD

    _typed: Dice = ()
    _entry: Entry | None = None
    _refusal: IllegalError | None = None
    _correction: tuple[Record, tuple[Event, ...]] | None = None
    """The game before the last correction, and its events after it."""

    @command
    def enter(self, digit: int) -> None:
        if self._to_enter and digit in FACES:
            self._typed, self._refusal = (*self._typed, digit), None
            self._lay_if_whole()
        elif self._to_enter:
            self._refusal = IllegalError(tr("A die has no {n}. Enter a face from 1 to 6.", n=digit))

    @command
    def correct(self, entry: Entry | None = None) -> None:
        """Opens an earlier entry, or else the latest."""
        if whole := self._entries:
            self._open(entry if entry in whole else whole[-1])

    @command
    def move(self, by: int) -> None:
        """To an earlier or a later entry, while one is open."""
        if self._entry in (whole := self._entries):
            self._open(whole[max(0, min(whole.index(self._entry) + by, len(whole) - 1))])

    @abstractmethod
    def shift(self, by: int) -> None:
        """Marks the next choice on offer, or the one before."""

    @abstractmethod
    def accept(self) -> None:
        """What is typed or marked is all there is."""

    @command
    def cancel(self) -> None:
        self._open(None)

    @property
    @abstractmethod
    def _to_enter(self) -> int: ...

    @abstractmethod
    def _lay(self, faces: Dice) -> None:
        """Takes a throw that has been entered in full."""

    @property
    def _at_rest(self) -> bool:
        """A result stays until the next face is entered, and by then it is too late to leave."""
        return True

    def _interrupt(self) -> None:
        self._open(None)
        super()._interrupt()

    def _lay_if_whole(self) -> None:
        if self._typed and len(self._typed) == self._to_enter:
            faces, self._typed = self._typed, ()
            self._lay(faces)

    def _open(self, entry: Entry | None) -> None:
        """Drops whatever was half entered."""
        self._entry, self._typed, self._refusal = entry, (), None

    @property
    def _entries(self) -> list[Entry]:
        states = self._session.states
        return [e for e in entries(self.record) if states[e.places[-1] + 1].between_turns]

    @property
    def _subject(self) -> S:
        """The game that what is entered goes into: as it is, or as it was before the entry."""
        return self._session.states[self._entry.places[0]] if self._entry else self.state

    def _put(self, *events: Event) -> None:
        """Adds the events to the game, or puts them in the open entry's place."""
        if self._entry:
            self._replace(self._entry, events)
            return
        for event in events:
            self._session.apply(event)
        self._open(None)

    def _replace(self, entry: Entry, events: Sequence[Event]) -> None:
        before = self.record
        try:
            after = corrected(before, entry, events)
        except IllegalError as error:
            self._refusal = error
            return
        self._correction = before, after.events
        self._load(after)

    def _load(self, record: Record) -> None:
        now = self.record._replace(events=record.events, held=record.held)
        self._session = type(self._session)(now)
        self._open(None)

    @property
    def _uncorrected(self) -> Record | None:
        """The game without its correction, while that is the last thing that was done."""
        before, after = self._correction or (None, None)
        return before if after == self.record.events else None

    @property
    def _half_done(self) -> bool:
        return bool(self._typed or self._entry)

    @property
    def _can_hint(self) -> bool:
        return super()._can_hint and not self._half_done

    @property
    def _can_undo(self) -> bool:
        """Real dice hide nothing, so every step can be taken back."""
        return self._half_done or bool(self._session.events)

    def _undo(self) -> None:
        if self._typed:
            self._typed, self._refusal = self._typed[:-1], None
            return
        if self._half_done:
            self._open(None)
        elif before := self._uncorrected:
            self._correction = None
            self._load(before)
        else:
            # A throw goes together with the choice of its dice, so that it can be typed afresh.
            *earlier, last = self._session.events
            chosen = isinstance(last, Roll) and any(isinstance(e, Keep | Use) for e in earlier[-1:])
            self._session.rewind(len(earlier) - chosen)
            self._open(None)

    def _pad_view(self) -> dict[str, Any]:
        return {
            "typed": self._typed,
            "to_enter": self._to_enter,
            "can_correct": any(state.between_turns for state in self._session.states[1:]),
            "entry": self._entry,
            "refusal": self._refusal,
            "just_corrected": self._uncorrected is not None,
        }

"""Five Dice with real dice: a turn is a box and its points, or its throws face by face."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from dicegames.core.dice import Dice
from dicegames.core.events import Box, Keep, Roll, Score, Write
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.records.corrections import Entry, entry_at
from dicegames.table.controller import command
from dicegames.table.five_dice import FiveDiceController, FiveDiceView
from dicegames.table.pad.common import Pad, PadView


class Pick(NamedTuple):
    """A cell of the sheet, waiting for its points."""

    seat: int
    box: Box
    choices: tuple[Write, ...]
    was: Write | None
    """What the entry that is being corrected holds."""
    number: str = ""
    """The digits typed so far."""
    marked: Write | None = None


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class FiveDicePadView(FiveDiceView, PadView):
    pick: Pick | None
    open_to: int | None
    """The seat whose open boxes can be picked."""
    can_change_box: bool
    holds_first: bool
    """Whether Roll is asked for: the tutor can speak only before the dice are thrown."""


class FiveDicePad(Pad[FiveDice], FiveDiceController):
    _pick: Pick | None = None
    _changing_box = False

    def view(self) -> FiveDicePadView:
        # A first game's lessons are about the app's own dice.
        return FiveDicePadView(
            **vars(replace(FiveDiceController.view(self), teaching=False)),
            **self._pad_view(),
            pick=self._pick,
            open_to=self._open_to,
            holds_first=self._tutoring and self._can_roll,
            can_change_box=bool(self._entry) and not self._changing_box and len(self._boxes) > 1,
        )

    # Boxes and their points

    @command
    def tap(self, seat: int, box: Box) -> None:
        """Any cell: an open one is written in, and a filled one corrected."""
        if self._changing_box and seat == self._open_to and box in self._boxes:
            self._offer(box)
        elif entry := entry_at(self.record, seat, box):
            self._open(entry)
        elif seat == self.state.seat and self._deciding:
            self.score(box)
        else:
            self._open(None)
            if seat == self._open_to:
                self._offer(box)

    @command
    def write(self, choice: Write) -> None:
        if self._pick and choice == self._pick.was:
            # Nothing changes, so a turn whose dice are known keeps them.
            self._open(None)
        elif self._pick and choice in self._pick.choices:
            self._put(choice)

    @command
    def change_box(self) -> None:
        """The open entry went in the wrong box, and the next one picked takes its place."""
        self._changing_box = self._entry is not None

    @command
    def move(self, by: int) -> None:
        if self._open_to is None:
            super().move(by)
            return
        boxes = self._boxes
        start = boxes.index(self._pick.box) if self._pick else min(0, -by)
        self._offer(boxes[(start + by) % len(boxes)])

    @command
    def shift(self, by: int) -> None:
        if pick := self._pick:
            start = pick.choices.index(pick.marked) if pick.marked else min(0, -by)
            marked = pick.choices[(start + by) % len(pick.choices)]
            self._pick, self._refusal = pick._replace(number="", marked=marked), None

    @command
    def mark_extra(self) -> None:
        """Switches the marked points between ordinary dice and one more five of a kind."""
        if (pick := self._pick) and pick.marked:
            other = pick.marked._replace(extra=not pick.marked.extra)
            self._pick = pick._replace(marked=other) if other in pick.choices else pick

    def accept(self) -> None:
        if self._pick and self._pick.marked:
            self.write(self._pick.marked)

    @command
    def enter(self, digit: int) -> None:
        """Points while a cell waits for them, and otherwise a face."""
        if pick := self._pick:
            # No box holds three digits, so a third starts a new number.
            self._type_points(pick, f"{pick.number if len(pick.number) < 2 else ''}{digit}")
        else:
            self._drop_move()
            super().enter(digit)

    def _type_points(self, pick: Pick, number: str) -> None:
        fits = (choice for choice in pick.choices if number and choice.points == int(number))
        self._pick, self._refusal = pick._replace(number=number, marked=next(fits, None)), None

    @property
    def _open_to(self) -> int | None:
        if self._entry:
            return self._entry.seat if self._changing_box else None
        return self.state.seat if self.person_to_move and self.state.between_turns else None

    @property
    def _boxes(self) -> list[Box]:
        """Where the mover's points, or the open entry's, can go."""
        sheet, own = self.state.sheets[self._subject.seat], self._entry and self._entry.box
        return [box for box in sheet.rules.boxes if box in sheet.open_boxes or box == own]

    def _offer(self, box: Box) -> None:
        game, entry, was = self._subject, self._entry, None
        if entry and entry.box is not None:
            sheet = self._session.states[entry.places[-1] + 1].sheets[entry.seat]
            extra = sheet.extra_fives > game.sheet.extra_fives
            was = Write(entry.box, sheet.filled[entry.box], extra)
        self._typed, self._refusal = (), None
        self._pick = Pick(game.seat, box, tuple(game.entries(box)), was)

    def _open(self, entry: Entry | None) -> None:
        super()._open(entry)
        self._drop_move()
        self._pick, self._changing_box = None, False
        if entry and entry.box is not None:
            self._offer(entry.box)

    @property
    def _entries(self) -> list[Entry]:
        return [entry for entry in super()._entries if entry.box is not None]

    @property
    def _half_done(self) -> bool:
        return super()._half_done or self._pick is not None

    def _undo(self) -> None:
        if self._pick and self._pick.number:
            self._type_points(self._pick, self._pick.number[:-1])
        else:
            super()._undo()
            self._session.hold_places(self._session.held)

    # Throws

    @property
    def _to_enter(self) -> int:
        game = self.state
        if self._pick or not self.person_to_move:
            return 0
        return DICE - len(self._session.held) if game.can_keep else game.to_throw

    def _lay(self, faces: Dice) -> None:
        if self.state.deciding and not self._session.held:
            # All five were typed as they lie, so those that have not changed count as kept.
            same = sorted((Counter(self.state.dice) & Counter(faces)).elements())
            self._put(Keep(tuple(same[1 - DICE :])), Roll(faces))
        else:
            self._session.roll(faces)

    @property
    def _deciding(self) -> bool:
        return super()._deciding and not self._entry

    @property
    def _can_roll(self) -> bool:
        return self.state.can_keep and self._to_enter > 0

    def _roll(self) -> None:
        """Settles the holds. Digits just before it name dice to hold, as with the app's dice."""
        if all(digit <= DICE for digit in self._typed):
            for digit in self._typed:
                self._session.held ^= {digit - 1}
            self._typed = ()
            if self._to_enter:
                super()._roll()

    def _attempt(self, move: Keep | Score) -> None:
        self._open(None)
        super()._attempt(move)

    def _keep(self, move: Keep) -> None:
        self._session.apply(move)

"""Five Dice with real dice: a turn is a box and its points, or its throws face by face."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from dicegames.core.corrections import Entry
from dicegames.core.events import Keep, Roll, UnseenKeep
from dicegames.core.history import History
from dicegames.core.pad import DIGITS, Pad
from dicegames.core.turn import Actions, Coach, Preferences, Situation, Turn, Undo
from dicegames.core.view import Throw, View
from dicegames.games.five_dice.history import keep_of
from dicegames.games.five_dice.moves import Moves, can_roll_on
from dicegames.games.five_dice.pad_view import PadState, pad_view
from dicegames.games.five_dice.pick import Pick, box_of, tap_action
from dicegames.games.five_dice.rules.boxes import DICE, Box
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.view import last_throw, table_view


class FiveDicePad(Turn[FiveDice]):
    def __init__(
        self, history: History[FiveDice], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._moves = Moves(history, coach, preferences, self._make)
        self._pad = Pad(history, self._opened)
        self._pick: Pick | None = None
        self._changing_box = False
        """Whether the open entry went in the wrong box, and the next one picked takes its place."""

    def actions(self, plays: Collection[int]) -> Actions:
        pad, pick = self._pad, self._pick
        actions = pad.correcting(self._entries, plays)
        for entry in self._entries:
            if entry.seat in plays and (box := box_of(entry)) is not None:
                actions[tap_action(entry.seat, box)] = partial(pad.open, entry)
        if pad.subject.seat not in plays or not (pad.entry or self._history.person_to_move):
            return actions
        if self._history.state.deciding and not pad.entry:
            actions |= self._move_actions()
        if self._open_to is not None:
            actions |= self._box_actions()
        if pick:
            actions |= pick.actions(self._change_pick, self._write)
        elif self._to_enter:
            actions |= {f"enter {digit}": partial(self._enter, digit) for digit in DIGITS}
        if pad.entry and not self._changing_box and len(self._boxes) > 1:
            actions["change_box"] = self._change_box
        if pad.half_done or pick or pad.refuse:
            actions["cancel"] = pad.open
        return actions

    def view(self, now: Situation[FiveDice]) -> View:
        # A first game's lessons are about the app's own dice.
        now, moves = now._replace(teaching=False), self._moves
        view = table_view(now, moves)
        state = PadState(
            self._pad,
            self._pick,
            self._open_to,
            self._to_enter,
            self.actions(now.plays),
            holds_first=moves.tutoring and can_roll_on(self._history),
        )
        return pad_view(view, now, state)

    def throw(self) -> Throw | None:
        return last_throw(self._history)

    def undo(self) -> Undo | None:
        pad, pick = self._pad, self._pick
        if pick and pick.number:
            return Undo(pick.seat, partial(self._change_pick, pick.typing(pick.number[:-1])))
        if pick:
            return Undo(pick.seat, pad.open)
        return Undo(pad.undo_seat, pad.undo) if pad.can_undo else None

    @property
    def draft(self) -> Hashable:
        return self._pad.typed, self._pad.entry, self._pick, self._changing_box

    @property
    def wants_advice(self) -> bool:
        return self._moves.wants_advice

    @property
    def waits_for_advice(self) -> bool:
        return self._moves.checking is not None

    def settle(self) -> None:
        if self._moves.checking and self._pad.typed:
            self._pad.typed = ()
        self._moves.settle()

    def interrupt(self) -> None:
        self._moves.drop()
        self._pad.open()

    def pause(self) -> None:
        self._moves.checking = None
        self._pad.pause()

    # Boxes and their points

    @property
    def _entries(self) -> list[Entry]:
        return [entry for entry in self._pad.entries if box_of(entry) is not None]

    @property
    def _open_to(self) -> int | None:
        """The seat whose open boxes take points with no dice."""
        history, entry = self._history, self._pad.entry
        if entry:
            return entry.seat if self._changing_box else None
        ready = history.person_to_move and history.state.between_turns
        return history.state.seat if ready else None

    @property
    def _boxes(self) -> list[Box]:
        """Where the mover's points, or the open entry's, can go."""
        subject, entry = self._pad.subject, self._pad.entry
        free = {*self._history.state.sheets[subject.seat].open_boxes, box_of(entry)}
        return [box for box in subject.rules.boxes if box in free and subject.entries(box)]

    def _box_actions(self) -> Actions:
        boxes, seat = self._boxes, self._pad.subject.seat
        actions: Actions = {tap_action(seat, box): partial(self._offer, box) for box in boxes}
        place = boxes.index(self._pick.box) if self._pick else None
        actions["up"] = partial(self._offer, boxes[-1 if place is None else place - 1])
        after = 0 if place is None else (place + 1) % len(boxes)
        return actions | {"down": partial(self._offer, boxes[after])}

    def _offer(self, box: Box) -> None:
        game, entry, was = self._pad.subject, self._pad.entry, None
        if entry and (filled := box_of(entry)) is not None:
            sheet = self._history.states[entry.places[-1] + 1].sheets[entry.seat]
            extra = sheet.extra_fives > game.sheet.extra_fives
            was = Write(filled, sheet.filled[filled], extra)
        self._pad.typed = ()
        self._change_pick(Pick(game.seat, box, tuple(game.entries(box)), was))

    def _change_pick(self, pick: Pick) -> None:
        self._pick, self._pad.refuse = pick, None

    def _change_box(self) -> None:
        self._changing_box = True

    def _write(self, choice: Write) -> None:
        if self._pick and choice == self._pick.was:
            # Nothing changes, so a turn whose dice are known keeps them.
            self._pad.open()
        else:
            self._pad.put(choice)

    def _opened(self, entry: Entry | None) -> None:
        self._moves.drop()
        self._pick, self._changing_box = None, False
        if (box := box_of(entry)) is not None:
            self._offer(box)

    # Throws

    @property
    def _to_enter(self) -> int:
        """How many faces the next throw has; 0 while none can be entered."""
        history = self._history
        if self._pick or not history.person_to_move:
            return 0
        return DICE - len(history.held) if history.state.can_keep else history.state.to_throw

    def _move_actions(self) -> Actions:
        actions = self._moves.actions()
        if self._pad.typed:
            del actions["hint"]
        if "roll" in actions:
            actions["roll"] = self._settle_holds
        return actions

    def _enter(self, digit: int) -> None:
        self._moves.drop()
        self._pad.type(digit)
        if not (faces := self._pad.take_throw(self._to_enter)):
            return
        if self._history.state.deciding and not self._history.held:
            # All five were typed as they lie. A die that shows the same may have been thrown.
            self._pad.put(UnseenKeep(), Roll(faces))
        else:
            self._history.roll(faces)

    def _settle_holds(self) -> None:
        """Digits just before it name dice to hold, as they do with the app's dice."""
        history, pad = self._history, self._pad
        if all(digit <= DICE for digit in pad.typed):
            for digit in pad.typed:
                history.hold(history.held ^ {digit - 1})
            pad.open()
            if can_roll_on(history):
                self._moves.attempt(keep_of(history))

    def _make(self, move: Keep | Score) -> None:
        self._pad.put(move)
        self._history.hold(self._history.held)

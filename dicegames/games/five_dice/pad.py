"""Five Dice with real dice: a turn is a box and its points, or its throws face by face."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from dicegames.core.corrections import Entry
from dicegames.core.dice import FACES
from dicegames.core.events import Keep, Roll, UnseenKeep
from dicegames.core.history import History
from dicegames.core.pad import Pad
from dicegames.core.pencil import DIGITS, Pencil
from dicegames.core.turn import Actions, Coach, Preferences, Situation
from dicegames.core.view import Throw, View
from dicegames.games.five_dice.history import keep_of
from dicegames.games.five_dice.moves import Moves, can_roll_on
from dicegames.games.five_dice.pad_view import PadState, first_roll_question, pad_view
from dicegames.games.five_dice.pick import FiveAlike, Pick, box_of, tap_action
from dicegames.games.five_dice.rules.boxes import DICE, FIVE_ALIKE, Box, all_alike
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.view import last_throw, table_view


@dataclass(eq=False)
class BoxPencil(Pencil):
    pick: Pick | None = None
    changing_box: bool = False
    """Whether the entry went in the wrong box, and the next one picked takes its place."""
    five_alike: FiveAlike | None = None
    rolled_again: bool = False
    """Whether the mover has said that this turn's five alike were no first roll."""

    @property
    def begun(self) -> bool:
        return super().begun or bool(self.pick or self.five_alike)

    def erase(self) -> bool:
        if self.pick and self.pick.number:
            self.change_pick(self.pick.typing(self.pick.number[:-1]))
            return True
        return super().erase()

    def change_pick(self, pick: Pick) -> None:
        self.pick, self.typed, self.refuse = pick, (), None

    def change_box(self) -> None:
        self.changing_box = True


def _would_have_won(game: FiveDice, entry: Write) -> bool:
    """Says whether only a served five makes these points, in a game that it would have ended."""
    later = [game.sheet.previews(dice).get(entry.box) for dice in FIVE_ALIKE]
    return (
        game.served_five_wins and game.sheet.takes_five_alike(entry) and entry.points not in later
    )


class FiveDicePad(Pad[FiveDice, BoxPencil]):
    def __init__(
        self, history: History[FiveDice], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._moves = Moves(history, coach, preferences, self._make)

    def actions(self, plays: Collection[int]) -> Actions:
        actions: Actions = {
            tap_action(entry.seat, box): partial(self._open, plays, entry)
            for entry in self.entries
            if entry.seat in plays and (box := box_of(entry)) is not None
        }
        return actions | super().actions(plays)

    def view(self, now: Situation[FiveDice]) -> View:
        # A first game's lessons are about the app's own dice.
        now, moves, pencil = now._replace(teaching=False), self._moves, self.pencil(now.plays)
        view = table_view(now, moves)
        if pencil.five_alike and now.state.seat in now.plays:
            return first_roll_question(view, now, pencil.five_alike)
        state = PadState(
            pencil,
            pencil.pick,
            self._open_to(pencil),
            self._to_enter(pencil),
            self.actions(now.plays),
            holds_first=moves.tutoring and can_roll_on(self._history),
            just_corrected=self.just_corrected(now.plays),
        )
        return pad_view(view, now, state)

    def throw(self) -> Throw | None:
        return last_throw(self._history)

    @property
    def wants_advice(self) -> bool:
        return self._moves.wants_advice

    @property
    def waits_for_advice(self) -> bool:
        return self._moves.checking is not None

    def settle(self) -> None:
        if self._moves.checking:
            self._movers_pencil.typed = ()
        self._moves.settle()

    def interrupt(self) -> None:
        self._moves.drop()

    def pause(self) -> None:
        self._moves.checking = None
        super().pause()

    def _new_pencil(self, entry: Entry | None) -> BoxPencil:
        pencil = BoxPencil(entry)
        if (box := box_of(entry)) is not None:
            self._offer(pencil, box)
        elif entry:
            # A served five filled no box, so it is corrected by picking one.
            pencil.change_box()
            self._offer(pencil, self._boxes(pencil)[-1])
        return pencil

    def _entering(self, pencil: BoxPencil) -> Actions:
        if pencil.five_alike:
            return self._answers(pencil, pencil.five_alike)
        actions = Actions()
        if self._history.state.deciding and not pencil.entry:
            actions |= self._move_actions(pencil)
        if self._open_to(pencil) is not None:
            actions |= self._box_actions(pencil)
        if pencil.pick:
            actions |= pencil.pick.actions(pencil.change_pick, partial(self._write, pencil))
        elif self._to_enter(pencil):
            actions |= {f"enter {digit}": partial(self._enter, pencil, digit) for digit in DIGITS}
        if pencil.entry and not pencil.changing_box and len(self._boxes(pencil)) > 1:
            actions["change_box"] = pencil.change_box
        return actions

    # Boxes and their points

    def _open_to(self, pencil: BoxPencil) -> int | None:
        """Gives the seat whose open boxes take points with no dice."""
        history = self._history
        if pencil.entry:
            return pencil.entry.seat if pencil.changing_box else None
        ready = history.person_to_move and history.state.between_turns
        return history.state.seat if ready else None

    def _boxes(self, pencil: BoxPencil) -> list[Box]:
        """Lists where the mover's points, or the open entry's, can go."""
        subject = self.subject(pencil)
        free = {*self._history.state.sheets[subject.seat].open_boxes, box_of(pencil.entry)}
        return [box for box in subject.rules.boxes if box in free and subject.entries(box)]

    def _box_actions(self, pencil: BoxPencil) -> Actions:
        boxes, seat = self._boxes(pencil), self.subject(pencil).seat
        offer = partial(self._offer, pencil)
        actions: Actions = {tap_action(seat, box): partial(offer, box) for box in boxes}
        place = boxes.index(pencil.pick.box) if pencil.pick else None
        actions["up"] = partial(offer, boxes[-1 if place is None else place - 1])
        after = 0 if place is None else (place + 1) % len(boxes)
        return actions | {"down": partial(offer, boxes[after])}

    def _offer(self, pencil: BoxPencil, box: Box) -> None:
        game, entry, was = self.subject(pencil), pencil.entry, None
        if entry and (filled := box_of(entry)) is not None:
            sheet = self._history.states[entry.places[-1] + 1].sheets[entry.seat]
            extra = sheet.extra_fives > game.sheet.extra_fives
            was = Write(filled, sheet.filled[filled], extra)
        choices = [c for c in game.entries(box) if c == was or not _would_have_won(game, c)]
        pencil.change_pick(Pick(game.seat, box, tuple(choices), was))

    def _write(self, pencil: BoxPencil, choice: Write) -> None:
        if pencil.pick and choice == pencil.pick.was:
            # Nothing changes, so a turn whose dice are known keeps them.
            self._put_down(pencil)
        elif self._may_be_served(pencil) and self._history.state.sheet.takes_five_alike(choice):
            pencil.five_alike = FiveAlike(choice.box.face, choice)
        else:
            self._put(pencil, choice)

    # Five alike, where they win as a first roll

    def _may_be_served(self, pencil: BoxPencil) -> bool:
        """Says whether five alike may be a first roll. People often enter only how a turn ended."""
        game = self._history.state
        is_open = not (pencil.entry or pencil.rolled_again)
        return is_open and game.served_five_wins and game.between_turns

    def _answers(self, pencil: BoxPencil, five: FiveAlike) -> Actions:
        if five.served:
            return {f"enter {face}": partial(self._serve, pencil, face) for face in FACES}
        return {
            "first_roll": partial(self._serve, pencil, five.face),
            "later_roll": partial(self._write_later_roll, pencil, five),
        }

    def _serve(self, pencil: BoxPencil, face: int) -> None:
        if face:
            self._put(pencil, Roll((face,) * DICE))
        else:
            pencil.five_alike = FiveAlike(0, served=True)

    def _write_later_roll(self, pencil: BoxPencil, five: FiveAlike) -> None:
        """The earlier rolls are not known, so the turn becomes a box and its points."""
        pencil.five_alike, pencil.rolled_again = None, True
        if five.write:
            self._put(pencil, five.write)
            return
        sheet, dice = self._history.state.sheet, (five.face,) * DICE
        box, points = max(sheet.previews(dice).items(), key=lambda preview: preview[1])
        self._offer(pencil, box)
        if pencil.pick:
            pencil.pick = pencil.pick._replace(marked=Write(box, points, sheet.earns_extra(dice)))

    # Rolls

    def _to_enter(self, pencil: BoxPencil) -> int:
        """Says how many faces the next roll has; 0 while none can be entered."""
        history = self._history
        if pencil.pick or not history.person_to_move:
            return 0
        return DICE - len(history.held) if history.state.can_keep else history.state.to_throw

    def _move_actions(self, pencil: BoxPencil) -> Actions:
        actions = self._moves.actions()
        if pencil.typed:
            del actions["hint"]
        if "roll" in actions:
            actions["roll"] = partial(self._settle_holds, pencil)
        return actions

    def _enter(self, pencil: BoxPencil, digit: int) -> None:
        self._moves.drop()
        pencil.type(digit)
        if not (faces := pencil.take_roll(self._to_enter(pencil))):
            return
        if self._may_be_served(pencil) and all_alike(faces):
            pencil.five_alike = FiveAlike(faces[0])
        elif self._history.state.deciding and not self._history.held:
            # All five were typed as they lie. A die that shows the same may have been rolled.
            self._put(pencil, UnseenKeep(), Roll(faces))
        else:
            self._make_step(partial(self._history.roll, faces))

    def _settle_holds(self, pencil: BoxPencil) -> None:
        """Takes the digits typed just before as dice to hold, as they are with the app's dice."""
        history = self._history
        if all(digit <= DICE for digit in pencil.typed):
            for digit in pencil.typed:
                history.hold(history.held ^ {digit - 1})
            self._put_down(pencil)
            if can_roll_on(history):
                self._moves.attempt(keep_of(history))

    def _make(self, move: Keep | Score) -> None:
        self._put(self._movers_pencil, move)
        self._history.hold(self._history.held)

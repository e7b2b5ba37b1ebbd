"""Doubles with real dice: each hand is entered, and nothing moves by itself."""

from dataclasses import dataclass
from functools import partial

from dicegames.core.corrections import Entry
from dicegames.core.errors import IllegalError
from dicegames.core.events import Roll, Use
from dicegames.core.pad import Pad
from dicegames.core.pencil import DIGITS, Pencil
from dicegames.core.turn import Actions, Situation
from dicegames.core.view import Throw, View
from dicegames.games.doubles.choice_view import choose_action
from dicegames.games.doubles.pad_view import PadEntries, pad_view
from dicegames.games.doubles.rules.hands import is_hand
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene, last_throw
from dicegames.games.doubles.turn import hint_for_helped_seat
from dicegames.i18n.text import tr


@dataclass(eq=False)
class HandPencil(Pencil):
    count: int = 0
    """In a game for points, so many dice were picked for the roll that is being entered."""

    @property
    def begun(self) -> bool:
        return super().begun or self.count > 0


class DoublesPad(Pad[Doubles, HandPencil]):
    def view(self, now: Situation[Doubles]) -> View:
        pencil = self.pencil(now.plays)
        # A result stays until the next player's first face, choice or hint.
        begun = pencil.typed or pencil.count or now.hint
        scene = Scene(now, self._history.person_to_move and not begun)
        pad = PadEntries(
            pencil,
            self.subject(pencil),
            self._to_enter(pencil),
            self.entries,
            just_corrected=self.just_corrected(now.plays),
        )
        return pad_view(scene, pad)

    def throw(self) -> Throw | None:
        return last_throw(self._history)

    @property
    def wants_advice(self) -> bool:
        return True

    def settle(self) -> None:
        if not self._movers_pencil.typed:
            hint_for_helped_seat(self._history, self._coach)

    def _new_pencil(self, entry: Entry | None) -> HandPencil:
        return HandPencil(entry, count=self._history.states[entry.places[-1]].using if entry else 0)

    def _entering(self, pencil: HandPencil) -> Actions:
        choices, choose = self._choices(pencil), partial(self._choose, pencil)
        actions: Actions = {f"enter {n}": partial(self._enter, pencil, n) for n in DIGITS}
        actions |= {choose_action(dice): partial(choose, dice) for dice in choices}
        if choices:
            place = choices.index(self._to_enter(pencil))
            actions["left"] = partial(choose, choices[place - 1])
            actions["right"] = partial(choose, choices[(place + 1) % len(choices)])
        if len(pencil.typed) in choices:
            actions["accept"] = partial(choose, len(pencil.typed))
        if choices and not (pencil.typed or pencil.entry):
            actions["hint"] = self._coach.ask_for_hint
        return actions

    def _choices(self, pencil: HandPencil) -> list[int]:
        return [use.dice for use in self.subject(pencil).moves()]

    def _to_enter(self, pencil: HandPencil) -> int:
        """Says how many faces the next roll has; 0 while none can be entered."""
        if not (pencil.entry or self._history.person_to_move):
            return 0
        if choices := self._choices(pencil):
            return pencil.count if pencil.count in choices else max(choices)
        return self.subject(pencil).to_throw

    def _enter(self, pencil: HandPencil, digit: int) -> None:
        pencil.type(digit)
        self._lay_if_whole(pencil)

    def _choose(self, pencil: HandPencil, dice: int) -> None:
        pencil.count = dice
        if len(pencil.typed) > dice:
            pencil.typed = ()
        self._lay_if_whole(pencil)

    def _lay_if_whole(self, pencil: HandPencil) -> None:
        game = self.subject(pencil)
        if not (faces := pencil.take_roll(self._to_enter(pencil))):
            return
        if pencil.entry and not game.roll_off and not is_hand(faces):
            pencil.refuse = _refuse_miss
        elif game.deciding:
            self._put(pencil, Use(len(faces)), Roll(faces))
        else:
            self._put(pencil, Roll(faces))


def _refuse_miss() -> None:
    raise IllegalError(tr("That is no hand. Enter the roll that counted."))

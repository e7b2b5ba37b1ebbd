"""Doubles with real dice: each hand is entered, and nothing moves by itself."""

from collections.abc import Callable, Collection, Hashable
from functools import partial

from dicegames.core.corrections import Entry
from dicegames.core.errors import IllegalError
from dicegames.core.events import Roll, Use
from dicegames.core.history import History
from dicegames.core.pad import DIGITS, Pad
from dicegames.core.turn import Actions, Coach, Preferences, Situation, Turn, Undo
from dicegames.core.view import Throw, View
from dicegames.games.doubles.choice_view import choose_action
from dicegames.games.doubles.pad_view import pad_view
from dicegames.games.doubles.rules.hands import is_hand
from dicegames.games.doubles.rules.state import Doubles
from dicegames.games.doubles.scene import Scene, last_throw
from dicegames.games.doubles.turn import hint_for_helped_seat
from dicegames.i18n.text import tr


class DoublesPad(Turn[Doubles]):
    def __init__(
        self, history: History[Doubles], coach: Coach, preferences: Callable[[], Preferences]
    ) -> None:
        super().__init__(history, coach, preferences)
        self._pad = Pad(history, self._opened)
        self._count = 0
        """For points: how many dice were picked for the throw that is being entered."""

    def actions(self, plays: Collection[int]) -> Actions:
        pad, choices = self._pad, self._choices
        actions = pad.correcting(pad.entries, plays)
        if pad.subject.seat not in plays or not self._to_enter:
            return actions
        actions |= {f"enter {digit}": partial(self._enter, digit) for digit in DIGITS}
        actions |= {choose_action(dice): partial(self._choose, dice) for dice in choices}
        if choices:
            place = choices.index(self._to_enter)
            actions["left"] = partial(self._choose, choices[place - 1])
            actions["right"] = partial(self._choose, choices[(place + 1) % len(choices)])
        if len(pad.typed) in choices:
            actions["accept"] = partial(self._choose, len(pad.typed))
        if choices and not pad.half_done:
            actions["hint"] = self._coach.ask_for_hint
        return actions | {"cancel": pad.open}

    def view(self, now: Situation[Doubles]) -> View:
        history = self._history
        # A result stays until the next player's first face, choice or hint.
        begun = self._pad.typed or self._count or now.hint
        scene = Scene(now, history.person_to_move and not begun)
        return pad_view(scene, self._pad, self._to_enter)

    def throw(self) -> Throw | None:
        return last_throw(self._history)

    def undo(self) -> Undo | None:
        return Undo(self._pad.undo_seat, self._pad.undo) if self._pad.can_undo else None

    @property
    def draft(self) -> Hashable:
        return self._pad.typed, self._pad.entry, self._count

    @property
    def wants_advice(self) -> bool:
        return True

    def settle(self) -> None:
        if not self._pad.half_done:
            hint_for_helped_seat(self._history, self._coach)

    def interrupt(self) -> None:
        self._pad.open()

    def pause(self) -> None:
        self._pad.pause()

    @property
    def _choices(self) -> list[int]:
        return [use.dice for use in self._pad.subject.moves()]

    @property
    def _to_enter(self) -> int:
        """How many faces the next throw has; 0 while none can be entered."""
        if not (self._pad.entry or self._history.person_to_move):
            return 0
        if choices := self._choices:
            return self._count if self._count in choices else max(choices)
        return self._pad.subject.to_throw

    def _opened(self, entry: Entry | None) -> None:
        self._count = self._history.states[entry.places[-1]].using if entry else 0

    def _enter(self, digit: int) -> None:
        self._pad.type(digit)
        self._lay_if_whole()

    def _choose(self, dice: int) -> None:
        self._count = dice
        if len(self._pad.typed) > dice:
            self._pad.typed = ()
        self._lay_if_whole()

    def _lay_if_whole(self) -> None:
        pad, game = self._pad, self._pad.subject
        if not (faces := pad.take_throw(self._to_enter)):
            return
        if pad.entry and not game.roll_off and not is_hand(faces):
            pad.refuse = _refuse_miss
        elif game.deciding:
            pad.put(Use(len(faces)), Roll(faces))
        else:
            pad.put(Roll(faces))


def _refuse_miss() -> None:
    raise IllegalError(tr("That is no hand. Enter the throw that counted."))

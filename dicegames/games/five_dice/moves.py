"""A person's move: the holds, the box, and any question before it is made."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import combinations
from typing import NamedTuple

from dicegames.core.advice import Advice, Option
from dicegames.core.dice import places_of
from dicegames.core.events import Keep, Move
from dicegames.core.history import History
from dicegames.core.turn import Actions, Coach, Preferences
from dicegames.core.view import hold_action
from dicegames.games.five_dice.coach.temptation import showing
from dicegames.games.five_dice.history import keep_of
from dicegames.games.five_dice.rules.boxes import DICE, Box, BoxRule, Pay
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import classic

_HOLDS = {
    hold_action(frozenset(places)): frozenset(places)
    for count in range(DICE + 1)
    for places in combinations(range(DICE), count)
}


_MOST_STARS = 3
_NEARLY_BEST = 6
"""The expected points that a starred box may cost, against the best box."""
_NEARLY_MOST = 5
"""The large button offers a made pattern unless another box pays over this many points more."""


class Doubt(Enum):
    COSTLY = auto()
    ZERO = auto()


class Question(NamedTuple):
    """A move that waits for `confirm` or `rethink`."""

    doubt: Doubt
    move: Keep | Score
    advice: Advice = Advice()


def score_action(box: Box) -> str:
    return f"score {box.id}"


def _is_complete(pattern: BoxRule, game: FiveDice) -> bool:
    """Says whether a made pattern has nothing to gain from another roll.

    It takes all five dice, or else pays a fixed sum and is part of no larger one that is open.
    """
    open_rules = map(game.rules.rule, game.sheet.writable)
    larger = (rule for rule in open_rules if rule.size_needed > pattern.size_needed)
    can_grow = any(pattern.needed_dice(rule.example) for rule in larger)
    return pattern.size_needed == DICE or (pattern.pay == Pay.FIXED and not can_grow)


def _plain_box(game: FiveDice) -> Box | None:
    """Returns the box that these dice ask for: five alike, or a complete pattern."""
    previews = game.previews()
    if game.sheet.is_joker(game.dice) or game.sheet.earns_extra(game.dice):
        best = max(previews, key=lambda box: game.written(box).total)
        return best if game.written(best).total > game.sheet.total else None
    whole = [box for box in showing(game) if _is_complete(game.rules.rule(box), game)]
    # On a family's own sheet, another box may pay much more.
    least = max(previews.values()) - _NEARLY_MOST
    return next((box for box in whole if previews[box] >= least), None)


def _best_boxes(game: FiveDice, advice: Advice) -> tuple[Box, ...]:
    """Returns the advised box and the best few others. A zero is among them only if advised."""
    worth = {
        option.move.box: option.expected or 0
        for option in advice.options
        if isinstance(option.move, Score)
    }
    best, *others = worth
    good = [box for box in others if worth[box] >= worth[best] - _NEARLY_BEST]
    return (best, *[box for box in good if game.previews()[box]])[:_MOST_STARS]


def can_roll_on(history: History[FiveDice]) -> bool:
    return history.state.can_keep and len(history.held) < DICE


def _has_new_holds(history: History[FiveDice]) -> bool:
    """Says whether dice are held, and not just those that the last roll left lying."""
    held = keep_of(history).faces
    return bool(held) and Counter(held) != Counter(history.before.kept or ())


def deciding_actions(
    history: History[FiveDice],
    attempt: Callable[[Keep | Score], None],
    hold: Callable[[frozenset[int]], None],
) -> Actions:
    """Lists the actions that hold, roll, and write a box."""
    game = history.state
    actions: Actions = {score_action(box): partial(attempt, Score(box)) for box in game.previews()}
    if game.can_keep:
        actions |= {action: partial(hold, places) for action, places in _HOLDS.items()}
    if can_roll_on(history):
        actions["roll"] = partial(attempt, keep_of(history))
    return actions


class Moves:
    """Makes a person's moves, unless the tutor or a needless zero calls for a question first."""

    def __init__(
        self,
        history: History[FiveDice],
        coach: Coach,
        preferences: Callable[[], Preferences],
        make: Callable[[Keep | Score], None],
    ) -> None:
        self._history, self._coach, self._preferences = history, coach, preferences
        self._make = make
        self.question: Question | None = None
        self.checking: Keep | Score | None = None
        """A move that waits for the coach's word."""
        self._held_in = history.state if _has_new_holds(history) else None
        """The player made holds of their own in this state, perhaps before the game was saved."""

    @property
    def in_mind(self) -> Keep | Score | None:
        """Returns the move in question, or else the holds, if they are the player's own idea.

        They are not if they are left from the last roll, or are on the way to the hint's.
        """
        history = self._history
        if self.question:
            return self.question.move
        if not (self._means_to_roll and history.held):
            return None
        held, hint = keep_of(history), self._coach.hint
        advised = hint.options[0].move if hint else None
        if isinstance(advised, Keep) and Counter(held.faces) <= Counter(advised.faces):
            return None
        return held

    @property
    def tutoring(self) -> bool:
        wanted = self._preferences().tutor or self._coach.helps_mover
        return wanted and self._history.person_to_move and not self._child_to_move

    @property
    def _child_to_move(self) -> bool:
        """A child is asked no questions, as they would have to be read."""
        return self._history.person_to_move and self._history.state.seat in self._coach.children

    @property
    def _means_to_roll(self) -> bool:
        """Says whether the player has made holds of their own, which leave a die to roll."""
        return self._held_in == self._history.state and can_roll_on(self._history)

    @property
    def _advice_on_show(self) -> Advice | None:
        """A child always sees stars, which are the classic computer's until the coach answers."""
        game, coach = self._history.state, self._coach
        if not game.deciding:
            return None
        if coach.hint or not self._child_to_move:
            return coach.hint
        return coach.advice or Advice((Option(classic.move(game), None, None),))

    @property
    def advised(self) -> Move | None:
        """Returns the move that a hint or a child's stars point to."""
        advice = self._advice_on_show
        return advice.options[0].move if advice else None

    @property
    def starred(self) -> tuple[Box, ...]:
        """Returns the boxes that are marked for a child, once it is time to write."""
        advice = self._advice_on_show
        if advice and self._child_to_move and isinstance(self.advised, Score):
            return _best_boxes(self._history.state, advice)
        return ()

    @property
    def holds_as_advised(self) -> bool:
        advised, held = self.advised, keep_of(self._history)
        return isinstance(advised, Keep) and Counter(held.faces) == Counter(advised.faces)

    @property
    def dice_to_hold(self) -> frozenset[int] | None:
        """Returns the advised places, while the large button is to hold them and not to roll.

        That lasts until they are held, or the player has made holds of their own.
        """
        history, advised = self._history, self.advised
        if not isinstance(advised, Keep) or self.holds_as_advised or self._means_to_roll:
            return None
        return places_of(advised.faces, history.state.dice, history.held)

    @property
    def box_to_take(self) -> Box | None:
        """Returns the box that the large button writes, where the next move is plainly that one."""
        game, advised = self._history.state, self.advised
        if not game.deciding or (self._means_to_roll and not self._child_to_move):
            return None
        if advised:
            return advised.box if isinstance(advised, Score) else None
        previews = game.previews()
        if not can_roll_on(self._history) and len(previews) == 1:
            return next(iter(previews))
        return _plain_box(game)

    @property
    def wants_advice(self) -> bool:
        return self.shows_chances or self.tutoring or self._child_to_move

    @property
    def shows_chances(self) -> bool:
        game = self._history.state
        wanted = self._preferences().win_chances and not self._coach.children
        return wanted and len(game.sheets) > 1 and not game.finished

    def actions(self) -> Actions:
        """Lists what a person who is deciding may do."""
        actions = deciding_actions(self._history, self.attempt, self._hold)
        actions |= {"hint": self._hint, "rethink": self.drop}
        if (box := self.box_to_take) is not None:
            actions["take"] = partial(self.attempt, Score(box))
        if self.question:
            actions["confirm"] = partial(self._commit, self.question.move)
        if self.question and self.question.doubt == Doubt.COSTLY and not self._coach.hint:
            # The tutor's reason is a hint, with the question left open.
            actions["explain"] = self._coach.ask_for_hint
        return actions

    def attempt(self, move: Keep | Score) -> None:
        self.question, self.checking = None, move

    def drop(self) -> None:
        self.question = self.checking = None

    def settle(self) -> None:
        history = self._history
        if self.checking:
            self._check(self.checking)
        elif self.question:
            # The setting behind a question may have been switched off since it was asked.
            self.question = self._doubt(self.question.move)
        if self.shows_chances and self._coach.advice and history.events:
            self._coach.mark_helped(range(len(history.computers)))
        if self._child_to_move and self.advised:
            self._coach.mark_helped([history.state.seat])

    def _hold(self, places: frozenset[int]) -> None:
        self.drop()
        self._history.hold(places)
        self._held_in = None if self.holds_as_advised else self._history.state

    def _hint(self) -> None:
        self.drop()
        self._coach.ask_for_hint()

    def _check(self, move: Keep | Score) -> None:
        """The tutor lets moves pass while its tables are being built, so that play goes on."""
        if self.tutoring and self._coach.about_to_answer:
            return
        if self.tutoring and self._coach.advice:
            self._coach.mark_helped([self._history.state.seat])
        self.question, self.checking = self._doubt(move), None
        if self.question is None:
            self._commit(move)

    def _doubt(self, move: Keep | Score) -> Question | None:
        if self._child_to_move:
            return None
        game, preferences, advice = self._history.state, self._preferences(), self._coach.advice
        if self.tutoring and advice and not advice.is_sound(move, preferences.tutor_points):
            return Question(Doubt.COSTLY, move, advice)
        if isinstance(move, Score) and preferences.ask_before_zero and game.can_keep:
            gains_nothing = game.written(move.box).total == game.sheet.total
            return Question(Doubt.ZERO, move) if gains_nothing else None
        return None

    def _commit(self, move: Keep | Score) -> None:
        self.drop()
        self._make(move)

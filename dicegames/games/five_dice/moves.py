"""A person's move: the holds, the box, and any question before it is made."""

from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from itertools import combinations
from typing import NamedTuple

from dicegames.core.advice import Advice
from dicegames.core.events import Keep
from dicegames.core.history import History
from dicegames.core.turn import Actions, Coach, Preferences
from dicegames.core.view import hold_action
from dicegames.games.five_dice.history import keep_of
from dicegames.games.five_dice.rules.boxes import DICE, Box, all_alike
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice

_HOLDS = {
    hold_action(frozenset(places)): frozenset(places)
    for count in range(DICE + 1)
    for places in combinations(range(DICE), count)
}


_MOST_STARS = 3
_NEARLY_BEST = 6
"""The expected points that a starred box may cost, against the best box."""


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


def box_to_take(game: FiveDice) -> Box | None:
    """The box for a throw that nobody would want to roll on from."""
    previews = game.previews()
    for box in (Box.FIVE_OF_A_KIND, Box.LARGE_STRAIGHT):
        # On a family's own sheet, another box may pay more.
        if previews.get(box) and previews[box] == max(previews.values()):
            return box
    if not (previews and all_alike(game.dice)):
        return None
    if game.sheet.is_joker(game.dice) or game.sheet.earns_extra(game.dice):
        best = max(previews, key=lambda box: game.written(box).total)
        return best if game.written(best).total > game.sheet.total else None
    return None


def best_boxes(game: FiveDice, advice: Advice) -> tuple[Box, ...]:
    """The best few, best first. While there is a roll left, none that would take a zero."""
    worth = {
        option.move.box: option.expected or 0
        for option in advice.options
        if isinstance(option.move, Score)
    }
    good = [box for box in worth if worth[box] >= max(worth.values()) - _NEARLY_BEST]
    scoring = [box for box in good if game.previews()[box]]
    boxes = scoring if scoring or game.can_keep else good
    return tuple(sorted(boxes, key=lambda box: -worth[box])[:_MOST_STARS])


def can_roll_on(history: History[FiveDice]) -> bool:
    return history.state.can_keep and len(history.held) < DICE


def deciding_actions(
    history: History[FiveDice],
    attempt: Callable[[Keep | Score], None],
    hold: Callable[[frozenset[int]], None],
) -> Actions:
    """The holds, the roll and the boxes."""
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
        self._held_in: FiveDice | None = None

    @property
    def in_mind(self) -> Keep | Score | None:
        """The move in question, or else the holds, if they are an idea of the player's own.

        They are not if they are left from the last roll, or are on the way to the hint's.
        """
        history = self._history
        if self.question:
            return self.question.move
        chosen = self._held_in == history.state and history.held and can_roll_on(history)
        if not chosen:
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
    def starred(self) -> tuple[Box, ...]:
        """The boxes that are marked for a child. They come from the coach, so they are help."""
        game, advice = self._history.state, self._coach.advice
        return best_boxes(game, advice) if self._child_to_move and advice else ()

    @property
    def wants_advice(self) -> bool:
        return self.shows_chances or self.tutoring or self._child_to_move

    @property
    def shows_chances(self) -> bool:
        game = self._history.state
        wanted = self._preferences().win_chances and not self._coach.children
        return wanted and len(game.sheets) > 1 and not game.finished

    def actions(self) -> Actions:
        """While a person is deciding."""
        actions = deciding_actions(self._history, self.attempt, self._hold)
        actions |= {"hint": self._hint, "rethink": self.drop}
        if (box := box_to_take(self._history.state)) is not None:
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
        if self.starred:
            self._coach.mark_helped([history.state.seat])

    def _hold(self, places: frozenset[int]) -> None:
        self.drop()
        self._history.hold(places)
        self._held_in = self._history.state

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

"""Puts an earlier entry right, as one would on a paper pad."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dicegames.core.errors import IllegalError
from dicegames.core.events import Event, Seating
from dicegames.core.history import History
from dicegames.i18n.text import tr


class Entry(NamedTuple):
    """One player's go: a turn of Five Dice; in Doubles a hand, or a die of a roll-off."""

    seat: int
    turn: int
    """This counts the player's turns from 0, or in Doubles for rounds or chips, the rounds."""
    places: tuple[int, ...]
    """Where its events are in the history, from 0. A change of seating is no part of it."""
    last: Event
    """The event that it ends with so far."""


class LaterTurnError(IllegalError):
    """A correction that is fine in itself, but that a later event cannot follow."""

    def __init__(self, cause: IllegalError, event: Event, entry: Entry | None) -> None:
        super().__init__(str(cause))
        self.event, self.entry = event, entry
        """The entry is None if the event is a change of seating."""


def entries(history: History[Any]) -> list[Entry]:
    """Lists the entries in order.

    The last may be unfinished, and so may one that a player left in the middle of.
    """
    found: list[Entry] = []
    places: list[int] = []
    turns = [0] * len(history.computers)
    for place, event in enumerate(history.events):
        before, after = history.states[place : place + 2]
        if not isinstance(event, Seating):
            places.append(place)
        if places and (after.between_turns or place == len(history.events) - 1):
            stage = history.stage(before)
            turn = turns[before.seat] if stage.round is None else stage.round
            found.append(Entry(before.seat, turn, tuple(places), history.events[places[-1]]))
            turns[before.seat] += not stage.roll_off
            places = []
    return found


def corrected(history: History[Any], entry: Entry, events: Sequence[Event]) -> list[Event]:
    """Returns all the events, with these in the entry's place.

    Every later entry stays its player's.
    """
    first, last = entry.places[0], entry.places[-1]
    # Who left or came back during the turn did so before it ended, and it may end the game.
    during = [history.events[n] for n in range(first, last) if n not in entry.places]
    state = history.states[first]
    for event in (*during, *events):
        state = state.apply(event)
    if not events or (history.states[last + 1].between_turns and not state.between_turns):
        raise IllegalError(tr("a correction must be a whole turn"))
    later = history.events[last + 1 :]
    for place, event in enumerate(later, last + 1):
        was = history.states[place]
        same_turn = (state.seat, history.stage(state)) == (was.seat, history.stage(was))
        try:
            if not (same_turn or state.finished or isinstance(event, Seating)):
                raise IllegalError(tr("another roll would have to come first"))
            state = state.apply(event)
        except IllegalError as error:
            blocked = next((other for other in entries(history) if place in other.places), None)
            raise LaterTurnError(error, event, blocked) from None
    return [*history.events[:first], *during, *events, *later]


def refusal_text(error: IllegalError, names: Sequence[str]) -> str:
    """Puts into words a refusal that the game has no better words for."""
    if isinstance(error, LaterTurnError) and isinstance(error.event, Seating):
        return tr(
            "The change at {name}'s seat ({event}) would become illegal: {cause}.",
            name=names[error.event.seat],
            event=error.event,
            cause=error,
        )
    return str(error)

"""Puts an earlier entry right, as one would on a paper pad."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.core.errors import IllegalError
from dicegames.core.events import Box, Control, Event, Leave, Score, Write
from dicegames.games.catalog import GAMES, Game, State
from dicegames.i18n.text import tr
from dicegames.records.record import Record


class Entry(NamedTuple):
    """One player's go: a turn of Five Dice; in Doubles a hand, or a die of a roll-off."""

    seat: int
    turn: int
    """From 0: the player's turn, or in Doubles for rounds or chips, the round."""
    places: tuple[int, ...]
    """Where its events are in the record, from 0. A change of seating is no part of it."""
    box: Box | None = None


class LaterTurnError(IllegalError):
    """A correction that is fine in itself, but that a later entry cannot follow."""

    def __init__(self, message: str, entry: Entry | None = None) -> None:
        super().__init__(message)
        self.entry = entry
        """None if it is a change of seating that cannot follow."""


def entries(record: Record) -> list[Entry]:
    """In order. The last may be unfinished, and so may one that a player left in the middle of."""
    found: list[Entry] = []
    places: list[int] = []
    kind, turns = GAMES[record.game], [0] * len(record.players)
    states = list(record.states())
    for place, event in enumerate(record.events):
        before, after = states[place : place + 2]
        if not isinstance(event, Leave | Control):
            places.append(place)
        if places and (after.between_turns or place == len(record.events) - 1):
            round = kind.round(before)
            turn = turns[before.seat] if round is None else round
            box = event.box if isinstance(event, Score | Write) else None
            found.append(Entry(before.seat, turn, tuple(places), box))
            turns[before.seat] += not kind.in_roll_off(before)
            places = []
    return found


def entry_at(record: Record, seat: int, box: Box) -> Entry | None:
    """The turn that filled this cell of the sheet."""
    return next((e for e in entries(record) if (e.seat, e.box) == (seat, box)), None)


def corrected(record: Record, entry: Entry, events: Sequence[Event]) -> Record:
    """The record with these events in the entry's place. Every later entry stays its player's."""
    first, last = entry.places[0], entry.places[-1]
    states = list(record.states())
    # Who left or came back during the turn did so before it ended, and it may end the game.
    during = [record.events[n] for n in range(first, last) if n not in entry.places]
    state = states[first]
    for event in (*during, *events):
        state = state.apply(event)
    if not events or (states[last + 1].between_turns and not state.between_turns):
        raise IllegalError(tr("a correction must be a whole turn"))
    later = record.events[last + 1 :]
    for place, event in enumerate(later, last + 1):
        try:
            if not isinstance(event, Leave | Control):
                _expect_same_turn(GAMES[record.game], state, states[place])
            state = state.apply(event)
        except IllegalError as error:
            raise _refusal(record, place, error) from None
    whole = (*record.events[:first], *during, *events, *later)
    return record._replace(events=whole, held=record.held if later else ())


def _expect_same_turn(kind: Game, now: State, before: State) -> None:
    moments = {(state.seat, kind.round(state), kind.in_roll_off(state)) for state in (now, before)}
    if not now.finished and len(moments) > 1:
        raise IllegalError(tr("another throw would have to come first"))


def _refusal(record: Record, place: int, cause: IllegalError) -> LaterTurnError:
    event = record.events[place]
    if isinstance(event, Leave | Control):
        text = tr(
            "The change at {name}'s seat ({event}) would become illegal: {cause}.",
            name=record.names[event.seat],
            event=event,
            cause=cause,
        )
        return LaterTurnError(text)
    entry = next(entry for entry in entries(record) if place in entry.places)
    text = tr(
        "{name}'s turn {n} ({event}) would become illegal: {cause}.",
        name=record.names[entry.seat],
        n=entry.turn + 1,
        event=event,
        cause=cause,
    )
    return LaterTurnError(text, entry)

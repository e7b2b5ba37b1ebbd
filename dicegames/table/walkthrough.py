"""A review, move by move: whose moves, which of them, and whether its answer may be seen yet."""

from typing import NamedTuple

from dicegames.core.dice import places_of
from dicegames.core.events import Box, Keep, Score, Write
from dicegames.games.five_dice.rules.boxes import DICE
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.verdict import Decision, Review
from dicegames.records.record import Record


class Moment(NamedTuple):
    events: int
    """How many came before it."""
    game: FiveDice
    played: Keep | Score | Write
    decision: Decision | None
    """None for a written turn."""

    @property
    def slipped(self) -> bool:
        return self.decision is not None and self.decision.slipped


def with_rival(
    record: Record, game: FiveDice, last: FiveDice, seat: int
) -> tuple[Record, FiveDice]:
    """This seat and the one that did best against it: more would crowd out the moves."""
    others = [other for other in game.playing if other != seat]
    ranked = sorted(others, key=lambda other: (other in last.playing, last.scores[other]))
    seats = sorted([seat, *ranked[-1:]])
    players = tuple(
        record.players[s]._replace(colour=record.colour(s), emblem=record.emblem(s)) for s in seats
    )
    sheets = tuple(game.sheets[s] for s in seats)
    pair = game._replace(sheets=sheets, seat=seats.index(seat), left=())
    return record._replace(players=players), pair


class Walkthrough:
    def __init__(self, record: Record, review: Review) -> None:
        self.record, self.review = record, review
        self.games = [game for game in record.states() if isinstance(game, FiveDice)]
        self._tries: dict[int, Keep | Score | None] = {}
        """By the moment's events: the second try, or None where the answer was asked for."""
        self.choose_seat((record.people or [0])[0])

    def choose_seat(self, seat: int) -> None:
        """It opens on the costliest slip."""
        decisions = {d.event - 1: d for d in self.review.accounts[seat].decisions}
        self.seat = seat
        self.moments = [
            Moment(number, game, event, decisions.get(number))
            for number, (game, event) in enumerate(
                zip(self.games, self.record.events, strict=False)
            )
            if isinstance(event, Keep | Score | Write)
            and (number in decisions or (isinstance(event, Write) and game.seat == seat))
        ]
        costs = [m.decision.error if m.decision and m.slipped else 0 for m in self.moments]
        self.go_to(costs.index(max(costs)) if costs else 0)

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.place] if self.moments else None

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.moments) - 1))
        self._hold_as(self.tried)

    def go_near(self, events: int) -> None:
        gaps = [abs(moment.events - events) for moment in self.moments]
        self.go_to(gaps.index(min(gaps)) if gaps else 0)

    def next_slip(self) -> None:
        """After the last comes the first."""
        slips = [place for place, moment in enumerate(self.moments) if moment.slipped]
        self.go_to(next((p for p in slips if p > self.place), slips[0] if slips else self.place))

    # Trying again

    @property
    def hidden(self) -> bool:
        """A slip's answer is, until the player has tried again or has asked."""
        return bool(self.moment and self.moment.slipped and self.moment.events not in self._tries)

    @property
    def tried(self) -> Keep | Score | None:
        return self._tries.get(self.moment.events) if self.moment else None

    @property
    def hold(self) -> Keep | None:
        """What is held on the table, if that is a move other than the one that was played."""
        if not (self.moment and self.hidden and self.moment.game.can_keep):
            return None
        keep = Keep(tuple(sorted(self.moment.game.dice[place] for place in self.held)))
        return keep if len(self.held) < DICE and keep != self.moment.played else None

    def toggle(self, place: int) -> None:
        if self.moment and self.hidden and self.moment.game.can_keep and place in range(DICE):
            self.held ^= {place}

    def try_hold(self) -> None:
        if self.hold:
            self._answer(self.hold)

    def try_box(self, box: Box) -> None:
        if self.moment and box in self.moment.game.previews():
            self._answer(Score(box))

    def reveal(self) -> None:
        self._answer(None)

    def _answer(self, move: Keep | Score | None) -> None:
        if self.moment and self.hidden:
            self._tries[self.moment.events] = move
            self._hold_as(move, self.held)

    def _hold_as(self, tried: Keep | Score | None, prefer: frozenset[int] = frozenset()) -> None:
        self.held: frozenset[int] = frozenset()
        if self.moment and isinstance(move := tried or self.moment.played, Keep):
            self.held = places_of(move.faces, self.moment.game.dice, prefer)

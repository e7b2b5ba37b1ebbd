"""A review, move by move: whose moves, which of them, and whether its answer may be seen yet."""

from typing import NamedTuple

from dicegames.core.dice import places_of
from dicegames.core.events import Keep
from dicegames.core.progress import Progress, part, unwatched
from dicegames.games.five_dice.puzzle import Attempt
from dicegames.games.five_dice.rules.events import Score, Write
from dicegames.games.five_dice.rules.position import Position
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy import slow
from dicegames.games.five_dice.strategy.accounts import LEAST_MISTAKE, Decision, Review
from dicegames.learning.puzzles import up_to
from dicegames.learning.verdict import verdict_on
from dicegames.records.record import Record

_WIN_DIGITS = 3
"""Chances to win are compared to so many digits, so in a decided game points rank the slips."""

_TABLES_SHARE = 0.9
"""Building the tables takes this share of a review's time."""


class Moment(NamedTuple):
    events: int
    """So many events came before this moment."""
    game: FiveDice
    played: Keep | Score | Write
    decision: Decision | None
    """A turn that was written without its dice has no decision."""

    @property
    def slipped(self) -> bool:
        return self.decision is not None and self.decision.slipped

    @property
    def held(self) -> frozenset[int]:
        """These are the places of the dice that the move kept."""
        return places_of(self.played.faces if isinstance(self.played, Keep) else (), self.game.dice)


class Walkthrough:
    def __init__(self, record: Record, review: Review, seat: int | None = None) -> None:
        """Without a seat, the walk begins with the first person's."""
        self.record, self.review = record, review
        self.games = record.states_of(FiveDice)
        self._tries: dict[int, Attempt] = {}
        self._told: set[int] = set()
        """The tries and the told answers are both kept by the moment's `events`."""
        self.choose_seat((record.people or [0])[0] if seat is None else seat)

    def choose_seat(self, seat: int) -> None:
        """Goes to this seat's game, and to the slip that mattered most in it."""
        decisions = {d.event - 1: d for d in self.review.accounts[seat].decisions}
        self.seat = seat
        self.verdict = verdict_on(self.record, seat, self.review.accounts[seat], self.review.par)
        self.moments = [
            Moment(number, game, event, decisions.get(number))
            for number, (game, event) in enumerate(
                zip(self.games, self.record.events, strict=False)
            )
            if isinstance(event, Keep | Score | Write)
            and (number in decisions or (isinstance(event, Write) and game.seat == seat))
        ]
        self.go_to(self.moments.index(self.slips[0]) if self.slips else 0)

    @property
    def slips(self) -> list[Moment]:
        """Lists the seat's slips, the gravest first: by the chance to win, and then by points."""
        weights = {
            moment: (round(decision.wins_lost, _WIN_DIGITS), decision.cost)
            for moment in self.moments
            if (decision := moment.decision) and decision.slipped and not decision.stand_in
        }
        return sorted(weights, key=weights.__getitem__, reverse=True)

    @property
    def moment(self) -> Moment | None:
        return self.moments[self.place] if self.moments else None

    @property
    def rival(self) -> int | None:
        """Returns the best of the others, once the game has a result that this seat is part of."""
        last = self.games[-1]
        if not last.played_out or self.seat in last.left:
            return None
        others = [seat for seat in last.playing if seat != self.seat]
        return max(others, key=last.scores.__getitem__, default=None)

    @property
    def turn_starts(self) -> list[int]:
        """Lists how many events came before each turn that the seat began."""
        starts: dict[int, int] = {}
        for events, game in enumerate(self.games):
            if game.seat == self.seat and not game.finished:
                starts.setdefault(game.turn, events)
        return list(starts.values())

    def with_rival(self) -> tuple[Record, FiveDice]:
        """Returns the moment with this seat and its best rival alone, as more would crowd the
        page."""
        record, last = self.record, self.games[-1]
        game = self.moment.game if self.moment else last
        others = [other for other in game.playing if other != self.seat]
        ranked = sorted(others, key=lambda other: (other in last.playing, last.scores[other]))
        seats = sorted([self.seat, *ranked[-1:]])
        players = tuple(
            record.players[seat]._replace(colour=record.colour(seat), emblem=record.emblem(seat))
            for seat in seats
        )
        sheets = tuple(game.sheets[seat] for seat in seats)
        pair = game._replace(sheets=sheets, seat=seats.index(self.seat), left=())
        return record._replace(players=players), pair

    @property
    def position(self) -> Position | None:
        """This is the moment as the analysis board takes it."""
        return Position.of(self.with_rival()[1]) if self.moment and self.moment.decision else None

    def go_to(self, place: int) -> None:
        self.place = max(0, min(place, len(self.moments) - 1))

    def go_near(self, events: int) -> None:
        gaps = [abs(moment.events - events) for moment in self.moments]
        self.go_to(gaps.index(min(gaps)) if gaps else 0)

    def go_to_turn(self, turn: int) -> None:
        """Goes to the turn's costliest move, or else to its first."""
        costs = {
            place: moment.decision.given_up if moment.decision else 0
            for place, moment in enumerate(self.moments)
            if moment.game.turn == turn
        }
        self.go_to(max(costs, key=costs.__getitem__, default=0))

    def next_slip(self) -> None:
        """Goes to the next slip, and from the last to the first."""
        slips = [place for place, moment in enumerate(self.moments) if moment.slipped]
        self.go_to(next((p for p in slips if p > self.place), slips[0] if slips else self.place))

    # Trying again

    def is_hidden(self, moment: Moment) -> bool:
        """Says whether the answer is hidden. A slip's is, until the player finds it or asks for
        it."""
        attempt = self._tries.get(moment.events)
        answered = attempt is not None and attempt.has_seen_answer
        return moment.slipped and not answered and moment.events not in self._told

    def tell(self, moment: Moment) -> None:
        self._told.add(moment.events)

    def try_again(self, moment: Moment) -> tuple[Record, Attempt]:
        """Returns the game up to the choice, and the attempt that a table is to fill in."""
        assert moment.decision
        attempt = Attempt(LEAST_MISTAKE, is_last=True, played=moment.decision.played, counts=False)
        self._tries[moment.events] = attempt
        return up_to(self.record, moment.events), attempt

    def attempt(self, moment: Moment) -> Attempt | None:
        return self._tries.get(moment.events)


def review_of(record: Record, progress: Progress = unwatched) -> Review:
    """Judges every move of a game. It is slow, so the window runs it as a job."""
    start = record.states_of(FiveDice)[0]
    slow.prepare(start.rules, len(start.sheets) > 1, part(progress, 0, _TABLES_SHARE))
    return slow.review(start, record.events, part(progress, _TABLES_SHARE, 1))

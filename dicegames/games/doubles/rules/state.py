"""Doubles: the roll-offs, a round of hands, and a turn for points."""

from typing import NamedTuple

from dicegames.core.dice import Dice, highest, replaced
from dicegames.core.errors import IllegalError, expect_playing, expect_seats
from dicegames.core.events import Control, Event, Leave, Roll, Use, expect_dice
from dicegames.games.doubles.rules.hands import HandKind, Rank, is_hand, rank
from dicegames.games.doubles.rules.options import Options
from dicegames.i18n.text import tr

SEATS = range(2, 9)
ONE_DIE_FROM = 6


def dice_choices(left: int) -> tuple[int, ...]:
    """Returns how many dice a player with this many points left may use."""
    return (3, 2, 1) if left <= ONE_DIE_FROM else (3, 2)


def counted_down(left: int, total: int) -> int:
    """Returns the points left after a hand. A bust leaves them as they were."""
    return left if total > left else left - total


class RollOff(NamedTuple):
    """One die each, in the order of `seats`."""

    seats: tuple[int, ...]
    faces: Dice = ()

    def rolled(self, face: int) -> "RollOff":
        """Adds a die. Once all have rolled, those tied for highest start a new roll-off."""
        faces = (*self.faces, face)
        if len(faces) < len(self.seats):
            return RollOff(self.seats, faces)
        return RollOff(tuple(self.seats[place] for place in highest(faces)))


class Round(NamedTuple):
    """The seats in rolling order, and the hands that they have rolled so far."""

    seats: tuple[int, ...] = ()
    hands: tuple[Dice, ...] = ()

    @property
    def ranks(self) -> dict[int, Rank]:
        ranked = zip(self.seats, map(rank, self.hands), strict=False)
        return {seat: ranking for seat, ranking in ranked if ranking}

    @property
    def waiting(self) -> tuple[int, ...]:
        return self.seats[len(self.hands) :]

    @property
    def best(self) -> tuple[int, ...]:
        """Returns the seats that hold the hand to beat. An instant loss is no such hand."""
        live = {s: r for s, r in self.ranks.items() if r.kind > HandKind.INSTANT_LOSS}
        return tuple(seat for seat, ranking in live.items() if ranking == max(live.values()))

    @property
    def takers(self) -> tuple[int, ...]:
        """Returns who takes the round or must roll off for it, once all hands are in."""
        best = self.best
        if best and self.ranks[best[0]].kind == HandKind.INSTANT_WIN:
            return best
        if not best and len(self.waiting) == 1:
            return self.waiting
        return () if self.waiting else best


class Doubles(NamedTuple):
    options: Options
    scores: tuple[int, ...]
    """Rounds taken, chips in hand, or points left."""
    seat: int = 0
    """The mover's seat; meaningless once the game is over."""
    roll_off: RollOff | None = None
    round: Round = Round()
    """The round has no seats while the lead is rolled for, nor in a game for points."""
    rounds_played: int = 0
    last_round: Round = Round()
    last_taker: int | None = None
    pot: int = 0
    using: int = 0
    """In a game for points, so many dice are chosen for this turn, or 0 before the choice."""
    misses: int = 0
    """The mover's throws that were no hand."""
    throws: int = 0
    winners: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    """The seats that have left."""

    @classmethod
    def start(cls, seats: int, options: Options) -> "Doubles":
        expect_seats(seats, SEATS)
        score = {"rounds": 0, "chips": options.chips, "points": options.target}[options.mode]
        return cls(options, (score,) * seats, roll_off=RollOff(tuple(range(seats))))

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @property
    def for_points(self) -> bool:
        return self.options.mode == "points"

    @property
    def for_lead(self) -> bool:
        return self.roll_off is not None and not self.round.seats

    @property
    def deciding(self) -> bool:
        """Says whether a move comes next, rather than a throw or nothing."""
        return self.for_points and not (self.finished or self.roll_off or self.using)

    @property
    def to_throw(self) -> int:
        """Returns how many dice the next event throws; 0 if it is not a throw."""
        if self.finished:
            return 0
        return 1 if self.roll_off else self.using if self.for_points else 3

    @property
    def playing(self) -> tuple[int, ...]:
        """Returns the seats that have not left, whether or not they can pay."""
        return tuple(seat for seat in range(len(self.scores)) if seat not in self.left)

    @property
    def between_turns(self) -> bool:
        """Says whether the mover has yet to choose or to throw."""
        return not self.using and not self.misses

    def can_leave(self, seat: int) -> bool:
        at_rest = self.between_turns and not (self.roll_off or self.round.hands)
        return at_rest and not self.finished and seat in self.playing

    def is_out(self, seat: int) -> bool:
        """Says whether this seat cannot pay the ante."""
        paid = self.pot > 0 and seat in self.round.seats
        return self.options.mode == "chips" and not paid and self.scores[seat] < self.options.ante

    def clockwise(self, first: int) -> tuple[int, ...]:
        """Returns the seats still in the game, in playing order from `first`."""
        seats = ((first + step) % len(self.scores) for step in range(len(self.scores)))
        return tuple(seat for seat in seats if seat not in self.left and not self.is_out(seat))

    @property
    def in_last_round(self) -> bool:
        """Says whether the round for chips that is on or next is the last one allowed."""
        return self.options.mode == "chips" and self.rounds_played + 1 == self.options.rounds

    @property
    def on_match_point(self) -> tuple[int, ...]:
        """Returns the seats that the round that is on or next would make the only winner."""
        if self.finished:
            return ()
        return tuple(s for s in sorted(self.round.seats) if self._given_to(s).winners == (s,))

    @property
    def sure_winner(self) -> int | None:
        """Returns the seat that wins for chips alone, even if a rival takes every round left."""
        if self.options.mode != "chips" or self.finished or self.for_lead:
            return None
        leader, *_ = highest(self.scores, self.left)
        for rival in (seat for seat in self.round.seats if seat != leader):
            game = self
            while not game.finished and game.scores[rival] < game.scores[leader]:
                game = game._given_to(rival)
            if game.winners != (leader,):
                return None
        return leader

    @property
    def decider(self) -> Options | None:
        """Returns the game that the winners can play to settle a shared win."""
        return Options("rounds", wins=1) if len(self.winners) > 1 else None

    def moves(self) -> list[Use]:
        return [Use(n) for n in dice_choices(self.scores[self.seat])] if self.deciding else []

    def apply(self, event: Event) -> "Doubles":
        if self.finished:
            raise IllegalError(tr("the game is over"))
        if isinstance(event, Use):
            return self._use(event)
        if isinstance(event, (Leave, Control)):
            expect_playing(event.seat, len(self.scores), self.left)
            return self._leave(event.seat) if isinstance(event, Leave) else self
        if not isinstance(event, Roll):
            raise IllegalError(tr("'{word}' is not a move in Doubles", word=event.word))
        if self.deciding:
            raise IllegalError(tr("a turn for points starts with 'use'"))
        expect_dice(event, self.to_throw)
        game = self._replace(throws=self.throws + 1)
        if self.roll_off:
            return game._roll_off(self.roll_off.rolled(event.faces[0]))
        if self.options.mode == "chips" and not self.pot:
            game = game._anted()
        if not is_hand(event.faces):
            return game._replace(misses=self.misses + 1)
        game = game._replace(misses=0)
        return game._count(event.faces) if self.for_points else game._show(event.faces)

    def _use(self, use: Use) -> "Doubles":
        if not self.for_points:
            raise IllegalError(tr("'use' is only for a game for points"))
        if not self.deciding:
            raise IllegalError(tr("a roll must come next"))
        if use not in self.moves():
            raise IllegalError(tr("one die may be used only with 6 or less left"))
        return self._replace(using=use.dice)

    def _leave(self, seat: int) -> "Doubles":
        if self.roll_off:
            raise IllegalError(tr("nobody can leave during a roll-off"))
        if not self.can_leave(seat):
            raise IllegalError(
                tr("a player can leave only between turns")
                if self.for_points
                else tr("a player can leave only between rounds")
            )
        game = self._replace(left=tuple(sorted((*self.left, seat))))
        seats = game.clockwise(self.seat)
        return game._replace(
            seat=seats[0],
            round=Round() if self.for_points else Round(seats),
            winners=seats if len(seats) == 1 else (),
        )

    def _roll_off(self, roll_off: RollOff) -> "Doubles":
        seat = roll_off.seats[len(roll_off.faces)]
        if len(roll_off.seats) > 1:
            return self._replace(roll_off=roll_off, seat=seat)
        game = self._replace(roll_off=None, seat=seat)
        if not self.for_lead:
            return game._taken_by(seat)
        return game if self.for_points else game._replace(round=Round(self.clockwise(seat)))

    def _anted(self) -> "Doubles":
        ante, seats = self.options.ante, self.round.seats
        scores = tuple(chips - ante * (seat in seats) for seat, chips in enumerate(self.scores))
        return self._replace(scores=scores, pot=ante * len(seats))

    def _show(self, hand: Dice) -> "Doubles":
        played = Round(self.round.seats, (*self.round.hands, hand))
        game = self._replace(round=played)
        if takers := played.takers:
            return game._roll_off(RollOff(takers))
        return game._replace(seat=played.waiting[0])

    def _given_to(self, seat: int) -> "Doubles":
        """Gives the game as it would stand if this seat took the round that is on or next."""
        game = self._anted() if self.options.mode == "chips" and not self.pot else self
        return game._taken_by(seat)

    def _taken_by(self, seat: int) -> "Doubles":
        for_chips = self.options.mode == "chips"
        game = self._replace(
            scores=replaced(self.scores, seat, self.scores[seat] + (self.pot if for_chips else 1)),
            pot=0,
            rounds_played=self.rounds_played + 1,
            last_round=self.round,
            last_taker=seat,
        )
        seats = game.clockwise(self.round.seats[0] + 1)
        if for_chips:
            over = len(seats) == 1 or game.rounds_played == self.options.rounds
        else:
            over = game.scores[seat] == self.options.wins
        winners = highest(game.scores, self.left) if over else ()
        return game._replace(round=Round(seats), seat=seats[0], winners=winners)

    def _count(self, hand: Dice) -> "Doubles":
        points = counted_down(self.scores[self.seat], sum(hand))
        return self._replace(
            scores=replaced(self.scores, self.seat, points),
            seat=self.clockwise(self.seat + 1)[0],
            using=0,
            winners=() if points else (self.seat,),
        )

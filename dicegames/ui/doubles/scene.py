"""One moment of a Doubles game, as the table shows it: what lies where, and what to say."""

from enum import Enum, auto

from dicegames.rules.core import Dice, Roll, Use
from dicegames.rules.doubles import Doubles, Round
from dicegames.rules.hands import Kind, is_hand, rank
from dicegames.session import Session
from dicegames.text import listed, tr, trn


def hand_name(dice: Dice) -> str:
    if len(dice) == 1:
        return tr("A {face}", face=dice[0])
    ranked = rank(dice) if len(dice) == 3 else None
    if ranked is None:
        return tr("Double {face}s", face=dice[0]) if is_hand(dice) else tr("No hand")
    return {
        Kind.INSTANT_WIN: tr("Instant win"),
        Kind.TRIPLE: tr("Triple {face}s", face=ranked.face),
        Kind.DOUBLE: tr("Double {face}s with a {single}", face=ranked.face, single=ranked.single),
        Kind.INSTANT_LOSS: tr("Instant loss"),
    }[ranked.kind]


def tidied(hand: Dice) -> Dice:
    """The pair first, as it is read."""
    return tuple(sorted(hand, key=lambda face: (-hand.count(face), face)))


class Mood(Enum):
    PLAIN = auto()
    QUIET = auto()
    GOOD = auto()
    GREAT = auto()
    BAD = auto()
    TENSE = auto()


Story = tuple[str, str, Mood]
"""A headline, the line under it, and how it feels."""


class Scene:
    """The table after the first `shown` events."""

    def __init__(self, session: Session, shown: int) -> None:
        before, now = session.states[max(0, shown - 1)], session.states[shown]
        assert isinstance(before, Doubles) and isinstance(now, Doubles)
        self.before, self.now = before, now
        self._session, self._shown = session, shown
        self.names = [player.name for player in session.players]
        self.event = session.events[shown - 1] if shown else None
        self.faces: Dice = self.event.faces if isinstance(self.event, Roll) else ()
        self.round_over = now.rounds_played > before.rounds_played
        self.taker = now.last_taker if self.round_over else None
        self.round: Round = now.last_round if self.round_over else now.round
        self.hands = self._last_hands() if now.for_points else dict(zip(*self.round, strict=False))
        self.single_dice: dict[int, int] = {}
        """The roll-off on show."""
        if before.roll_off and self.faces:
            faces = (*before.roll_off.faces, *self.faces)
            self.single_dice = dict(zip(before.roll_off.seats, faces, strict=False))
        self.headline, self.line, self.mood = self._story()

    def _last_hands(self) -> dict[int, Dice]:
        hands: dict[int, Dice] = {}
        for number in reversed(range(self._shown)):
            game, event = self._session.states[number], self._session.events[number]
            if (isinstance(game, Doubles) and game.roll_off) or len(hands) == len(self.names):
                break
            if isinstance(event, Roll) and is_hand(event.faces):
                hands.setdefault(game.seat, event.faces)
        return hands

    def _named(self, seats: tuple[int, ...]) -> str:
        return listed([self.names[seat] for seat in seats])

    def _story(self) -> Story:
        name = self.names[self.before.seat]
        if self.event is None:
            return tr("Who leads?"), tr("One die each. The highest goes first."), Mood.PLAIN
        if isinstance(self.event, Use):
            count = trn("{name} takes {n} die", "{name} takes {n} dice", self.event.dice, name=name)
            return count, "", Mood.QUIET
        if self.before.roll_off:
            return self._roll_off(name)
        if self.now.misses:
            return (
                tr("No hand"),
                tr("Throw {n} for {name}", n=self.now.misses, name=name),
                Mood.QUIET,
            )
        return self._count(name) if self.now.for_points else self._hand(name)

    def _roll_off(self, name: str) -> Story:
        roll_off = self.now.roll_off
        rolled = tr("{name} rolls a {face}", name=name, face=self.faces[0])
        if roll_off and roll_off.faces:
            return rolled, "", Mood.PLAIN
        top = max(self.single_dice.values())
        if roll_off:
            again = tr("{names} roll again.", names=self._named(roll_off.seats))
            return tr("A tie on {face}s!", face=top), again, Mood.TENSE
        if self.round_over:
            return tr("The {face} wins the roll-off", face=top), self._taken(), Mood.GOOD
        leads = tr("{name} leads", name=self.names[self.now.seat])
        return leads, tr("A {face} was the highest die.", face=top), Mood.GOOD

    def _hand(self, name: str) -> Story:
        seat, hand, best = self.before.seat, hand_name(self.faces), self.round.best
        kind = self.round.ranks[seat].kind
        if kind == Kind.INSTANT_WIN:
            return tr("Instant win!"), self._taken(), Mood.GREAT
        if self.round_over and not best:
            lost = tr("{name} has an instant loss.", name=name)
            return tr("A win without rolling!"), f"{lost} {self._taken()}", Mood.GOOD
        if self.now.roll_off:
            line = tr(
                "{name}: {hand}. {names} are level, so one die each decides.",
                name=name,
                hand=hand,
                names=self._named(best),
            )
            return tr("A tie!"), line, Mood.TENSE
        if kind == Kind.INSTANT_LOSS:
            out = tr("{name} is out of this round.", name=name)
            return tr("Instant loss!"), self._taken() if self.round_over else out, Mood.BAD
        if self.round_over and seat != self.taker:
            beaten = tr("{hand} beats it.", hand=hand_name(self.hands[best[0]]))
            return (
                tr("{name}: {hand}", name=name, hand=hand),
                f"{beaten} {self._taken()}",
                Mood.GOOD,
            )
        if self.round_over:
            return hand, self._taken(), Mood.GOOD
        if best == (seat,):
            return hand, tr("{name} has the hand to beat.", name=name), Mood.PLAIN
        if seat in best:
            return hand, tr("{names} are level.", names=self._named(best)), Mood.TENSE
        return hand, tr("Not enough for {name}.", name=name), Mood.PLAIN

    def _taken(self) -> str:
        before, now, seat = self.before, self.now, self.taker or 0
        name = self.names[seat]
        if now.options.mode != "chips":
            return tr("{name} takes the round.", name=name)
        pot = before.pot or now.options.ante * len(self.round.seats)
        taken = tr("{name} takes the pot of {n}.", name=name, n=pot)
        out = tuple(seat for seat in self.round.seats if now.is_out(seat))
        if not out:
            return taken
        gone = trn("{names} is out.", "{names} are out.", len(out), names=self._named(out))
        return f"{taken} {gone}"

    def _count(self, name: str) -> Story:
        seat, total = self.before.seat, sum(self.faces)
        left = self.now.scores[seat]
        ranked = rank(self.faces) if len(self.faces) == 3 else None
        instant = ranked is not None and ranked.kind in (Kind.INSTANT_WIN, Kind.INSTANT_LOSS)
        hand = "-".join(map(str, sorted(self.faces))) if instant else hand_name(self.faces)
        values = {"name": name, "hand": hand, "total": total, "left": left}
        if not left:
            return tr("Exactly zero!"), tr("{hand} makes {total}.", **values), Mood.GREAT
        if left == self.before.scores[seat]:
            line = tr("{hand} makes {total}: too many. {name} stays on {left}.", **values)
            return tr("Bust!"), line, Mood.BAD
        return hand, tr("{total} off. {name} has {left} left.", **values), Mood.PLAIN

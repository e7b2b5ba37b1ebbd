"""One moment of a Doubles game, as the table shows it: what lies where, and what to say."""

from enum import Enum, auto
from itertools import pairwise
from operator import sub

from dicegames.core.dice import FACES, Dice
from dicegames.core.events import Leave, Roll, Use
from dicegames.core.history import History
from dicegames.core.turn import Situation
from dicegames.core.view import Throw
from dicegames.games.doubles.rules.hands import HandKind, is_hand, rank
from dicegames.games.doubles.rules.state import Doubles, Round
from dicegames.i18n.text import listed, tr, trn


def hand_name(dice: Dice) -> str:
    if len(dice) == 1:
        return tr("A {face}", face=dice[0])
    ranked = rank(dice) if len(dice) == 3 else None
    if ranked is None:
        return tr("Double {face}s", face=dice[0]) if is_hand(dice) else tr("No hand")
    return {
        HandKind.INSTANT_WIN: tr("Instant win"),
        HandKind.TRIPLE: tr("Triple {face}s", face=ranked.face),
        HandKind.DOUBLE: tr(
            "Double {face}s with a {single}", face=ranked.face, single=ranked.single
        ),
        HandKind.INSTANT_LOSS: tr("Instant loss"),
    }[ranked.kind]


def what_counts(dice: int) -> str:
    """Returns which throws of that many dice are a hand."""
    return {
        1: tr("Any face counts."),
        2: tr("Only a double counts."),
        3: tr("A double, a triple, 1-2-3 or 4-5-6 counts."),
    }[dice]


def tidied(hand: Dice) -> Dice:
    """Sorts a hand with the pair first, as it is read."""
    return tuple(sorted(hand, key=lambda face: (-hand.count(face), face)))


def dashed(hand: Dice) -> str:
    return "-".join(map(str, tidied(hand)))


def last_throw(history: History[Doubles]) -> Throw | None:
    """Returns the last throw, whose last die lingers if it could win the round or the game."""
    before, event = history.before, history.last
    if not isinstance(event, Roll):
        return None
    ends = [before.apply(Roll((*event.faces[:-1], face))) for face in FACES]
    if before.for_points:
        lingers = any(end.finished for end in ends)
    else:
        taken = [end for end in ends if end.rounds_played > before.rounds_played]
        lingers = any(end.last_taker == before.seat for end in taken)
    return Throw(tuple(range(len(event.faces))), lingers)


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
    """The table as it is, or while dice are in the air as it was before they were thrown."""

    def __init__(
        self, situation: Situation[Doubles], result_on_show: bool, *, falling: bool = False
    ) -> None:
        self.situation, self.names, self.marks = situation, situation.names, situation.marks
        self._history = history = situation.history
        self._shown = shown = len(history.events) - 1 if falling else len(history.events)
        before, now = history.states[max(0, shown - 1)], history.states[shown]
        self.before, self.now = before, now
        self.event = history.events[shown - 1] if shown else None
        ended = now.rounds_played > before.rounds_played
        self.round_over = ended and (now.finished or (result_on_show and not falling))
        self.new_round = ended and not self.round_over
        thrown = self.event.faces if isinstance(self.event, Roll) else ()
        on_show = result_on_show or bool(history.computer) or now.finished
        self.turn_over = bool(now.for_points and thrown and not before.roll_off and not now.misses)
        """Whether the felt shows a hand for points, which is its thrower's and not the mover's."""
        self.choosing = now.deciding and not (thrown and on_show) and not history.computer
        """Whether the felt is cleared for a person's choice of dice."""
        self.turn_over &= not self.choosing
        self.faces = () if self.new_round or self.choosing else thrown
        self.on_felt = (
            history.last.faces if falling and isinstance(history.last, Roll) else self.faces
        )
        """The dice to draw, which in the air are those of the next scene."""
        is_a_hand = self.faces and not (falling or now.misses or before.roll_off)
        self.hand_on_felt = before.seat if is_a_hand else None
        """The seat whose hand lies on the felt, and so is drawn nowhere else."""
        self.taker = now.last_taker if self.round_over else None
        led = before.for_lead and not now.for_lead and not self.choosing
        self.winner = now.seat if led else self.taker
        """Who has just won the round, or the roll for the lead."""
        self.in_turn = before.seat if self.turn_over else now.seat
        """Whose turn the felt shows."""
        self.round: Round = now.last_round if self.round_over else now.round
        self.hands = self._last_hands() if now.for_points else dict(zip(*self.round, strict=False))
        self.single_dice: dict[int, int] = {}
        """The roll-off on show."""
        if before.roll_off and self.faces:
            faces = (*before.roll_off.faces, *self.faces)
            self.single_dice = dict(zip(before.roll_off.seats, faces, strict=False))
        self.pot, self.scores = now.pot, now.scores
        if now.options.mode == "chips" and not (now.pot or now.for_lead or self.round_over):
            # The antes are shown in the pot before the throw that pays them.
            paid = [now.options.ante * (seat in now.round.seats) for seat in range(len(self.names))]
            self.pot = 0 if now.finished else sum(paid)
            self.scores = now.scores if now.finished else tuple(map(sub, now.scores, paid))
        self.headline, self.line, self.mood = self._story()

    @property
    def shows_figures(self) -> bool:
        return not self.situation.children

    @property
    def takers(self) -> list[int]:
        """Returns who took each round so far."""
        pairs = pairwise(self._history.states[: self._shown + 1])
        return [now.last_taker or 0 for was, now in pairs if now.rounds_played > was.rounds_played]

    def _last_hands(self) -> dict[int, Dice]:
        hands: dict[int, Dice] = {}
        for number in reversed(range(self._shown)):
            game, event = self._history.states[number], self._history.events[number]
            if game.roll_off or len(hands) == len(self.names):
                break
            if isinstance(event, Roll) and is_hand(event.faces):
                hands.setdefault(game.seat, event.faces)
        return hands

    def _named(self, seats: tuple[int, ...]) -> str:
        return listed([self.names[seat] for seat in seats])

    def _story(self) -> Story:
        name = self.names[self.before.seat]
        if self.choosing and not isinstance(self.event, Leave):
            return tr("{name}'s turn", name=self.names[self.now.seat]), "", Mood.PLAIN
        if self.event is None:
            return tr("Who goes first?"), tr("Roll one die each. The highest starts."), Mood.PLAIN
        if self.round_over:
            return self._result()
        if self.new_round:
            last = tr("{name} took the last one.", name=self.names[self.now.last_taker or 0])
            return tr("Round {n}", n=self.now.rounds_played + 1), last, Mood.PLAIN
        if isinstance(self.event, Leave):
            return tr("{name} has left", name=self.names[self.event.seat]), "", Mood.PLAIN
        if isinstance(self.event, Use):
            count = trn("{name} takes {n} die", "{name} takes {n} dice", self.event.dice, name=name)
            return count, what_counts(self.event.dice), Mood.QUIET
        if not self.faces:
            return "", "", Mood.QUIET
        if self.before.roll_off:
            return self._roll_off(name)
        if self.now.misses:
            missed = tr("No double yet") if len(self.faces) == 2 else tr("No hand yet")
            count = trn("{n} miss for {name}", "{n} misses for {name}", self.now.misses, name=name)
            return missed, count, Mood.QUIET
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
        leads = tr("{name} goes first", name=self.names[self.now.seat])
        return (
            leads,
            tr(
                "{name} rolled the highest die: a {face}.", name=self.names[self.now.seat], face=top
            ),
            Mood.GOOD,
        )

    def _hand(self, name: str) -> Story:
        seat, hand, best = self.before.seat, hand_name(self.faces), self.round.best
        if self.now.roll_off:
            line = tr("{names} are level, so one die each decides.", names=self._named(best))
            return tr("A tie!"), line, Mood.TENSE
        if self.round.ranks[seat].kind == HandKind.INSTANT_LOSS:
            return tr("Instant loss!"), tr("{name} is out of this round.", name=name), Mood.BAD
        if best == (seat,):
            return hand, tr("{name} has the hand to beat.", name=name), Mood.PLAIN
        if seat in best:
            return hand, tr("{names} are level.", names=self._named(best)), Mood.TENSE
        return hand, tr("Not enough for {name}.", name=name), Mood.PLAIN

    def _result(self) -> Story:
        """A round ends on its winner, whoever threw last."""
        before, now, seat = self.before, self.now, self.taker or 0
        name, rank_of = self.names[seat], self.round.ranks.get(seat)
        instant = rank_of is not None and rank_of.kind == HandKind.INSTANT_WIN
        headline = tr("{name} takes the round", name=name)
        if now.options.mode == "chips":
            pot = before.pot or now.options.ante * len(self.round.seats)
            headline = tr("{name} takes the pot of {n}", name=name, n=pot)
        if now.winners == (seat,):
            headline = tr("{name} wins the match!", name=name)
        if before.roll_off:
            how = tr("A {face} wins the roll-off.", face=self.single_dice[seat])
        elif rank_of is None:
            how = tr("A win without rolling, after an instant loss.")
        elif instant:
            how = tr("An instant win!")
        elif before.seat != seat:
            hands = {"hand": hand_name(self.hands[seat]), "other": hand_name(self.faces)}
            how = tr("{hand} beats {name}'s {other}.", name=self.names[before.seat], **hands)
        else:
            how = tr("{hand} is the best hand.", hand=hand_name(self.hands[seat]))
        if out := tuple(other for other in self.round.seats if now.is_out(other)):
            how += " " + trn(
                "{names} is out.", "{names} are out.", len(out), names=self._named(out)
            )
        if (sure := now.sure_winner) is not None and before.sure_winner is None:
            how += " " + tr("Now nobody can catch {name}.", name=self.names[sure])
        return headline, how, Mood.GREAT if instant else Mood.GOOD

    def _count(self, name: str) -> Story:
        seat, total = self.before.seat, sum(self.faces)
        left = self.now.scores[seat]
        ranked = rank(self.faces) if len(self.faces) == 3 else None
        instant = ranked is not None and ranked.kind in (
            HandKind.INSTANT_WIN,
            HandKind.INSTANT_LOSS,
        )
        hand = dashed(self.faces) if instant else hand_name(self.faces)
        values = {"name": name, "hand": hand, "total": total, "left": left}
        if not left:
            return tr("Exactly zero!"), tr("{hand} makes {total}.", **values), Mood.GREAT
        if left == self.before.scores[seat]:
            line = tr("{hand} makes {total}: too many. {name} stays on {left}.", **values)
            return tr("Bust for {name}!", name=name), line, Mood.BAD
        off = tr("{total} off for {name}", **values)
        return off, tr("{hand} leaves {left}.", **values), Mood.PLAIN

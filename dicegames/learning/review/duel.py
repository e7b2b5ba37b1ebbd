"""Two finished games side by side: both sides' luck and choices, in all and turn by turn."""

from collections.abc import Sequence
from typing import NamedTuple

from dicegames.core.players import Mark, marks_of
from dicegames.core.view import Figures
from dicegames.core.words import joined
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.strategy.accounts import Review
from dicegames.i18n.text import signed, tr, trn
from dicegames.learning.review.walkthrough import Moment, Walkthrough
from dicegames.learning.verdict_words import WholePoints
from dicegames.records.record import Record


class SideTurn(NamedTuple):
    """One player's turn. Its figures are changes in the score that they were on course for."""

    moments: Sequence[Moment]
    luck: float
    given_up: float
    to_win: float

    @property
    def worth(self) -> float:
        return self.luck - self.given_up - self.to_win

    @property
    def written(self) -> str:
        return move_text(self.moments[-1].played, self.moments[-1].game)

    @property
    def about(self) -> str:
        return joined(
            tr("dice {n}", n=signed(self.luck)),
            tr("choices {n}", n=signed(-self.given_up)),
            tr("playing to win {n}", n=signed(-self.to_win)) if round(self.to_win) else "",
        )


class Side(NamedTuple):
    record: Record
    seat: int
    mark: Mark
    points: WholePoints
    turns: Sequence[SideTurn]

    @property
    def name(self) -> str:
        return self.record.names[self.seat]


class Duel(NamedTuple):
    own: Side
    other: Side

    @property
    def margin(self) -> int:
        return self.own.points.total - self.other.points.total

    @property
    def gains(self) -> list[float]:
        """Lists what each turn added to the margin."""
        pairs = zip(self.own.turns, self.other.turns, strict=True)
        return [own.worth - other.worth for own, other in pairs]

    @property
    def deciding_turn(self) -> int:
        """Returns the turn, from 0, that did most for the winner, or in a draw for either."""
        weights = [gain * self.margin if self.margin else abs(gain) for gain in self.gains]
        return weights.index(max(weights))

    def turn_text(self, turn: int) -> str:
        gain = round(self.gains[turn])
        ahead, behind = (self.own, self.other) if gain > 0 else (self.other, self.own)
        names = {"name": ahead.name, "other": behind.name}
        if not gain:
            return tr("This turn was worth as much to both.")
        if turn == self.deciding_turn and gain * self.margin > 0:
            return trn(
                "This turn did most for the win: {name} gained {n} point on {other}.",
                "This turn did most for the win: {name} gained {n} points on {other}.",
                abs(gain),
                **names,
            )
        return trn(
            "{name} gained {n} point on {other}.",
            "{name} gained {n} points on {other}.",
            abs(gain),
            **names,
        )

    @property
    def figures(self) -> Figures:
        """Returns a table in which the last row splits the margin."""
        own, other = self.own.points, self.other.points
        parts = {
            tr("head start"): (own.head_start, other.head_start),
            tr("dice"): (own.luck, other.luck),
            tr("choices"): (-own.given_up - own.stand_in, -other.given_up - other.stand_in),
            tr("playing to win"): (-own.to_win, -other.to_win),
        }
        always = tr("dice"), tr("choices")
        columns = [
            ("", self.own.name, self.other.name, tr("The margin")),
            *(
                (title, signed(ours), signed(theirs), signed(ours - theirs))
                for title, (ours, theirs) in parts.items()
                if ours or theirs or title in always
            ),
            (tr("score"), str(own.total), str(other.total), signed(self.margin)),
        ]
        return tuple(zip(*columns, strict=True))


def duel_at_table(walk: Walkthrough) -> Duel | None:
    """Returns the seat's game against the best of the others, if all their dice are known."""
    if (rival := walk.rival) is None:
        return None
    other = Walkthrough(walk.record, walk.review, rival)
    return _duel(walk, other, [walk.record.mark(walk.seat), walk.record.mark(rival)])


def duel_on_a_code(walk: Walkthrough, game: Record, review: Review) -> Duel | None:
    """Returns a game of one against another game on the same dice."""
    marks = marks_of([walk.record.players[0], game.players[0]])
    return _duel(walk, Walkthrough(game, review), marks)


def _duel(own: Walkthrough, other: Walkthrough, marks: Sequence[Mark]) -> Duel | None:
    if not (own.verdict.has_all_dice and other.verdict.has_all_dice):
        return None
    return Duel(_side(own, marks[0]), _side(other, marks[1]))


def _side(walk: Walkthrough, mark: Mark) -> Side:
    lucks, turns = walk.review.accounts[walk.seat].lucks, []
    for turn in range(walk.games[0].rules.turns):
        moments = [moment for moment in walk.moments if moment.game.turn == turn]
        decisions = [moment.decision for moment in moments if moment.decision]
        luck = sum(luck for event, luck in lucks if walk.games[event - 1].turn == turn)
        given_up = sum(decision.given_up for decision in decisions)
        to_win = sum(decision.cost for decision in decisions) - given_up
        turns.append(SideTurn(moments, luck, given_up, to_win))
    return Side(walk.record, walk.seat, mark, WholePoints.of(walk.verdict), turns)

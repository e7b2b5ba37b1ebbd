"""Every move of a position with its figures, and any two of them side by side."""

from collections.abc import Mapping
from typing import NamedTuple

from dicegames.core.advice import NEGLIGIBLE, Advice, Option
from dicegames.core.events import Keep, Move
from dicegames.core.words import joined
from dicegames.games.five_dice.coach.advice import move_text, verdict_text
from dicegames.games.five_dice.coach.chasing import chance_to_fill, chance_to_make
from dicegames.games.five_dice.coach.plans import dice_for_pace, plan, scoring, zero_chance
from dicegames.games.five_dice.coach.reasons import rival_of
from dicegames.games.five_dice.coach.temptation import EASIEST_FIRST
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.events import Score
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import decimal, percent, tr, trn

_WORTH_A_ROW = 0.02
_ANY_ENDING = 12
"""This is added to an ending's points when rows are ranked, so that a likely zero is shown too."""


class MoveRow(NamedTuple):
    move: Move
    tag: str
    figures: tuple[str, ...]
    """One figure stands under each of the headings."""
    spoken: str


class Bar(NamedTuple):
    chance: float
    words: str


class Ending(NamedTuple):
    title: str
    bars: list[Bar]
    """Each of the two moves has a bar."""

    @property
    def spoken(self) -> str:
        first, second = (bar.words for bar in self.bars)
        return tr("{box}: {first}, against {second}.", box=self.title, first=first, second=second)


class Comparison:
    """Tagged moves come straight after the best.

    The last of them is set against the best move for points, from which its cost is counted.
    """

    def __init__(self, game: FiveDice, advice: Advice, tags: Mapping[Move, str]) -> None:
        self.game, self.advice, self.tags = game, advice, tags
        best, *others = advice.options
        self._for_points = advice.for_points if advice.cost(best.move) > NEGLIGIBLE else best
        others.sort(key=lambda option: (option != self._for_points, option.move not in tags))
        self._options = [best, *others]
        own = next((move for move in reversed([*tags]) if move != self._for_points.move), None)
        first, second = self._for_points, own
        if own is None:
            first, second = best, rival_of(game, advice, None)
        rival = advice.option(second) if second else next(iter(others), best)
        self.kept, self.chosen = self._options.index(first), self._options.index(rival)
        """The rows of the two moves that are compared."""

    def swap(self) -> None:
        self.kept, self.chosen = self.chosen, self.kept

    @property
    def title(self) -> str:
        return trn("{n} move", "{n} moves", len(self._options))

    @property
    def headings(self) -> list[str]:
        wins = [] if self._options[0].win is None else [tr("chance to win")]
        return [tr("average total"), *wins]

    @property
    def rows(self) -> list[MoveRow]:
        return [self._row(option) for option in self._options]

    def _row(self, option: Option) -> MoveRow:
        tag = self._tag(option)
        figures = [decimal(option.expected or 0)]
        said = [tr("a final score of {n} on average", n=figures[0])]
        if option.win is not None:
            figures.append(percent(option.win, 1))
            said.append(tr("a chance of {p} to win", p=figures[1]))
        spoken = joined(move_text(option.move, self.game), tag, *said, by=", ")
        return MoveRow(option.move, tag, tuple(figures), spoken)

    def _tag(self, option: Option) -> str:
        if option == self._options[0]:
            return tr("★ best") if option == self._for_points else tr("★ best to win")
        own = self.tags.get(option.move, "")
        return own or (tr("most points") if option == self._for_points else "")

    @property
    def _pair(self) -> tuple[Option, Option]:
        return self._options[self.kept], self._options[self.chosen]

    @property
    def names(self) -> list[str]:
        return [move_text(option.move, self.game) for option in self._pair]

    @property
    def verdict(self) -> str:
        return verdict_text(self.game, self.advice, *self._pair)

    @property
    def chart_title(self) -> str:
        if self.game.can_keep:
            return tr("Your chance in this turn, if you hold for it")
        return tr("After the last roll")

    @property
    def endings(self) -> list[Ending]:
        """Returns what either move may be after, the weightiest first, with a hint's chances.

        After the last roll, nothing in the turn is left to chance.
        """
        if not self.game.can_keep:
            return []
        weights: dict[Box | None, float] = {}
        for option in self._pair:
            goals = [(box, goal.chance, goal.points) for box, goal in scoring(option).items()]
            for box, share, points in [*goals, (None, zero_chance(option), 0)]:
                if share >= _WORTH_A_ROW:
                    weights[box] = max(weights.get(box, 0), share * (points + _ANY_ENDING))
        zeros = _plain(tr("A zero, with best play"), [zero_chance(each) for each in self._pair])
        boxes = sorted(weights, key=lambda box: -weights[box])
        return [zeros if box is None else self._chased(box) for box in boxes]

    def _chased(self, box: Box) -> Ending:
        game, least = self.game, self._least_points(box)
        name = box_name(box, game.rules)

        def chance(move: Move) -> float:
            if not isinstance(move, Keep):
                return float(move == Score(box) and game.previews()[box] >= least)
            if box in EASIEST_FIRST:
                return chance_to_make(game, move.faces, [box])
            return chance_to_fill(game, move.faces, box, least)

        title = name if box in EASIEST_FIRST else tr("{n} or more in {box}", n=least, box=name)
        return _plain(title, [chance(option.move) for option in self._pair])

    def _least_points(self, box: Box) -> int:
        """Returns the points that make a success of this box, as nearly any dice pay some."""
        game = self.game
        holds = {each.move.faces: each for each in self._pair if isinstance(each.move, Keep)}
        if Score(box) in [option.move for option in self._pair]:
            return game.previews()[box] or 1
        if not box.face:
            return min(
                round(scoring(each)[box].points) for each in self._pair if box in scoring(each)
            )
        aims = [plan(game, option) for option in holds.values()]
        named = [sum(aim.dice) for aim in aims if aim.box == box and aim.chances and aim.dice]
        one_more = 1 + max(held.count(box.face) for held in holds)
        return next(iter(named), box.face * max(dice_for_pace(game.sheet), one_more))

    @property
    def bonus(self) -> Ending | None:
        """Returns the row for the bonus, while the bonus is at stake."""
        chances = [option.bonus for option in self._pair]
        if self.game.sheet.bonus or max(chances) < _WORTH_A_ROW:
            return None
        return _plain(tr("The bonus, by the end"), chances)


def _plain(title: str, chances: list[float]) -> Ending:
    return Ending(title, [Bar(chance, percent(chance)) for chance in chances])

"""Every move of a position with its figures, and any two of them side by side."""

from collections.abc import Mapping
from typing import NamedTuple

from dicegames.core.advice import Advice, Option
from dicegames.core.events import Move
from dicegames.core.words import joined
from dicegames.games.five_dice.rules.boxes import Box
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.plans import scoring, zero_chance
from dicegames.games.five_dice.strategy.reasons import rival_of
from dicegames.games.five_dice.words.advice import move_text, verdict_text
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import decimal, percent, tr, trn

_WORTH_A_ROW = 0.02
_ANY_ENDING = 12
"""Added to an ending's points when rows are ranked, so that a likely zero is shown too."""


class MoveRow(NamedTuple):
    move: Move
    tag: str
    figures: tuple[str, ...]
    """One under each of the headings."""
    spoken: str


class Bar(NamedTuple):
    chance: float
    words: str
    points: float = 0


class Ending(NamedTuple):
    title: str
    bars: list[Bar]
    """One for each of the two moves."""

    @property
    def spoken(self) -> str:
        first, second = (bar.words for bar in self.bars)
        return tr("{box}: {first}, against {second}.", box=self.title, first=first, second=second)


class Comparison:
    """Tagged moves come straight after the best, and the last of them is set against it."""

    def __init__(self, game: FiveDice, advice: Advice, tags: Mapping[Move, str]) -> None:
        self.game, self.advice, self.tags = game, advice, tags
        best, *others = advice.options
        self._options = [best, *sorted(others, key=lambda option: option.move not in tags)]
        own = next((move for move in reversed([*tags]) if move != best.move), None)
        tempting = rival_of(game, advice, own)
        rival = advice.option(tempting) if tempting else next(iter(others), best)
        self.kept, self.chosen = 0, self._options.index(rival)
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
        tag = tr("★ best") if option == self._options[0] else self.tags.get(option.move, "")
        figures = [decimal(option.expected or 0)]
        said = [tr("a final score of {n} on average", n=figures[0])]
        if option.win is not None:
            figures.append(percent(option.win, 1))
            said.append(tr("a chance of {p} to win", p=figures[1]))
        spoken = joined(move_text(option.move, self.game), tag, *said, by=", ")
        return MoveRow(option.move, tag, tuple(figures), spoken)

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
    def endings(self) -> list[Ending]:
        """The weightiest first."""
        rules = self.game.rules
        rows = [
            Ending(box_name(box, rules), [_bar(option, box) for option in self._pair])
            for box in rules.boxes
        ]
        rows.append(_plain(tr("A zero"), [zero_chance(option) for option in self._pair]))
        return sorted(
            [row for row in rows if max(row.bars).chance >= _WORTH_A_ROW],
            key=lambda row: -max(bar.chance * (bar.points + _ANY_ENDING) for bar in row.bars),
        )

    @property
    def bonus(self) -> Ending | None:
        """While it is at stake."""
        chances = [option.bonus for option in self._pair]
        if self.game.sheet.bonus or max(chances) < _WORTH_A_ROW:
            return None
        return _plain(tr("The bonus, by the end"), chances)


def _bar(option: Option, box: Box) -> Bar:
    goal = scoring(option).get(box)
    if goal is None:
        return Bar(0, tr("never"))
    points, chance = round(goal.points), percent(goal.chance)
    if len({end.points for end in option.ends if end.box == box and end.points}) > 1:
        words = trn("{p}, about {n} point", "{p}, about {n} points", points, p=chance)
    else:
        words = trn("{p}, {n} point", "{p}, {n} points", points, p=chance)
    return Bar(goal.chance, words, goal.points)


def _plain(title: str, chances: list[float]) -> Ending:
    return Ending(title, [Bar(chance, percent(chance)) for chance in chances])

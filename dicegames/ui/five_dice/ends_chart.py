"""Where a turn ends after each of two moves, as pairs of bars."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.core.advice import Option
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.games.five_dice.strategy.plans import Goal, scoring, zero_chance
from dicegames.games.five_dice.words.boxes import box_name
from dicegames.i18n.text import percent, tr
from dicegames.ui.five_dice.move_list import compared_inks
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, font_of

_ROW_EMS = (2.2, 3.6)
_FIGURES = 0.78
_WORTH_A_ROW = 0.02
_ANY_ENDING = 12
"""Added to an ending's points when rows are ranked, so that a likely zero is shown too."""


class Bar(NamedTuple):
    chance: float
    words: str
    points: float = 0


class Ending(NamedTuple):
    title: str
    bars: list[Bar]


def _bar(goal: Goal | None) -> Bar:
    if goal is None:
        return Bar(0, percent(0))
    words = tr("{chance}, for {n}", chance=percent(goal.chance), n=round(goal.points))
    return Bar(goal.chance, words, goal.points)


def _plain(title: str, chances: list[float]) -> Ending:
    return Ending(title, [Bar(chance, percent(chance)) for chance in chances])


class EndsChart(Picture):
    """As many of the weightiest endings as fit, and under them the chance of the bonus."""

    def __init__(self) -> None:
        super().__init__()
        self._endings: list[Ending] = []
        self._bonus: list[Ending] = []

    def compare(self, game: FiveDice, *options: Option) -> None:
        found = [scoring(option) for option in options]
        rows = [
            Ending(box_name(box, game.rules), [_bar(goals.get(box)) for goals in found])
            for box in game.rules.boxes
        ]
        rows.append(_plain(tr("A zero"), [zero_chance(option) for option in options]))
        rows = [row for row in rows if max(row.bars).chance >= _WORTH_A_ROW]
        self._endings = sorted(
            rows, key=lambda row: -max(b.chance * (b.points + _ANY_ENDING) for b in row.bars)
        )
        at_stake = not game.sheet.bonus and max(option.bonus for option in options) >= _WORTH_A_ROW
        self._bonus = [_plain(tr("The bonus"), [o.bonus for o in options])] * at_stake
        self.setText(
            " ".join(
                tr("{box}: {first}, against {second}.", box=title, first=a.words, second=b.words)
                for title, (a, b) in self._endings + self._bonus
            )
        )
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        least, most = (ems * look.em for ems in _ROW_EMS)
        room = max(1, int(rect.height() / least))
        bonus = self._bonus if room > 2 else []
        chosen = self._endings[: room - len(bonus)]
        rows = sorted(chosen, key=lambda row: -max(row.bars).chance) + bonus
        height = min(most, rect.height() / max(1, len(rows)))
        words = (bar.words for row in self._endings for bar in row.bars)
        widest = max((paint.text_width(font_of(_FIGURES), each) for each in words), default=0)
        for number, row in enumerate(rows):
            strip = QRectF(rect.left(), rect.top() + number * height, rect.width(), height)
            if row in bonus:
                paint.line(painter, strip.topLeft(), strip.topRight(), look.paper.line)
            self._draw_row(painter, strip, row, widest)

    def _draw_row(self, painter: QPainter, strip: QRectF, row: Ending, widest: float) -> None:
        em, inks, font = look.em, look.paper, font_of(_FIGURES)
        title, _, plot = paint.split(strip, 34, 2, 64)
        paint.text(painter, title, row.title, font_of(0.92), inks.text, LEFT, wrap=True)
        plot = paint.around(plot.center(), plot.width(), min(plot.height() * 0.86, 2.3 * em))
        longest = max(em, plot.width() - widest - em / 2)
        lanes = paint.split(plot, 1, 1, down=True)
        for lane, bar, ink in zip(lanes, row.bars, compared_inks(), strict=True):
            length = max(2, longest * bar.chance) if bar.chance else 0
            shape = QRectF(lane.left(), lane.top(), length, lane.height())
            paint.box(painter, paint.inset(shape, 0, lane.height() * 0.14), em / 5, ink)
            beside = lane.adjusted(length + em / 3, 0, 0, 0)
            paint.text(painter, beside, bar.words, font, inks.soft, LEFT)

"""Two games turn by turn, and one of those turns roll by roll."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QResizeEvent

from dicegames.core.events import Keep
from dicegames.core.words import spoken
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.i18n.text import signed, tr
from dicegames.learning.review.duel import Duel, Side, SideTurn
from dicegames.learning.review.walkthrough import Moment
from dicegames.learning.verdict_words import square_view
from dicegames.ui import theme
from dicegames.ui.pages.review.cards import NARROW
from dicegames.ui.pages.review.moments import paint_cost
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.figures import FigureTable
from dicegames.ui.widgets.labels import FitLabel, Gap, Picture
from dicegames.ui.widgets.layout import Card, Column, Row, Scroller, by_share
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.painted_list import PaintedList
from dicegames.ui.widgets.verdict import paint_square

_TOP_EMS, _TURNS_EMS = 6.2, 24
"""These are least heights. With large text the parts go under each other, and scroll."""


def _columns(row: QRectF) -> tuple[QRectF, list[list[QRectF]], QRectF]:
    """Splits a row into its number, each side's box, dice and choices, and the gain."""
    number, own, other, gain = paint.split(paint.inset(row, look.em / 3, 0), 2.1, 15, 15, 5.5)
    sides = [paint.split(side, 8.3, 2.5, 4.2) for side in (own, other)]
    return number, sides, gain


class _DuelHeadings(Picture):
    def __init__(self, duel: Duel, turns: PaintedList) -> None:
        super().__init__(0, 1.8)
        self._duel, self._turns = duel, turns

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, small = look.paper, font_of(0.8)
        _, sides, gain = _columns(QRectF(0, 0, self._turns.viewport().width(), rect.height()))
        for side, (name, dice, choices) in zip(self._duel, sides, strict=True):
            paint_mark(painter, QRectF(name.left(), 0, 1.3 * look.em, name.height()), side.mark)
            name.setLeft(name.left() + 1.6 * look.em)
            ink = inks.players[side.mark.colour]
            paint.name(painter, name, side.name, font_of(bold=True), ink, LEFT)
            paint.text(painter, dice, tr("dice"), small, inks.soft, RIGHT)
            paint.text(painter, choices, tr("choices"), small, inks.soft)
        paint.text(painter, gain, tr("who gained"), small, inks.soft)


class _TurnList(PaintedList):
    def __init__(self, duel: Duel) -> None:
        super().__init__(tr("Both games, turn by turn"), 1.9)
        self._duel, self._gains = duel, duel.gains
        self.show_rows(map(self._spoken, range(len(self._gains))), duel.deciding_turn)

    def _spoken(self, turn: int) -> str:
        sides = (f"{s.name}: {s.turns[turn].written}, {s.turns[turn].about}" for s in self._duel)
        return spoken(tr("Turn {n}", n=turn + 1), *sides, self._duel.turn_text(turn))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The rows fill the list, as far as they stay easy to read."""
        self.row_ems = min(2.8, max(1.5, (self.height() // len(self._gains) - 1) / look.em))
        super().resizeEvent(event)

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        inks, font = look.paper, font_of(0.9)
        if row == self.currentRow():
            paint.box(painter, rect, look.em / 2, theme.faded(theme.ACCENT, 0.25))
        number, sides, gain = _columns(rect)
        paint.text(painter, number, str(row + 1), font_of(0.8, bold=True), inks.soft, LEFT)
        for side, (box, dice, choices) in zip(self._duel, sides, strict=True):
            turn = side.turns[row]
            paint.text(painter, box, turn.written, font, inks.text, LEFT)
            paint.text(painter, dice, signed(turn.luck), font, inks.text, RIGHT)
            square = paint.around(choices.center(), 2 * look.em, min(rect.height(), 1.5 * look.em))
            paint_square(painter, paint.inset(square, 0, 1), square_view(row + 1, turn.given_up))
        self._draw_gain(painter, gain, self._gains[row])

    def _draw_gain(self, painter: QPainter, rect: QRectF, gain: float) -> None:
        if not round(gain):
            return
        mark = (self._duel.own if gain > 0 else self._duel.other).mark
        emblem, bar, number = paint.split(rect, 1.2, 2.5, 1.8)
        paint_mark(painter, paint.around(emblem.center(), min(emblem.width(), look.em)), mark)
        share, ink = abs(gain) / max(map(abs, self._gains)), look.paper.players[mark.colour]
        bar = paint.around(bar.center(), bar.width() * 0.9, look.em * 0.4)
        paint.bar(painter, bar, share, ink, theme.faded(look.paper.line, 0.5))
        paint.text(painter, number, str(abs(round(gain))), font_of(0.9), look.paper.text, RIGHT)


class _Rolls(Picture):
    """Each roll of a turn, with the dice that were held and what the choice cost."""

    def __init__(self, rolls: int) -> None:
        super().__init__()
        self._rolls, self._moments = rolls, list[Moment]()

    def show_turn(self, turn: SideTurn) -> None:
        self._moments = list(turn.moments)
        self.setText(spoken(*(move_text(each.played, each.game) for each in turn.moments)))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rows = paint.split(rect, *[1] * self._rolls, down=True)
        for row, moment in zip(rows, self._moments, strict=False):
            dice, move, cost = paint.split(row, 9, 7.5, 3.8)
            paint_dice(painter, dice, moment.game.dice, 0, moment.held)
            if not (isinstance(moment.played, Keep) and moment.held):
                words = move_text(moment.played, moment.game)
                move.setLeft(move.left() + look.em / 3)
                paint.text(painter, move, words, font_of(0.9), look.paper.text, LEFT, wrap=True)
            if moment.decision and moment.decision.slipped:
                paint_cost(painter, cost, moment.decision)


class SideBySide(Scroller):
    turn_wanted = Signal(object, int)
    """The signal carries a side, and the turn of theirs that is to be reviewed."""

    def __init__(self, duel: Duel, headline: str) -> None:
        column = Column(gap=0.7)
        super().__init__(column)
        self._duel, self.turns, margin = duel, _TurnList(duel), FigureTable(-1)
        margin.show_figures(duel.figures)
        words = FitLabel(headline, "title", align=LEFT)
        both = Row(by_share(words, 4), by_share(margin, 5), gap=0.5, needs=NARROW)
        self._top = Card(both, pad=0.7)
        self._title = FitLabel(role="heading", align=LEFT, lines=1)
        self._gain = FitLabel(align=LEFT, least=0.7)
        self._abouts = [FitLabel(role="small", ink="soft", align=LEFT, lines=1) for _ in duel]
        self._rolls = [_Rolls(duel.own.turns[0].moments[0].game.rules.rolls) for _ in duel]
        one_turn = Card(self._title, self._gain, gap=0.1, pad=0.8)
        for side, about, rolls in zip(duel, self._abouts, self._rolls, strict=True):
            one_turn.add(Gap(0.4), self._name_row(side), about, by_share(rolls, 1))
        listing = Card(_DuelHeadings(duel, self.turns), (self.turns, 1), gap=0, pad=0.5)
        self._below = Row(by_share(listing, 64), by_share(one_turn, 36), gap=0.7, needs=NARROW)
        column.add(by_share(self._top, 19), by_share(self._below, 81))
        self.turns.picked.connect(self._show_turn)
        self._show_turn(duel.deciding_turn)

    def _name_row(self, side: Side) -> Row:
        button = Button(tr("Review this turn"), partial(self._review, side), "flat")
        button.setAccessibleDescription(side.name)
        return Row((FitLabel(side.name, "strong", side.mark.ink, LEFT, lines=1), 1), button)

    def _review(self, side: Side) -> None:
        self.turn_wanted.emit(side, self.turns.currentRow())

    def _show_turn(self, turn: int) -> None:
        self._title.say(tr("Turn {n}", n=turn + 1))
        self._gain.say(self._duel.turn_text(turn))
        for side, about, rolls in zip(self._duel, self._abouts, self._rolls, strict=True):
            about.say(side.turns[turn].about)
            rolls.show_turn(side.turns[turn])

    def resizeEvent(self, event: QResizeEvent) -> None:
        rows = 2 if look.ems_wide < NARROW else 1
        self._top.setMinimumHeight(look.px(_TOP_EMS * rows))
        self._below.setMinimumHeight(look.px(_TURNS_EMS * rows))
        super().resizeEvent(event)

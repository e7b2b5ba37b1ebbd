"""Every move of one player, turn by turn, with its grade."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.rules.events import Write
from dicegames.games.five_dice.strategy.accounts import Decision, Grade
from dicegames.i18n.text import decimal, tr
from dicegames.learning.review import words
from dicegames.learning.review.walkthrough import Moment
from dicegames.ui import theme
from dicegames.ui.boards.five_dice.move_list import paint_move
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.painted_list import PaintedList

_LEAST_COST = 0.8
"""Where its words would shrink below this share, a cost is shown as a bare number."""


def paint_cost(painter: QPainter, rect: QRectF, decision: Decision) -> None:
    """A slip or worse is a badge, filled more strongly the worse it is."""
    inks, badge = look.paper, paint.around(rect.center(), rect.width(), 1.35 * look.em)
    ink = inks.soft
    if decision.slipped:
        slight = decision.grade == Grade.SLIP
        paint.box(painter, badge, look.em, theme.ACCENT if slight else inks.bad)
        ink = theme.ON_ACCENT if slight else inks.ground
    font = font_of(0.78, bold=decision.slipped)
    room, cost = paint.inset(badge, look.em / 5, 0), words.cost_text(decision)
    if paint.text_width(font, cost) * _LEAST_COST > room.width():
        cost = f"−{decimal(decision.cost)}"
    paint.text(painter, room, cost, font, ink)


class MomentList(PaintedList):
    def __init__(self) -> None:
        super().__init__(tr("Every move"), 2.05)
        self._moments: Sequence[Moment] = ()

    def show_moments(self, moments: Sequence[Moment], place: int) -> None:
        self._moments = moments
        self.show_rows(map(words.moment_text, moments), place)

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        (_, game, played, decision), inks, em = self._moments[row], look.paper, look.em
        opens_turn = not row or self._moments[row - 1].game.turn != game.turn
        if opens_turn and row:
            painter.fillRect(QRectF(rect.left(), rect.top() - 1, rect.width(), 1), inks.line)
        if row == self.currentRow():
            paint.box(painter, rect, em / 2, theme.faded(theme.ACCENT, 0.25))
        rect = paint.inset(rect, em / 4, em / 12)
        turn, move, cost = paint.split(rect, 1.2, max(6, rect.width() / em - 5), 3.8)
        if opens_turn:
            paint.text(painter, turn, str(game.turn + 1), font_of(0.8, bold=True), inks.soft, LEFT)
        if isinstance(played, Write):
            written = move_text(played, game)
            paint.text(painter, move.united(cost), written, font_of(0.95), inks.soft, LEFT)
        elif decision and decision.grade >= Grade.CLOSE:
            paint_move(painter, move, played, game)
            paint_cost(painter, cost, decision)
        else:
            paint_move(painter, move.united(cost).adjusted(0, 0, -1.2 * em, 0), played, game)
            paint.text(painter, cost, "✓", font_of(0.9), inks.soft, RIGHT)

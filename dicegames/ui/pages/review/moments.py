"""Every move of one player, turn by turn, with its grade."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.core.events import Score, Write
from dicegames.games.five_dice.strategy.verdict import Grade
from dicegames.games.five_dice.words.advice import move_text
from dicegames.i18n.text import signed, tr
from dicegames.table.walkthrough import Moment
from dicegames.ui import theme
from dicegames.ui.five_dice.move_list import paint_move
from dicegames.ui.pages.review import words
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.painted_list import PaintedList

_SIGNS = {Grade.SLIP: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??", Grade.TO_WIN: "!"}


def paint_grade(painter: QPainter, rect: QRectF, grade: Grade) -> None:
    """A slip or worse is a badge, filled more strongly the worse it is."""
    inks, font = look.paper, font_of(rect.height() / look.em * 0.62, bold=True)
    if grade in (Grade.MISTAKE, Grade.BLUNDER, Grade.TO_WIN):
        ink = inks.hint if grade == Grade.TO_WIN else inks.bad
        paint.box(painter, rect, rect.height(), ink)
        paint.text(painter, rect, _SIGNS[grade], font, inks.ground)
    elif grade == Grade.SLIP:
        paint.box(painter, rect, rect.height(), theme.ACCENT)
        paint.text(painter, rect, _SIGNS[grade], font, theme.ON_ACCENT)
    else:
        paint.text(painter, rect, "✓" if grade == Grade.BEST else "≈", font_of(0.9), inks.soft)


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
        turn, move, cost, grade = paint.split(rect, 1.2, max(6, rect.width() / em - 5.4), 2.6, 1.6)
        if opens_turn:
            paint.text(painter, turn, str(game.turn + 1), font_of(0.8, bold=True), inks.soft, LEFT)
        if isinstance(played, Write):
            written = move_text(played, game)
            paint.text(painter, move.united(cost), written, font_of(0.95), inks.soft, LEFT)
        elif decision:
            costly = decision.grade != Grade.BEST
            wide = isinstance(played, Score) and not costly
            paint_move(painter, move.united(cost) if wide else move, played, game)
            if costly:
                ink = inks.text if decision.slipped else inks.soft
                cost.adjust(em / 5, 0, -em / 6, 0)
                paint.text(
                    painter,
                    cost,
                    signed(-decision.cost, int(decision.cost < 10)),
                    font_of(0.85),
                    ink,
                    RIGHT,
                )
            side = min(1.3 * em, grade.width())
            grade.setLeft(grade.right() - side)
            paint_grade(painter, paint.around(grade.center(), side), decision.grade)

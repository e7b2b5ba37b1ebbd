"""Every legal move of one position, with its figures."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from dicegames.core.events import Keep, Move
from dicegames.games.five_dice.coach.advice import move_text
from dicegames.games.five_dice.coach.comparison import Comparison, MoveRow
from dicegames.games.five_dice.rules.state import FiveDice
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_dice
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.painted_list import PaintedList

_COLUMN_EMS = (3.7, 3.7)
"""These are the widths of the columns for points and for the chance to win."""


def compared_inks() -> tuple[str, str]:
    """Returns the inks of the move that is kept for comparing, and of the chosen move."""
    return theme.ACCENT_EDGE, look.paper.focus


def paint_move(painter: QPainter, rect: QRectF, move: Move, game: FiveDice) -> float:
    """Paints a hold as its dice and any other move in words. Returns the width that it took."""
    if isinstance(move, Keep) and move.faces:
        count = len(move.faces)
        height = min(rect.height(), rect.width() / 4)
        row = paint.around(rect.center(), rect.width(), height)
        paint_dice(painter, row, move.faces, 0, range(count))
        return count * height * 1.02
    words, font = move_text(move, game), font_of(0.95)
    rect = rect.adjusted(look.em / 5, 0, 0, 0)
    wrap = paint.text_width(font, words) * 0.85 > rect.width()
    shown = font_of(0.76) if wrap else font
    paint.text(painter, rect, words, shown, look.paper.text, LEFT, wrap=wrap)
    return paint.text_width(font, words) + look.em / 5


class MoveList(PaintedList):
    def __init__(self) -> None:
        super().__init__(tr("Moves"), 2.4)
        self._game, self._kept = FiveDice(()), 0
        self._rows: Sequence[MoveRow] = ()

    def show_moves(self, comparison: Comparison) -> None:
        self._game, self._rows, self._kept = comparison.game, comparison.rows, comparison.kept
        self.show_rows([row.spoken for row in self._rows], comparison.chosen)

    def columns(self, row: QRectF, count: int) -> tuple[QRectF, list[QRectF]]:
        """Returns a row's room for its move, and for each figure."""
        em = min(look.em, self.width() / 15)
        widths = [ems * em for ems in _COLUMN_EMS[:count]]
        move, *cells = paint.split(row, max(1, row.width() - sum(widths)), *widths)
        return move, [cell.adjusted(em / 2, 0, 0, 0) for cell in cells]

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        (move, tag, figures, _), inks = self._rows[row], look.paper
        for place, ink in zip((self._kept, self.currentRow()), compared_inks(), strict=True):
            if row == place:
                paint.box(painter, rect, look.em / 2, theme.faded(ink, 0.17))
        rect, cells = self.columns(paint.inset(rect, look.em / 3, look.em / 10), len(figures))
        for cell, figure in zip(cells, figures, strict=True):
            size = min(0.95, self.width() / look.em / 16)
            paint.text(painter, cell, figure, font_of(size, bold=not row), inks.text, RIGHT)
        font = font_of(0.8)
        rect.setLeft(rect.left() + paint_move(painter, rect, move, self._game))
        if paint.text_width(font, tag) + look.em / 2 < rect.width():
            paint.text(painter, rect, tag, font, inks.soft, RIGHT)

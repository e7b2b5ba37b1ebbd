"""Beside the podium: the whole match, round by round."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QResizeEvent

from dicegames.games.doubles.match_view import MatchRow
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import dice_width, paint_dice
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.painted_list import PaintedList

_ROW_EMS = 1.7, 3.6
"""A long match scrolls, and the rows of a short one grow."""
_NAME_ABOVE_DICE = 3
_NARROW, _NARROW_ROW = 14, 2.2
"""A list of fewer ems across has each name above its dice, in rows that are at least so high."""


class MatchList(PaintedList):
    def __init__(self) -> None:
        super().__init__(tr("The match"), _ROW_EMS[0])
        self._rows: Sequence[MatchRow] = ()
        self.viewport().setCursor(Qt.CursorShape.ArrowCursor)

    def show_match(self, rows: Sequence[MatchRow]) -> None:
        if rows != self._rows:
            self._rows = rows
            self._fit()
            self.show_rows((row.spoken for row in rows), len(rows) - 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        each = self.viewport().height() // max(1, len(self._rows))
        least = _NARROW_ROW if self._is_narrow else _ROW_EMS[0]
        self.row_ems = min(max(each / look.em, least), _ROW_EMS[1])

    @property
    def _is_narrow(self) -> bool:
        return self.width() < look.px(_NARROW)

    def draw_row(self, painter: QPainter, rect: QRectF, row: int) -> None:
        shown, inks, em = self._rows[row], look.paper, look.em
        if shown.mark is None:
            rect.setTop(rect.bottom() - 1.3 * em)
            paint.text(painter, rect, shown.name, font_of(0.85, bold=True), inks.soft, LEFT)
            return
        if shown.won:
            paint.box(painter, rect, em / 2, theme.faded(theme.ACCENT, 0.28))
        em = min(em, self.width() // _NARROW)
        rect = paint.inset(rect, em / 4, rect.height() / 10)
        side = min(rect.height(), 2 * em)
        mark, _, middle, score = paint.split(
            rect, side, em / 3, rect.width() - side - 2.5 * em, 2.2 * em
        )
        paint_mark(painter, paint.around(mark.center(), side), shown.mark)
        if self._is_narrow or self.row_ems >= _NAME_ABOVE_DICE:
            name, _, dice = paint.split(middle, 1, 0.15, 1.15, down=True)
        else:
            across = min(dice_width(3, middle.height()), middle.width() * 0.55)
            name, dice = paint.split(middle, middle.width() - across, across)
            name.setRight(name.right() - em / 4)
        ink = inks.players[shown.mark.colour]
        paint.name(painter, name, shown.name, font_of(0.9, bold=True), ink, LEFT)
        if shown.hand:
            dice.setWidth(dice.width() * len(shown.hand) / 3)
            paint_dice(painter, dice, shown.hand, 0)
        else:
            paint.text(painter, dice, shown.note, font_of(0.8), inks.soft, LEFT, least=0.6)
        if shown.score:
            font = font_of(1.05, bold=shown.won)
            paint.text(painter, score, shown.score, font, inks.text, RIGHT, least=0.5)
        else:
            paint.text(painter, score, shown.note, font_of(0.8), inks.bad, RIGHT, least=0.5)

"""A small table of figures."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.view import Figures
from dicegames.core.words import joined, spoken
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.layout import inks_of
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of

_ROW, _WIDEST, _LONGEST_NAME = 1.7, 34, 15
"""These are the most that it takes, in ems."""


class FigureTable(Picture):
    def __init__(self, strong_row: int) -> None:
        """One row under the headings is bold: 0 is the first, and -1 the last."""
        super().__init__()
        self._strong_row = strong_row
        self._figures: Figures = ()

    def show_figures(self, figures: Figures) -> None:
        self._figures = figures
        self.setText(spoken(*(_spoken(figures[0], row) for row in figures[1:])))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._figures:
            return
        (headings, *rows), inks = self._figures, inks_of(self)
        height = min(rect.height() / len(self._figures), _ROW * look.em)
        width = min(rect.width(), _WIDEST * look.em)
        table = paint.around(rect.center(), width, height * len(self._figures))
        # The text shrinks with the table, so that no number is cut.
        size = min(1, height / look.em * 0.8, width / sum(self._widths(1)))
        small, bold, widths = font_of(size * 0.87), font_of(size, bold=True), self._widths(size)
        top, *lines = paint.split(table, *[1] * len(self._figures), down=True)
        for cell, heading in zip(paint.split(top, *widths), headings, strict=True):
            paint.text(painter, cell, heading, small, inks.soft, RIGHT)
        for number, (line, row) in enumerate(zip(lines, rows, strict=True)):
            paint.line(painter, line.topLeft(), QPointF(line.right(), line.top()), inks.line)
            font = bold if number == self._strong_row % len(rows) else font_of(size)
            first, *cells = paint.split(line, *widths)
            paint.text(painter, first, row[0], font, inks.text, LEFT, least=0.6)
            for cell, figure in zip(cells, row[1:], strict=True):
                paint.text(painter, cell, figure, font, inks.text, RIGHT)

    def _widths(self, size: float) -> list[float]:
        small, bold = font_of(size * 0.87), font_of(size, bold=True)
        names, *figures = (
            max(paint.text_width(small, heading), *(paint.text_width(bold, cell) for cell in cells))
            for heading, *cells in zip(*self._figures, strict=True)
        )
        gap = look.em * size * 0.7
        return [min(names, _LONGEST_NAME * look.em * size), *(width + gap for width in figures)]


def _spoken(headings: tuple[str, ...], row: tuple[str, ...]) -> str:
    named = (f"{heading} {figure}" for heading, figure in zip(headings[1:], row[1:], strict=True))
    return f"{row[0]}: {joined(*named, by=', ')}"

"""The evening's tally as bars, and Home's card for it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.core.view import TallyLine
from dicegames.evening.tonight import TonightView
from dicegames.i18n.text import tr, trn
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import FitButton
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Picture
from dicegames.ui.widgets.layout import Panel, Row
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of

_LOWEST_ROW = 1.15
"""This height is in ems."""


class TallyBars(Picture):
    """A row for each player. If they do not all fit, the last row counts the rest."""

    def __init__(self, row: float) -> None:
        """`row` is the height of a row that has room, in ems."""
        super().__init__(0, 2 * _LOWEST_ROW)
        self._row = row
        self._lines: Sequence[TallyLine] = ()

    def show_lines(self, lines: Sequence[TallyLine]) -> None:
        self._lines = lines
        self.setText(", ".join(line.text for line in lines))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._lines:
            return
        rows = min(len(self._lines), max(2, int(rect.height() / (_LOWEST_ROW * look.em))))
        shown = self._lines if rows == len(self._lines) else self._lines[: rows - 1]
        height = min(rect.height() / rows, self._row * look.em)
        size = min(max(0.85, height / look.em / 2.2), 1.3, height / look.em)
        bold, plain = font_of(size, bold=True), font_of(size * 0.92)
        names = max(paint.text_width(bold, line.name) for line in shown) + look.em * 0.6
        words = max(paint.text_width(plain, line.won) for line in shown) + look.em * 0.6
        row = QRectF(rect.left(), rect.top(), rect.width(), height)
        for line in shown:
            side = height * 0.82
            centre = QPointF(row.left() + side / 2, row.center().y())
            paint_mark(painter, paint.around(centre, side), line.mark)
            rest = row.adjusted(side + look.em * 0.5, 0, 0, 0)
            wide = min(names, rest.width() * 0.42, rest.width() - words)
            name, bar, won = paint.split(rest, wide, max(0, rest.width() - wide - words), words)
            paint.text(
                painter,
                name.adjusted(0, 0, -look.em / 2, 0),
                line.name,
                bold,
                look.room.text,
                LEFT,
                least=0.9,
            )
            _draw_bar(painter, paint.inset(bar, 0, height * 0.34), line)
            paint.text(painter, won, line.won, plain, look.room.text, RIGHT)
            row.translate(0, height)
        if more := len(self._lines) - len(shown):
            others = trn("and {n} more player", "and {n} more players", more)
            paint.text(painter, row, others, plain, look.room.soft, LEFT)


def _draw_bar(painter: QPainter, rect: QRectF, line: TallyLine) -> None:
    """Shared wins are its paler end."""
    ink = look.room.players[line.mark.colour]
    if rect.width() > rect.height():
        track = theme.faded("#ffffff", 0.07)
        paint.bar(painter, rect, line.wins + line.shared, theme.faded(ink, 0.4), track)
        paint.bar(painter, rect, line.wins, ink, theme.faded(ink, 0))


class TonightCard(Panel):
    """The tally of the game night that is under way."""

    def __init__(self, see_every_game: Callable[[], object]) -> None:
        self.bars = TallyBars(2.3)
        link = FitButton(tr("See every game") + " ›", see_every_game, "quiet")
        link.align = RIGHT
        link.setAccessibleName(tr("See every game"))
        title = FitLabel(tr("Game night"), "heading", align=LEFT, lines=1)
        super().__init__(Row((title, 1), (link, 1), gap=0), (self.bars, 1), gap=0.25)

    def show_tonight(self, view: TonightView) -> None:
        self.bars.show_lines(view.tallies)

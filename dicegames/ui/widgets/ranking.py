"""Players in order, each with a merit and a score."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.lobby.daily_view import Rank
from dicegames.ui.theme import Inks, look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture, as_tooltip
from dicegames.ui.widgets.paint import LEFT, RIGHT, font_of
from dicegames.ui.widgets.people import mark_of

_LOWEST_ROW, _HIGHEST_ROW = 1.15, 2.1
"""In ems."""


class Ranking(Picture):
    """Where not all rows fit, the player's own takes the place of the last that does."""

    def __init__(self, *, on_paper: bool = False) -> None:
        """On paper it asks for the room of all its rows."""
        super().__init__(0, 3 * _LOWEST_ROW)
        self._on_paper = on_paper
        self._ranks: Sequence[Rank] = ()

    def show_ranks(self, ranks: Sequence[Rank]) -> None:
        self._ranks = ranks
        self.setText(". ".join(rank.text for rank in ranks))
        self.setToolTip("".join(as_tooltip(rank.text) for rank in ranks))
        if self._on_paper:
            self.ems = 0, 1.7 * len(ranks)
            self.updateGeometry()
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        room = max(1, int((rect.height() + 1) / (_LOWEST_ROW * look.em)))
        shown = list(self._ranks[:room])
        if own := [rank for rank in self._ranks[room:] if rank.own]:
            shown[-1] = own[0]
        if shown:
            rect.setHeight(min(rect.height(), len(shown) * _HIGHEST_ROW * look.em))
            self._draw_rows(painter, rect, shown, look.paper if self._on_paper else look.room)

    def _draw_rows(self, painter: QPainter, rect: QRectF, ranks: list[Rank], inks: Inks) -> None:
        bold, plain, gap = font_of(0.95, bold=True), font_of(0.88), look.em * 0.6
        side = rect.height() / len(ranks) * 0.82
        names = max(paint.text_width(bold, rank.player.label) for rank in ranks) + gap
        merits = max(paint.text_width(plain, rank.merit) for rank in ranks) + gap
        scores = max(paint.text_width(plain, rank.score) for rank in ranks)
        width = rect.width() - side - gap
        names = min(names, max(width * 0.4, width - merits - scores))
        merits = max(merits, width - names - scores)
        for rank, row in zip(ranks, paint.split(rect, *[1] * len(ranks), down=True), strict=True):
            centre = QPointF(row.left() + side / 2, row.center().y())
            paint_mark(painter, paint.around(centre, side), mark_of(rank.player))
            name, merit, score = paint.split(
                row.adjusted(side + gap, 0, 0, 0), names, merits, scores
            )
            name.setRight(name.right() - gap / 2)
            merit.setRight(merit.right() - gap / 2)
            paint.name(painter, name, rank.player.label, bold, inks.text, LEFT)
            paint.text(painter, merit, rank.merit, plain, inks.text, LEFT)
            paint.text(painter, score, rank.score, plain, inks.soft, RIGHT)

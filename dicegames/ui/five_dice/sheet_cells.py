"""How the cells and the heading of the score sheet are painted."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dicegames.rules.core import Box
from dicegames.ui.five_dice.sheet_model import Cell, Look, Sum
from dicegames.ui.kit import theme
from dicegames.ui.kit.die import paint_die
from dicegames.ui.kit.lettering import LEFT, em, font_of, text_width
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import centred, inset


def paint_title(
    painter: Painter, view: QWidget, rect: QRectF, row: Box | Sum, title: str, hinted: bool
) -> None:
    inks, unit = theme.paper(), em(view)
    rect = rect.adjusted(min(0.5 * unit, 8 + unit / 8), 0, -2, 0)
    if isinstance(row, Box) and row.face:
        side = min(1.35 * unit, rect.height() * 0.75)
        paint_die(painter, QPointF(rect.left() + side / 2, rect.center().y()), side, row.face)
        rect.setLeft(rect.left() + side * 1.4)
    minor = row in (Sum.BONUS, Sum.EXTRA)
    size = 0.88 if minor else 1.15 if row == Sum.TOTAL else 1
    ink = inks.hint if hinted else inks.soft if minor else inks.text
    font = font_of(view, size, bold=hinted or row == Sum.TOTAL)
    painter.text(rect, f"{title} ★" if hinted else title, font, ink, LEFT, least=0.6)


def paint_cell(
    painter: Painter, view: QWidget, rect: QRectF, cell: Cell, player: str, size: float
) -> None:
    inks, unit = theme.paper(), em(view)
    pill = centred(inset(rect, 3, 0), 3.5 * unit, min(1.8 * unit, rect.height() * 0.84))
    if cell.look == Look.PREVIEW:
        painter.box(pill, unit, inks.raised)
        painter.frame(pill, unit, theme.faded(player, 0.55), max(1, unit / 15))
        painter.text(rect, cell.text, font_of(view, italic=True), player)
    elif cell.look == Look.PREVIEW_ZERO:
        painter.text(rect, cell.text, font_of(view, 0.9, italic=True), inks.soft)
    elif cell.look == Look.NOTE:
        painter.text(inset(rect, 2, 0), cell.text, font_of(view, 0.8), inks.soft, least=0.6)
    elif cell.look != Look.EMPTY:
        font = font_of(view, size, bold=True)
        if cell.last:
            painter.box(pill, unit / 4, theme.faded(player, 0.16))
            bar = QRectF(pill.left(), pill.top(), max(3, unit / 5), pill.height())
            painter.box(bar, unit / 8, player)
        painter.text(inset(rect, 2, 0), cell.text, font, inks.text)
        if cell.look == Look.WRITTEN_ZERO:
            near, far = text_width(font, cell.text) / 2 + unit / 5, pill.width() / 2 - unit / 2
            for way in (QPointF(-1, 0), QPointF(1, 0)):
                ends = rect.center() + way * near, rect.center() + way * max(far, near + 3)
                painter.line(*ends, inks.soft, max(1, unit / 11))

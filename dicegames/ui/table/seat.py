"""The card behind a player's name. The mover's is lit, framed and pointed."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QPolygonF
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import em
from dicegames.ui.kit.paint import Painter


def paint_seat(
    painter: Painter, widget: QWidget, rect: QRectF, ink: str, lit: bool, *, points_up: bool = False
) -> QRectF:
    """Gives the card, without the room for the pointer."""
    tip = min(em(widget) * 0.45, rect.height() / 9)
    card = rect.adjusted(0, tip, 0, 0) if points_up else rect.adjusted(0, 0, 0, -tip)
    radius = min(em(widget) * 0.9, card.height() / 4)
    painter.box(card, radius, theme.FELT.raised if lit else theme.FELT_SHADE)
    if lit:
        painter.frame(card, radius, ink, max(2, em(widget) / 6))
        x = card.center().x()
        base, end = (
            (card.top() + 1, rect.top()) if points_up else (card.bottom() - 1, rect.bottom())
        )
        pointer = QPainterPath()
        corners = QPointF(x - 1.4 * tip, base), QPointF(x + 1.4 * tip, base), QPointF(x, end)
        pointer.addPolygon(QPolygonF(corners))
        painter.fillPath(pointer, QColor(ink))
    return card

"""Rectangles: shrunk, centred and split."""

from PySide6.QtCore import QPointF, QRectF


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def centred(rect: QRectF, width: float, height: float | None = None) -> QRectF:
    """At most this large, in the middle of the rectangle."""
    spare = 0 if height is None else max(0, rect.height() - height)
    return inset(rect, max(0, rect.width() - width) / 2, spare / 2)


def rows(rect: QRectF, *shares: float) -> list[QRectF]:
    """Splits from the top down, in proportion."""
    unit, top, parts = rect.height() / sum(shares), rect.top(), []
    for share in shares:
        parts.append(QRectF(rect.left(), top, rect.width(), share * unit))
        top += share * unit
    return parts


def columns(rect: QRectF, *shares: float) -> list[QRectF]:
    flipped = QRectF(rect.top(), rect.left(), rect.height(), rect.width())
    return [QRectF(r.top(), r.left(), r.height(), r.width()) for r in rows(flipped, *shares)]

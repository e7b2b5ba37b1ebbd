"""Stacks of chips, seen from the same side as the dice."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QRadialGradient

from dicegames.ui import theme
from dicegames.ui.widgets import paint

_SLANT = 0.46
"""A chip's face is this much less high than wide."""
_THICK = 0.24
_AMBER, _NAVY = "#e8a020", "#24407a"
_SPOTS = 6
_TURN = 360 * 16


def paint_chips(
    painter: QPainter, foot: QPointF, radius: float, count: int = 1, *, light: bool = False
) -> None:
    """`foot` is the middle of the lowest chip's underside."""
    body, spots = (theme.IVORY, _NAVY) if light else (_AMBER, theme.IVORY)
    shadow = QRadialGradient(QPointF(), 1.45)
    shadow.setStops([(0.55, theme.faded("#000000", 0.5)), (1, theme.faded("#000000", 0))])
    painter.save()
    painter.translate(foot)
    painter.scale(radius, radius * _SLANT)
    paint.disc(painter, QPointF(0.1, 0.1), 1.6, shadow)
    for level in range(count):
        painter.translate(0.05 * (level % 3 - 1), 0)
        _paint_edge(painter, body, spots, turned=level * 23)
        painter.translate(0, -_THICK / _SLANT)
    _paint_face(painter, body, spots, turned=(count - 1) * 23)
    painter.restore()


def _paint_edge(painter: QPainter, body: str, spots: str, turned: int) -> None:
    paint.fill(painter, body)
    painter.drawPath(_edge(180, 180))
    paint.fill(painter, spots)
    for start in range(turned % 60 + 120, 360, 360 // _SPOTS):
        first, last = max(start, 180), min(start + 22, 360)
        if first < last:
            painter.drawPath(_edge(first, last - first))
    shade = QLinearGradient(-1, 0, 1, 0)
    darks = (0, 0.3), (0.3, 0.04), (1, 0.5)
    shade.setStops([(at, theme.faded("#1a0f00", dark)) for at, dark in darks])
    paint.fill(painter, shade)
    painter.setPen(paint.pen(theme.faded("#1a0f00", 0.45), 0.04))
    painter.drawPath(_edge(180, 180))


def _edge(start: int, degrees: int) -> QPainterPath:
    """Gives a stretch of the chip's side."""
    foot, path = QRectF(-1, -1, 2, 2), QPainterPath()
    path.arcMoveTo(foot, start)
    path.arcTo(foot, start, degrees)
    path.arcTo(foot.translated(0, -_THICK / _SLANT), start + degrees, -degrees)
    path.closeSubpath()
    return path


def _paint_face(painter: QPainter, body: str, spots: str, turned: int) -> None:
    lit = QColor(body).lighter(112)
    paint.disc(painter, QPointF(), 1, lit)
    paint.fill(painter, spots)
    for spot in range(_SPOTS):
        painter.drawPie(QRectF(-1, -1, 2, 2), turned * 16 + spot * _TURN // _SPOTS, 22 * 16)
    paint.disc(painter, QPointF(), 0.72, lit)
    paint.disc(painter, QPointF(), 0.56, spots)
    paint.disc(painter, QPointF(), 0.48, lit)

"""The pictures that tell a child what to do next."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from dicegames.ui import theme
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import paint_die

_TUMBLING = (
    (3, QPointF(1.25, 0.1), 20),
    (5, QPointF(1.95, -0.17), -15),
    (1, QPointF(2.62, 0.17), 35),
    (6, QPointF(3.3, -0.14), 10),
    (2, QPointF(3.97, 0.14), -25),
)
"""Each die that leaves the cup has its face, its place in heights of the picture, and its angle."""


def paint_star(painter: QPainter, rect: QRectF, ink: str) -> None:
    corners = [
        QPointF(sin(n * pi / 5), -cos(n * pi / 5)) * rect.height() * (0.23 if n % 2 else 0.5)
        for n in range(10)
    ]
    paint.fill(painter, ink)
    painter.setPen(paint.pen(theme.ON_ACCENT, rect.height() / 20))
    painter.drawPolygon([rect.center() + corner for corner in corners])


def paint_cross(painter: QPainter, rect: QRectF) -> None:
    centre, size = rect.center(), rect.height()
    paint.disc(painter, centre, size / 2, theme.PIP)
    paint.frame(painter, rect, size, theme.IVORY, size / 14)
    for arm in (QPointF(1, 1) * size / 6, QPointF(1, -1) * size / 6):
        paint.line(painter, centre - arm, centre + arm, theme.IVORY, size / 8)


def paint_roll(painter: QPainter, rect: QRectF, dice: int) -> None:
    """Paints a tipped cup and the dice that tumble from it, unlike the rows on the sheet."""
    size = min(rect.height(), rect.width() / 4.5)
    width = _TUMBLING[dice - 1][1].x() + 0.4
    painter.save()
    painter.translate(rect.center() - QPointF(width * size / 2, 0))
    for face, place, angle in _TUMBLING[:dice]:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(place * size)
        painter.rotate(angle)
        paint_die(painter, paint.around(QPointF(), size * 0.54), face)
        painter.restore()
    painter.scale(size, size)
    painter.rotate(14)
    paint.fill(painter, theme.ON_ACCENT)
    painter.drawPolygon(
        [QPointF(0, -0.34), QPointF(0.7, -0.5), QPointF(0.7, 0.3), QPointF(0, 0.14)]
    )
    painter.setPen(paint.pen(theme.ON_ACCENT, 0.07))
    painter.setBrush(QColor(theme.ACCENT_EDGE))
    painter.drawEllipse(QPointF(0.7, -0.1), 0.13, 0.39)
    painter.restore()

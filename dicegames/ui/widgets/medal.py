"""A medal for a game's choices. Its stars tell the metal to those who cannot see its colour."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from dicegames.learning.verdict import Medal
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint

_METALS = {
    Medal.GOLD: ("#ffe9a3", "#e3a01b", "#5c3a00"),
    Medal.SILVER: ("#f6f8fc", "#9aa5bd", "#2c3446"),
    Medal.BRONZE: ("#f3c39a", "#b36a34", "#43200a"),
}
"""Each metal has its shine, its shade and the ink of its stars."""
_STARS: dict[Medal, tuple[tuple[float, float, float], ...]] = {
    Medal.GOLD: ((0, -0.3, 0.33), (-0.31, 0.22, 0.33), (0.31, 0.22, 0.33)),
    Medal.SILVER: ((-0.33, 0, 0.36), (0.33, 0, 0.36)),
    Medal.BRONZE: ((0, 0.02, 0.5),),
}
"""Each star has its middle and its size, in radii of the medal."""


def paint_medal(painter: QPainter, rect: QRectF, medal: Medal, score: str = "") -> None:
    """Paints it in the middle of the rectangle, as large as fits. A score is struck into it."""
    shine, shade, ink = map(QColor, _METALS[medal])
    centre, radius = rect.center(), min(rect.width(), rect.height()) / 2
    whole = paint.around(centre, 2 * radius)
    rim = QLinearGradient(whole.topLeft(), whole.bottomRight())
    rim.setStops([(0, shine), (1, shade.darker(115))])
    face = QLinearGradient(whole.topLeft(), whole.bottomRight())
    face.setStops([(0, shade), (0.45, shine), (1, shade)])
    paint.disc(painter, centre, radius, shade.darker(125))
    paint.disc(painter, centre, radius - max(0.7, radius * 0.03), rim)
    paint.disc(painter, centre, radius * 0.8, face)
    paint.fill(painter, ink)
    stars = _STARS[medal]
    if score:
        stars = tuple((0.34 * (n - (len(stars) - 1) / 2), -0.47, 0.17) for n in range(len(stars)))
    for across, down, size in stars:
        painter.drawPolygon(_star(centre + QPointF(across, down) * radius, size * radius))
    number = paint.around(centre + QPointF(0, 0.12 * radius), 1.45 * radius)
    paint.text(painter, number, score, paint.font_of(0.68 * radius / look.em, bold=True), ink)


def _star(centre: QPointF, radius: float) -> QPolygonF:
    corners = [(pi * n / 5, radius * (0.45 if n % 2 else 1)) for n in range(10)]
    return QPolygonF([centre + QPointF(sin(angle), -cos(angle)) * far for angle, far in corners])

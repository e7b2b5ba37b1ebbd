"""A die, as vectors."""

from collections.abc import Sequence
from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF

from dicegames.ui.kit import theme
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import inset, square

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
ROUNDING = 0.19
_SMALL = 34
_GAP = 0.16


def paint_die(painter: Painter, centre: QPointF, side: float, face: int, angle: float = 0) -> None:
    """Face 0 is a blank die. A large one has a shadow, a lower edge and a bevel."""
    body, radius, small = square(QPointF(0, 0), side), side * ROUNDING, side < _SMALL
    down = QPointF(sin(radians(angle)), cos(radians(angle))) * side
    painter.save()
    painter.translate(centre)
    painter.rotate(angle)
    if not small:
        painter.box(body.translated(down * 0.1), radius, theme.faded("#050a19", 0.2))
        painter.box(body.translated(down * 0.045), radius, "#c6b998")
    rim, ink = (1, "#8d8670") if small else (side / 22, "#f3ebd6")
    painter.box(body, radius, ink)
    painter.box(inset(body, rim), radius - rim, theme.IVORY)
    _paint_pips(painter, side, face, theme.PIP)
    painter.restore()


def paint_ghost(painter: Painter, centre: QPointF, side: float, face: int, angle: float) -> None:
    """A die that waits to be thrown, on the felt."""
    painter.save()
    painter.translate(centre)
    painter.rotate(angle)
    body = square(QPointF(0, 0), side)
    painter.box(body, side * ROUNDING, theme.faded(theme.IVORY, 0.1))
    painter.frame(body, side * ROUNDING, theme.faded(theme.IVORY, 0.3), max(1, side / 60))
    _paint_pips(painter, side, face, theme.faded(theme.IVORY, 0.35))
    painter.restore()


def _paint_pips(painter: Painter, side: float, face: int, ink: str) -> None:
    for x, y in _PIPS[face]:
        painter.disc(QPointF(x, y) * side * 0.24, side * (0.1 if side < _SMALL else 0.088), ink)


def dice_width(count: int, side: float) -> float:
    return side * (count + (count - 1) * _GAP)


def paint_dice(
    painter: Painter, rect: QRectF, faces: Sequence[int], *, left: bool = False
) -> QRectF:
    """A straight row, as large as fits. Gives the room that it took."""
    side = min(rect.height(), rect.width() / dice_width(max(1, len(faces)), 1))
    width = dice_width(len(faces), side)
    start = rect.left() if left else rect.center().x() - width / 2
    for place, face in enumerate(faces):
        x = start + side * (place * (1 + _GAP) + 0.5)
        paint_die(painter, QPointF(x, rect.center().y()), side, face)
    return QRectF(start, rect.center().y() - side / 2, width, side)

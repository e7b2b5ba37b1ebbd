"""A player's mark: a colour and a shape, the same on the seat, the sheet and the chart."""

from collections.abc import Callable
from functools import cache, reduce
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF, QTransform

from dicegames.core.players import Mark
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint


def _polygon(*points: tuple[float, float]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x, y) for x, y in (*points, points[0])]))
    return path


def _rayed(rays: int, inner: float) -> QPainterPath:
    turns = [(pi * n / rays, inner if n % 2 else 1.05) for n in range(2 * rays)]
    return _polygon(*((sin(angle) * far, -cos(angle) * far) for angle, far in turns))


def _circle(x: float, y: float, radius: float) -> QPainterPath:
    """Returns a polygon, as Qt flattens curves this small too coarsely when it combines paths."""
    turns = [2 * pi * n / 40 for n in range(40)]
    return _polygon(*((x + radius * cos(angle), y + radius * sin(angle)) for angle in turns))


def _heart() -> QPainterPath:
    lobes = _circle(-0.42, -0.3, 0.48) | _circle(0.42, -0.3, 0.48)
    return lobes | _polygon((-0.78, 0.02), (0, -0.3), (0.78, 0.02), (0, 0.9))


def _flower() -> QPainterPath:
    petals = (_circle(0.56 * sin(n * pi * 0.4), -0.56 * cos(n * pi * 0.4), 0.4) for n in range(5))
    return reduce(QPainterPath.united, petals)


def _block(left: float, top: float, right: float, bottom: float) -> QPainterPath:
    return _polygon((left, top), (right, top), (right, bottom), (left, bottom))


def _robot(top: QPainterPath, eyes: QPainterPath, mouth: QPainterPath) -> QPainterPath:
    half = ((0.7, -0.5), (0.9, -0.3), (0.9, 0.72), (0.7, 0.92))
    head = _polygon(*half, *((-x, y) for x, y in reversed(half)))
    return (head | top | _block(-1.1, 0, 1.1, 0.44)) - eyes - mouth


def _mirrored(path: QPainterPath) -> QPainterPath:
    return path | QTransform.fromScale(-1, 1).map(path)


def _oval(x: float, y: float, across: float, down: float, tilt: float = 0) -> QPainterPath:
    return QTransform().translate(x, y).rotate(tilt).scale(across, down).map(_circle(0, 0, 1))


def _cat() -> QPainterPath:
    ear = _polygon((0.12, -0.5), (0.82, -1.02), (0.88, 0))
    whiskers = _polygon((0.6, 0.16), (1.3, 0.02), (1.3, 0.14), (0.6, 0.3)) | _polygon(
        (0.6, 0.36), (1.24, 0.48), (1.2, 0.6), (0.6, 0.5)
    )
    head = _oval(0, 0.16, 0.92, 0.76) | _mirrored(ear | whiskers)
    nose = _polygon((-0.15, 0.36), (0.15, 0.36), (0, 0.55))
    return head - _mirrored(_oval(0.38, 0.05, 0.13, 0.2)) - nose


def _rabbit() -> QPainterPath:
    ear = _oval(0.36, -0.62, 0.25, 0.64, 10) - _oval(0.38, -0.68, 0.08, 0.36, 10)
    head = _oval(0, 0.48, 0.76, 0.64) | _mirrored(ear)
    nose = _polygon((-0.13, 0.62), (0.13, 0.62), (0, 0.8))
    return head - _mirrored(_circle(0.3, 0.36, 0.12)) - nose


def _bear() -> QPainterPath:
    ear = _circle(0.68, -0.62, 0.34) - _circle(0.72, -0.67, 0.13)
    head = _oval(0, 0.12, 0.95, 0.86) | _mirrored(ear)
    muzzle = _oval(0, 0.44, 0.38, 0.32) - _oval(0, 0.35, 0.17, 0.12)
    return head - _mirrored(_circle(0.38, -0.1, 0.12)) - muzzle


def _owl() -> QPainterPath:
    body = _oval(0, 0.12, 0.86, 0.98) | _mirrored(_polygon((0, -0.6), (0.84, -1.05), (0.82, 0)))
    eyes = _mirrored(_circle(0.37, -0.2, 0.32) - _circle(0.35, -0.2, 0.14))
    return body - eyes - _polygon((-0.14, 0.16), (0.14, 0.16), (0, 0.5))


def _fish() -> QPainterPath:
    tail = _polygon((0.4, 0), (1.15, -0.58), (0.98, 0), (1.15, 0.58))
    fins = _polygon((-0.45, -0.45), (0.2, -0.9), (0.25, 0), (0.1, 0.8), (-0.3, 0.45))
    return (_oval(-0.28, 0, 0.88, 0.58) | tail | fins) - _circle(-0.68, -0.12, 0.13)


def _butterfly() -> QPainterPath:
    upper = _oval(0.62, -0.32, 0.42, 0.58, 38) - _circle(0.68, -0.38, 0.16)
    feeler = _polygon((0, -0.45), (0.2, -1.02), (0.3, -0.98), (0.08, -0.42))
    return _oval(0, 0.1, 0.13, 0.68) | _mirrored(upper | _oval(0.48, 0.5, 0.32, 0.42, -35) | feeler)


def _beginner() -> QPainterPath:
    """The beginner is round, wide-eyed and smiling, with two feelers."""
    feeler = _polygon((0.2, -0.5), (0.46, -0.95), (0.58, -0.88), (0.36, -0.45))
    head = _circle(0, 0.2, 0.88) | _mirrored(feeler | _circle(0.54, -0.94, 0.18))
    eyes = _mirrored(_circle(0.35, 0, 0.27) - _circle(0.32, 0.03, 0.11))
    return head - eyes - (_circle(0, 0.46, 0.36) - _block(-1, 0, 1, 0.48))


def _classic() -> QPainterPath:
    aerial = _block(-0.07, -0.9, 0.07, -0.4) | _circle(0, -0.95, 0.2)
    return _robot(aerial, _mirrored(_circle(0.4, 0.02, 0.2)), _block(-0.42, 0.48, 0.42, 0.66))


def _expert() -> QPainterPath:
    """The expert wears a scholar's cap and square glasses."""
    cap = _polygon((-1.05, -0.78), (0, -1.2), (1.05, -0.78), (0, -0.42))
    lens = _block(0.12, -0.2, 0.72, 0.3) - _circle(0.42, 0.05, 0.12)
    return _robot(cap, _mirrored(lens), _block(-0.24, 0.54, 0.24, 0.68))


def _champion() -> QPainterPath:
    """The champion is crowned, with shades and a grin."""
    points = (-0.6, -0.4), (-0.78, -1.1), (-0.33, -0.78), (0, -1.3), (0.33, -0.78), (0.78, -1.1)
    eye = _polygon((0.1, -0.2), (0.74, -0.2), (0.62, 0.18), (0.2, 0.18))
    grin = _polygon((-0.52, 0.42), (0.52, 0.42), (0.28, 0.72), (-0.28, 0.72))
    return _robot(_polygon(*points, (0.6, -0.4)), _mirrored(eye), grin)


_BEAM = ((-0.9, -0.28), (0.9, -0.28), (0.9, 0.28), (-0.9, 0.28))
_CROWN = ((-0.7, 0.6), (-0.92, -0.55), (-0.38, -0.05), (0, -0.8), (0.38, -0.05), (0.92, -0.55))
_BOLT = ((0.3, -1), (-0.62, 0.16), (-0.08, 0.16), (-0.3, 1), (0.62, -0.2), (0.08, -0.2))
_SHAPES: tuple[Callable[[], QPainterPath], ...] = (
    _heart,
    lambda: _circle(0, 0, 0.88) - _circle(0.45, -0.25, 0.72),
    lambda: _polygon(*_BOLT),
    lambda: _polygon((0, -1), (0.72, 0), (0, 1), (-0.72, 0)),
    _flower,
    lambda: _circle(0, 0.3, 0.62) | _polygon((0, -1), (0.55, 0), (-0.55, 0)),
    lambda: _polygon((0, -0.92), (0.86, 0.6), (-0.86, 0.6)),
    lambda: _circle(0, 0, 0.85) - _circle(0, 0, 0.45),
    lambda: _rayed(5, 0.45),
    lambda: _rayed(9, 0.62),
    lambda: _polygon(*_BEAM) | _polygon(*((y, x) for x, y in _BEAM)),
    lambda: _polygon(*_CROWN, (0.7, 0.6)),
    _cat,
    _rabbit,
    _bear,
    _owl,
    _fish,
    _butterfly,
    _beginner,
    _classic,
    _expert,
    _champion,
)
"""Each shape is about a unit circle in size. Stored games name them by their place here."""


@cache
def _shape(emblem: int) -> QPainterPath:
    return _SHAPES[emblem % len(_SHAPES)]()


def shapes() -> list[QPainterPath]:
    return [_shape(emblem) for emblem in range(len(_SHAPES))]


def paint_mark(painter: QPainter, rect: QRectF, mark: Mark) -> None:
    radius = min(rect.width(), rect.height()) / 2
    paint.disc(painter, rect.center(), radius, look.room.players[mark.colour])
    painter.save()
    painter.translate(rect.center())
    painter.scale(radius * 0.6, radius * 0.6)
    paint.fill(painter, theme.PIP)
    painter.drawPath(_shape(mark.emblem))
    painter.restore()

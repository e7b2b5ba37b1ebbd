"""A die as a cube, at rest or in flight, with plain QPainter.

The body is a cube's outline with rounded corners. Each face that shows
is a rounded square under an affine transform, shaded by its normal.
"""

from itertools import product
from math import atan2, degrees
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QQuaternion,
    QRadialGradient,
    QTransform,
    QVector3D,
)

from dicegames.core import tumble
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.die import PIPS

_X, _Y, _Z = QVector3D(1, 0, 0), QVector3D(0, 1, 0), QVector3D(0, 0, 1)
_FACES = {1: (_Z, _X, _Y), 6: (-_Z, -_X, _Y), 2: (_Y, _X, -_Z), 5: (-_Y, _X, _Z)}
_FACES |= {3: (_X, -_Z, _Y), 4: (-_X, _Z, _Y)}
"""Each face has its normal and its two edges. Opposite faces add up to seven."""
_CAMERA = QQuaternion.fromAxisAndAngle(_X, -19)
_LIGHT = QVector3D(-0.35, 0.5, 0.8).normalized()
_ROUNDING = 0.2
REACH = 0.88
"""A flying cube's corner is at most this far from its centre, in lengths of its side."""
_SLIVER = 0.09
"""A face that is turned no further than this toward the eye would show only as a dirty edge."""
_LIT, _UNLIT = QColor(theme.IVORY), QColor("#b9af92")
_PIP = QColor("#465071"), QColor("#0d1120")


class Pose(NamedTuple):
    face: int
    """This face ends on top. A blank die has 0."""
    yaw: float = 0
    """The die lies at this angle, in degrees. Each angle has a tumble of its own."""
    done: float = 1
    """This runs from 0, as the die leaves the hand, to 1 at rest."""
    waiting: bool = False
    """A die that has not been thrown is in the shade, so that it does not read as a throw."""
    inward: float = 0
    """This points to the middle of the tray, from -1 to 1. The dice fan out from there."""
    headroom: float = 1
    """The die may rise this far above its resting place, in lengths of its side."""


def _rotation(pose: Pose) -> QQuaternion:
    """Returns a spin run backward from the resting pose, so that the die lands on its given
    face."""
    normal, across, up = _FACES[pose.face or 1]
    rest = QQuaternion.fromAxes(across, up, normal).conjugated()
    left, way = (1 - pose.done) ** 1.7, 1 if pose.yaw > 0 else -1
    spin = QQuaternion.fromAxisAndAngle(_X, -left * (400 + 9 * abs(pose.yaw)))
    spin = spin * QQuaternion.fromAxisAndAngle(_Y, way * left * 230)
    return QQuaternion.fromAxisAndAngle(_Z, pose.yaw + way * left * 50) * spin * rest


def _drift(pose: Pose, side: float) -> QPointF:
    """The dice come from the player's edge of the tray."""
    return QPointF(0.3 * pose.inward, 0.15) * side * (1 - pose.done) ** 2


def centre_of(rest: QPointF, side: float, pose: Pose) -> QPointF:
    rise = min(0.55, pose.headroom) * tumble.height(pose.done)
    return rest + _drift(pose, side) - QPointF(0, rise * side)


def paint_shadow(painter: QPainter, rest: QPointF, side: float, pose: Pose) -> None:
    height = tumble.height(pose.done)
    centre = rest + _drift(pose, side) + QPointF(0.13 + 0.25 * height, 0.24) * side
    radius = side * (0.74 + 0.15 * height)
    soft = QRadialGradient(centre, radius)
    dark = 0.6 * (1 - 0.6 * height)
    soft.setStops([(at, theme.faded("#040816", dark * s)) for at, s in ((0.45, 1), (1, 0))])
    paint.disc(painter, centre, radius, soft)


def paint_cube(painter: QPainter, rest: QPointF, side: float, pose: Pose) -> None:
    height, turn = tumble.height(pose.done), _CAMERA * _rotation(pose)
    half = side / 2 * (1 + 0.1 * height)
    painter.save()
    painter.translate(centre_of(rest, side, pose))
    painter.scale(half, half)
    _paint_body(painter, [_flat(turn.rotatedVector(axis)) for axis in (_X, _Y, _Z)], pose)
    body = painter.transform()
    for face, axes in _FACES.items():
        normal = turn.rotatedVector(axes[0])
        if normal.z() > _SLIVER:
            at, (u, v) = _flat(normal), (_flat(turn.rotatedVector(axis)) for axis in axes[1:])
            painter.setTransform(QTransform(u.x(), u.y(), v.x(), v.y(), at.x(), at.y()) * body)
            _paint_face(
                painter, face if pose.face else 0, QVector3D.dotProduct(normal, _LIGHT), pose
            )
    painter.restore()


def _flat(vector: QVector3D) -> QPointF:
    return QPointF(vector.x(), -vector.y())


def _outline(axes: list[QPointF]) -> QPainterPath:
    """Returns a smaller cube's three edges, there and back in the order of their angles, with an
    arc around each corner. Filling this is quicker than stroking that cube with a round pen."""
    edges = [axis * (1 - _ROUNDING) * (1 if axis.y() >= 0 else -1) for axis in axes]
    edges.sort(key=_angle)
    path, corner = QPainterPath(), -sum(edges, QPointF())
    heading = _angle(edges[-1]) - 180
    path.arcMoveTo(paint.around(corner, 2 * _ROUNDING), 90 - heading)
    for turned, edge in product((0, 180), edges):
        path.arcTo(
            paint.around(corner, 2 * _ROUNDING), 90 - heading, heading - _angle(edge) - turned
        )
        corner, heading = corner + edge * (-2 if turned else 2), _angle(edge) + turned
    return path


def _angle(edge: QPointF) -> float:
    return degrees(atan2(abs(edge.y()), edge.x()))


def _paint_body(painter: QPainter, axes: list[QPointF], pose: Pose) -> None:
    shine = QLinearGradient(-0.35, -0.9, 0.45, 1.25)
    stops = (0, "#fffef9"), (0.55, "#efe8d4"), (1, "#c0b596")
    shine.setStops([(at, _shaded(QColor(ink), pose)) for at, ink in stops])
    painter.fillPath(_outline(axes), shine)


def _paint_face(painter: QPainter, face: int, light: float, pose: Pose) -> None:
    lit = min(1, max(0, 0.25 + 0.82 * light))
    ink, reach = _mixed(_UNLIT, _LIT, lit), 1 - _ROUNDING
    paint.box(painter, QRectF(-reach, -reach, 2 * reach, 2 * reach), 0.2, _shaded(ink, pose))
    # The pips on the sides are faint, so that only the top reads as the value.
    rim, deep = (_shaded(_mixed(ink, dark, 0.3 + 0.7 * lit**2), pose) for dark in _PIP)
    if pose.done < 1:
        # Nobody sees the hollow of a pip in flight, and it is the slowest thing to paint.
        paint.fill(painter, deep)
    else:
        hollow = QRadialGradient(0.62, 0.35, 0.6)
        hollow.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
        hollow.setStops([(0, rim), (1, deep)])
        paint.fill(painter, hollow)
    for x, y in PIPS[face]:
        painter.drawEllipse(QPointF(x, y) * 0.46, 0.17, 0.17)


def _shaded(colour: QColor, pose: Pose) -> QColor:
    return _mixed(colour, QColor(look.theme.felt[0]), 0.68) if pose.waiting else colour


def _mixed(first: QColor, second: QColor, share: float) -> QColor:
    parts = ((part(first), part(second)) for part in (QColor.red, QColor.green, QColor.blue))
    red, green, blue = (round(a + (b - a) * share) for a, b in parts)
    return QColor(red, green, blue)

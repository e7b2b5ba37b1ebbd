"""The wooden tray with its felt, how dice and chips lie on it, and a still picture of that."""

import random
from collections.abc import Collection, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QLinearGradient,
    QPainter,
    QRadialGradient,
)

from dicegames.core.dice import dice_text
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.backdrop import glow
from dicegames.ui.widgets.chips import paint_chips
from dicegames.ui.widgets.cube import Pose, paint_cube, paint_shadow
from dicegames.ui.widgets.labels import Picture

_GRAIN = 128
_RAYS = 18


@cache
def _nap() -> QBrush:
    faint = bytes(value // 13 for value in range(256))
    specks = random.Random(0).randbytes(_GRAIN**2).translate(faint)
    return QBrush(QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8).copy())


def paint_tray(painter: QPainter, rect: QRectF) -> None:
    scale, room = painter.device().devicePixelRatio(), rect.toRect()
    painter.drawImage(room.topLeft(), _empty_tray(room.size(), scale, look.theme, look.em))


@lru_cache(maxsize=3)
def _empty_tray(size: QSize, scale: float, *_look: object) -> QImage:
    """Returns the tray as a picture, as painting it again in every frame would be too slow."""
    picture = QImage(size * scale, QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(scale)
    picture.fill(0)
    with paint.Painter(picture) as painter:
        _draw_tray(painter, QRectF(0, 0, size.width(), size.height()))
    return picture


def _draw_tray(painter: QPainter, rect: QRectF) -> None:
    rim = min(look.em * 0.9, rect.height() / 13)
    rect, radius = rect.adjusted(0, 0, 0, -rim / 3), rim * 2.6
    paint.box(painter, rect.translated(0, rim / 3), radius, theme.faded("#000000", 0.35))
    wood = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    wood.setStops([(at, QColor(ink)) for at, ink in enumerate(look.theme.wood)])
    paint.box(painter, rect, radius, wood)
    paint.frame(painter, rect, radius, theme.faded("#ffd9a0", 0.3), max(1, rim / 12))
    felt = paint.inset(rect, rim)
    for ink in (glow(*look.theme.felt), _nap()):
        paint.box(painter, felt, radius - rim, ink)
    for step in range(5):
        shadow = theme.faded("#000000", 0.3 if step == 0 else 0.07)
        paint.frame(painter, felt, radius - rim, shadow, rim * (0.12 + 0.2 * step))


def paint_rays(painter: QPainter, rect: QRectF) -> None:
    """Gold shines from the middle of a tray, and fades before it reaches the rim."""
    gold = QRadialGradient(QPointF(), 1)
    gold.setStops([(0, theme.faded(theme.ACCENT, 0.7)), (1, theme.faded(theme.ACCENT, 0))])
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() * 0.6, rect.height() * 0.46)
    painter.setClipRect(QRectF(-0.8, -1, 1.6, 2))
    paint.fill(painter, gold)
    whole, turn = QRectF(-1, -1, 2, 2), 360 * 16
    painter.drawEllipse(whole)
    for ray in range(_RAYS):
        painter.drawPie(whole, ray * turn // _RAYS, turn // _RAYS // 2)
    painter.restore()


def lie_of(seed: object) -> tuple[float, float]:
    """Returns a die's angle and its offset up the felt. The same throw always lies the same way."""
    chance = random.Random(repr(seed))
    return chance.choice((-1, 1)) * chance.uniform(2, 11), chance.uniform(-0.09, 0.09)


def frame_of(rest: QPointF, side: float) -> QRectF:
    return paint.around(rest + QPointF(0, side * 0.05), side * 1.38, side * 1.62)


class TrayPicture(Picture):
    """A few dice in a small tray, to stand for a game."""

    def __init__(self, faces: Sequence[int], held: int | Collection[int], chips: int) -> None:
        """`held` is how many of the first dice are framed, or their places.

        A stack of `chips` stands on either side.
        """
        super().__init__(0, 4)
        self._faces, self._chips = faces, chips
        self._held = range(held) if isinstance(held, int) else held
        self.setText(dice_text(faces))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        rect = paint.around(rect.center(), rect.width(), min(rect.height(), rect.width() * 0.65))
        paint_tray(painter, rect)
        side = min(rect.height() * 0.38, rect.width() / 8.2)
        for way, count in ((-1, self._chips), (1, self._chips * 2 // 3)):
            if count:
                foot = rect.center() + QPointF(way * 2.85, 0.35) * side
                paint_chips(painter, foot, side * 0.42, count, light=way > 0)
        for place, face in enumerate(self._faces):
            held = place in self._held
            yaw, lift = (2, 0) if held else lie_of((place, face))
            step = QPointF((place - (len(self._faces) - 1) / 2) * 1.45, lift - 0.05)
            rest = rect.center() + step * side
            paint_shadow(painter, rest, side, Pose(face, yaw))
            if held:
                paint.frame(painter, frame_of(rest, side), side / 4, theme.HELD, side / 24)
            paint_cube(painter, rest, side, Pose(face, yaw))

"""Small, flat dice, for the sheet and for examples."""

from collections.abc import Collection, Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from dicegames.core.dice import dice_text
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
PIPS = (
    (),
    ((0, 0),),
    _CORNERS[2:],
    (*_CORNERS[2:], (0, 0)),
    _CORNERS,
    (*_CORNERS, (0, 0)),
    (*_CORNERS, (-1, 0), (1, 0)),
)
_GAP = 0.1


def paint_die(painter: QPainter, rect: QRectF, face: int) -> None:
    """Face 0 is a die whose face does not matter."""
    scale = painter.device().devicePixelRatio()
    picture = _picture(max(1, round(rect.width() * scale)), face, scale)
    painter.drawImage(QPointF((rect.topLeft() * scale).toPoint()) / scale, picture)


@lru_cache(maxsize=64)
def _picture(side: int, face: int, scale: float) -> QImage:
    """A sheet shows dozens of the same few dice, so each is painted once, on whole pixels."""
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    rect = QRectF(image.rect())
    with paint.Painter(image) as painter:
        paint.box(painter, rect, side / 5, theme.IVORY if face else theme.faded("#9a927c", 0.2))
        paint.frame(painter, rect, side / 5, "#8d8670", max(scale, side / 30))
        for x, y in PIPS[face]:
            paint.disc(painter, rect.center() + QPointF(x, y) * side / 4, side * 0.095, theme.PIP)
    image.setDevicePixelRatio(scale)
    return image


def dice_width(count: int, side: float, gap: float = _GAP) -> float:
    return side * (count + (count - 1) * gap)


def paint_dice(
    painter: QPainter,
    rect: QRectF,
    faces: Sequence[int],
    along: float = 0.5,
    held: Collection[int] | None = None,
) -> None:
    """Paints a row as large as fits. `along` places it, from 0 at the left to 1 at the right."""
    gap = _GAP if held is None else 0.36
    rect = rect if held is None else paint.inset(rect, rect.height() * 0.13)
    side = min(rect.height(), rect.width() / dice_width(max(1, len(faces)), 1, gap))
    start = rect.left() + (rect.width() - dice_width(len(faces), side, gap)) * along
    for place, face in enumerate(faces):
        die = QRectF(start + side * place * (1 + gap), rect.center().y() - side / 2, side, side)
        paint_die(painter, die, face)
        if held and place in held:
            ring = paint.inset(die, -side * 0.15)
            paint.frame(painter, ring, side / 3, theme.HELD_ON_PAPER, max(2, side / 12))


class DicePicture(Picture):
    def __init__(
        self, faces: Sequence[int], side: float = 1.6, held: Collection[int] | None = None
    ) -> None:
        super().__init__(0, side)
        self.show_dice(faces, held)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def show_dice(self, faces: Sequence[int], held: Collection[int] | None = None) -> None:
        self._faces, self._held = faces, held
        self.ems = dice_width(len(faces), self.ems[1]), self.ems[1]
        self.updateGeometry()
        self.setText(dice_text(faces, held or ()))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        row = paint.around(rect.center(), rect.width(), look.px(self.ems[1]))
        paint_dice(painter, row, self._faces, 0, self._held)

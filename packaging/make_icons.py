"""Paints the icon and the check boxes' tick, in resources/: python packaging/make_icons.py"""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from dicegames.ui import theme
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.cube import Pose, paint_cube, paint_shadow


def write_icon(path: Path, size: int) -> None:
    """The suffix picks the format: png, ico or icns."""
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.Painter(image) as painter:
        painter.scale(size / 256, size / 256)
        paint.box(painter, QRectF(10, 10, 236, 236), 52, theme.LIGHT.felt[0])
        for rest, side, pose in (((172, 86), 80, Pose(3, -16)), ((100, 146), 108, Pose(5, 12))):
            paint_shadow(painter, QPointF(*rest), side, pose)
            paint_cube(painter, QPointF(*rest), side, pose)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"cannot write {path}")


def write_tick(path: Path) -> None:
    image = QImage(192, 192, QImage.Format.Format_ARGB32)
    image.fill(0)
    with paint.Painter(image) as painter:
        paint.polyline(
            painter, [QPointF(38, 100), QPointF(80, 142), QPointF(154, 52)], theme.ON_ACCENT, 30
        )
    image.save(str(path))


if __name__ == "__main__":
    resources = Path(__file__).resolve().parent.parent / "resources"
    write_icon(resources / "icon.png", 128)
    write_tick(resources / "tick.png")

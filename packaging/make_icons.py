"""Paints the icon: python packaging/make_icons.py writes resources/icon.png."""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage

from dicegames.ui.kit import theme
from dicegames.ui.kit.die import paint_die
from dicegames.ui.kit.paint import Painter


def write_icon(path: Path, size: int) -> None:
    """The suffix picks the format: png, ico or icns."""
    image = QImage(size, size, QImage.Format.Format_ARGB32)
    image.fill(0)
    with Painter(image) as painter:
        painter.scale(size / 256, size / 256)
        painter.box(QRectF(10, 10, 236, 236), 52, theme.FELT.ground)
        paint_die(painter, QPointF(172, 90), 92, 3, 16)
        paint_die(painter, QPointF(102, 148), 122, 5, -12)
    path.parent.mkdir(parents=True, exist_ok=True)
    if not image.save(str(path)):
        raise OSError(f"cannot write {path}")


if __name__ == "__main__":
    write_icon(Path(__file__).resolve().parent.parent / "resources" / "icon.png", 256)

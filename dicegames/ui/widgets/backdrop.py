"""The room behind every page."""

from functools import cache

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from dicegames.ui.theme import look

_SIDE = 256
"""This is the side of the glow's picture, which has so few shades that it stretches to any size."""


def glow(middle: str, edge: str) -> QRadialGradient:
    gradient = QRadialGradient(0.42, 0.42, 0.75)
    gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, QColor(middle)), (1, QColor(edge))])
    return gradient


@cache
def _glow_picture(middle: str, edge: str) -> QImage:
    """Returns the glow as a picture, as stretching one is quicker than working out every pixel."""
    picture = QImage(_SIDE, _SIDE, QImage.Format.Format_RGB32)
    with QPainter(picture) as painter:
        painter.fillRect(picture.rect(), glow(middle, edge))
    return picture


class Backdrop(QWidget):
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), _glow_picture(look.room.ground, look.theme.shade))
        self.painted.emit()

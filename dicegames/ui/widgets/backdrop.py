"""The room behind every page, and the pictures that are painted once for each size."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QRadialGradient
from PySide6.QtWidgets import QWidget

from dicegames.ui.theme import look
from dicegames.ui.widgets.paint import Painter


class Scenery:
    """Keeps a widget's background, which would be too slow to paint again in every frame."""

    def __init__(self, widget: QWidget, draw: Callable[[QPainter, QRectF], None]) -> None:
        self._widget, self._draw = widget, draw
        self._key: object = None
        self._pixmap = QPixmap()

    def paint(self, painter: QPainter) -> None:
        size, scale = self._widget.size(), self._widget.devicePixelRatio()
        if self._key != (key := (size, scale, look.theme, look.em)):
            self._key, self._pixmap = key, QPixmap(size * scale)
            self._pixmap.setDevicePixelRatio(scale)
            self._pixmap.fill(Qt.GlobalColor.transparent)
            with Painter(self._pixmap) as inner:
                self._draw(inner, QRectF(self._widget.rect()))
        painter.drawPixmap(0, 0, self._pixmap)


def glow(middle: str, edge: str) -> QRadialGradient:
    gradient = QRadialGradient(0.42, 0.42, 0.75)
    gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, QColor(middle)), (1, QColor(edge))])
    return gradient


class Backdrop(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._scenery = Scenery(self, self._draw)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, glow(look.room.ground, look.theme.shade))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._scenery.paint(painter)

"""The room behind every page."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRadialGradient
from PySide6.QtWidgets import QWidget

from dicegames.ui.theme import look


def glow(middle: str, edge: str) -> QRadialGradient:
    gradient = QRadialGradient(0.42, 0.42, 0.75)
    gradient.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    gradient.setStops([(0, QColor(middle)), (1, QColor(edge))])
    return gradient


class Backdrop(QWidget):
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), glow(look.room.ground, look.theme.shade))
        self.painted.emit()

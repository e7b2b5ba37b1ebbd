"""Short flourishes that lie over the table and let every click through."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import em
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import square

_PIECES = 56
_GOLDEN = 0.618034


def paint_chip(painter: Painter, centre: QPointF, radius: float, ink: str = "#d8503f") -> None:
    painter.disc(centre + QPointF(0, radius * 0.14), radius, theme.faded("#000000", 0.35))
    painter.disc(centre, radius, ink)
    for n in range(6):
        spot = QPointF(cos(n * pi / 3), sin(n * pi / 3)) * radius * 0.8
        painter.disc(centre + spot, radius * 0.15, theme.IVORY)
    painter.frame(square(centre, radius * 1.1), radius, theme.IVORY, max(1, radius / 10))


class Effects(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._draw: Callable[[Painter, float], None] = lambda painter, done: None
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._animation.valueChanged.connect(lambda _: self.update())
        self._animation.finished.connect(self.hide)
        self.hide()

    def stop(self) -> None:
        self._animation.stop()
        self.hide()

    def confetti(self, origin: QPointF) -> None:
        inks = (theme.ACCENT, theme.IVORY, *theme.FELT.players[:6])

        def draw(painter: Painter, done: float) -> None:
            reach, size = min(self.width(), self.height()) * 0.6, em(self) * 0.55
            painter.setOpacity(min(1, 3 * (1 - done)))
            for n in range(_PIECES):
                angle, power = 2 * pi * n * _GOLDEN, 0.25 + 0.75 * n / _PIECES
                out = QPointF(cos(angle), sin(angle) * 0.8 - 0.25) * power * (1 - (1 - done) ** 3)
                painter.save()
                painter.translate(origin + (out + QPointF(0, 0.4 * done**2)) * reach)
                painter.rotate(n * 47 + done * 500)
                painter.box(QRectF(0, 0, size, size * 0.55), 1, inks[n % len(inks)])
                painter.restore()

        self._run(draw, 1400)

    def chips(self, trips: Sequence[tuple[QPointF, QPointF]]) -> None:
        def draw(painter: Painter, done: float) -> None:
            for start, end in trips:
                for n in range(4):
                    part = done * 1.45 - n * 0.15
                    if 0 < part < 1:
                        eased = part * part * (3 - 2 * part)
                        paint_chip(painter, start + (end - start) * eased, em(self) * 0.8)

        self._run(draw, 750)

    def _run(self, draw: Callable[[Painter, float], None], milliseconds: int) -> None:
        self._animation.stop()
        self._draw = draw
        self._animation.setDuration(milliseconds)
        self._animation.start()
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with Painter(self) as painter:
            self._draw(painter, self._animation.currentValue())

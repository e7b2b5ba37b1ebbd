"""Motion that lies over a board and decides nothing: confetti, chips, and points on their way."""

from collections.abc import Callable, Sequence
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.chips import paint_chips
from dicegames.ui.widgets.die import PIPS

_PIECES = 70
_DROPS = 150
_GOLDEN = 0.618034


def middle_of(widget: QWidget, within: QWidget) -> QPointF:
    return widget.mapTo(within, QRectF(widget.rect()).center())


def _eased(done: float) -> float:
    return done * done * (3 - 2 * done)


class Effect(QWidget):
    """Covers only the area that it plays in, and deletes itself at the end."""

    def __init__(
        self, board: QWidget, area: QRectF, length: int, draw: Callable[[QPainter, float], None]
    ) -> None:
        super().__init__(board)
        self._draw = draw
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(area.toAlignedRect())
        self._animation = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=length)
        self._animation.valueChanged.connect(lambda _: self.update())
        self._animation.finished.connect(self.stop)
        self._animation.start()
        self.show()

    def stop(self) -> None:
        self._animation.stop()
        self.hide()
        self.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            painter.translate(-self.pos())
            self._draw(painter, self._animation.currentValue())


def stop_effects(board: QWidget) -> None:
    for effect in board.findChildren(Effect):
        effect.stop()


def confetti(board: QWidget, over: QWidget) -> None:
    inks = (theme.ACCENT, theme.IVORY, *look.room.players[:6])
    origin, size = middle_of(over, board), look.em * 0.6
    area = paint.around(origin, over.width(), over.height() * 1.3)

    def draw(painter: QPainter, done: float) -> None:
        painter.setOpacity(min(1, 3 * (1 - done)))
        for n in range(_PIECES):
            angle, power = 2 * pi * n * _GOLDEN, (0.25 + 0.75 * n / _PIECES) * (1 - (1 - done) ** 3)
            down = (sin(angle) * 0.3 - 0.15) * power + 0.3 * done**2
            painter.save()
            painter.translate(
                origin.x() + cos(angle) * power * area.width() * 0.48,
                origin.y() + down * area.height(),
            )
            painter.rotate(n * 47 + done * 500)
            paint.box(painter, QRectF(0, 0, size, size * 0.55), 1, inks[n % len(inks)])
            painter.restore()

    Effect(board, area, 1500, draw)


def shower(board: QWidget, face: int) -> None:
    """Golden dice of one face, and confetti, rain over the whole board."""
    area, inks = QRectF(board.rect()), (theme.IVORY, *look.room.players[:6])

    def draw(painter: QPainter, done: float) -> None:
        for n in range(_DROPS):
            fallen = (done - 0.6 * n / _DROPS) / (0.28 + 0.03 * (n % 5))
            if not 0 < fallen < 1:
                continue
            sway = sin(n + 5 * fallen) * look.em
            painter.save()
            painter.translate(
                n * _GOLDEN % 1 * area.width() + sway, (1.2 * fallen - 0.1) * area.height()
            )
            painter.rotate(n * 47 + fallen * (300 if n % 2 else -300))
            if n % 3:
                paint.box(painter, QRectF(0, 0, look.em, look.em * 0.55), 1, inks[n % len(inks)])
            else:
                _paint_golden_die(painter, look.em * (1.7 + 0.4 * (n % 4)), face)
            painter.restore()

    Effect(board, area, 4200, draw)


def _paint_golden_die(painter: QPainter, side: float, face: int) -> None:
    die = paint.around(QPointF(), side)
    paint.box(painter, die, side / 5, theme.ACCENT)
    paint.frame(painter, die, side / 5, theme.faded(theme.PIP, 0.35), side / 20)
    for x, y in PIPS[face]:
        paint.disc(painter, QPointF(x, y) * side / 4, side * 0.095, theme.PIP)


def slide_chips(board: QWidget, trips: Sequence[tuple[QWidget, QWidget]]) -> None:
    paths = [(middle_of(start, board), middle_of(end, board)) for start, end in trips]
    area = QRectF()
    for start, end in paths:
        area |= paint.inset(QRectF(start, end).normalized(), -1.5 * look.em)

    def draw(painter: QPainter, done: float) -> None:
        for start, end in paths:
            for part in (done * 1.45 - n * 0.15 for n in range(4)):
                if 0 < part < 1:
                    paint_chips(painter, start + (end - start) * _eased(part), look.em * 0.8)

    Effect(board, area, 650, draw)


def fly_points(board: QWidget, start: QPointF, end: QPointF, text: str, colour: int) -> None:
    def draw(painter: QPainter, done: float) -> None:
        size = 2.2 - 1.2 * done
        pill = paint.around(
            start + (end - start) * _eased(done), *(look.em * size * n for n in (2.6, 1.6))
        )
        paint.box(painter, pill, pill.height(), look.room.players[colour])
        paint.text(painter, pill, text, paint.font_of(size, bold=True), theme.PIP)

    Effect(board, paint.inset(QRectF(start, end).normalized(), -3 * look.em), 420, draw)

"""The review's pictures: the way from par to each score, and the line through the game."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPen, QPolygonF, QWheelEvent
from PySide6.QtWidgets import QSlider

from dicegames.text import signed, tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import Picture
from dicegames.ui.kit.lettering import LEFT, RIGHT, em, font_of
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.rects import columns, inset, rows, square
from dicegames.ui.review.words import Rounded


class Waterfall(Picture):
    """Three steps on one scale: par plus luck, less what was lost, to the score."""

    def __init__(self, figures: Rounded, everyone: Sequence[Rounded], colour: int) -> None:
        super().__init__(size=(20, 2.5))
        self._figures, self._colour = figures, colour
        marks = [n for f in everyone for n in (f.par, f.par + f.luck, f.total)]
        self._low, self._high = min(marks) - 4, max(marks) + 4
        self._words = (
            tr("dice {n}", n=signed(figures.luck)),
            tr("choices {n}", n=signed(-figures.lost)),
        )
        self.setText(", ".join(self._words))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, (par, luck, _, total) = theme.paper(), self._figures
        labels, _, plot, score = columns(rect, 3, 0.2, 9, 1.6)

        def x(points: float) -> float:
            return plot.left() + plot.width() * (points - self._low) / (self._high - self._low)

        steps = ((par, par + luck, theme.ACCENT_EDGE), (par + luck, total, inks.soft))
        for (start, end, ink), words, strip in zip(
            steps, self._words, rows(labels, 1, 1), strict=True
        ):
            painter.text(strip, words, font_of(self, 0.85), inks.soft, LEFT)
            left, right = sorted((x(start), x(end)))
            bar = QRectF(left, strip.top(), max(2, right - left), strip.height())
            painter.box(inset(bar, 0, strip.height() / 5), 3, ink)
        painter.line(QPointF(x(par), rect.top()), QPointF(x(par), rect.bottom()), inks.soft)
        player, dot = inks.players[self._colour], QPointF(x(total), rect.height() * 0.75)
        painter.disc(dot, em(self) * 0.45, inks.ground)
        painter.disc(dot, em(self) * 0.33, player)
        painter.text(score, str(total), font_of(self, 1.3, bold=True), player, RIGHT)


def paint_line(painter: Painter, points: Sequence[QPointF], ink: str, width: float) -> None:
    painter.setPen(QPen(QColor(ink), width, j=Qt.PenJoinStyle.RoundJoin))
    painter.drawPolyline(QPolygonF(points))


class Timeline(QSlider):
    """A slider underneath, so the arrow keys and screen readers work as they do for any other."""

    def __init__(self, line: Sequence[Sequence[float]], colours: Sequence[int], turns: list[int]):
        """`turns` has the moment at which each turn of the first seat starts."""
        super().__init__(Qt.Orientation.Horizontal)
        self._line, self._colours, self._turns = line, colours, turns
        self.setRange(0, len(line) - 1)
        self.setPageStep(max(1, len(line) // 13))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._ticks = {0.0: "0%", 0.5: "50%", 1.0: "100%"}
        if len(colours) == 1:
            totals = [figures[0] for figures in line]
            low, high = 20 * floor(min(totals) / 20), 20 * ceil(max(totals) / 20 + 0.01)
            self._ticks = {n: str(n) for n in (low, (low + high) // 2, high)}

    def sizeHint(self) -> QSize:
        return QSize(round(12 * em(self)), round(8.5 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _plot(self) -> QRectF:
        unit = em(self)
        return QRectF(self.rect()).adjusted(3 * unit, 0.8 * unit, -0.8 * unit, -1.5 * unit)

    def point(self, moment: int, figure: float, plot: QRectF | None = None) -> QPointF:
        plot, low, high = plot or self._plot(), min(self._ticks), max(self._ticks)
        x = plot.left() + plot.width() * moment / max(1, self.maximum())
        return QPointF(x, plot.bottom() - plot.height() * (figure - low) / (high - low))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        self.setValue(round((event.position().x() - plot.left()) / plot.width() * self.maximum()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, unit, plot, small = theme.paper(), em(self), self._plot(), font_of(self, 0.75)
        with Painter(self) as painter:
            for figure, label in self._ticks.items():
                y = self.point(0, figure).y()
                painter.line(QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
                painter.text(
                    QRectF(0, y - unit, 2.6 * unit, 2 * unit), label, small, inks.soft, RIGHT
                )
            for turn, moment in enumerate(self._turns, 1):
                place = QPointF(self.point(moment, 0).x(), plot.bottom() + 0.75 * unit)
                painter.text(square(place, 1.4 * unit), str(turn), small, inks.soft)
            x = self.point(self.value(), 0).x()
            painter.line(QPointF(x, plot.top()), QPointF(x, plot.bottom()), theme.ACCENT_EDGE, 2)
            for seat, colour in reversed(list(enumerate(self._colours))):
                points = [self.point(n, each[seat], plot) for n, each in enumerate(self._line)]
                paint_line(painter, points, inks.players[colour], max(1.5, unit / 8))
                painter.disc(points[self.value()], unit / 3.5, inks.players[colour])
            if self.hasFocus():
                painter.frame(QRectF(self.rect()), unit / 2, inks.focus, 1.5)

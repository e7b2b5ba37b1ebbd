"""The review's pictures: the way from par to each score, and the line through the game."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QSlider

from dicegames.text import signed, tr
from dicegames.ui import theme
from dicegames.ui.pages.review.words import Rounded
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import Mark, paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, RIGHT


class Waterfall(Picture):
    """Three steps on one scale: par plus luck, less what was lost, to the score."""

    def __init__(self, figures: Rounded, everyone: Sequence[Rounded], colour: int) -> None:
        super().__init__(20, 2.5)
        self._figures, self._colour = figures, colour
        marks = [n for f in everyone for n in (f.par, f.par + f.luck, f.total)]
        self._low, self._high = min(marks) - 4, max(marks) + 4
        self._words = (
            tr("dice {n}", n=signed(figures.luck)),
            tr("choices {n}", n=signed(-figures.lost)),
        )
        self.setText(", ".join(self._words))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, (par, luck, _, total) = look.paper, self._figures
        labels, _, plot, score = paint.split(rect, 3, 0.2, 9, 1.6)

        def x(points: float) -> float:
            return plot.left() + plot.width() * (points - self._low) / (self._high - self._low)

        steps = ((par, par + luck, theme.ACCENT_EDGE), (par + luck, total, inks.soft))
        for (start, end, ink), words, strip in zip(
            steps, self._words, paint.split(labels, 1, 1, down=True), strict=True
        ):
            paint.text(painter, strip, words, paint.font_of(0.85), inks.soft, LEFT)
            left, right = sorted((x(start), x(end)))
            bar = QRectF(left, strip.top(), max(2, right - left), strip.height())
            paint.box(painter, paint.inset(bar, 0, strip.height() / 5), 3, ink)
        paint.line(painter, QPointF(x(par), rect.top()), QPointF(x(par), rect.bottom()), inks.soft)
        player, dot = inks.players[self._colour], QPointF(x(total), rect.height() * 0.75)
        paint.disc(painter, dot, look.em * 0.45, inks.ground)
        paint.disc(painter, dot, look.em * 0.33, player)
        paint.text(painter, score, str(total), paint.font_of(1.3, bold=True), player, RIGHT)


class Timeline(QSlider):
    """A slider underneath, so the arrow keys and screen readers work as they do for any other."""

    def __init__(
        self, line: Sequence[Sequence[float]], marks: Sequence[Mark], turns: list[int]
    ) -> None:
        """`turns` has the moment at which each turn of the first seat starts."""
        super().__init__(Qt.Orientation.Horizontal)
        self._line, self._marks, self._turns = line, marks, turns
        self.setRange(0, len(line) - 1)
        self.setPageStep(max(1, len(line) // max(1, len(turns))))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._ticks = {0.0: "0%", 0.5: "50%", 1.0: "100%"}
        if len(marks) == 1:
            totals = [figures[0] for figures in line]
            low, high = 20 * floor(min(totals) / 20), 20 * ceil(max(totals) / 20 + 0.01)
            self._ticks = {n: str(n) for n in (low, (low + high) // 2, high)}

    def sizeHint(self) -> QSize:
        return QSize(round(12 * look.em), round(8.5 * look.em))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _plot(self) -> QRectF:
        unit = look.em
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
        inks, unit, plot, small = look.paper, look.em, self._plot(), paint.font_of(0.75)
        with paint.Painter(self) as painter:
            for figure, label in self._ticks.items():
                y = self.point(0, figure).y()
                paint.line(painter, QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
                paint.text(
                    painter,
                    QRectF(0, y - unit, 2.6 * unit, 2 * unit),
                    label,
                    small,
                    inks.soft,
                    RIGHT,
                )
            for turn, moment in enumerate(self._turns, 1):
                place = QPointF(self.point(moment, 0).x(), plot.bottom() + 0.75 * unit)
                paint.text(painter, paint.around(place, 1.4 * unit), str(turn), small, inks.soft)
            x = self.point(self.value(), 0).x()
            paint.line(
                painter, QPointF(x, plot.top()), QPointF(x, plot.bottom()), theme.ACCENT_EDGE, 2
            )
            for seat, mark in reversed(list(enumerate(self._marks))):
                points = [self.point(n, each[seat], plot) for n, each in enumerate(self._line)]
                paint.polyline(painter, points, inks.players[mark.colour], max(1.5, unit / 8))
                paint_mark(painter, paint.around(points[self.value()], 1.2 * unit), mark)
            if self.hasFocus():
                paint.frame(painter, QRectF(self.rect()), unit / 2, inks.focus, 1.5)

"""Points lost in each game, over time."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.text import tr, trn
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, RIGHT

_MOST_POINTS = 120
_SMOOTHED_OVER = 10


def _mean(values: Sequence[float]) -> float:
    return sum(values) / len(values)


class Trend(Picture):
    """A dot for each game, or for each run of games when there are many, and a running mean."""

    def __init__(self, lost: Sequence[float]) -> None:
        super().__init__(16, 10)
        run = -(-len(lost) // _MOST_POINTS)
        self._dots = [_mean(lost[n : n + run]) for n in range(0, len(lost), run)]
        text = trn(
            "Choices in the last game cost {mean} points.",
            "Choices in the last {n} games cost {mean} points a game.",
            min(len(lost), _SMOOTHED_OVER),
            mean=f"{_mean(lost[-_SMOOTHED_OVER:]):.1f}",
        )
        self.setText(text)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, unit, dots, small = look.paper, look.em, self._dots, paint.font_of(0.75)
        plot, top = (
            rect.adjusted(2.6 * unit, 0.7 * unit, -unit / 2, -1.4 * unit),
            max(dots) // 10 * 10 + 10,
        )

        def point(n: int, points: float) -> QPointF:
            across = n / (len(dots) - 1) if len(dots) > 1 else 0.5
            return plot.bottomLeft() + QPointF(plot.width() * across, -plot.height() * points / top)

        for tick in (0, top / 2, top):
            y = point(0, tick).y()
            paint.line(painter, QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
            paint.text(
                painter,
                QRectF(0, y - unit, 2.1 * unit, 2 * unit),
                f"{tick:g}",
                small,
                inks.soft,
                RIGHT,
            )
        foot = QRectF(plot.left(), plot.bottom(), plot.width(), 1.4 * unit)
        paint.text(painter, foot, tr("first"), small, inks.soft, LEFT)
        paint.text(painter, foot, tr("latest"), small, inks.soft, RIGHT)
        for n, points in enumerate(dots):
            paint.disc(painter, point(n, points), unit / 5, theme.faded(inks.focus, 0.5))
        means = [_mean(dots[max(0, n + 1 - _SMOOTHED_OVER) : n + 1]) for n in range(len(dots))]
        paint.polyline(
            painter, [point(n, mean) for n, mean in enumerate(means)], inks.bad, unit / 7
        )

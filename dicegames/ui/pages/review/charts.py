"""The line through a game, with every move on it."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from dicegames.core.players import Mark
from dicegames.games.five_dice.strategy.accounts import Grade
from dicegames.i18n.text import percent, tr
from dicegames.learning.review.walkthrough import Moment, Walkthrough
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import RIGHT

_SLIP_EMS = {Grade.SLIP: 0.24, Grade.MISTAKE: 0.32, Grade.BLUNDER: 0.44}


class Timeline(Picture):
    """The line through the game, with one player's slips on it. The list has the keyboard."""

    pointed = Signal(int)

    def __init__(self, line: Sequence[Sequence[float]], marks: Sequence[Mark]) -> None:
        super().__init__()
        self._line, self._marks = line, marks
        self._turns: list[int] = []
        self._seat, self._now = 0, 0
        self._moments: Sequence[Moment] = ()
        self.setText(
            tr("Chance to win, by turn") if len(marks) > 1 else tr("Expected total, by turn")
        )
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._ticks = {chance: percent(chance) for chance in (0.0, 0.5, 1.0)}
        if len(marks) == 1:
            totals = [figures[0] for figures in line]
            low, high = 20 * floor(min(totals) / 20), 20 * ceil(max(totals) / 20 + 0.01)
            self._ticks = {n: str(n) for n in (low, (low + high) // 2, high)}

    def show_moments(self, walk: Walkthrough, now: int) -> None:
        self._seat, self._moments, self._now = walk.seat, walk.moments, now
        self._turns = walk.turn_starts
        self.update()

    def _plot(self) -> QRectF:
        unit = look.em
        return QRectF(self.rect()).adjusted(3 * unit, 0.8 * unit, -0.8 * unit, -1.5 * unit)

    def point(self, moment: int, figure: float, plot: QRectF | None = None) -> QPointF:
        plot, low, high = plot or self._plot(), min(self._ticks), max(self._ticks)
        x = plot.left() + plot.width() * moment / max(1, len(self._line) - 1)
        return QPointF(x, plot.bottom() - plot.height() * (figure - low) / (high - low))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        share = (event.position().x() - plot.left()) / plot.width()
        self.pointed.emit(round(share * (len(self._line) - 1)))

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, unit, plot, small = look.paper, look.em, self._plot(), paint.font_of(0.75)
        for figure, label in self._ticks.items():
            y = self.point(0, figure).y()
            paint.line(painter, QPointF(plot.left(), y), QPointF(plot.right(), y), inks.line)
            paint.text(
                painter, QRectF(0, y - unit, 2.6 * unit, 2 * unit), label, small, inks.soft, RIGHT
            )
        free = 0.0
        for turn, moment in enumerate(self._turns, 1):
            place = QPointF(self.point(moment, 0).x(), plot.bottom() + 0.9 * unit)
            if place.x() >= free:
                paint.text(painter, paint.around(place, 1.4 * unit), str(turn), small, inks.soft)
                free = place.x() + paint.text_width(small, f"{turn + 1}") + unit / 3
        x = self.point(self._now, 0).x()
        paint.line(painter, QPointF(x, plot.top()), QPointF(x, plot.bottom()), theme.ACCENT_EDGE, 2)
        for seat in sorted(range(len(self._marks)), key=lambda seat: seat == self._seat):
            mark, own = self._marks[seat], seat == self._seat
            points = [self.point(n, each[seat], plot) for n, each in enumerate(self._line)]
            ink = theme.faded(inks.players[mark.colour], 1 if own else 0.45)
            paint.polyline(painter, points, ink, max(1.5, unit / 8) if own else 1.2)
            paint_mark(painter, paint.around(points[-1], 1.1 * unit), mark)
        graded = [
            (m.events == self._now, m.decision.grade, m.events) for m in self._moments if m.decision
        ]
        for now, grade, events in sorted(graded):
            place = self.point(events, self._line[events][self._seat], plot)
            dot, size = inks.players[self._marks[self._seat].colour], unit * (0.26 if now else 0.13)
            if grade >= Grade.SLIP:
                dot = theme.ACCENT_EDGE if grade == Grade.SLIP else inks.bad
                size = unit * _SLIP_EMS[grade]
                paint.disc(painter, place, size + 1.5, inks.ground)
            paint.disc(painter, place, size, dot)

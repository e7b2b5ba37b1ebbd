"""The review's pictures: the way from par to each score, and the line through the game."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import ceil, floor

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter

from dicegames.core.players import Mark
from dicegames.games.five_dice.strategy.verdict import Grade
from dicegames.i18n.text import percent, signed, tr
from dicegames.table.walkthrough import Moment
from dicegames.ui import theme
from dicegames.ui.pages.review.moments import paint_grade
from dicegames.ui.pages.review.words import Rounded
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture
from dicegames.ui.widgets.paint import LEFT, RIGHT


class Waterfall(Picture):
    """Steps on one scale: par plus luck, less what was given up, to the score."""

    _figures, _colour = Rounded(0, 0, 0, 0, 0), 0

    def show_figures(self, figures: Rounded, colour: int) -> None:
        self._figures, self._colour = figures, colour
        self.setText(", ".join(words for words, _, _ in self._steps()))
        self.update()

    def _steps(self) -> list[tuple[str, int, str]]:
        inks, (_, luck, error, to_win, _) = look.paper, self._figures
        steps = [
            (tr("dice {n}", n=signed(luck)), luck, theme.ACCENT_EDGE),
            (tr("mistakes {n}", n=signed(-error)), -error, inks.bad),
        ]
        return steps + [(tr("to win {n}", n=signed(-to_win)), -to_win, inks.hint)] * bool(to_win)

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, steps, small = look.paper, self._steps(), paint.font_of(0.82)
        marks = list(accumulate((step for _, step, _ in steps), initial=self._figures.par))
        low, high = min(marks) - 4, max(marks) + 4
        labels, plot, result = paint.split(rect, 5.6, 8, 3.6)
        score, par = paint.split(result, 3, 2, down=True)

        def x(points: float) -> float:
            return plot.left() + plot.width() * (points - low) / (high - low)

        strips = paint.split(labels, *[1] * len(steps), down=True)
        for (words, _, ink), strip, ends in zip(steps, strips, pairwise(marks), strict=True):
            paint.text(painter, strip, words, small, inks.soft, LEFT)
            left, right = sorted(map(x, ends))
            bar = QRectF(left, strip.top(), max(2, right - left), strip.height())
            paint.box(painter, paint.inset(bar, 0, strip.height() / 5), 3, ink)
        start = x(marks[0])
        paint.line(painter, QPointF(start, rect.top()), QPointF(start, rect.bottom()), inks.soft)
        paint.text(painter, par, tr("par {n}", n=marks[0]), small, inks.soft, RIGHT)
        font, player = paint.font_of(1.3, bold=True), inks.players[self._colour]
        paint.text(painter, score, str(marks[-1]), font, player, RIGHT)


class Timeline(Picture):
    """The line through the game, with one player's slips on it. The list has the keyboard."""

    pointed = Signal(int)

    def __init__(
        self, line: Sequence[Sequence[float]], marks: Sequence[Mark], turns: list[int]
    ) -> None:
        """`turns` has the moment at which each turn of the first seat starts."""
        super().__init__()
        self._line, self._marks, self._turns = line, marks, turns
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

    def show_moments(self, seat: int, moments: Sequence[Moment], now: int) -> None:
        self._seat, self._moments, self._now = seat, moments, now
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
            if grade > Grade.SLIP or (now and grade == Grade.SLIP):
                paint_grade(painter, paint.around(place, unit * (1.35 if now else 0.9)), grade)
            else:
                marked = {Grade.SLIP: theme.ACCENT, Grade.TO_WIN: inks.hint}.get(grade)
                size = unit * (0.26 if marked or now else 0.13)
                paint.disc(painter, place, size + 0.7, inks.players[self._marks[self._seat].colour])
                if marked:
                    paint.disc(painter, place, size, marked)

"""For points: a race track, with a lane for every player and the finish at the top."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter

from dicegames.games.doubles.board_view import Track
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture


class TrackPicture(Picture):
    def __init__(self) -> None:
        super().__init__()
        self._track = Track((), (), (), 1, 1, "", "")
        self._from: tuple[int, ...] = ()
        self._run = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=500)
        self._run.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._run.valueChanged.connect(lambda _: self.update())

    def show_track(self, track: Track, *, moving: bool) -> None:
        if track != self._track:
            self._from = self._track.scores if moving and self._track.scores else track.scores
            self._track = track
            self.setText(track.spoken)
            self._run.stop()
            if self._from != track.scores:
                self._run.start()
            self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks, em = look.paper, look.em
        scores, marks, gone, target, near, words, _ = self._track
        rect, legend = paint.split(rect, rect.height() - 1.4 * em, 1.4 * em, down=True)
        swatch = paint.around(QPointF(legend.left() + em / 2, legend.center().y()), em)
        paint.box(painter, swatch, em / 4, theme.faded(theme.ACCENT, 0.3))
        legend.setLeft(swatch.right() + em / 3)
        paint.text(painter, legend, words, paint.font_of(0.87), inks.soft, paint.LEFT)
        lanes = paint.split(rect, *[1] * len(scores))
        side = min(lanes[0].width() - 2, 2.6 * em)
        top, bottom = rect.top() + side / 2, rect.bottom() - side / 2 - 1.5 * em

        def height_of(points: float) -> float:
            """The last stretch, where the game is decided, has a third of the track at least."""
            share = max(1 / 3, near / target)
            far = (points - near) / max(1, target - near) * (1 - share)
            return top + (bottom - top) * (share * min(1, points / near) + max(0, far))

        stretch = QRectF(rect.left(), top, rect.width(), height_of(near) - top)
        paint.box(painter, stretch, em / 3, theme.faded(theme.ACCENT, 0.16))
        squares = 2 * round(rect.width() / em)
        for n in range(2 * squares):
            size, (line, column) = rect.width() / squares, divmod(n, squares)
            ink = inks.text if (line + column) % 2 else inks.raised
            painter.fillRect(
                QRectF(rect.left() + column * size, top + (line - 1) * size, size, size), ink
            )
        runners = zip(lanes, marks, self._from, scores, strict=True)
        for seat, (lane, mark, start, left) in enumerate(runners):
            x, ink = lane.center().x(), inks.soft if seat in gone else inks.players[mark.colour]
            painter.setOpacity(0.25 if seat in gone else 1)
            here = QPointF(x, height_of(start + (left - start) * self._run.currentValue()))
            paint.line(painter, QPointF(x, top + em), QPointF(x, bottom), inks.line, side / 4)
            paint.line(painter, here, QPointF(x, bottom), theme.faded(ink, 0.45), side / 4)
            paint.disc(painter, here, side / 2 + 1, ink)
            paint_mark(painter, paint.around(here, side - 2), mark)
            label = paint.around(
                here + QPointF(0, side / 2 + 0.8 * em), min(lane.width(), 3 * em), 1.3 * em
            )
            painter.setOpacity(1)
            paint.box(painter, label, em / 2, inks.ground)
            paint.text(painter, label, str(left), paint.font_of(bold=True), ink)

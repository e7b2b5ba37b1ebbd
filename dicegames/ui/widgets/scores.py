"""A game's scores on one line. Where room runs out the names give way, and never the numbers."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from dicegames.learning.verdict import Medal
from dicegames.people.results import SeatScore, scores_text
from dicegames.ui.theme import Inks, look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import Picture, as_tooltip
from dicegames.ui.widgets.layout import inks_of
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import LEFT, font_of, text_width

_DISC, _SPACE, _BETWEEN = 1.4, 0.35, 0.7
"""These are the size of an emblem or a medal, the space beside it and that between seats, in
ems."""
_COLUMN, _LEAST_NAME = 11.5, 2.6
"""A seat is this many ems wide where there is room, so that the seats of a list line up."""


def paint_scores(
    painter: QPainter,
    rect: QRectF,
    seats: Sequence[SeatScore],
    inks: Inks,
    medals: Sequence[Medal | None] = (),
) -> None:
    medals = medals or [None] * len(seats)
    bare = [_bare_width(seat, medal) for seat, medal in zip(seats, medals, strict=True)]
    spare = rect.width() - sum(bare)
    names = _name_widths(seats, spare)
    widths = [width + name for width, name in zip(bare, names, strict=True)]
    columns = [max(width, _COLUMN * look.em) for width in widths]
    if sum(columns) <= rect.width():
        widths = columns
    painter.save()
    painter.translate(rect.left(), rect.center().y())
    if spare < 0:
        painter.scale(*[rect.width() / sum(bare)] * 2)
    for seat, medal, name, width in zip(seats, medals, names, widths, strict=True):
        _paint_seat(painter, seat, medal, name, inks)
        painter.translate(width, 0)
    painter.restore()


def _score_width(seat: SeatScore) -> float:
    return text_width(font_of(bold=True), str(seat.score)) + _SPACE * look.em


def _bare_width(seat: SeatScore, medal: Medal | None) -> float:
    """Returns the width that a seat needs without its name."""
    return (_DISC + _SPACE + _DISC * bool(medal) + _BETWEEN) * look.em + _score_width(seat)


def _name_widths(seats: Sequence[SeatScore], room: float) -> list[float]:
    wanted = [text_width(font_of(bold=s.won), s.name) + _SPACE * look.em + 1 for s in seats]
    if sum(wanted) > room and room < len(seats) * _LEAST_NAME * look.em:
        return [0] * len(seats)
    return paint.capped(wanted, room)


def _paint_seat(
    painter: QPainter, seat: SeatScore, medal: Medal | None, name_width: float, inks: Inks
) -> None:
    disc, space = _DISC * look.em, _SPACE * look.em
    paint_mark(painter, paint.around(QPointF(disc / 2, 0), disc), seat.mark)
    name = QRectF(disc + space, -disc / 2, name_width, disc)
    if name_width:
        room, ink = name.adjusted(0, 0, -space, 0), inks.text if seat.won else inks.soft
        paint.text(painter, room, seat.name, font_of(bold=seat.won), ink, LEFT, least=1)
    score = QRectF(name.right(), name.top(), _score_width(seat), disc)
    paint.text(painter, score, str(seat.score), font_of(bold=True), inks.text, LEFT)
    if medal:
        paint_medal(painter, QRectF(score.right(), score.top(), disc, disc), medal)


class ScoreLine(Picture):
    def __init__(self, seats: Sequence[SeatScore] = ()) -> None:
        super().__init__(0, 1.7)
        self.show_scores(seats)

    def show_scores(self, seats: Sequence[SeatScore]) -> None:
        self._seats = seats
        self.setText(scores_text(seats))
        self.setToolTip(as_tooltip(self.text()))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint_scores(painter, rect, self._seats, inks_of(self))

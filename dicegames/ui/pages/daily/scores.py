"""Scores with their medals: one result as a row, and a week of them as a table."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from dicegames.core.players import Player
from dicegames.core.words import joined
from dicegames.friends.daily_view import EntryLine, score_text
from dicegames.friends.week import WEEK, ScoreEntry, WeekRow
from dicegames.i18n.text import tr, trn
from dicegames.ui import theme
from dicegames.ui.theme import Inks, look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.emblem import paint_mark
from dicegames.ui.widgets.labels import FitLabel, Picture, as_tooltip
from dicegames.ui.widgets.layout import Column, Row, inks_of
from dicegames.ui.widgets.medal import paint_medal
from dicegames.ui.widgets.paint import LEFT, font_of
from dicegames.ui.widgets.people import MarkedNames, mark_of

_ROW = 2.0
"""This is the height of a row of the week, in ems."""


def weekday_name(weekday: int) -> str:
    return QLocale().dayName(weekday + 1, QLocale.FormatType.ShortFormat)


def paint_score(painter: QPainter, rect: QRectF, entry: ScoreEntry, ems: float, inks: Inks) -> None:
    """Paints the medal and the score side by side, both smaller where the room is narrow."""
    score, medal = str(entry.result.score), entry.result.medal
    ems = min(ems, rect.width() / look.em / (3.1 if medal else 1.9))
    font = font_of(ems, bold=entry.counts, italic=not entry.counts)
    side = look.em * ems * 1.25 if medal else 0
    both = paint.around(rect.center(), side + paint.text_width(font, score) + 1, rect.height())
    if medal:
        centre = QPointF(both.left() + side * 0.42, both.center().y())
        paint_medal(painter, paint.around(centre, side * 0.88), medal)
    ink = inks.text if entry.counts else inks.soft
    paint.text(painter, both.adjusted(side, 0, 0, 0), score, font, ink)


def named(player: Player) -> MarkedNames:
    name = MarkedNames()
    name.show_line([mark_of(player)], [player.label])
    return name


class _Indent(QWidget):
    """An indent as wide as an emblem, so that a note starts under the name."""

    def sizeHint(self) -> QSize:
        return QSize(look.px(1.75), 0)


class _Score(Picture):
    def __init__(self, entry: ScoreEntry) -> None:
        super().__init__(4, 1.9)
        self._entry = entry
        self.setText(score_text(entry))
        self.setToolTip(as_tooltip(self.text()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._entry.result.medal:
            # The scores of a list stand under one another.
            rect.setLeft(rect.left() + look.em * 1.2)
        paint_score(painter, rect, self._entry, 1.15, inks_of(self))


class ScoreRow(Row):
    def __init__(
        self,
        line: EntryLine,
        meet: Callable[[ScoreEntry], object],
        forget: Callable[[ScoreEntry], object],
    ) -> None:
        entry = line.entry
        who = Column(named(entry.player), gap=0)
        if line.note:
            who.add(Row(_Indent(), (FitLabel(line.note, "small", "soft", LEFT, lines=1), 1), gap=0))
        super().__init__((who, 1), gap=0.2)
        said = f"{entry.player.label}: {entry.result.score}"
        if line.offer:
            go = Button(line.offer, partial(meet, entry), "flat")
            go.setAccessibleDescription(said)
            self.add(go)
        cross = Button("×", partial(forget, entry), "flat")
        cross.setAccessibleName(tr("Forget this result"))
        cross.setAccessibleDescription(said)
        cross.setToolTip(as_tooltip(cross.accessibleName()))
        policy = cross.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        cross.setSizePolicy(policy)
        self.add(_Score(entry), cross)
        if not entry.sender:
            cross.hide()


class WeekTable(Picture):
    """Each player has a row, and each day a column. A day's winner is framed."""

    _days: Sequence[date] = ()
    _rows: Sequence[WeekRow] = ()

    def show_week(self, days: Sequence[date], rows: Sequence[WeekRow]) -> None:
        self._days, self._rows = days, rows
        self.ems = 0, _ROW * (len(rows) + 0.8)
        self.setText(". ".join(map(_spoken, rows)))
        self.updateGeometry()
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        inks = inks_of(self)
        rect.setHeight(min(rect.height(), self.ems[1] * look.em))
        head, *lines = paint.split(rect, 0.8, *[1] * len(self._rows), down=True)
        _, *cells, won = _columns(head)
        for day, cell in zip(self._days, cells, strict=True):
            font = font_of(0.85, bold=day == date.today())
            paint.text(painter, cell, weekday_name(day.weekday()), font, inks.soft)
        paint.text(painter, won, tr("Days won"), font_of(0.85), inks.soft, wrap=True)
        for row, line in zip(self._rows, lines, strict=True):
            paint.line(painter, line.topLeft(), line.topRight(), theme.faded(inks.text, 0.12))
            self._draw_row(painter, line, row, inks)

    def _draw_row(self, painter: QPainter, rect: QRectF, row: WeekRow, inks: Inks) -> None:
        name, *cells, won = _columns(rect)
        side, mark = look.em * 1.4, mark_of(row.player)
        paint_mark(painter, QRectF(name.left(), name.center().y() - side / 2, side, side), mark)
        name.setLeft(name.left() + 1.25 * side)
        font, ink = font_of(0.95, bold=True), inks.players[mark.colour]
        paint.name(painter, name, row.player.label, font, ink, LEFT)
        for day, cell in zip(self._days, cells, strict=True):
            if day in row.won:
                plate = paint.inset(cell, 1, look.em * 0.2)
                paint.box(painter, plate, look.em * 0.5, theme.faded(theme.ACCENT, 0.22))
                paint.frame(painter, plate, look.em * 0.5, theme.ACCENT_EDGE, 1.5)
            if entry := row.entries.get(day):
                paint_score(painter, paint.inset(cell, 3, 0), entry, 0.95, inks)
        paint.text(painter, won, str(len(row.won)), font_of(1.15, bold=True), inks.text)


def _columns(rect: QRectF) -> list[QRectF]:
    return paint.split(rect, 2.2, *[1] * WEEK, 1.3)


def _spoken(row: WeekRow) -> str:
    won = trn("{n} day won", "{n} days won", len(row.won))
    days = (f"{weekday_name(day.weekday())} {score_text(e)}" for day, e in row.entries.items())
    return joined(f"{row.player.label}: {won}", *days)

"""The players' cards, and the bar of chances under them."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dicegames.record import Record
from dicegames.text import percent, tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import Picture, as_tooltip
from dicegames.ui.kit.lettering import CENTRE, LEFT, RIGHT, em, font_of
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.rects import centred, columns, inset, rows
from dicegames.ui.table.seat import paint_seat


class SeatCard(Picture):
    def __init__(self, parent: QWidget, name: str, colour: int) -> None:
        super().__init__(parent)
        self._name, self._ink = name, theme.FELT.players[colour]
        self._score, self._lit, self.compact = 0, False, False
        self._chance: float | None = None
        self.setToolTip(as_tooltip(name))

    def show_seat(self, score: int, lit: bool, chance: float | None) -> None:
        self._score, self._lit, self._chance = score, lit, chance
        odds = "" if chance is None else ", " + tr("{p} to win", p=percent(chance))
        self.setText(f"{self._name}: {score}{odds}")
        redraw(self, lit)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        room = inset(paint_seat(painter, self, rect, self._ink, self._lit), rect.width() / 16, 3)
        ink, bold, big = (
            theme.FELT.text,
            font_of(self, 1.2, bold=True),
            font_of(self, 1.9, bold=True),
        )
        odds = "" if self._chance is None else percent(self._chance)
        if self.compact:
            name, below = rows(room, 1, 1.2)
            painter.text(name, self._name, bold, self._ink, LEFT if odds else CENTRE)
            painter.text(below, str(self._score), big, ink, LEFT if odds else CENTRE)
            painter.text(below, odds, font_of(self, 0.9), ink, RIGHT)
            return
        words, _, score = columns(room, 1.75, 0.1, 1)
        name, below = rows(centred(words, words.width(), 3 * em(self)), 1.3, bool(odds))
        painter.text(name, self._name, bold, self._ink, LEFT)
        painter.text(score, str(self._score), big, ink, RIGHT)
        if odds:
            painter.text(below, tr("{p} to win", p=odds), font_of(self, 0.85), ink, LEFT)


def arrange_cards(cards: Sequence[SeatCard], room: QRectF, unit: float) -> None:
    """One row of up to three, or two rows."""
    across = len(cards) if len(cards) <= 3 else (len(cards) + 1) // 2
    lines = [cards[:across], cards[across:]] if len(cards) > across else [cards]
    width = min(room.width() / across, 15 * unit)
    for line, strip in zip(lines, rows(room, *[1] * len(lines)), strict=True):
        cells = columns(centred(strip, width * len(line), 5.6 * unit), *[1] * len(line))
        for card, cell in zip(line, cells, strict=True):
            card.compact = len(cards) > 2
            card.setGeometry(inset(cell, unit / 4, unit / 6).toRect())


class ChanceBar(Picture):
    def __init__(self, parent: QWidget, record: Record) -> None:
        super().__init__(parent)
        self._inks = [theme.FELT.players[record.colour(s)] for s in range(len(record.players))]
        self._chances: Sequence[float] = ()

    def show_chances(self, chances: Sequence[float], estimated: bool) -> None:
        self._chances = chances
        exact = tr("Exact chance to win, if everyone plays well")
        self.setText(tr("Estimated chance to win, if everyone plays well") if estimated else exact)
        redraw(self, chances)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        if not any(self._chances):
            return
        bar, caption = rows(centred(rect, 29.5 * em(self)), 1, 1.7)
        bar = centred(bar, bar.width(), em(self) / 2)
        for part, ink in zip(columns(bar, *self._chances), self._inks, strict=True):
            if part.width() > 2:
                painter.box(inset(part, 1, 0), bar.height(), ink)
        painter.text(caption, self.text(), font_of(self, 0.8), theme.FELT.soft)

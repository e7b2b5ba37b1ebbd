"""A line of text over a thin bar, for the few waits."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dicegames.text import tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.labels import Picture
from dicegames.ui.kit.lettering import CENTRE, WRAP, em, font_of
from dicegames.ui.kit.paint import Painter, colours
from dicegames.ui.kit.rects import centred, rows


def paint_bar(painter: Painter, rect: QRectF, share: float, ink: str, track: str) -> None:
    painter.box(rect, rect.height(), track)
    if share > 0:
        width = max(rect.height(), rect.width() * min(1, share))
        painter.box(QRectF(rect.left(), rect.top(), width, rect.height()), rect.height(), ink)


class Waiting(Picture):
    def __init__(self, what: str, parent: QWidget | None = None) -> None:
        super().__init__(parent, (20, 3.6))
        self._what, self._done = what, 0.0
        self.setText(what)

    def advance(self, done: float) -> None:
        self._done = done
        self.setText(tr("{what} {done}", what=self._what, done=f"{done:.0%}"))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, unit = colours(self), em(self)
        words, bar = rows(centred(rect, 34 * unit, 3.6 * unit), 3, 1)
        painter.text(words, self.text(), font_of(self, 0.95), inks.soft, CENTRE | WRAP)
        bar = centred(bar, 18 * unit, 0.4 * unit)
        paint_bar(painter, bar, self._done, theme.ACCENT, inks.line)


def building_tables(parent: QWidget | None = None) -> Waiting:
    return Waiting(tr("Working out every position. This happens once."), parent)

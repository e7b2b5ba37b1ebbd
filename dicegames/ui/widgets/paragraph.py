"""A label that can hold a hint: the move in bold, and its reason running on from it."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QFont, QPaintEvent, QTextCharFormat, QTextLayout

from dicegames.ui.theme import look
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import inks_of
from dicegames.ui.widgets.paint import Painter, font_of

_MARGIN = 0.25
_SIZES = [1.1 - step / 20 for step in range(16)]
"""A paragraph tries these sizes in turn until it fits. They are in ems."""


class Paragraph(FitLabel):
    """A paragraph is a plain `FitLabel` until it is given a hint."""

    _move = ""

    @property
    def has_hint(self) -> bool:
        return bool(self._move)

    def say(self, text: str, ink: str | None = None) -> None:
        self._move = ""
        super().say(text, ink)

    def say_hint(self, move: str, why: str) -> None:
        self._move = move
        super().say(f"{move} {why}".strip(), "")

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.has_hint:
            super().paintEvent(event)
            return
        with Painter(self) as painter:
            painter.setPen(inks_of(self).text)
            self.hint_lines().draw(painter, QPointF(0, look.snug(_MARGIN)))

    def hint_lines(self) -> QTextLayout:
        """Returns the hint at the largest size that leaves a margin above it."""
        for ems in _SIZES:
            lines = self._laid_out(font_of(ems))
            if lines.boundingRect().height() <= self.height() - look.snug(_MARGIN):
                break
        return lines

    def _laid_out(self, font: QFont) -> QTextLayout:
        bold = QTextLayout.FormatRange()
        bold.start, bold.length, bold.format = 0, len(self._move), self._move_format()
        lines = QTextLayout(self.text(), font)
        lines.setFormats([bold])
        lines.beginLayout()
        top = 0.0
        while (line := lines.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, top))
            top += line.height()
        lines.endLayout()
        return lines

    def _move_format(self) -> QTextCharFormat:
        style = QTextCharFormat()
        style.setFontWeight(QFont.Weight.DemiBold)
        style.setForeground(QColor(inks_of(self).hint))
        return style

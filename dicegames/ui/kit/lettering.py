"""Fonts, and plain text fitted to a rectangle."""

from functools import lru_cache

from PySide6 import QtCore, QtGui
from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption
from PySide6.QtWidgets import QWidget

LEFT, CENTRE, RIGHT = 0, 1, 2
WRAP = 4
_LEFT_TO_RIGHT = "\u200e"
"""So that a sentence which starts with a name in a right-to-left script keeps its order."""
_LINE_BREAK = "\u2028"
_ENDLESS = 1e6


def em(widget: QWidget) -> float:
    """The size of ordinary text here, in pixels."""
    return _pixels(widget.font())


def _pixels(font: QFont) -> int:
    size = font.pixelSize()
    return size if size > 0 else QtGui.QFontInfo(font).pixelSize()


def font_of(widget: QWidget, size: float = 1, *, bold: bool = False, italic: bool = False) -> QFont:
    """The font is shared: copy it before changing it."""
    return _font(widget.font(), size, bold, italic)


@lru_cache(maxsize=128)
def _font(base: QFont, size: float, bold: bool, italic: bool) -> QFont:
    font = QFont(base)
    font.setPixelSize(max(6, round(_pixels(base) * size)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setItalic(italic)
    return font


@lru_cache(maxsize=256)
def text_width(font: QFont, text: str) -> float:
    """The font becomes a key: never change it afterwards."""
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=256)
def wrapped_height(text: str, font: QFont, width: int) -> float:
    if text.isprintable() and text_width(font, text) < width - 1:
        return QFontMetricsF(font).height()
    return _laid_out(text, font, width, WRAP)[1]


def _laid_out(text: str, font: QFont, width: float, align: int) -> tuple[QTextLayout, float]:
    """The lines, and their height."""
    layout = QTextLayout(_LEFT_TO_RIGHT + text.replace("\n", _LINE_BREAK), font)
    layout.setCacheEnabled(True)
    option = QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    metrics, height = QFontMetricsF(font), 0.0
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width if align & WRAP else _ENDLESS)
        # Lines sit on the font's own baseline, however tall a name in another script is.
        top = height + metrics.ascent() - line.ascent()
        line.setPosition(QPointF((width - line.naturalTextWidth()) * (align & ~WRAP) / 2, top))
        height += metrics.height()
    layout.endLayout()
    return layout, height


@lru_cache(maxsize=400)
def fitted(
    text: str, font: QFont, room: tuple[float, float], align: int, smallest: int
) -> tuple[QTextLayout, float]:
    """The lines and their height. They shrink to `smallest` pixels; one line is then elided."""
    font, (across, down) = QFont(font), room
    if not align & WRAP:
        font.setPixelSize(max(6, min(font.pixelSize(), int(down / 1.1))))
        while (
            width := QFontMetricsF(font).horizontalAdvance(text)
        ) > across and font.pixelSize() > smallest:
            fitting = int(font.pixelSize() * across / width)
            font.setPixelSize(max(smallest, min(fitting, font.pixelSize() - 1)))
        if width > across:
            # In the middle, so that "Player 1" and "Player 2" still differ.
            middle = QtCore.Qt.TextElideMode.ElideMiddle
            text = QFontMetricsF(font).elidedText(text, middle, across)
    while True:
        layout, height = _laid_out(text, font, across, align)
        if not align & WRAP or height <= down + 1 or font.pixelSize() <= smallest:
            return layout, height
        font.setPixelSize(font.pixelSize() - 1)

"""A painter for what Qt has no widget for, and text that fits its room."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QApplication

from dicegames.ui.theme import look

Ink = str | QColor | QGradient | QBrush
_Align = Qt.AlignmentFlag
LEFT, CENTRE, RIGHT = _Align.AlignLeft, _Align.AlignHCenter, _Align.AlignRight
_LEAST_PIXELS = 8
_LEAST_NAME = 0.65
_NUMBER = re.compile(r"(\s?[−+]?(?<!\d)\d{1,6}(?:[.,:/]\d{1,6}){0,2}(?!\d)(?:\s?%)?\s?)")
"""It matches a number with its sign and spaces. A longer run of digits is a name or a code."""
_FULL_LINE = 0.8
"""Wrapped words can be trusted to fill this share of each line."""


def font_of(ems: float = 1, *, bold: bool = False, italic: bool = False) -> QFont:
    """The font is shared: copy it before changing it."""
    return _font(QApplication.font(), max(_LEAST_PIXELS, look.px(ems)), bold, italic)


@lru_cache(maxsize=128)
def _font(base: QFont, pixels: int, bold: bool, italic: bool) -> QFont:
    font = QFont(base)
    font.setPixelSize(pixels)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setItalic(italic)
    return font


@lru_cache(maxsize=512)
def text_width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def split(rect: QRectF, *shares: float, down: bool = False) -> list[QRectF]:
    """Splits the rectangle by these shares: side by side, or with `down` one under the other."""
    parts, start, scale = [], 0.0, (rect.height() if down else rect.width()) / (sum(shares) or 1)
    for size in (share * scale for share in shares):
        left, top = rect.left() + start * (not down), rect.top() + start * down
        parts.append(QRectF(left, top, *((rect.width(), size) if down else (size, rect.height()))))
        start += size
    return parts


def capped(widths: Sequence[float], room: float) -> list[float]:
    """Only the widest give way, so that one long name does not cut the short ones."""
    for done, width in enumerate(sorted(widths)):
        if width > (share := room / (len(widths) - done)):
            return [min(other, share) for other in widths]
        room -= width
    return list(widths)


def shortened(text: str, font: QFont, width: float) -> str:
    """Returns the text with letters left out, in the middle so that both ends still read.

    A number is never cut. One is kept even if it is too wide, and several go together.
    """
    if text_width(font, text) <= width + 1:
        return text
    parts, metrics = _NUMBER.split(text), QFontMetricsF(font)
    words, numbers = parts[::2], parts[1::2]
    room = width - sum(text_width(font, number) for number in numbers)
    if room < 0 and len(numbers) > 1:
        return "…"
    shares = capped([text_width(font, part) for part in words], max(0, room))
    parts[::2] = [
        part and (metrics.elidedText(part, Qt.TextElideMode.ElideMiddle, share + 1) or "…")
        for part, share in zip(words, shares, strict=True)
    ]
    return "".join(parts)


class Fitted(NamedTuple):
    """A text as it is painted."""

    words: str
    font: QFont
    wraps: bool
    is_whole: bool


def _sized(font: QFont, pixels: int) -> QFont:
    font = QFont(font)
    font.setPixelSize(pixels)
    return font


def _smallest(font: QFont, least: float) -> int:
    return min(font.pixelSize(), max(_LEAST_PIXELS, round(font.pixelSize() * least)))


def _fits(text: str, font: QFont, width: float, height: float, *, wrap: bool) -> bool:
    metrics = QFontMetricsF(font)
    flags = Qt.TextFlag.TextWordWrap if wrap else Qt.TextFlag.TextSingleLine
    needed = metrics.boundingRect(QRectF(0, 0, width, 0), flags, text)
    spare = metrics.height() - font.pixelSize()
    return needed.width() <= width + 1 and needed.height() - spare <= height


@lru_cache(maxsize=512)
def fitted(
    text: str, font: QFont, width: float, height: float, *, wrap: bool, least: float, last: float
) -> Fitted:
    """Shrinks the font to `least` of its size, then wraps and shrinks to `last`, then shortens."""
    if _NUMBER.fullmatch(text):
        last = 0
    for wraps, share in ((wrap, least), (True, last)):
        for pixels in range(font.pixelSize(), _smallest(font, share) - 1, -1):
            if _fits(text, smaller := _sized(font, pixels), width, height, wrap=wraps):
                return Fitted(text, smaller, wraps, is_whole=True)
    font = _sized(font, _smallest(font, last))
    lines = height // QFontMetricsF(font).height() if wrap else 1
    room = width * lines * _FULL_LINE if lines > 1 else width
    return Fitted(shortened(text, font, room), font, lines > 1, is_whole=False)


def _unenlarged(share: float) -> float:
    """Returns that share of the size that text has when nobody has asked for it to be larger."""
    return share * min(look.usual_em, look.snug_em, look.em) / look.em


class Painter(QPainter):
    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def __enter__(self) -> "Painter":
        return self


def fill(painter: QPainter, ink: Ink) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QBrush(QColor(ink) if isinstance(ink, str) else ink))


def pen(ink: Ink, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    brush = QBrush(QColor(ink) if isinstance(ink, str) else ink)
    return QPen(brush, width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def box(painter: QPainter, rect: QRectF, radius: float, ink: Ink) -> None:
    fill(painter, ink)
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    painter.drawRoundedRect(rect, radius, radius)


def frame(
    painter: QPainter, rect: QRectF, radius: float, ink: Ink, width: float = 1, dashed: bool = False
) -> None:
    """Draws an outline that lies inside the rectangle."""
    painter.setPen(pen(ink, width, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    radius = min(radius, rect.width() / 2, rect.height() / 2) - width / 2
    painter.drawRoundedRect(inset(rect, width / 2), radius, radius)


def disc(painter: QPainter, centre: QPointF, radius: float, ink: Ink) -> None:
    fill(painter, ink)
    painter.drawEllipse(centre, radius, radius)


def line(painter: QPainter, start: QPointF, end: QPointF, ink: Ink, width: float = 1) -> None:
    painter.setPen(pen(ink, width))
    painter.drawLine(start, end)


def bar(painter: QPainter, rect: QRectF, share: float, ink: Ink, ground: Ink) -> None:
    box(painter, rect, rect.height(), ground)
    if share > 0:
        width = max(rect.height(), rect.width() * min(1, share))
        box(painter, QRectF(rect.left(), rect.top(), width, rect.height()), rect.height(), ink)


def text(
    painter: QPainter,
    rect: QRectF,
    words: str,
    font: QFont,
    ink: str | QColor,
    align: Qt.AlignmentFlag = CENTRE,
    *,
    wrap: bool = False,
    least: float = 0.7,
) -> None:
    """Paints the words to fit. Larger text gives up its gain before it gives up a letter."""
    if not words:
        return
    room, last = (rect.width(), rect.height()), _unenlarged(least)
    words, font, wrap, _ = fitted(words, font, *room, wrap=wrap, least=least, last=last)
    painter.setFont(font)
    painter.setPen(QColor(ink))
    # A sentence that starts with a name in a right-to-left script keeps its order.
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    upright = _Align.AlignTop if align & _Align.AlignTop else _Align.AlignVCenter
    flags = (align & _Align.AlignHorizontal_Mask | upright).value | Qt.TextFlag.TextDontClip.value
    painter.drawText(rect, flags | Qt.TextFlag.TextWordWrap.value * wrap, words)


def name(
    painter: QPainter, rect: QRectF, who: str, font: QFont, ink: str, align: Qt.AlignmentFlag
) -> None:
    """It shrinks only if that keeps it whole. A longer name is shortened at the usual size."""
    smallest = _sized(font, _smallest(font, _LEAST_NAME))
    stays_whole = text_width(smallest, who) <= rect.width()
    text(painter, rect, who, font, ink, align, least=_LEAST_NAME if stays_whole else 1)


def polyline(painter: QPainter, points: Sequence[QPointF], ink: Ink, width: float) -> None:
    painter.setPen(pen(ink, width))
    painter.drawPolyline(QPolygonF(points))

"""Text and shapes.

Touching `QtCore.Qt` makes PySide build all of its enums, which costs a sixth of the launch time. So
everything that Home's first frame needs does without it: flags are plain numbers, and enum
properties are set by name. A test holds this.
"""

from html import escape

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
)
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme

LEFT, RIGHT, CENTRE = 0x81, 0x82, 0x84
WRAP = 0x1000
_LEFT_TO_RIGHT = 0x20000
_BREAK_ANYWHERE = 0x2000
_TALL = 1e6

Ink = str | QColor


def em(widget: QWidget) -> float:
    """The size of ordinary text here, in pixels."""
    size = widget.font().pixelSize()
    return size if size > 0 else widget.fontInfo().pixelSize()


def colours(widget: QWidget | None) -> theme.Colours:
    """Those of the surface that the widget lies on."""
    while widget is not None:
        if getattr(widget, "is_paper", False):
            return theme.paper()
        widget = widget.parentWidget()
    return theme.FELT


def as_tooltip(text: str) -> str:
    """Tooltips read markup, so a name must be escaped to show as typed."""
    return f'<span style="white-space: pre-wrap">{escape(text)}</span>'


def font_of(widget: QWidget, size: float = 1, *, bold: bool = False, italic: bool = False) -> QFont:
    font = QFont(widget.font())
    font.setPixelSize(max(6, round(em(widget) * size)))
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    font.setItalic(italic)
    return font


def text_width(font: QFont, text: str) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def _wrapping(font: QFont, text: str, width: float) -> tuple[int, float]:
    """The flag and the height for wrapped text. A word wider than the room is broken."""
    metrics, room = QFontMetricsF(font), QRectF(0, 0, width, _TALL)
    needed = metrics.boundingRect(room, WRAP, text)
    if needed.width() <= width + 1:
        return WRAP, needed.height()
    return _BREAK_ANYWHERE, metrics.boundingRect(room, _BREAK_ANYWHERE, text).height()


def wrapped_height(font: QFont, text: str, width: float) -> float:
    return _wrapping(font, text, width)[1]


class Painter(QPainter):
    """Smooth, and used in a `with` block."""

    def __init__(self, device: QPaintDevice) -> None:
        super().__init__(device)
        height = device.window().height() if isinstance(device, QWidget) else 0
        self._ordinary = max(16, height / 48)
        """The size of ordinary text in this window with an ordinary system font."""

    def __enter__(self) -> "Painter":
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        return self

    def box(self, rect: QRectF, radius: float, fill: Ink | QBrush) -> None:
        self.fillPath(
            _rounded(rect, radius), QBrush(QColor(fill)) if isinstance(fill, str) else fill
        )

    def frame(self, rect: QRectF, radius: float, ink: Ink, width: float = 1) -> None:
        """Drawn inside the rectangle."""
        inner = inset(rect, width / 2)
        self.strokePath(_rounded(inner, max(0, radius - width / 2)), QPen(QColor(ink), width))

    def disc(self, centre: QPointF, radius: float, fill: Ink) -> None:
        path = QPainterPath()
        path.addEllipse(centre, radius, radius)
        self.fillPath(path, QColor(fill))

    def line(self, start: QPointF, end: QPointF, ink: Ink, width: float = 1) -> None:
        path = QPainterPath(start)
        path.lineTo(end)
        self.strokePath(path, QPen(QColor(ink), width))

    def text(
        self,
        rect: QRectF,
        text: str,
        font: QFont,
        ink: Ink,
        align: int = CENTRE,
        least: float = 0.7,
    ) -> None:
        """Shrinks to fit, down to `least` of the ordinary size. One line is elided after that."""
        font = QFont(font)
        smallest = min(
            font.pixelSize(), max(9, round(min(font.pixelSize(), self._ordinary) * least))
        )
        if align & WRAP:
            flag, height = _wrapping(font, text, rect.width())
            while height > rect.height() + 1 and font.pixelSize() > smallest:
                font.setPixelSize(font.pixelSize() - 1)
                flag, height = _wrapping(font, text, rect.width())
            align = align & ~WRAP | flag
        else:
            font.setPixelSize(max(6, min(font.pixelSize(), int(rect.height() / 1.1))))
            while (width := text_width(font, text)) > rect.width() and font.pixelSize() > smallest:
                fitting = int(font.pixelSize() * rect.width() / width)
                font.setPixelSize(max(smallest, min(fitting, font.pixelSize() - 1)))
            if width > rect.width():
                text = elided(font, text, rect.width())
        self.setFont(font)
        self.setPen(QPen(QColor(ink)))
        self.drawText(rect, align | _LEFT_TO_RIGHT, text)


def elided(font: QFont, text: str, width: float) -> str:
    """Cut in the middle, so that "Player 1" and "Player 2" still differ."""
    from PySide6.QtCore import Qt

    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideMiddle, width)


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    path.addRoundedRect(rect, radius, radius)
    return path


def inset(rect: QRectF, across: float, down: float | None = None) -> QRectF:
    down = across if down is None else down
    return rect.adjusted(across, down, -across, -down)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def centred(rect: QRectF, width: float, height: float | None = None) -> QRectF:
    """At most this large, in the middle of the rectangle."""
    spare = 0 if height is None else max(0, rect.height() - height)
    return inset(rect, max(0, rect.width() - width) / 2, spare / 2)


def rows(rect: QRectF, *shares: float) -> list[QRectF]:
    """Splits from the top down, in proportion."""
    unit, top, parts = rect.height() / sum(shares), rect.top(), []
    for share in shares:
        parts.append(QRectF(rect.left(), top, rect.width(), share * unit))
        top += share * unit
    return parts


def columns(rect: QRectF, *shares: float) -> list[QRectF]:
    flipped = QRectF(rect.top(), rect.left(), rect.height(), rect.width())
    return [QRectF(r.top(), r.left(), r.height(), r.width()) for r in rows(flipped, *shares)]

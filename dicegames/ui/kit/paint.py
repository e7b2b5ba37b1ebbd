"""A painter for the few shapes that everything is made of.

Touching `QtCore.Qt` makes PySide build all of its enums, which costs a fifth of the launch time,
and so does any call that has an overload for one of them, such as `setPen` or `QBrush(colour)`.
Everything in Home's first frame does without: hence `_pen`, the text layouts, and the enum
properties that are set by name. A test holds this.
"""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QPaintDevice,
    QPainter,
    QPainterPath,
    QPen,
    QTextCharFormat,
    QTextLayout,
)
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import CENTRE, fitted
from dicegames.ui.kit.rects import inset

_ALL_THE_TEXT = 10_000


def colours(widget: QWidget | None) -> theme.Colours:
    """Those of the surface that the widget lies on."""
    while widget is not None:
        if getattr(widget, "is_paper", False):
            return theme.paper()
        widget = widget.parentWidget()
    return theme.FELT


def redraw(widget: QWidget, *look: object) -> None:
    """Repaints a widget only if what decides its look has changed since the last call."""
    if vars(widget).get("_look") != look:
        vars(widget)["_look"] = look
        widget.update()


@lru_cache(maxsize=256)
def _pen(ink: str, width: float = 1) -> QPen:
    pen = QPen()
    pen.setColor(QColor(ink))
    pen.setWidthF(width)
    return pen


@lru_cache(maxsize=64)
def _coloured(ink: str) -> list[QTextLayout.FormatRange]:
    coloured, style = QTextLayout.FormatRange(), QTextCharFormat()
    style.setForeground(_pen(ink).brush())
    coloured.start, coloured.length, coloured.format = 0, _ALL_THE_TEXT, style
    return [coloured]


def _rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    radius = min(radius, rect.width() / 2, rect.height() / 2)
    path.addRoundedRect(rect, radius, radius)
    return path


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

    def box(self, rect: QRectF, radius: float, fill: str) -> None:
        self.fillPath(_rounded(rect, radius), _pen(fill).brush())

    def frame(self, rect: QRectF, radius: float, ink: str, width: float = 1) -> None:
        """Drawn inside the rectangle."""
        inner = inset(rect, width / 2)
        self.strokePath(_rounded(inner, max(0, radius - width / 2)), _pen(ink, width))

    def disc(self, centre: QPointF, radius: float, fill: str) -> None:
        path = QPainterPath()
        path.addEllipse(centre, radius, radius)
        self.fillPath(path, _pen(fill).brush())

    def line(self, start: QPointF, end: QPointF, ink: str, width: float = 1) -> None:
        path = QPainterPath(start)
        path.lineTo(end)
        self.strokePath(path, _pen(ink, width))

    def text(
        self,
        rect: QRectF,
        text: str,
        font: QFont,
        ink: str,
        align: int = CENTRE,
        least: float = 0.7,
    ) -> None:
        """Shrinks to fit, down to `least` of the ordinary size."""
        if not text:
            return
        smallest = max(9, round(min(font.pixelSize(), self._ordinary) * least))
        layout, height = fitted(text, font, (rect.width(), rect.height()), align, smallest)
        layout.draw(self, QPointF(rect.left(), rect.center().y() - height / 2), _coloured(ink))

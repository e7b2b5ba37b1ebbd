"""A button that paints its own face, and a name with a line of small words under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.paint import LEFT, font_of


class PaintedButton(Button):
    """The button takes the width that it is given, and is at least `height` ems high."""

    def __init__(self, then: Callable[[], object], height: float) -> None:
        super().__init__("", then, "painted")
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def sizeHint(self) -> QSize:
        return QSize(0, look.px(self._height))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with paint.Painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))


def paint_captioned(
    painter: QPainter,
    rect: QRectF,
    title: str,
    caption: str,
    size: float = 1,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """The words are on paper, in the middle of the height. The title's `size` is in ems.

    A long caption takes two lines where there is room for them.
    """
    small, first = font_of(0.83), 1.35 * size
    wraps = paint.text_width(small, caption) > rect.width() and rect.height() > 3.2 * look.em
    second = 2.2 if wraps else 1.15
    height = min(rect.height() - 0.1 * look.em, (first + second) * look.em)
    both = paint.around(rect.center(), rect.width(), height)
    upper, lower = paint.split(both, first, second, down=True)
    paint.text(painter, upper, title, font_of(size, bold=True), look.paper.text, align, least=0.65)
    paint.text(painter, lower, caption, small, look.paper.soft, align, wrap=wraps, least=0.65)

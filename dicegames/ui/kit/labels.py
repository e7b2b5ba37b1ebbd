"""Text and pictures. They are all QLabels underneath, so a screen reader can read them."""

from collections.abc import Collection, Sequence
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QLabel

from dicegames.text import tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.die import ROUNDING, paint_die
from dicegames.ui.kit.lettering import LEFT, WRAP, em, font_of, text_width, wrapped_height
from dicegames.ui.kit.paint import Painter, colours, redraw
from dicegames.ui.kit.rects import square

if TYPE_CHECKING:
    from PySide6.QtGui import QFont, QPaintEvent
    from PySide6.QtWidgets import QWidget

_PLAIN_TEXT = 0


class Picture(QLabel):
    """Paints itself in `draw`. Its text says the same in words."""

    def __init__(self, parent: "QWidget | None" = None, size: tuple[float, float] = (8, 2)) -> None:
        super().__init__(parent)
        self.setProperty("textFormat", _PLAIN_TEXT)
        self.ems = size

    def sizeHint(self) -> QSize:
        return QSize(ceil(self.ems[0] * em(self)), ceil(self.ems[1] * em(self)))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() // 2, self.sizeHint().height())

    def paintEvent(self, event: "QPaintEvent") -> None:
        with Painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        raise NotImplementedError


class Label(Picture):
    """Plain text. `ink` is a field of `theme.Colours`, or a player's colour by number."""

    def __init__(
        self,
        text: str = "",
        size: float = 1,
        *,
        bold: bool = False,
        ink: str | int = "text",
        align: int = LEFT | WRAP,
        parent: "QWidget | None" = None,
    ) -> None:
        super().__init__(parent)
        self._size, self._bold, self._align, self._ink = size, bold, align, ink
        self.setWordWrap(bool(align & WRAP))
        self.setText(text)

    def say(self, text: str, ink: str | int | None = None) -> None:
        self._ink = self._ink if ink is None else ink
        self.setText(text)
        redraw(self, self._ink)

    def _font(self) -> "QFont":
        return font_of(self, self._size, bold=self._bold)

    def sizeHint(self) -> QSize:
        width = ceil(text_width(self._font(), self.text())) + 2
        return QSize(width, ceil(QFontMetricsF(self._font()).height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint().boundedTo(QSize(round(3 * em(self)), self.sizeHint().height()))

    def heightForWidth(self, width: int) -> int:
        return ceil(wrapped_height(self.text(), self._font(), width)) if self.wordWrap() else -1

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks = colours(self)
        ink = inks.players[self._ink] if isinstance(self._ink, int) else getattr(inks, self._ink)
        painter.text(rect, self.text(), self._font(), ink, self._align)


def as_tooltip(text: str) -> str:
    """Tooltips read markup, so a name must be escaped to show as typed."""
    escaped = text.replace("&", "&amp;").replace("<", "&lt;")
    return f'<span style="white-space: pre-wrap">{escaped}</span>'


def faces_text(faces: Sequence[int]) -> str:
    return " ".join(map(str, faces))


class DicePicture(Picture):
    """A row of dice to look at."""

    _PITCH = 1.34

    def __init__(self, faces: Sequence[int], side: float = 2, held: Collection[int] = ()) -> None:
        super().__init__(size=(side * self._PITCH * len(faces), side * self._PITCH))
        self.show_dice(faces, held)

    def show_dice(self, faces: Sequence[int], held: Collection[int] = ()) -> None:
        self._faces, self._held = faces, held
        self.setText(tr("Dice: {faces}", faces=faces_text(faces)) if any(faces) else "")
        self.update()

    def draw(self, painter: Painter, rect: QRectF) -> None:
        pitch = min(rect.height(), rect.width() / len(self._faces), self.ems[1] * em(self))
        side = pitch / self._PITCH
        for place, face in enumerate(self._faces):
            centre = QPointF(pitch * (place + 0.5), rect.center().y())
            painter.setOpacity(1 if face else 0.35)
            paint_die(painter, centre, side, face)
            if place in self._held:
                green = theme.HELD if colours(self) != theme.LIGHT else theme.HELD_ON_PAPER
                painter.frame(square(centre, side * 1.28), side * ROUNDING * 1.7, green, side / 13)

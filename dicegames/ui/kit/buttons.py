"""Buttons. The second half of a double-click is never a second press."""

from collections.abc import Callable
from math import ceil
from typing import TYPE_CHECKING

from PySide6 import QtCore
from PySide6.QtCore import QRectF, QSize
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from dicegames.ui.kit import theme
from dicegames.ui.kit.lettering import em, font_of, text_width
from dicegames.ui.kit.paint import Painter, colours
from dicegames.ui.kit.rects import inset

if TYPE_CHECKING:
    from PySide6.QtGui import QFont, QKeyEvent, QMouseEvent, QPaintEvent
    from PySide6.QtWidgets import QWidget

TAB_FOCUS = 1


class Pressable(QAbstractButton):
    """Paints itself in `draw`. Space presses it; every other key goes on to the page."""

    def __init__(self, parent: "QWidget | None" = None) -> None:
        super().__init__(parent)
        self.setProperty("focusPolicy", TAB_FOCUS)
        self.label = ""
        self.counts_every_click = False
        """For a toggle or a stepper, where a quick second click is meant."""

    def relabel(self, label: str) -> None:
        self.label = label
        self.setText(label.replace("&", "&&"))

    def keyPressEvent(self, event: "QKeyEvent") -> None:
        if event.key() == QtCore.Qt.Key.Key_Space and not event.isAutoRepeat():
            super().keyPressEvent(event)
        else:
            event.ignore()

    def mouseDoubleClickEvent(self, event: "QMouseEvent") -> None:
        if self.counts_every_click:
            super().mouseDoubleClickEvent(event)

    def enterEvent(self, event: QtCore.QEvent) -> None:
        self.setCursor(QtCore.Qt.CursorShape.PointingHandCursor)
        self.update()

    def leaveEvent(self, event: QtCore.QEvent) -> None:
        self.update()

    def paintEvent(self, event: "QPaintEvent") -> None:
        with Painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: Painter, rect: QRectF) -> None:
        raise NotImplementedError


class Toggle(Pressable):
    """A press only asks: the game decides whether it is on, and says so with `show_on`."""

    def __init__(self, parent: "QWidget") -> None:
        super().__init__(parent)
        self._on = False
        self.setCheckable(True)
        self.toggled.connect(self._flipped)

    def show_on(self, on: bool) -> None:
        self._on = on
        self.setChecked(on)

    def nextCheckState(self) -> None:
        pass

    def _flipped(self, on: bool) -> None:
        """A screen reader flips the state directly, where a pointer would click."""
        if on != self._on:
            self.setChecked(self._on)
            self.click()


def focus_ring(painter: Painter, widget: "QWidget", rect: QRectF, radius: float) -> QRectF:
    """Draws the ring if the widget has the focus, and gives the room inside it."""
    width = min(max(2, em(widget) / 9), rect.height() / 12)
    if widget.hasFocus():
        painter.frame(rect, radius, colours(widget).focus, width)
    return inset(rect, 2 * width)


class Button(Pressable):
    """`kind` is "main" for the one warm action, "quiet", or "link"."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        kind: str = "quiet",
        size: float = 1,
        parent: "QWidget | None" = None,
    ) -> None:
        super().__init__(parent)
        self.kind, self._size = kind, size
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.relabel(label)
        self.clicked.connect(lambda: action())

    def label_font(self) -> "QFont":
        return font_of(self, self._size, bold=self.kind == "main")

    def sizeHint(self) -> QSize:
        unit = em(self) * self._size
        margin, height = (1.6, 2.3) if self.kind == "link" else (2.4, 2.7)
        width = text_width(self.label_font(), self.label) + margin * unit
        return QSize(ceil(width), ceil(height * unit))

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width() * 3 // 4, self.sizeHint().height())

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks = colours(self)
        face = focus_ring(painter, self, rect, rect.height())
        hot = self.underMouse() and self.isEnabled()
        if self.kind == "main" and self.isEnabled():
            depth = face.height() / 16
            painter.box(face.adjusted(0, depth, 0, 0), face.height(), theme.ACCENT_EDGE)
            face = face.adjusted(0, 0, 0, -depth).translated(0, depth * self.isDown())
            painter.box(face, face.height(), "#ffd070" if hot else theme.ACCENT)
            ink = theme.ON_ACCENT
        else:
            wash = 0.09 * (self.kind != "link") + 0.06 * hot + 0.06 * self.isDown()
            painter.setOpacity(1 if self.isEnabled() else 0.55)
            painter.box(face, face.height(), theme.faded(inks.text, wash))
            ink = inks.focus if self.kind == "link" and inks != theme.FELT else inks.text
        self.draw_label(painter, inset(face, min(face.height() / 4, face.width() / 10), 0), ink)

    def draw_label(self, painter: Painter, rect: QRectF, ink: str) -> None:
        painter.text(rect, self.label, self.label_font(), ink)

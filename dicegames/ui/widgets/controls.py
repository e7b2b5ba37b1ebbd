"""The large controls under the tray: the main button, and the faces for real dice."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize
from PySide6.QtGui import QAction, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.dice import FACES
from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import ActionButton, Button
from dicegames.ui.widgets.die import paint_die
from dicegames.ui.widgets.layout import Row


class MainButton(ActionButton):
    """With a dot for each roll, where rolls are counted. It paints its own words, to fit them."""

    rolls: tuple[int, int] | None = None
    """How many are left, and of how many."""
    clicked_at: QPointF | None = None
    """On the screen, until the pointer moves off."""

    def __init__(self, action: QAction) -> None:
        super().__init__(action, "main", large=True)
        self.setObjectName("main_button")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked_at = event.globalPosition()
        super().mousePressEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        if self.isVisible():
            self.clicked_at = None

    def sizeHint(self) -> QSize:
        return QSize(look.snug(16), look.snug(3.5))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(6), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        left, total = self.rolls or (0, 0)
        ink = theme.ON_ACCENT if self.property("kind") == "main" else look.room.text
        ink = ink if self.isEnabled() else look.room.line
        with paint.Painter(self) as painter:
            room = paint.inset(QRectF(self.rect()), look.em, look.em / 4).translated(0, -1)
            words, dots = paint.split(room, 3, 0.36 * total)
            paint.text(painter, words, self.text().replace("&&", "&"), self.font(), ink, least=0.5)
            for n, cell in enumerate(paint.split(dots, *[1] * total) if total else ()):
                dot = paint.around(cell.center(), cell.width() * 0.76)
                if n < left:
                    paint.box(painter, dot, dot.width(), ink)
                else:
                    paint.frame(painter, dot, dot.width(), ink, max(1.2, dot.width() / 9))


class ClickCatcher(QWidget):
    """Lies unseen under the pointer until that moves, so that a click too many presses nothing."""

    def __init__(self, board: QWidget, on_screen: QPointF) -> None:
        super().__init__(board)
        self.setGeometry(paint.around(board.mapFromGlobal(on_screen), look.em).toRect())
        self.show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def leaveEvent(self, event: QEvent) -> None:
        self.deleteLater()


class _FaceButton(Button):
    counts_every_click = True

    def __init__(self, face: int, then: Callable[[], object]) -> None:
        super().__init__("", then, "link", large=True)
        self._face = face
        self.setAccessibleName(tr("Enter a {face}", face=face))

    def sizeHint(self) -> QSize:
        return QSize(look.px(3.4), look.px(3.4))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(1.5), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        side = min(rect.width(), rect.height())
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            size = side * (0.86 if self.underMouse() else 0.8)
            paint_die(painter, paint.around(rect.center(), size), self._face)
            if self.hasFocus():
                paint.frame(painter, paint.around(rect.center(), side), side / 4, "#ffffff", 2)


class FacePad(Row):
    def __init__(self, enter: Callable[[int], object]) -> None:
        self.faces = [_FaceButton(face, partial(enter, face)) for face in FACES]
        super().__init__(None, *self.faces, None, gap=0.1)

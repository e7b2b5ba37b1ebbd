"""The felt, and the stack of pages that lie on it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import (
    QImage,
    QPainter,
)
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.page import Page
from dicegames.ui.kit.paint import Painter

if TYPE_CHECKING:
    from PySide6.QtGui import (
        QPaintEvent,
        QResizeEvent,
    )


class Stage(QWidget):
    resized = Signal()
    rebuilt = Signal()
    """A page is new, or most of its widgets are."""
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._felt = self._stretched = _felt()

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def push(self, page: Page, *, onto: int | None = None) -> None:
        """Shows a page, over the first `onto` pages or over them all."""
        self._switch([*self.pages[:onto], page])

    def back(self, *, to: int = -1) -> None:
        """Closes the top page, or all but the first `to`."""
        if self.pages[:to] and self.pages[:to] != self.pages:
            self._switch(self.pages[:to])

    def remove(self, page: Page) -> None:
        """Closes a page that lies under the top one."""
        self.pages.remove(page)
        page.deleteLater()

    def _switch(self, pages: list[Page]) -> None:
        old, self.pages = self.pages, pages
        if old:
            old[-1].left()
        if self.page.parent() is not self:
            self.page.setParent(self)
        self.fit_page()
        self.page.lower()
        self.page.show()
        self.page.entered()
        for page in old:
            if page is not self.page:
                page.hide()
            if page not in pages:
                page.deleteLater()
        self.rebuilt.emit()

    def fit_page(self) -> None:
        if self.pages:
            self.page.setGeometry(self.rect())
            self.page.fit()

    def resizeEvent(self, event: "QResizeEvent") -> None:
        self.resized.emit()

    def paintEvent(self, event: "QPaintEvent") -> None:
        felt, size = self._felt, self.size() * self.devicePixelRatio()
        if event.rect() != self.rect():
            # Small repaints come many to the second, so for them the stretching is done once.
            if self._stretched.size() != size:
                self._stretched = felt.scaled(size)
            felt = self._stretched
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), felt)
        self.painted.emit()


def _felt() -> QImage:
    """Rings on a small picture that is then stretched: several times quicker than a gradient."""
    rings, side = 32, 256
    inner, outer = (bytes.fromhex(ink[1:]) for ink in (theme.FELT.ground, theme.FELT_EDGE))
    image = QImage(side, side, QImage.Format.Format_RGB32)
    with Painter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.box(QRectF(image.rect()), 0, theme.FELT_EDGE)
        for far in (ring / rings for ring in range(rings, 0, -1)):
            ink = bytes(round(a + (b - a) * far) for a, b in zip(inner, outer, strict=True))
            painter.disc(QPointF(0.4, 0.45) * side, 0.75 * side * far, f"#{ink.hex()}")
    return image

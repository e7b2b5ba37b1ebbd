"""The felt, and the stack of pages that lie on it."""

from itertools import product
from math import hypot
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
)
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.page import Page

if TYPE_CHECKING:
    from PySide6.QtGui import (
        QPaintEvent,
        QResizeEvent,
    )


class Stage(QWidget):
    resized = Signal()
    painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.pages: list[Page] = []
        self._felt = _felt()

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

    def fit_page(self) -> None:
        if self.pages:
            self.page.setGeometry(self.rect())
            self.page.fit()

    def resizeEvent(self, event: "QResizeEvent") -> None:
        self.resized.emit()

    def paintEvent(self, event: "QPaintEvent") -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._felt)
        self.painted.emit()


def _felt() -> QImage:
    """Stretching a small picture is several times quicker than a gradient, and looks the same."""
    steps, side = 16, 256
    inner, outer = QColor(theme.FELT.ground), QColor(theme.FELT_EDGE)
    channels = [
        (inner.red(), outer.red()),
        (inner.green(), outer.green()),
        (inner.blue(), outer.blue()),
    ]
    pixels = bytearray()
    for y, x in product(range(steps), repeat=2):
        far = min(1, hypot((x + 0.5) / steps - 0.4, (y + 0.5) / steps - 0.45) / 0.75)
        pixels += bytes(round(near + (edge - near) * far) for near, edge in channels)
    image = QImage(side, side, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(image.rect(), QImage(pixels, steps, steps, QImage.Format.Format_RGB888))
    return image

"""The felt, and the stack of pages that lie on it."""

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QRadialGradient, QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit import theme
from dicegames.ui.kit.page import Page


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
        self.page.setGeometry(self.rect())
        self.page.lower()
        self.page.show()
        self.page.entered()
        for page in old:
            if page is not self.page:
                page.hide()
            if page not in pages:
                page.deleteLater()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()
        if self.pages:
            self.page.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawImage(self.rect(), self._felt)
        self.painted.emit()


def _felt() -> QImage:
    """Stretching a small picture is several times quicker than a gradient, and looks the same."""
    side = 256
    light = QRadialGradient(QPointF(0.4 * side, 0.45 * side), 0.75 * side)
    light.setColorAt(0, QColor(theme.FELT.ground))
    light.setColorAt(1, QColor(theme.FELT_EDGE))
    image = QImage(side, side, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), light)
    return image

"""A link as a QR code."""

import segno
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.labels import Picture

_MARGIN = 4
"""In squares. Scanners need it, and need dark on white in any theme."""


class Code(Picture):
    def __init__(self) -> None:
        super().__init__(12, 12)
        self.setText(tr("The code to scan with a phone's camera"))
        self._rows: list[list[int]] = []

    def show_link(self, link: str) -> None:
        self._rows = list(map(list, segno.make_qr(link).matrix_iter(border=_MARGIN)))
        self.update()

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        if not self._rows:
            return
        square = int(min(rect.width(), rect.height()) / len(self._rows))
        whole = paint.around(QPointF(rect.center()), square * len(self._rows)).toRect()
        paint.box(painter, QRectF(whole), 2 * square, "#ffffff")
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        ink = QColor(theme.PIP)
        for y, row in enumerate(self._rows):
            for x, dark in enumerate(row):
                if dark:
                    left, top = whole.left() + x * square, whole.top() + y * square
                    painter.fillRect(left, top, square, square, ink)

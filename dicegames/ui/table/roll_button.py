"""The main button. It shows the rolls left, and becomes Skip while a computer plays."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QWidget

from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.rects import columns, square


class RollButton(Button):
    def __init__(self, parent: QWidget, action: Callable[[], object]) -> None:
        super().__init__("", action, "main", 1.3, parent)
        self._rolls: tuple[int, int] | None = None

    def offer(self, label: str, *, skips: bool, rolls: tuple[int, int] | None = None) -> None:
        """`rolls` is how many are left, and of how many."""
        kind = "quiet" if skips else "main"
        if kind != self.kind:
            # A press that began on Skip must not end as a roll.
            self.setDown(False)
        self.kind, self._rolls = kind, rolls
        self.relabel(label)
        redraw(self, kind, rolls)

    def draw_label(self, painter: Painter, rect: QRectF, ink: str) -> None:
        if self._rolls is None:
            super().draw_label(painter, rect, ink)
            return
        left, total = self._rolls
        words, dots = columns(rect, 2.3, 1)
        super().draw_label(painter, words, ink)
        pitch = min(dots.width() / (total + 0.6), rect.height() * 0.42)
        for n in range(total):
            centre = dots.center() + QPointF((n - (total - 1) / 2) * pitch, 0)
            if n < left:
                painter.disc(centre, pitch * 0.38, ink)
            else:
                painter.frame(square(centre, pitch * 0.76), pitch, ink, max(1.2, pitch / 12))

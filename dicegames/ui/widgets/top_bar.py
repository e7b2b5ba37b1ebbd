"""The bar over a table: the way back, the title, and the commands."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.theme import look
from dicegames.ui.widgets.layout import Row

_LEAST_TITLE = 6
"""In ems."""


class TopBar(Row):
    def __init__(
        self, back: QWidget, title: QWidget, *commands: QWidget, spares: Sequence[QWidget]
    ) -> None:
        """The `spares` come last, and go where they would crush the title, the first of them first.

        A menu must have them too.
        """
        super().__init__(back, (title, 1), *commands, *spares, gap=0.3)
        self.setObjectName("top_bar")
        self._buttons, self._spares = (back, *commands), spares
        self._wants_spares = True

    def show_spares(self, wanted: bool) -> None:
        if wanted != self._wants_spares:
            self._wants_spares = wanted
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.width() - sum(self._width_of(b) for b in self._buttons if not b.isHidden())
        for spare in reversed(self._spares):
            room -= self._width_of(spare)
            spare.setHidden(not self._wants_spares or room < look.snug(_LEAST_TITLE))

    def _width_of(self, button: QWidget) -> int:
        return button.sizeHint().width() + self.box.spacing()

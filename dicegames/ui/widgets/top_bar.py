"""The bar over a table: the way back, the title, and the commands."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.ui.theme import look
from dicegames.ui.widgets.layout import Row

_LEAST_TITLE = 6
"""In ems."""


class TopBar(Row):
    def __init__(self, back: QWidget, title: QWidget, *commands: QWidget, spare: QWidget) -> None:
        """`spare` comes last, and goes where it would crush the title. A menu must have it too."""
        super().__init__(back, (title, 1), *commands, spare, gap=0.3)
        self.setObjectName("top_bar")
        self._buttons, self._spare = (back, *commands, spare), spare

    def resizeEvent(self, event: QResizeEvent) -> None:
        shown = [
            button for button in self._buttons if button is self._spare or not button.isHidden()
        ]
        taken = sum(button.sizeHint().width() + self.box.spacing() for button in shown)
        self._spare.setHidden(self.width() - taken < look.snug(_LEAST_TITLE))

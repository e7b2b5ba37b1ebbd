"""The bar over a table: the way back, the title, and the commands."""

import re
from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from dicegames.core.view import Line
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, Row, by_share
from dicegames.ui.widgets.paint import text_width

_LEAST_TITLE = 0.85
"""The title may shrink to this share of its width before the commands move down."""


class TopBar(Column):
    """The commands get a line of their own where they would crush the title."""

    def __init__(self, back: QWidget, title: FitLabel, commands: Sequence[QWidget]) -> None:
        self._back, self._title = back, title
        self._commands = Row(None, *commands, gap=0.3)
        self._first_line = Row(back, by_share(title, 1), self._commands, gap=0.3)
        super().__init__(self._first_line, gap=0.15)
        self.setObjectName("top_bar")

    def show_title(self, title: Line) -> None:
        self._title.say(*title)
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        # Every number counts as two digits, so that nothing moves in turn 10.
        words = re.sub(r"\d+", "00", self._title.text())
        title = text_width(self._title.font(), words) * _LEAST_TITLE
        buttons = self._back.sizeHint().width() + self._commands.sizeHint().width()
        fits = title + buttons + 2 * self._first_line.box.spacing() <= self.width()
        holder = self._first_line if fits else self
        if self._commands.parentWidget() is not holder:
            holder.add(self._commands)

"""A button that shows one choice and opens a menu of them all."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QPoint, QRect, QSize

from dicegames.ui.actions import Menu
from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.paint import shortened

_BESIDE_AN_ENTRY = 6
"""A menu's tick and margins take so many ems of the window's width."""


class MenuButton(Button):
    def __init__(self, name: str, kind: str = "", widest: float = 11) -> None:
        """A label of more than `widest` ems is cut short."""
        super().__init__("", self._open, kind)
        self._widest = widest
        self.choices = Menu(self)
        self.setAccessibleDescription(name)

    def offer(
        self, label: str, choices: Iterable[tuple[str, Callable[[], object]]], chosen: str = ""
    ) -> None:
        """The entry whose title is `chosen`, or else the label, has the tick."""
        self.setAccessibleName(label)
        self.relabel(shortened(label, self.font(), look.px(self._widest)) + " ▾")
        for action in self.choices.actions():
            # The one that was just picked is still running.
            self.choices.removeAction(action)
            action.deleteLater()
        for title, pick in choices:
            action = self.choices.addAction(title.replace("&", "&&"))
            action.setData(title)
            action.setCheckable(title == (chosen or label))
            action.triggered.connect(lambda _=False, pick=pick: pick())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(look.px(5), 2**16))

    def _open(self) -> None:
        widest = self.window().width() - look.px(_BESIDE_AN_ENTRY)
        for action in self.choices.actions():
            action.setText(shortened(action.data(), self.font(), widest).replace("&", "&&"))
            action.setChecked(action.isCheckable())
        self.choices.popup(self._corner_of(self.choices.sizeHint()))

    def _corner_of(self, menu: QSize) -> QPoint:
        """Returns a place under the button, or else over it, that lies inside the window."""
        window, margin = self.window(), look.px(0.2)
        room = QRect(window.mapToGlobal(QPoint()), window.size())
        button = QRect(self.mapToGlobal(QPoint()), self.size())
        top = button.bottom() + margin
        if top + menu.height() > room.bottom():
            top = button.top() - margin - menu.height()
        left = min(button.left(), room.right() - margin - menu.width())
        return QPoint(
            max(room.left(), left), max(room.top(), min(top, room.bottom() - menu.height()))
        )

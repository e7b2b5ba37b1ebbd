"""A button that shows one choice, and opens a menu of the others."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QMenu

from dicegames.ui.theme import look
from dicegames.ui.widgets.buttons import Button


class MenuButton(Button):
    def __init__(self, name: str, kind: str = "", widest: float = 11) -> None:
        """A label of more than `widest` ems is cut short."""
        super().__init__("", self._open, kind)
        self._widest = widest
        self.choices = QMenu(self)
        self.setAccessibleDescription(name)

    def offer(self, label: str, choices: Iterable[tuple[str, Callable[[], object]]]) -> None:
        self.setAccessibleName(label)
        self.relabel(
            self.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, look.px(self._widest))
            + " ▾"
        )
        for action in self.choices.actions():
            # The one that was just picked is still running.
            self.choices.removeAction(action)
            action.deleteLater()
        for title, pick in choices:
            action = self.choices.addAction(title.replace("&", "&&"))
            action.triggered.connect(lambda _=False, pick=pick: pick())

    def minimumSizeHint(self) -> QSize:
        return super().minimumSizeHint().boundedTo(QSize(look.px(5), 2**16))

    def _open(self) -> None:
        self.choices.popup(self.mapToGlobal(self.rect().bottomLeft()))

"""Buttons, and a row of them of which one is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QPushButton, QSizePolicy

from dicegames.i18n.text import tr
from dicegames.ui import theme
from dicegames.ui.keys import ARROWS
from dicegames.ui.speech import announce
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.layout import Row, inks_of


class Button(QPushButton):
    """A click leaves the focus where it was, and a double click presses once."""

    counts_every_click = False

    def __init__(
        self,
        label: str = "",
        then: Callable[[], object] | None = None,
        kind: str = "",
        *,
        large: bool = False,
    ) -> None:
        super().__init__()
        self.setProperty("kind", kind)
        self.setProperty("large", large)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAutoDefault(True)
        self.relabel(label)
        if then:
            self.clicked.connect(lambda: then())

    def relabel(self, label: str) -> None:
        self.setText(label.replace("&", "&&"))

    def copy_text(self, text: str) -> None:
        """Puts the text on the clipboard, and says so."""
        QGuiApplication.clipboard().setText(text)
        self.relabel(tr("Copied"))
        announce(self, self.text())

    def show_checked(self, on: bool) -> None:
        """Shows the state without a signal, which is kept for what the player does."""
        with QSignalBlocker(self):
            self.setChecked(on)

    def minimumSizeHint(self) -> QSize:
        """In a tight spot a button gives up its padding before it lies over its neighbour."""
        return self.sizeHint() - QSize(look.px(1), 0)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.counts_every_click:
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows belong to the page, except sideways along a row of choices."""
        for_the_page = ARROWS[:2] if self.autoExclusive() else ARROWS
        if event.isAutoRepeat() or event.key() in for_the_page:
            event.ignore()
        else:
            super().keyPressEvent(event)


class ActionButton(Button):
    """Follows an action. Enter passes it by, as at the table Enter scores the chosen box."""

    def __init__(self, action: QAction, kind: str = "", *, large: bool = False) -> None:
        super().__init__("", action.trigger, kind, large=large)
        self._action = action
        self.setAutoDefault(False)
        action.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        if self._action.iconText() != self.text():
            # A press that began on Skip must not end as a roll.
            self.setDown(False)
        self.relabel(self._action.iconText())
        self.setEnabled(self._action.isEnabled())


class FitButton(Button):
    """The button takes the width that it is given, and its words shrink to fit."""

    align = paint.CENTRE

    def __init__(
        self, label: str, then: Callable[[], object] | None = None, kind: str = ""
    ) -> None:
        super().__init__(label, then, kind)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setObjectName("fit_button")

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        on_light = self.property("kind") in ("main", "bright")
        inks = inks_of(self)
        plain = inks.focus if self.property("kind") == "link" else inks.text
        ink = theme.ON_ACCENT if on_light else plain
        with paint.Painter(self) as painter:
            room = paint.inset(QRectF(self.rect()), look.snug(0.5), 0)
            words = self.text().replace("&&", "&")
            shade = ink if self.isEnabled() else theme.faded(inks.text, 0.4)
            paint.text(painter, room, words, self.font(), shade, self.align, least=0.6)


class SnugButton(FitButton):
    """The button asks for the width of its words, which shrink where its row is too narrow."""

    def __init__(
        self,
        label: str,
        then: Callable[[], object] | None = None,
        kind: str = "",
        *,
        large: bool = True,
    ) -> None:
        super().__init__(label, then, kind)
        self.setProperty("large", large)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def minimumSizeHint(self) -> QSize:
        """The button shrinks in proportion, so that a long label gives up more than a short one."""
        wanted = self.sizeHint()
        return QSize(round(wanted.width() * 0.75), wanted.height())


class Choices(Row):
    def __init__(
        self,
        name: str,
        labels: Mapping[str, str],
        picked: str,
        then: Callable[[str], object],
        needs: float = 0,
    ) -> None:
        super().__init__(gap=0.1, pad=0.12, needs=needs)
        self.setAccessibleName(name)
        self._group = QButtonGroup(self)
        self.buttons = {value: Button(label, kind="choice") for value, label in labels.items()}
        for value, button in self.buttons.items():
            button.setCheckable(True)
            button.setAutoExclusive(True)
            button.setChecked(value == picked)
            button.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
            button.toggled.connect(lambda on, value=value: on and then(value))
            self._group.addButton(button)
            self.add(button)

    def pick(self, value: str) -> None:
        """Shows a choice that was made elsewhere."""
        self.buttons[value].show_checked(True)

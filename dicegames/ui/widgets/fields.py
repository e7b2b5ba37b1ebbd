"""Fields for a number, for a line of text, and for yes or no."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox

from dicegames.i18n.text import tr
from dicegames.ui.speech import announce
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.labels import Label
from dicegames.ui.widgets.layout import Column, Row

_MOST_DIGITS = 7


class Switch(QCheckBox):
    def __init__(self, label: str, on: bool, then: Callable[[bool], object]) -> None:
        super().__init__(label.replace("&", "&&"))
        self.setChecked(on)
        self.toggled.connect(then)


class TextField(QLineEdit):
    """What is typed takes the place of the text that it came with."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason and not self.isModified():
            # After the click, which would clear the selection.
            QTimer.singleShot(0, self, self.selectAll)


class _Spin(QSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel that passes over it is scrolling the page."""
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Qt would drop the digit that takes a number out of range, and say nothing."""
        if text.isdecimal() and len(text) <= _MOST_DIGITS and self.nearest(text) != int(text):
            return QValidator.State.Intermediate, text, position
        return super().validate(text, position)

    def fixup(self, text: str) -> str:
        return str(self.nearest(text))

    def nearest(self, text: str) -> int:
        number = int(text) if text.isdecimal() else self.value()
        return min(max(number, self.minimum()), self.maximum())


class NumberField(Row):
    """A number out of range counts as the nearest in range, and the field says so."""

    def __init__(
        self, label: str, value: int, limits: tuple[int, int], then: Callable[[int], object]
    ) -> None:
        self.spin, self._then = _Spin(), then
        self.spin.setRange(*limits)
        self.spin.setValue(value)
        self.spin.setAccessibleName(label)
        self.spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.spin.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.spin.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.spin.setKeyboardTracking(False)
        self.spin.valueChanged.connect(then)
        self.spin.lineEdit().textEdited.connect(self._typed)
        self.problem = Label(role="small", ink="bad")
        self.problem.hide()
        less = self._stepper("−", tr("Less: {field}", field=label), -1)
        more = self._stepper("+", tr("More: {field}", field=label), 1)
        super().__init__((Column(Label(label), self.problem, gap=0), 1), less, self.spin, more)

    def show_value(self, value: int) -> None:
        if value != self.spin.nearest(self.spin.text()):
            with QSignalBlocker(self.spin):
                self.spin.setValue(value)
            self.problem.hide()

    def _stepper(self, sign: str, name: str, step: int) -> Button:
        button = Button(sign, lambda: self.spin.stepBy(step))
        button.clicked.connect(self.problem.hide)
        button.counts_every_click = True
        button.setAccessibleName(name)
        button.setAutoRepeat(True)
        return button

    def _typed(self, text: str) -> None:
        number = self.spin.nearest(text)
        wrong = text.isdecimal() and number != int(text)
        limits = {"least": self.spin.minimum(), "most": self.spin.maximum(), "n": number}
        self.problem.say(tr("It goes from {least} to {most}, so it will be {n}.", **limits))
        self.problem.setVisible(wrong)
        announce(self.problem, self.problem.text())
        self._then(number)

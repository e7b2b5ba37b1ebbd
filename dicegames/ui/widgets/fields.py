"""Fields for a number, for a line of text, and for yes or no."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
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

    def show_checked(self, on: bool) -> None:
        """Shows the state without a signal, which is kept for what the player does."""
        with QSignalBlocker(self):
            self.setChecked(on)


class TextField(QLineEdit):
    """What is typed takes the place of the text that it came with."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(name)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason and not self.isModified():
            # The text is selected after the click, which would clear the selection.
            QTimer.singleShot(0, self, self.selectAll)


class Spin(QSpinBox):
    """A number out of range counts as the nearest in range."""

    corrected = Signal(str)
    """The signal carries the words about a correction, or "" when there is no more to say."""

    def __init__(
        self, name: str, value: int, limits: tuple[int, int], then: Callable[[int], object]
    ) -> None:
        super().__init__()
        self._then = then
        self.setRange(*limits)
        self.setValue(value)
        self.setAccessibleName(name)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setKeyboardTracking(False)
        self.valueChanged.connect(then)
        self.lineEdit().textEdited.connect(self._typed)

    def show_value(self, value: int) -> None:
        if value != self.nearest(self.text()):
            with QSignalBlocker(self):
                self.setValue(value)
            self.corrected.emit("")

    def _typed(self, text: str) -> None:
        number, problem = self.nearest(text), ""
        if text.isdecimal() and number != int(text):
            limits = {"least": self.minimum(), "most": self.maximum(), "n": number}
            problem = tr("It goes from {least} to {most}, so it will be {n}.", **limits)
            announce(self, problem)
        self.corrected.emit(problem)
        self._then(number)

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
        self.spin = Spin(label, value, limits, then)
        self.problem, self._note = Label(role="small", ink="bad"), Label(role="small", ink="soft")
        self.problem.hide()
        self._note.hide()
        self.spin.corrected.connect(self._tell)
        less = self._stepper("−", tr("Less: {field}", field=label), -1)
        more = self._stepper("+", tr("More: {field}", field=label), 1)
        self._controls = Row(less, self.spin, more, gap=0.25)
        words = Column(Label(label), self._note, self.problem, gap=0)
        super().__init__((words, 1), self._controls)

    def show_value(self, value: int) -> None:
        self.spin.show_value(value)

    def explain(self, note: str, *, usable: bool = True) -> None:
        """Shows the note in small words under the label."""
        self._note.say(note)
        self._note.setVisible(bool(note))
        self.spin.setAccessibleDescription(note)
        self._controls.setEnabled(usable)

    def _tell(self, problem: str) -> None:
        self.problem.say(problem)
        self.problem.setVisible(bool(problem))

    def _stepper(self, sign: str, name: str, step: int) -> Button:
        button = Button(sign, lambda: self.spin.stepBy(step))
        button.clicked.connect(self.problem.hide)
        button.counts_every_click = True
        button.setAccessibleName(name)
        button.setAutoRepeat(True)
        return button

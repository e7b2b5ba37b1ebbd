"""Fields to type in, drawn to match the paper."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPaintEvent, QPalette
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QSpinBox, QWidget

from dicegames.text import tr
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Button
from dicegames.ui.kit.labels import Label
from dicegames.ui.kit.lettering import em
from dicegames.ui.kit.paint import Painter
from dicegames.ui.kit.stack import Row


class TextField(QLineEdit):
    def __init__(self, name: str, text: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setFrame(False)
        self.setTextMargins(8, 0, 8, 0)
        self._inks: theme.Colours | None = None

    def sizeHint(self) -> QSize:
        return QSize(round(11 * em(self)), round(2.3 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return QSize(round(5 * em(self)), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        inks = theme.paper()
        if inks != self._inks:
            self._inks = inks
            palette = self.palette()
            palette.setColor(QPalette.ColorRole.Base, QColor(0, 0, 0, 0))
            palette.setColor(QPalette.ColorRole.Text, QColor(inks.text))
            palette.setColor(QPalette.ColorRole.PlaceholderText, QColor(inks.soft))
            self.setPalette(palette)
        with Painter(self) as painter:
            rect, radius = QRectF(self.rect()), em(self) / 2
            painter.box(rect, radius, inks.raised)
            edge = (inks.focus, 2) if self.hasFocus() else (inks.soft, 1)
            painter.frame(rect, radius, *edge)
        super().paintEvent(event)


class _Spin(QSpinBox):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setLineEdit(TextField(name))
        self.setFrame(False)
        self.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        self.setCorrectionMode(QAbstractSpinBox.CorrectionMode.CorrectToNearestValue)

    def sizeHint(self) -> QSize:
        return QSize(round(5.4 * em(self)), round(2.3 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The text field inside draws it all."""


class NumberField(Row):
    """A label, and a number to type or step."""

    def __init__(
        self, label: str, value: int, limits: tuple[int, int], action: Callable[[int], object]
    ) -> None:
        self.spin = spin = _Spin(label)
        spin.setRange(*limits)
        spin.setValue(value)
        spin.valueChanged.connect(action)
        less, more = Button("\N{MINUS SIGN}", spin.stepDown), Button("+", spin.stepUp)
        less.setAccessibleName(tr("Less: {what}", what=label))
        more.setAccessibleName(tr("More: {what}", what=label))
        for button in (less, more):
            button.setAutoRepeat(True)
            button.counts_every_click = True
        parts: list[QWidget] = [less, spin, more]
        super().__init__((Label(label), 1), *parts, gap=0.2)

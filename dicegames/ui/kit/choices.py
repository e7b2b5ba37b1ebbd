"""A row of choices of which one is picked, and an on-off switch."""

from collections.abc import Callable, Mapping
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtWidgets import QCheckBox, QRadioButton, QSizePolicy

from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import TAB_FOCUS, focus_ring
from dicegames.ui.kit.lettering import LEFT, WRAP, em, font_of, text_width
from dicegames.ui.kit.paint import Painter, colours
from dicegames.ui.kit.rects import inset, rows
from dicegames.ui.kit.stack import Row

if TYPE_CHECKING:
    from PySide6.QtCore import QPoint
    from PySide6.QtGui import QPaintEvent


class Choice(QRadioButton):
    def __init__(self, label: str, note: str) -> None:
        super().__init__(label)
        self.setProperty("focusPolicy", TAB_FOCUS)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.set_note(note)

    def set_note(self, note: str) -> None:
        self._note = note
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        width = text_width(font_of(self, 0.95, bold=True), self.text()) + 1.8 * em(self)
        return QSize(ceil(width), ceil(em(self) * (3.4 if self._note else 2.6)))

    def minimumSizeHint(self) -> QSize:
        return QSize(ceil(2.5 * em(self)), self.sizeHint().height())

    def hitButton(self, position: "QPoint") -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: "QPaintEvent") -> None:
        inks, picked, radius = colours(self), self.isChecked(), 0.6 * em(self)
        with Painter(self) as painter:
            face = focus_ring(painter, self, QRectF(self.rect()), radius * 1.3)
            face = inset(face, -1 if not self.hasFocus() else 0)
            wash = theme.faded(inks.text, 0.11 if self.underMouse() else 0.05)
            painter.box(face, radius, inks.raised if picked else wash)
            if picked:
                painter.frame(face, radius, inks.text, max(1.5, em(self) / 12))
            _, name, note, _ = rows(inset(face, 3, 0), 0.2, 1.3, 1.1 * bool(self._note), 0.2)
            painter.text(name, self.text(), font_of(self, 0.95, bold=picked), inks.text)
            if self._note:
                painter.text(note, self._note, font_of(self, 0.8), inks.soft)


class Choices(Row):
    """`labels` maps each value to its name; `notes`, to a smaller second line."""

    def __init__(
        self,
        name: str,
        labels: Mapping[str, str],
        picked: str,
        action: Callable[[str], object],
        notes: Mapping[str, str] | None = None,
    ) -> None:
        self.buttons = {v: Choice(label, (notes or {}).get(v, "")) for v, label in labels.items()}
        super().__init__(*((button, 1) for button in self.buttons.values()), gap=0)
        self.setAccessibleName(name)
        self.pick(picked)
        for value, button in self.buttons.items():
            button.toggled.connect(lambda on, value=value: action(value) if on else None)

    def pick(self, value: str) -> None:
        self.buttons[value].setChecked(True)


class Switch(QCheckBox):
    def __init__(self, label: str, on: bool, action: Callable[[bool], object]) -> None:
        super().__init__(label)
        self.setProperty("focusPolicy", TAB_FOCUS)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setChecked(on)
        self.toggled.connect(action)

    def sizeHint(self) -> QSize:
        width = text_width(self.font(), self.text()) + 4.5 * em(self)
        return QSize(ceil(width), ceil(2.4 * em(self)))

    def minimumSizeHint(self) -> QSize:
        return QSize(ceil(12 * em(self)), self.sizeHint().height())

    def hitButton(self, position: "QPoint") -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: "QPaintEvent") -> None:
        inks, unit, on = colours(self), em(self), self.isChecked()
        with Painter(self) as painter:
            ring = QRectF(self.width() - 3.3 * unit, self.height() / 2 - unit, 3.3 * unit, 2 * unit)
            track = focus_ring(painter, self, ring, unit)
            painter.box(track, unit, theme.ACCENT if on else theme.faded(inks.text, 0.15))
            half = track.height() / 2
            knob = QPointF(track.right() - half if on else track.left() + half, track.center().y())
            painter.disc(knob, half * 0.7, theme.ON_ACCENT if on else inks.soft)
            room = QRectF(0, 0, ring.left() - unit / 2, self.height())
            painter.text(room, self.text(), font_of(self), inks.text, LEFT | WRAP)

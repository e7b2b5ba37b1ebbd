"""For points: a button for each number of dice, with its chances."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from dicegames.games.doubles.board_view import DiceOption
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button


class DiceChoice(Button):
    counts_every_click = True

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self._action, self._hinted = "", False
        self.toggled.connect(lambda _: send(self._action))
        self.setCheckable(True)
        self.setAutoDefault(False)

    def sizeHint(self) -> QSize:
        return QSize(look.snug(7.5), look.snug(4.3))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(3), self.sizeHint().height())

    def show_option(self, option: DiceOption, *, enabled: bool) -> None:
        self._action, self._hinted = option.action, option.hinted
        self.relabel(option.label)
        self.setAccessibleDescription(option.odds)
        self.show_checked(option.chosen)
        self.setEnabled(enabled)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.room, QRectF(self.rect()), look.em * 0.7
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() or self.isChecked() or self._hinted else 0.45)
            hot = self.isChecked() or (self.underMouse() and self.isEnabled())
            paint.box(painter, rect, radius, inks.raised if hot else theme.faded("#ffffff", 0.08))
            if self.isChecked() or self._hinted:
                edge = theme.ACCENT if self.isChecked() else inks.hint
                paint.frame(painter, rect, radius, edge, look.em / 6, dashed=not self.isChecked())
            if self.hasFocus():
                paint.frame(painter, paint.inset(rect, look.em / 5), radius * 0.8, inks.focus, 1.5)
            name, odds = paint.split(paint.inset(rect, look.snug(0.3)), 1, 1.85, down=True)
            label = f"★ {self.text()}" if self._hinted else self.text()
            ink = inks.hint if self._hinted else inks.text
            paint.text(painter, name, label, paint.font_of(bold=True), ink)
            font = paint.font_of(0.82)
            paint.text(painter, odds, self.accessibleDescription(), font, inks.soft, wrap=True)

"""For points: a button for each number of dice, with its chances."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent

from dicegames.games.doubles.rules.state import ONE_DIE_FROM, dice_choices
from dicegames.games.doubles.strategy.odds import bust_chance, finish_chance
from dicegames.i18n.text import percent, tr, trn
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button


class DiceChoice(Button):
    counts_every_click = True

    def __init__(self, dice: int, then: Callable[[], object]) -> None:
        super().__init__(trn("{n} die", "{n} dice", dice))
        self.toggled.connect(lambda _: then())
        self._dice, self._hinted = dice, False
        self.setCheckable(True)
        self.setAutoDefault(False)

    def sizeHint(self) -> QSize:
        return QSize(look.snug(7.5), look.snug(4.3))

    def minimumSizeHint(self) -> QSize:
        return QSize(look.px(3), self.sizeHint().height())

    def show_choice(self, left: int, *, chosen: bool, hinted: bool, enabled: bool) -> None:
        odds = tr("only with {n}\nor less left", n=ONE_DIE_FROM)
        if self._dice in dice_choices(left):
            finish = tr("finish {p}", p=percent(finish_chance(left, self._dice)))
            bust = tr("bust {p}", p=percent(bust_chance(left, self._dice)))
            odds = f"{finish}\n{bust}"
        self._hinted = hinted
        self.setAccessibleDescription(odds)
        self.show_checked(chosen)
        self.setEnabled(enabled)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.room, QRectF(self.rect()), look.em * 0.7
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() or self.isChecked() else 0.45)
            hot = self.isChecked() or (self.underMouse() and self.isEnabled())
            paint.box(painter, rect, radius, inks.raised if hot else theme.faded("#ffffff", 0.08))
            if self.isChecked() or self._hinted:
                edge = theme.ACCENT if self.isChecked() else inks.hint
                paint.frame(painter, rect, radius, edge, look.em / 6, dashed=not self.isChecked())
            if self.hasFocus():
                paint.frame(painter, paint.inset(rect, look.em / 5), radius * 0.8, inks.focus, 1.5)
            name, odds = paint.split(paint.inset(rect, look.snug(0.3)), 1, 1.85, down=True)
            label = "★ " * self._hinted + self.text()
            ink = inks.hint if self._hinted else inks.text
            paint.text(painter, name, label, paint.font_of(bold=True), ink)
            font = paint.font_of(0.82)
            paint.text(painter, odds, self.accessibleDescription(), font, inks.soft, wrap=True)

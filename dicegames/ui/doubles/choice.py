"""For points: a button for each number of dice, with its chances."""

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QWidget

from dicegames.rules.doubles import ONE_DIE_FROM, dice_choices
from dicegames.strategy.doubles.odds import bust_chance, finish_chance
from dicegames.text import percent, tr, trn
from dicegames.ui.kit import theme
from dicegames.ui.kit.buttons import Toggle, focus_ring
from dicegames.ui.kit.lettering import CENTRE, WRAP, em, font_of
from dicegames.ui.kit.paint import Painter, redraw
from dicegames.ui.kit.rects import inset, rows


class DiceChoice(Toggle):
    def __init__(self, parent: QWidget, dice: int) -> None:
        super().__init__(parent)
        self._dice, self._hinted, self._odds = dice, False, ""
        self.relabel(trn("{n} die", "{n} dice", dice))

    def show_choice(self, left: int, *, chosen: bool, hinted: bool) -> None:
        self._hinted = hinted
        self._odds = tr("from {n} down", n=ONE_DIE_FROM)
        if self._dice in dice_choices(left):
            finish = tr("finish {p}", p=percent(finish_chance(left, self._dice)))
            bust = tr("bust {p}", p=percent(bust_chance(left, self._dice)))
            self._odds = f"{finish}\n{bust}"
        self.setAccessibleDescription(self._odds)
        self.show_on(chosen)
        redraw(self, hinted, self._odds)

    def draw(self, painter: Painter, rect: QRectF) -> None:
        inks, radius = theme.FELT, min(em(self) * 0.7, rect.height() / 5)
        face = focus_ring(painter, self, rect, radius * 1.3)
        painter.setOpacity(1 if self.isEnabled() or self.isChecked() else 0.55)
        hot = self.isChecked() or (self.underMouse() and self.isEnabled())
        painter.box(face, radius, inks.raised if hot else theme.FELT_SHADE)
        if self.isChecked() or self._hinted:
            painter.frame(
                face, radius, theme.ACCENT if self.isChecked() else inks.hint, em(self) / 7
            )
        name, odds = rows(inset(face, 3, 3), 1, 1.6)
        label, ink = (f"★ {self.label}", inks.hint) if self._hinted else (self.label, inks.text)
        painter.text(name, label, font_of(self, bold=True), ink)
        painter.text(odds, self._odds, font_of(self, 0.82), inks.soft, CENTRE | WRAP)

"""For points: the choice of dice, as three large buttons on the felt."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from dicegames.core.words import spoken
from dicegames.games.doubles.choice_view import DiceOption
from dicegames.ui import theme
from dicegames.ui.theme import look
from dicegames.ui.widgets import paint
from dicegames.ui.widgets.buttons import Button
from dicegames.ui.widgets.felt import paint_tray
from dicegames.ui.widgets.labels import FitLabel
from dicegames.ui.widgets.layout import Column, by_share
from dicegames.ui.widgets.signs import paint_star

_TALL = 9
"""A button of fewer ems in height has its dice beside its name."""


class ChoiceFelt(Column):
    """The tray, cleared of the last turn. The buttons go under its question."""

    def __init__(self) -> None:
        self.question = FitLabel(role="title", lines=1)
        super().__init__(by_share(self.question, 18), gap=0.1, pad=1.3)

    def paintEvent(self, event: QPaintEvent) -> None:
        with paint.Painter(self) as painter:
            paint_tray(painter, QRectF(self.rect()))


class DiceChoice(Button):
    counts_every_click = True

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self._option = DiceOption(0, "", "", (), "", chosen=False, hinted=False)
        self.toggled.connect(lambda _: send(self._option.action))
        self.setCheckable(True)
        self.setAutoDefault(False)

    def show_option(self, option: DiceOption, *, enabled: bool) -> None:
        self._option = option
        self.relabel(option.label)
        self.setAccessibleDescription(spoken(option.counts, *option.odds))
        self.show_checked(option.chosen)
        self.setEnabled(enabled)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        inks, rect, radius = look.room, QRectF(self.rect()), look.em * 0.7
        chosen, hinted = self.isChecked(), self._option.hinted
        with paint.Painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() or chosen or hinted else 0.55)
            hot = chosen or (self.underMouse() and self.isEnabled())
            paint.box(painter, rect, radius, inks.raised if hot else theme.faded(inks.ground, 0.6))
            if chosen or hinted:
                edge = theme.ACCENT if chosen else inks.hint
                paint.frame(painter, rect, radius, edge, look.em / 5, dashed=not chosen)
            else:
                paint.frame(painter, rect, radius, theme.faded("#ffffff", 0.3), 1.5)
            if self.hasFocus():
                paint.frame(painter, paint.inset(rect, look.em / 4), radius * 0.8, inks.focus, 1.5)
            room = paint.inset(rect, look.em / 2, rect.height() / 18)
            if self._option.starred:
                self._draw_star(painter, room)
            elif rect.height() < _TALL * look.em:
                self._draw_low(painter, room)
            else:
                self._draw_tall(painter, room)

    def _draw_tall(self, painter: QPainter, rect: QRectF) -> None:
        dice, _, name, counts, odds = paint.split(rect, 3.6, 0.2, 1.7, 2.2, 2.9, down=True)
        self._draw_dice(painter, dice)
        self._draw_name(painter, name, 1.35)
        font = paint.font_of(0.87)
        paint.text(painter, counts, self._option.counts, font, look.room.soft, wrap=True)
        self._draw_odds(painter, odds, 1.1)

    def _draw_star(self, painter: QPainter, rect: QRectF) -> None:
        dice, _, star = paint.split(rect, 3.6, 0.6, 6.4, down=True)
        self._draw_dice(painter, dice)
        side = min(star.height(), star.width()) * 0.9
        paint_star(painter, paint.around(star.center(), side), theme.ACCENT)

    def _draw_low(self, painter: QPainter, rect: QRectF) -> None:
        top, odds = paint.split(rect, 1, 1.3, down=True)
        dice, name = paint.split(top, 1, 1.1)
        self._draw_dice(painter, dice)
        self._draw_name(painter, name, 1)
        self._draw_odds(painter, odds, 0.87)

    def _draw_dice(self, painter: QPainter, rect: QRectF) -> None:
        """Draws outlines with a question mark, so that nobody takes them for a roll."""
        side = min(rect.height() * 0.75, rect.width() / 4)
        row = paint.around(rect.center(), 1.25 * side * self._option.dice, side)
        for place in paint.split(row, *[1] * self._option.dice):
            die = paint.around(place.center(), side)
            paint.frame(painter, die, side / 5, theme.IVORY, max(1.5, side / 16))
            paint.text(painter, die, "?", paint.font_of(side / look.em / 2, bold=True), theme.IVORY)

    def _draw_name(self, painter: QPainter, rect: QRectF, ems: float) -> None:
        label, ink = self._option.label, look.room.text
        if self._option.hinted:
            label, ink = f"★ {label}", look.room.hint
        paint.text(painter, rect, label, paint.font_of(ems, bold=True), ink, least=0.55)

    def _draw_odds(self, painter: QPainter, rect: QRectF, ems: float) -> None:
        words = "\n".join(self._option.odds)
        paint.text(painter, rect, words, paint.font_of(ems), look.room.text, wrap=True, least=0.6)
